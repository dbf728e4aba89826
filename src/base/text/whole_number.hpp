#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace sindarin {

// Nothing unless all of the text is a decimal number that the type can hold.
template <std::integral Integer>
std::optional<Integer> parse_whole(std::string_view text) {
  Integer number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace sindarin
