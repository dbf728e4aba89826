sindarin_layer(desktop EXCEPT "/" USES system_common)
add_subdirectory(simulated)
# Each system provides the target sindarin_drivers.
if(WIN32)
  add_subdirectory(win32)
else()
  add_subdirectory(linux)
endif()
