#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>

namespace sindarin {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend bool operator==(Color, Color) = default;

  static constexpr Color clamped(std::int64_t red, std::int64_t green, std::int64_t blue) {
    const auto channel = [](std::int64_t value) {
      return static_cast<std::uint8_t>(std::clamp<std::int64_t>(value, 0, 255));
    };
    return {.red = channel(red), .green = channel(green), .blue = channel(blue)};
  }

  // 0xRRGGBB; higher bits are ignored.
  static constexpr Color unpack(std::int64_t packed) {
    return {.red = static_cast<std::uint8_t>(packed >> 16),
            .green = static_cast<std::uint8_t>(packed >> 8),
            .blue = static_cast<std::uint8_t>(packed)};
  }
  [[nodiscard]] constexpr std::int64_t packed() const { return (red << 16) | (green << 8) | blue; }
};

constexpr Color operator+(Color left, Color right) {
  return Color::clamped(left.red + right.red, left.green + right.green, left.blue + right.blue);
}

constexpr Color operator-(Color left, Color right) {
  return Color::clamped(left.red - right.red, left.green - right.green, left.blue - right.blue);
}

// The bits of a pixel under a mask, scaled from however many they are to eight.
constexpr std::uint8_t channel_under(std::uint32_t pixel, std::uint32_t mask) {
  if (mask == 0) return 0;
  const std::uint64_t most = mask >> std::countr_zero(mask);
  const std::uint64_t value = (pixel & mask) >> std::countr_zero(mask);
  return static_cast<std::uint8_t>(most == 255 ? value : ((value * 255) + (most / 2)) / most);
}

// Whether no channel differs by more than that.
constexpr bool is_near(Color one, Color other, std::int64_t tolerance) {
  const auto distance = [](int left, int right) { return left > right ? left - right : right - left; };
  return distance(one.red, other.red) <= tolerance && distance(one.green, other.green) <= tolerance &&
         distance(one.blue, other.blue) <= tolerance;
}

inline std::string to_text(Color color) {
  return "[" + std::to_string(color.red) + "," + std::to_string(color.green) + "," + std::to_string(color.blue) + "]";
}

}  // namespace sindarin
