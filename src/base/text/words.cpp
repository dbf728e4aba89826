#include "base/text/words.hpp"

namespace sindarin {

std::optional<std::vector<std::string>> split_words(std::string_view command) {
  std::vector<std::string> words;
  bool inside_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char character = command[i];
    if (quote == 0 && (character == ' ' || character == '\t' || character == '\n')) {
      inside_word = false;
      continue;
    }
    if (!inside_word) words.emplace_back();
    inside_word = true;

    const std::string_view protectable = quote == 0 ? R"( '"\)" : R"("\)";
    if (character == '\\' && quote != '\'' && command.substr(i + 1, 1).find_first_of(protectable) == 0) {
      words.back() += command[++i];
    } else if (quote == 0 && (character == '\'' || character == '"')) {
      quote = character;
    } else if (character == quote) {
      quote = 0;
    } else {
      words.back() += character;
    }
  }
  return quote == 0 ? std::optional(words) : std::nullopt;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace sindarin
