sindarin_layer(computer USES desktop system LIBRARIES external::xcb external::xkbcommon Threads::Threads)
