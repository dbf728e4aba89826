// Usage: sindarin_bench [SUITE]
#include <cstdio>
#include <map>
#include <string>

#include "desktop/driver.hpp"
#include "report.hpp"
#include "wayland/unprivileged.hpp"

int main(int argc, char** argv) {
  using namespace sindarin::bench;
  sindarin::be_helper_if_asked(argc, argv);
  if (sindarin::test::install_extension_if_asked({argv, argv + argc})) return 0;
  const std::map<std::string, void (*)()> suites = {
      {"bundles", measure_bundles},     {"espacios", measure_espacios}, {"games", measure_games},
      {"face", measure_face},           {"growth", measure_growth},     {"looks", measure_looks},
      {"input", measure_input},         {"language", measure_language},
#ifdef SINDARIN_HAS_OPENCV
      {"likeness", measure_likeness},   {"search", measure_search},
#endif
      {"steps", measure_steps},         {"stopping", measure_stopping}, {"studio", measure_studio},
      {"timing", measure_timing},       {"waiting", measure_waiting},   {"wired", measure_wired},
      {"pixels", measure_pixels},       {"reading", measure_reading},   {"fonts", measure_fonts},
      {"listening", measure_listening}, {"server", measure_server},     {"wayland", measure_wayland}};
  if (argc > 1 && !suites.contains(argv[1])) {
    for (const auto& [name, measure] : suites) std::fprintf(stderr, "There is a suite called %s\n", name.c_str());
    return 2;
  }
  for (const auto& [name, measure] : suites) {
    if (argc == 1 || name == argv[1]) measure();
  }
}
