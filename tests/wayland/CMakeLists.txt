file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wayland_tests ${sources} ../desktop/contract_test.cpp ../desktop/window_contract_test.cpp)
target_link_libraries(wayland_tests PRIVATE test_support GTest::gmock nlohmann_json::nlohmann_json)

# A compositor takes seconds to start, so its tests share a process.
function(add_compositor name suite)
  add_test(NAME HeavyWayland.${name} COMMAND wayland_tests "--gtest_filter=*/real:Wayland*:${suite}*")
  set_tests_properties(HeavyWayland.${name} PROPERTIES ENVIRONMENT SINDARIN_COMPOSITOR=${name} TIMEOUT 900 COST 1000)
endfunction()
add_compositor(gnome Gnome)
add_compositor(sway Sway)
