// The flags of the subcommands that touch the real desktop.
#pragma once

#include "desktop/choice_words.hpp"
#include "terminal/flags.hpp"

namespace sindarin::app {

Flag attach_flag(std::optional<std::string>& title);
Flag launch_flag(std::vector<std::vector<std::string>>& launches);
Flag stop_key_flag(std::optional<Key>& given);
// For a subcommand that takes no argument but that and these flags.
Key parse_stop_key_only(Arguments arguments, std::vector<Flag> flags = {});

}  // namespace sindarin::app
