file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../xkb/*.cpp ../x11/*.cpp)
sindarin_layer(drivers SOURCES ${sources} USES desktop system
  LIBRARIES external::xcb external::xkbcommon_headers external::imdkit_headers Threads::Threads)
