sindarin_layer(x11
  SOURCES connection.cpp devices.cpp doctor.cpp hotkeys.cpp keyboard.cpp keymap.cpp keysyms.cpp layout.cpp picker.cpp pointer.cpp
          private_desktop.cpp root_screen.cpp selection.cpp spare_keys.cpp stop_key.cpp watchdog.cpp windows.cpp x11_desktop.cpp
  USES desktop posix
  LIBRARIES external::xcb external::xkbcommon Threads::Threads)
