# One library, of what is common and what this system defines.
if(WIN32)
  sindarin_layer(system EXCEPT "^posix/|path_encoding" USES base)
  add_subdirectory(win32)
else()
  sindarin_layer(system EXCEPT "^win32/" USES base LIBRARIES external::dbus_headers ${CMAKE_DL_LIBS})
endif()
