find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# Loading shared libraries takes longer than a short macro does, so archives are preferred where the system has them.
function(sindarin_find_library target header)
  find_path(${target}_HEADERS ${header} REQUIRED)
  add_library(external::${target} INTERFACE IMPORTED)
  target_include_directories(external::${target} INTERFACE ${${target}_HEADERS})
  foreach(name IN LISTS ARGN)
    find_library(${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
    target_link_libraries(external::${target} INTERFACE ${${name}_LIBRARY})
  endforeach()
endfunction()

sindarin_find_library(utf8proc utf8proc.h utf8proc)
sindarin_find_library(csv csv.h csv)
sindarin_find_library(re2 re2/re2.h re2)
sindarin_find_library(sqlite sqlite3.h sqlite3)
sindarin_find_library(minizip minizip/unzip.h minizip z)
# Shared, so that the system's security updates reach what reads downloaded pictures. The programs load it on first use.
find_package(PNG REQUIRED)
add_library(external::png ALIAS PNG::PNG)
sindarin_find_library(png_headers png.h)
sindarin_find_library(xcb xcb/xtest.h xcb-xtest xcb-xinput xcb-xkb xcb-randr xcb-shm xcb-damage xcb-xfixes xcb-record xcb-res xcb-composite xcb-shape xcb Xau Xdmcp)
# The tests link it.
sindarin_find_library(xkbcommon xkbcommon/xkbcommon.h xkbcommon)
# Only its headers: Debian's package file for it asks for a library that does not exist.
sindarin_find_library(xsimd xsimd/xsimd.hpp)
# Only their headers: they are loaded on first use.
sindarin_find_library(xkbcommon_headers xkbcommon/xkbcommon.h)
sindarin_find_library(wayland_headers wayland-client-core.h)
sindarin_find_library(imdkit_headers xcb-imdkit/encoding.h)
find_package(DBus1 REQUIRED)
add_library(external::dbus_headers INTERFACE IMPORTED)
target_include_directories(external::dbus_headers INTERFACE ${DBus1_INCLUDE_DIRS})
