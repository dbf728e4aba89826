find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(X11 REQUIRED COMPONENTS Xtst Xi)
include(GoogleTest)

# Optimising test code would only slow the build.
add_compile_options(-O0)

# Every folder's messages, so that a new one cannot escape their test.
file(GLOB_RECURSE catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/messages.hpp ${PROJECT_SOURCE_DIR}/apps/messages.hpp)
list(TRANSFORM catalogue REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" catalogue ${catalogue})
file(CONFIGURE OUTPUT whole_catalogue.inc CONTENT "${catalogue}")

# These two define macros that must not reach other files.
set_source_files_properties(base/catalogue_test.cpp support/x_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# It is a thousand initialisers of constant text, which take the sanitizers a minute to compile.
set_source_files_properties(base/catalogue_test.cpp PROPERTIES COMPILE_OPTIONS $<$<BOOL:${SINDARIN_SANITIZE}>:-fno-sanitize=all>)

add_library(test_support STATIC
  support/chromium.cpp support/label_sheet.cpp support/overlays.cpp support/wav.cpp support/small_disk.cpp support/typist.cpp
  support/cases.cpp support/files.cpp support/lettering.cpp support/long_calls.cpp support/process.cpp support/simulation.cpp support/x_client.cpp support/x_server.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE
  SINDARIN_PROGRAM="$<TARGET_FILE:sindarin>" SINDARIN_PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support
  PUBLIC sindarin_tooling sindarin_drivers
  PRIVATE external::png external::xkbcommon X11::X11 X11::Xtst X11::Xi)
# xcb is linked in twice, once statically and once under Xlib; neither may see the other's symbols.
# Clang's sanitizers are an archive too, though, and must stay in sight.
target_link_options(test_support INTERFACE $<$<CXX_COMPILER_ID:GNU>:LINKER:--exclude-libs,ALL>)
add_dependencies(test_support sindarin)

find_package(SDL2 REQUIRED)
add_executable(sdl_game programs/sdl_game.cpp)
target_link_libraries(sdl_game PRIVATE SDL2::SDL2)
target_sources(test_support PRIVATE support/sdl_game.cpp)
target_compile_definitions(test_support PRIVATE SINDARIN_SDL_GAME="$<TARGET_FILE:sdl_game>")
target_link_libraries(test_support PRIVATE external::xcb)
add_dependencies(test_support sdl_game)

add_library(seeded_glib MODULE programs/seeded_glib.cpp)
target_compile_definitions(test_support INTERFACE SINDARIN_SEEDED_GLIB="$<TARGET_FILE:seeded_glib>")
add_dependencies(test_support seeded_glib)

add_subdirectory(fuzz)

file(GLOB desktop_sources CONFIGURE_DEPENDS desktop/*.cpp)
add_executable(desktop_tests ${desktop_sources})
target_link_libraries(desktop_tests PRIVATE test_support GTest::gmock rapidcheck nlohmann_json::nlohmann_json)
gtest_discover_tests(desktop_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES TEST_FILTER "-HeavyDoom.*")
# Doom misses presses while it is kept from running.
gtest_discover_tests(desktop_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER "HeavyDoom.*" PROPERTIES RUN_SERIAL ON)

file(GLOB sources CONFIGURE_DEPENDS
  base/*.cpp fuzz/*_test.cpp language/*.cpp program/*.cpp recorder/*.cpp released/*.cpp tooling/*.cpp vision/*.cpp wired/*.cpp)
add_executable(sindarin_tests ${sources} desktop/main.cpp)
target_include_directories(sindarin_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(sindarin_tests PRIVATE
  fuzz_targets sindarin_recorder external::sqlite GTest::gmock rapidcheck nlohmann_json::nlohmann_json)

gtest_discover_tests(sindarin_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_subdirectory(bundle)
if(NOT SINDARIN_SANITIZE)
  add_subdirectory(wayland)
endif()
add_subdirectory(wine EXCLUDE_FROM_ALL)
if(SINDARIN_STUDIO)
  add_subdirectory(studio)
  add_subdirectory(espacios)
  add_subdirectory(face)
  add_dependencies(desktop_tests sindarin-studio)
  add_dependencies(sindarin_tests espacios)
endif()
