#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sindarin {

// Splits a command at spaces. Quotes of either kind group, and a backslash protects a space, a quote or a backslash
// outside single quotes. Nothing else is special: no variables, wildcards or redirections.
// Gives nothing if a quote is left open.
std::optional<std::vector<std::string>> split_words(std::string_view command);

// As C takes a list of words: ended by a null pointer.
std::vector<char*> null_terminated(std::vector<std::string>& words);

}  // namespace sindarin
