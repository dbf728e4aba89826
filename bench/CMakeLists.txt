add_executable(sindarin_bench language.cpp main.cpp report.cpp stopping.cpp)
target_link_libraries(sindarin_bench PRIVATE test_support sindarin_posix fmt::fmt-header-only)
