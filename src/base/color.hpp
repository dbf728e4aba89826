#pragma once

#include <algorithm>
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

inline std::string to_text(Color color) {
  return "[" + std::to_string(color.red) + "," + std::to_string(color.green) + "," + std::to_string(color.blue) + "]";
}

}  // namespace sindarin
