#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace sindarin::bench {

class Stopwatch {
 public:
  [[nodiscard]] double milliseconds() const {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

double median(std::vector<double> samples);
// That all its threads have used so far.
double cpu_milliseconds(const test::Process& process);

// One row of a Markdown table.
void print_row(const std::vector<std::string>& cells);
void print_header(const std::string& title, const std::vector<std::string>& cells);

// The suites.
void measure_bundles();
void measure_espacios();
void measure_face();
void measure_fonts();
void measure_games();
void measure_growth();
void measure_input();
void measure_language();
void measure_likeness();
void measure_listening();
void measure_looks();
void measure_pixels();
void measure_reading();
void measure_search();
void measure_stopping();
void measure_studio();
void measure_server();
void measure_steps();
void measure_timing();
void measure_waiting();
void measure_wayland();
void measure_wired();
// The first row of `input`.
void measure_start_on_x11();

}  // namespace sindarin::bench
