add_library(fuzz_targets STATIC targets.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support sindarin_recorder sindarin_espacios PRIVATE nlohmann_json::nlohmann_json)

# Only the fuzz preset can link it.
add_executable(sindarin_fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(sindarin_fuzzer PRIVATE fuzz_targets)
target_link_options(sindarin_fuzzer PRIVATE -fsanitize=fuzzer)
