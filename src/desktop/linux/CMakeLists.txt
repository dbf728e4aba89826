file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../xkb/*.cpp ../x11/*.cpp)
sindarin_layer(x11 SOURCES ${sources} USES desktop system
  LIBRARIES external::xcb external::xkbcommon_headers external::imdkit_headers Threads::Threads)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../wayland/*.cpp)
sindarin_layer(drivers SOURCES ${sources} USES x11
  LIBRARIES external::xcb external::xkbcommon_headers external::pipewire_headers external::wayland_headers
    nlohmann_json::nlohmann_json Threads::Threads)

# The extension for GNOME is a part of the program, so that `setup` works from any kind of installation.
file(GLOB extension CONFIGURE_DEPENDS ../wayland/gnome/extension/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${extension})
set(entries "")
foreach(file IN LISTS extension)
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  string(APPEND entries "{\"${name}\", R\"js(${text})js\"},\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/entries "${entries}")
file(COPY_FILE ${CMAKE_CURRENT_BINARY_DIR}/entries ${CMAKE_CURRENT_BINARY_DIR}/gnome_extension.inc ONLY_IF_DIFFERENT)

# So is the script that a run loads into KWin.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../wayland/kwin/script.js)
file(READ ../wayland/kwin/script.js text)
file(CONFIGURE OUTPUT kwin_script.inc CONTENT "R\"js(@text@)js\"\n" @ONLY)
target_include_directories(sindarin_drivers PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
