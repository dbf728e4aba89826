#include "terminal/flags.hpp"

#include <getopt.h>

#include <algorithm>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "base/text/words.hpp"
#include "terminal/messages.hpp"

namespace sindarin::app {
namespace {

// What getopt gives for an operand when the short options start with '-'.
constexpr int found_operand = 1;

struct GetoptTables {
  std::string short_options = "-:";
  std::vector<option> long_options;
};

GetoptTables tables_for(std::span<const Flag> flags) {
  GetoptTables tables;
  for (const Flag& flag : flags) {
    const bool takes_value = !flag.value_name.empty();
    if (flag.name.starts_with("--")) {
      const int with_value = flag.value_is_optional ? optional_argument : required_argument;
      tables.long_options.push_back({.name = &flag.name[2], .has_arg = takes_value ? with_value : no_argument});
    } else {
      tables.short_options += flag.name.substr(1) + (takes_value ? ":" : "");
    }
  }
  tables.long_options.push_back({});
  return tables;
}

[[noreturn]] void fail_as_unknown(std::span<const Flag> flags, std::string_view argument, std::string_view program) {
  const std::string_view name = argument.substr(0, argument.find('='));
  NearestWord nearest(name);
  for (const Flag& flag : flags) {
    if (name.size() > 2) nearest.consider(flag.name.starts_with(name) ? name : flag.name, flag.name);
  }
  throw Failure(msg::unknown_flag(in_quotes(name)), nearest.hint(msg::see_usage(program)));
}

}  // namespace

Duration to_duration(std::string_view flag, const std::string& value) {
  if (const std::optional<Duration> duration = parse_duration(value)) return *duration;
  throw Failure(msg::bad_duration(flag, in_quotes(value)));
}

const Flag* find_flag(std::span<const Flag> flags, std::string_view argument) {
  const std::string_view name = argument.substr(0, argument.starts_with("--") ? argument.find('=') : argument.size());
  const auto found = std::ranges::find(flags, name, &Flag::name);
  return found == flags.end() ? nullptr : &*found;
}

std::vector<std::string> parse_flags(Arguments arguments, std::span<const Flag> flags, FlagPlace place,
                                     std::string_view program) {
  const GetoptTables tables = tables_for(flags);
  std::vector<std::string> words = {std::string(program)};
  words.insert(words.end(), arguments.begin(), arguments.end());
  const std::vector<char*> argv = null_terminated(words);

  std::vector<std::string> operands;
  optind = 1;
  while (optind < std::ssize(words) && (operands.empty() || place == FlagPlace::Anywhere)) {
    const std::string& word = words[static_cast<std::size_t>(optind)];
    if (word == "--help" || word == "-h") throw HelpWanted{};
    // "-5" is a script's argument, not a flag.
    if (word.size() > 1 && word[0] == '-' && is_digit(static_cast<char32_t>(word[1]))) break;
    const int found = getopt_long(static_cast<int>(words.size()), argv.data(), tables.short_options.c_str(),
                                  tables.long_options.data(), nullptr);
    if (found == -1) break;
    if (found == found_operand) {
      operands.push_back(word);
      continue;
    }
    // getopt also takes abbreviations, which a flag added later would break.
    const Flag* flag = find_flag(flags, word);
    if (flag == nullptr) fail_as_unknown(flags, word, program);
    if (found == ':') throw Failure(msg::flag_needs_value(flag->name), msg::see_usage(program));
    if (found == '?') throw Failure(msg::flag_takes_no_value(flag->name));
    flag->apply(optarg != nullptr ? optarg : "");
  }
  operands.insert(operands.end(), words.begin() + optind, words.end());
  return operands;
}

}  // namespace sindarin::app
