add_executable(sindarin_bench bundles.cpp espacios.cpp face.cpp fonts.cpp games.cpp growth.cpp input.cpp language.cpp listening.cpp main.cpp pixels.cpp reading.cpp report.cpp server.cpp steps.cpp stopping.cpp studio.cpp waiting.cpp wayland.cpp wired.cpp)
target_link_libraries(sindarin_bench PRIVATE headless_desktops studio_session sindarin_espacios external::xcb fmt::fmt-header-only nlohmann_json::nlohmann_json)
add_dependencies(sindarin_bench espacios)

add_executable(espacios_learning espacios_learning.cpp)
target_link_libraries(espacios_learning PRIVATE sindarin_espacios fmt::fmt-header-only)

file(GLOB sight_case_sources CONFIGURE_DEPENDS sight_cases/*.cpp font_cases/*.cpp)
add_library(sight_cases STATIC ${sight_case_sources})
target_link_libraries(sight_cases PUBLIC test_support PRIVATE fmt::fmt-header-only)
target_link_libraries(sindarin_bench PRIVATE sight_cases)

# OpenCV is only a peer, so the tests can be built without it.
find_path(opencv_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
if(opencv_HEADERS)
  target_sources(sindarin_bench PRIVATE likeness.cpp search.cpp)
  target_compile_definitions(sindarin_bench PRIVATE SINDARIN_HAS_OPENCV SINDARIN_SIGHT_CASES="${PROJECT_BINARY_DIR}/sight_cases")
  target_include_directories(sindarin_bench SYSTEM PRIVATE ${opencv_HEADERS})
  target_link_libraries(sindarin_bench PRIVATE opencv_imgproc opencv_core)
endif()
