#include "worker/pixel_text.hpp"

#include <algorithm>

#include "base/values/image.hpp"

namespace sindarin::worker {
namespace {

// Each digit holds six bits, counted from this character. The text starts with how many a pixel has.
constexpr char zero_digit = '0';
constexpr int digits_without_alpha = 4;
constexpr int digits_with_alpha = 6;

}  // namespace

std::string to_pixel_text(std::span<const std::uint32_t> pixels) {
  const int digits = std::ranges::all_of(pixels, is_opaque) ? digits_without_alpha : digits_with_alpha;
  std::string text((pixels.size() * static_cast<std::size_t>(digits)) + 1, static_cast<char>(zero_digit + digits));
  char* next = text.data() + 1;
  for (const std::uint32_t pixel : pixels) {
    for (int i = 0; i < digits; ++i) *next++ = static_cast<char>(zero_digit + ((pixel >> (6 * i)) & 63));
  }
  return text;
}

std::vector<std::uint32_t> from_pixel_text(std::string_view text) {
  if (text.empty()) return {};
  const bool has_alpha = text.front() - zero_digit == digits_with_alpha;
  const int digits = has_alpha ? digits_with_alpha : digits_without_alpha;
  std::vector<std::uint32_t> pixels((text.size() - 1) / static_cast<std::size_t>(digits), has_alpha ? 0 : opaque);
  const char* next = text.data() + 1;
  for (std::uint32_t& pixel : pixels) {
    for (int i = 0; i < digits; ++i) pixel |= static_cast<std::uint32_t>(*next++ - zero_digit) << (6 * i);
  }
  return pixels;
}

}  // namespace sindarin::worker
