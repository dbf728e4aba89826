#include "run_options.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "desktop_options.hpp"
#include "sindarin/messages.hpp"
#include "terminal/messages.hpp"

namespace sindarin::app {
namespace {

LocalTime to_local_time(const std::string& value) {
  if (const std::optional<LocalTime> time = parse_local_time(value)) return *time;
  throw Failure(msg::bad_time("--now", in_quotes(value)));
}

PrivateMode to_desktop_mode(const std::string& value) {
  if (value.empty()) return PrivateMode::WindowIfPossible;
  if (value == "hidden") return PrivateMode::Hidden;
  if (value == "window") return PrivateMode::Window;
  throw Failure(msg::bad_desktop_mode(in_quotes(value)));
}

}  // namespace

Flag seed_flag(std::optional<std::uint64_t>& seed) {
  return {"--seed", to_message("N"), msg::flag_seed(), [&seed](const std::string& value) {
            const std::optional<std::int64_t> number = parse_whole<std::int64_t>(value);
            if (!number) throw Failure(msg::bad_seed(in_quotes(value)));
            seed = *number;
          }};
}

std::vector<Flag> run_flags(RunOptions& options) {
  using Value = const std::string&;
  const auto set_text = [&options](Value value) {
    if (options.text) throw Failure(msg::flag_given_twice("-e"));
    options.text = value;
  };
  return {
      {"-e", msg::value_text(), msg::flag_text(), set_text},
      {"--dry-run", {}, msg::flag_dry_run(), [&](Value) { options.dry_run = true; }},
      {"--screen", msg::value_file(), msg::flag_screen(), [&](Value value) { options.screen = value; }},
      {"--now", msg::value_time(), msg::flag_now(), [&](Value value) { options.now = to_local_time(value); }},
      {"--trace", msg::value_file(), msg::flag_trace(), [&](Value value) { options.trace = value; }},
      {"--max-time", msg::value_duration(), msg::flag_max_time(),
       [&](Value value) { options.max_time = to_duration("--max-time", value); }},
      {"--delay", msg::value_duration(), msg::flag_delay(),
       [&](Value value) { options.delay = to_duration("--delay", value); }},
      {"--allow-sleep", {}, msg::flag_allow_sleep(), [&](Value) { options.allows_sleep = true; }},
      stop_key_flag(options.stop_key),
      {"--pause-key", msg::value_key(), msg::flag_pause_key(),
       [&](Value name) { options.pause_key = to_stop_key(name, "--pause-key"); }},
      {"--set", msg::value_setting(), msg::flag_set(),
       [&](Value value) { options.settings.push_back(from_unknown_encoding(value)); }},
      attach_flag(options.attach),
      seed_flag(options.seed),
      {"--private-desktop", msg::value_mode(), msg::flag_private_desktop(),
       [&](Value value) { options.desktop.private_desktop = to_desktop_mode(value); }, true},
      launch_flag(options.desktop.launches),
  };
}

RunOptions parse_run_options(Arguments arguments) {
  RunOptions options;
  options.arguments = parse_flags(arguments, run_flags(options), FlagPlace::BeforeOperands);
  if (!options.text) {
    if (options.arguments.empty()) throw Failure(msg::no_script_given(), msg::see_usage("sindarin"));
    options.file = options.arguments.front();
    options.arguments.erase(options.arguments.begin());
  }
  // Ignoring these would send real input from someone who meant to simulate.
  if (!options.dry_run && options.screen) throw Failure(msg::flag_needs_other("--screen", "--dry-run"));
  if (!options.dry_run && options.now) throw Failure(msg::flag_needs_other("--now", "--dry-run"));
  if (!options.desktop.private_desktop && !options.desktop.launches.empty())
    throw Failure(msg::flag_needs_other("--launch", "--private-desktop"));
  options.desktop.stop_key = chosen_stop_key(options.stop_key);
  options.pause_key = chosen_pause_key(options.pause_key, options.desktop.stop_key);
  if (options.dry_run && !options.max_time) options.max_time = std::chrono::hours(1);
  return options;
}

}  // namespace sindarin::app
