// The stop key, the pause key and the programs to launch, as the user writes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/values/key.hpp"

namespace sindarin {

// These two throw a Failure at an unknown name. `origin` is where it was given, for the message.
Key to_stop_key(std::string_view name, std::string_view origin);
// The given key, or else SINDARIN_STOP_KEY's, or else Pause.
Key chosen_stop_key(std::optional<Key> given);

// The given key, or else SINDARIN_PAUSE_KEY's, or else none. Throws a Failure if it is the stop key.
std::optional<Key> chosen_pause_key(std::optional<Key> given, Key stop_key);

// A program to launch, with its arguments; none if the command is blank. Throws a Failure.
std::vector<std::string> launch_words(const std::string& command);

}  // namespace sindarin
