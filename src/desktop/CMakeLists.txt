sindarin_layer(desktop EXCEPT "/" USES os)
add_subdirectory(simulated)
# Each system provides the target sindarin_computer.
if(WIN32)
  add_subdirectory(win32)
else()
  add_subdirectory(x11)
endif()
