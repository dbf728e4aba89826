sindarin_layer(desktop EXCEPT "^(linux|wayland|win32|x11|xkb)/" USES system)
# Each system provides the target sindarin_drivers.
if(WIN32)
  add_subdirectory(win32)
else()
  add_subdirectory(linux)
endif()
