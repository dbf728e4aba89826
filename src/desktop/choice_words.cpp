#include "desktop/choice_words.hpp"

#include "desktop/messages.hpp"

#include "base/diagnostics/audience.hpp"
#include "base/environment.hpp"
#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "base/text/words.hpp"

namespace sindarin {

Key to_stop_key(std::string_view name, std::string_view origin) {
  if (name.size() > 2 && name.starts_with('\'') && name.ends_with('\'')) name = name.substr(1, name.size() - 2);
  const std::optional<Key> key = find_key(name);
  if (!key) throw Failure(msg::unknown_stop_key(origin, in_quotes(name)), hint_for_key(name));
  if (is_on_mouse(*key)) throw Failure(msg::stop_key_on_mouse(origin, in_quotes(name)));
  return *key;
}

Key chosen_stop_key(std::optional<Key> given) {
  if (given) return *given;
  const std::string name = environment_variable("SINDARIN_STOP_KEY");
  return name.empty() ? Key::Pause : to_stop_key(name, "SINDARIN_STOP_KEY");
}

std::optional<Key> chosen_pause_key(std::optional<Key> given, Key stop_key) {
  const std::string name = environment_variable("SINDARIN_PAUSE_KEY");
  if (!given && !name.empty()) given = to_stop_key(name, "SINDARIN_PAUSE_KEY");
  if (given == stop_key)
    throw Failure(msg::pause_key_is_stop_key(in_quotes(key_name(stop_key))),
                  by_audience(msg::choose_pause_key(), msg::choose_pause_key_in_terminal()));
  return given;
}

std::vector<std::string> launch_words(const std::string& command) {
  const std::optional<std::vector<std::string>> words = split_words(command);
  if (!words) throw Failure(msg::launch_has_open_quote(in_quotes(command)));
  return *words;
}

}  // namespace sindarin
