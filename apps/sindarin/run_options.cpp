#include "run_options.hpp"

#include "base/catalogue/program.hpp"
#include "base/text.hpp"

namespace sindarin::app {
namespace {

Duration to_duration(std::string_view flag, const std::string& value) {
  if (const std::optional<Duration> duration = parse_duration(value)) return *duration;
  throw Failure(msg::bad_duration(flag, in_quotes(value)));
}

LocalTime to_local_time(const std::string& value) {
  if (const std::optional<LocalTime> time = parse_local_time(value)) return *time;
  throw Failure(msg::bad_time("--now", in_quotes(value)));
}

}  // namespace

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
  };
}

RunOptions parse_run_options(Arguments arguments) {
  RunOptions options;
  options.arguments = parse_flags(arguments, run_flags(options), FlagPlace::BeforeOperands);
  if (!options.text) {
    if (options.arguments.empty()) throw Failure(msg::no_script_given(), msg::see_usage());
    options.file = options.arguments.front();
    options.arguments.erase(options.arguments.begin());
  }
  // Ignoring these would send real input from someone who meant to simulate.
  if (!options.dry_run && options.screen) throw Failure(msg::flag_needs_dry_run("--screen"));
  if (!options.dry_run && options.now) throw Failure(msg::flag_needs_dry_run("--now"));
  if (options.dry_run && !options.max_time) options.max_time = std::chrono::hours(1);
  return options;
}

}  // namespace sindarin::app
