#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sindarin {

// Where the characters of a long text begin, so that any of them is found at once. The text may only grow.
class CharacterIndex {
 public:
  // Counts what is new in the text, and says how many bytes that was.
  std::size_t catch_up(std::string_view text);

  [[nodiscard]] std::size_t characters() const { return characters_; }
  // Up to characters(), which gives the text's size.
  [[nodiscard]] std::size_t byte_of(std::string_view text, std::size_t character) const;

 private:
  static constexpr std::size_t spacing = 16;

  std::vector<std::uint32_t> starts_;  // Of one character in each `spacing`.
  std::size_t characters_ = 0;
  std::size_t bytes_ = 0;
};

// The byte that is that many characters further on, or the text's size.
std::size_t skip_characters(std::string_view text, std::size_t byte, std::size_t characters);

}  // namespace sindarin
