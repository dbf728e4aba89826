sindarin_layer(x11
  SOURCES connection.cpp devices.cpp keyboard.cpp keymap.cpp keysyms.cpp layout.cpp pointer.cpp root_screen.cpp
          spare_keys.cpp stop_key.cpp x11_desktop.cpp
  USES desktop posix
  LIBRARIES external::xcb external::xkbcommon Threads::Threads)
