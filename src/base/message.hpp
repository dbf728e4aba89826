// Text for the user, in both languages. Each folder keeps its own sentences, in its messages.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/long_work.hpp"

namespace sindarin {

enum class Language : std::uint8_t { English, Spanish };

// The language that the locale's environment variables ask for.
Language language_of_environment();

// Carries both languages, so that only the code that shows it needs to know the user's.
struct Message {
  std::string english;
  std::string spanish;

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::Spanish ? spanish : english;
  }
  [[nodiscard]] bool empty() const { return english.empty(); }
};

inline Message to_message(Message message) {
  return message;
}
inline Message to_message(std::string_view text) {
  return {.english = copy_long(text), .spanish = copy_long(text)};
}
Message to_message(std::integral auto number) {
  return to_message(std::to_string(number));
}

Message fill_blanks(std::string_view english, std::string_view spanish, std::span<const Message> values);

// How many values a sentence with blanks {0}, {1}... takes.
constexpr std::size_t count_blanks(std::string_view sentence) {
  std::size_t count = 0;
  for (std::size_t i = 0; i + 2 < sentence.size(); ++i) {
    if (sentence[i] == '{' && sentence[i + 2] == '}') {
      count = std::max(count, static_cast<std::size_t>(sentence[i + 1] - '0') + 1);
    }
  }
  return count;
}

template <std::size_t Blanks>
struct Phrase {
  std::string_view english;
  std::string_view spanish;

  template <typename... Values>
    requires(sizeof...(Values) == Blanks)
  Message operator()(const Values&... values) const {
    return fill_blanks(english, spanish, std::array<Message, Blanks>{to_message(values)...});
  }
};

}  // namespace sindarin

// The catalogue's test defines this differently, to list every entry.
#ifndef SINDARIN_PHRASE
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared.
#define SINDARIN_PHRASE(name, english, spanish)         \
  inline constexpr Phrase<count_blanks(english)> name { \
    english, spanish                                    \
  }
// NOLINTEND(bugprone-macro-parentheses)
#endif
