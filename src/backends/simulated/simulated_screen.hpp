#pragma once

#include <utility>

#include "base/image.hpp"
#include "desktop/screen.hpp"

namespace sindarin {

class SimulatedScreen final : public Screen {
 public:
  // Black, 1920 by 1080.
  SimulatedScreen() = default;
  explicit SimulatedScreen(Image picture)
      : bounds_{.width = picture.width, .height = picture.height}, picture_(std::move(picture)) {}

  std::span<const Region> monitors() override { return {&bounds_, 1}; }
  Color pixel(Point point) override { return picture_.pixels.empty() ? Color{} : picture_.at(point); }
  // What is off the screen is left out.
  void paint(const Region& region, Color color);

 private:
  Region bounds_{.width = 1920, .height = 1080};
  Image picture_;
};

}  // namespace sindarin
