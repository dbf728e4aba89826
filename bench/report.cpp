#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sindarin::bench {

double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

void print_row(const std::vector<std::string>& cells) {
  fmt::print("| {} |\n", fmt::join(cells, " | "));
  std::fflush(stdout);
}

void print_header(const std::string& title, const std::vector<std::string>& cells) {
  fmt::print("\n## {}\n\n", title);
  print_row(cells);
  print_row(std::vector<std::string>(cells.size(), "---"));
}

}  // namespace sindarin::bench
