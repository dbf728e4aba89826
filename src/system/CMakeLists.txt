sindarin_layer(system_common EXCEPT "^(posix|win32)/" USES base)
# Each system provides the target sindarin_system.
if(WIN32)
  add_subdirectory(win32)
else()
  add_subdirectory(posix)
endif()
# The common code calls what each system defines, as well as the other way round.
target_link_libraries(sindarin_system_common INTERFACE sindarin_system)
