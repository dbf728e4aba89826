add_library(sindarin_app STATIC desktop_choice.cpp formatting.cpp script_tests.cpp)
target_include_directories(sindarin_app PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(sindarin_app INTERFACE SINDARIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(sindarin_app PUBLIC sindarin_tooling sindarin_recorder sindarin_simulated sindarin_computer)
