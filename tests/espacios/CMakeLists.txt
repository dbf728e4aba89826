add_executable(espacios_tests
  aisleriot_test.cpp commands_test.cpp dealing_test.cpp records_test.cpp rules_test.cpp solver_test.cpp
  window_play_test.cpp window_test.cpp)
target_link_libraries(espacios_tests PRIVATE
  test_support sindarin_espacios GTest::gmock GTest::gtest_main rapidcheck nlohmann_json::nlohmann_json)
add_dependencies(espacios_tests espacios)
gtest_discover_tests(espacios_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
