add_library(studio_session STATIC session.cpp step_input.cpp)
target_compile_definitions(studio_session PRIVATE SINDARIN_STUDIO_PROGRAM="$<TARGET_FILE:sindarin-studio>")
target_link_libraries(studio_session PUBLIC test_support sindarin_studio)
add_dependencies(studio_session sindarin-studio)

file(GLOB studio_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(studio_tests ${studio_sources})
target_link_libraries(studio_tests PRIVATE studio_session GTest::gmock GTest::gtest_main)
gtest_discover_tests(studio_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

file(GLOB picture_sources CONFIGURE_DEPENDS pictures/*.cpp)
add_executable(studio_pictures EXCLUDE_FROM_ALL ${picture_sources})
target_link_libraries(studio_pictures PRIVATE studio_session)
