sindarin_layer(system_common EXCEPT "^(posix|win32)/" USES base)
# Each system provides the target sindarin_system.
if(WIN32)
  add_subdirectory(win32)
else()
  add_subdirectory(posix)
endif()
