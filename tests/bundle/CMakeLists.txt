add_executable(bundle_tests export_test.cpp program_test.cpp refusal_test.cpp running_test.cpp ../desktop/main.cpp)
target_link_libraries(bundle_tests PRIVATE test_support GTest::gmock)
gtest_discover_tests(bundle_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
