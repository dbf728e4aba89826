file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../xkb/*.cpp ../x11/*.cpp)
sindarin_layer(x11 SOURCES ${sources} USES desktop system
  LIBRARIES external::xcb external::xkbcommon_headers external::imdkit_headers Threads::Threads)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../wayland/*.cpp)
sindarin_layer(drivers SOURCES ${sources} USES x11
  LIBRARIES external::xcb external::xkbcommon_headers external::wayland_headers nlohmann_json::nlohmann_json Threads::Threads)
