#include "desktop/win32/watchdog/pointer_settings.hpp"

#include <windows.h>

#include <array>
#include <bit>
#include <cstdint>

namespace sindarin::win32 {
namespace {

// Two thresholds, and then the acceleration.
std::array<int, 3> read_curve() {
  std::array<int, 3> curve{};
  SystemParametersInfoW(SPI_GETMOUSE, 0, curve.data(), 0);
  return curve;
}

}  // namespace

PointerSettings PointerSettings::read() {
  PointerSettings settings{.acceleration = read_curve().back()};
  SystemParametersInfoW(SPI_GETMOUSESPEED, 0, &settings.speed, 0);
  return settings;
}

void PointerSettings::replace(const PointerSettings& present) const {
  // Windows takes the speed from the one parameter, and Wine from the other.
  if (speed != present.speed)
    SystemParametersInfoW(SPI_SETMOUSESPEED, static_cast<UINT>(speed), std::bit_cast<void*>(std::intptr_t{speed}), 0);
  if (acceleration == present.acceleration) return;
  std::array<int, 3> curve = read_curve();
  curve.back() = acceleration;
  SystemParametersInfoW(SPI_SETMOUSE, 0, curve.data(), 0);
}

}  // namespace sindarin::win32
