add_library(studio_session STATIC session.cpp)
target_compile_definitions(studio_session PRIVATE SINDARIN_STUDIO_PROGRAM="$<TARGET_FILE:sindarin-studio>")
target_link_libraries(studio_session PUBLIC test_support sindarin_studio)
add_dependencies(studio_session sindarin-studio)

add_executable(studio_tests
  bundles_test.cpp editor_test.cpp helpers_test.cpp panel_test.cpp released_test.cpp rooms_test.cpp running_test.cpp
  saving_test.cpp settings_test.cpp)
target_link_libraries(studio_tests PRIVATE studio_session GTest::gmock GTest::gtest_main)
gtest_discover_tests(studio_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_executable(studio_pictures EXCLUDE_FROM_ALL pictures.cpp)
target_link_libraries(studio_pictures PRIVATE studio_session)
