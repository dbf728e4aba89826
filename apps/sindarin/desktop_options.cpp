#include "desktop_options.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "sindarin/messages.hpp"
#include "terminal/messages.hpp"

namespace sindarin::app {

Flag attach_flag(std::optional<std::string>& title) {
  return {"--attach", msg::value_title(), msg::flag_attach(), [&title](const std::string& value) {
            if (value.empty()) throw Failure(msg::flag_needs_value("--attach"));
            title = from_unknown_encoding(value);
          }};
}

Flag launch_flag(std::vector<std::vector<std::string>>& launches) {
  return {"--launch", msg::value_command(), msg::flag_launch(), [&launches](const std::string& value) {
            if (launches.emplace_back(launch_words(value)).empty()) throw Failure(msg::flag_needs_value("--launch"));
          }};
}

Flag stop_key_flag(std::optional<Key>& given) {
  return {"--stop-key", msg::value_key(), msg::flag_stop_key(),
          [&given](const std::string& name) { given = to_stop_key(name, "--stop-key"); }};
}

Key parse_stop_key_only(Arguments arguments, std::vector<Flag> flags) {
  std::optional<Key> given;
  flags.push_back(stop_key_flag(given));
  const std::vector<std::string> operands = parse_flags(arguments, flags, FlagPlace::Anywhere);
  if (!operands.empty())
    throw Failure(msg::unexpected_argument(in_quotes(operands.front())), msg::see_usage("sindarin"));
  return chosen_stop_key(given);
}

}  // namespace sindarin::app
