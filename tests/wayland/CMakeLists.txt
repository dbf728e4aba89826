# The benchmarks use these too.
file(GLOB desktops CONFIGURE_DEPENDS headless_*.cpp receiver.cpp unprivileged.cpp)
add_library(headless_desktops STATIC ${desktops})
target_link_libraries(headless_desktops PUBLIC test_support GTest::gmock fmt::fmt-header-only nlohmann_json::nlohmann_json)

add_library(no_card MODULE no_card/no_card.cpp)
# It goes into a program that has no sanitizer.
target_compile_options(no_card PRIVATE -fno-sanitize=all)
target_link_options(no_card PRIVATE -fno-sanitize=all)
add_dependencies(headless_desktops no_card)
target_compile_definitions(headless_desktops PRIVATE NO_CARD_LIBRARY="$<TARGET_FILE:no_card>")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${desktops})
if(NOT SINDARIN_STUDIO)
  list(FILTER sources EXCLUDE REGEX windows_of_ours)
endif()
add_executable(wayland_tests ${sources} ../desktop/contract_test.cpp ../desktop/window_contract_test.cpp)
target_link_libraries(wayland_tests PRIVATE headless_desktops)
if(SINDARIN_STUDIO)
  add_dependencies(wayland_tests sindarin-studio espacios)
endif()

# A compositor takes seconds to start, so its tests share a process.
function(add_compositor name suite)
  add_test(NAME HeavyWayland.${name} COMMAND wayland_tests "--gtest_filter=*/real:Wayland*:${suite}*")
  set_tests_properties(HeavyWayland.${name} PROPERTIES ENVIRONMENT SINDARIN_COMPOSITOR=${name} TIMEOUT 900 COST 1000)
endfunction()
add_compositor(gnome Gnome)
add_compositor(sway Sway)
