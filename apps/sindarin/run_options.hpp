#pragma once

#include <optional>
#include <string>
#include <vector>

#include "desktop/driver.hpp"
#include "terminal/flags.hpp"

namespace sindarin::app {

struct RunOptions {
  std::optional<std::string> text;  // From -e; otherwise there is a file.
  std::string file;
  std::vector<std::string> arguments;
  bool dry_run = false;
  std::optional<std::string> screen;
  std::optional<LocalTime> now;
  std::optional<std::string> trace;
  std::optional<Duration> max_time;
  Duration delay{};
  bool allows_sleep = false;
  std::optional<std::uint64_t> seed;

  std::optional<std::string> attach;
  std::optional<Key> stop_key;  // As given; the one in force is in `desktop`.
  std::optional<Key> pause_key;
  std::vector<std::string> settings;  // "name=value"
  DesktopChoice desktop;
};

Flag seed_flag(std::optional<std::uint64_t>& seed);
// The flags write into `options`.
std::vector<Flag> run_flags(RunOptions& options);
// Throws a Failure at bad usage.
RunOptions parse_run_options(Arguments arguments);

}  // namespace sindarin::app
