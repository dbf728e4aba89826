// Text for the user, in both languages. Each folder keeps its own sentences, in its messages.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

// One bit for each of the blanks {0}, {1}... that a sentence has.
constexpr unsigned blanks_in(std::string_view sentence) {
  unsigned blanks = 0;
  for (std::size_t at = sentence.find('{'); at != std::string_view::npos; at = sentence.find('{', at + 1)) {
    if (at + 2 < sentence.size() && sentence[at + 2] == '}')
      blanks |= 1U << static_cast<unsigned>(sentence[at + 1] - '0');
  }
  return blanks;
}

// How many values it takes.
constexpr std::size_t count_blanks(std::string_view sentence) {
  return static_cast<std::size_t>(std::bit_width(blanks_in(sentence)));
}

constexpr bool is_translation(std::string_view english, std::string_view spanish) {
  return !english.empty() && !spanish.empty() && blanks_in(english) == blanks_in(spanish);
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
#define SINDARIN_PHRASE(name, english, spanish)                                                       \
  static_assert(is_translation(english, spanish), "both languages are needed, with the same blanks"); \
  inline constexpr Phrase<count_blanks(english)> name {                                               \
    english, spanish                                                                                  \
  }
// NOLINTEND(bugprone-macro-parentheses)
#endif
