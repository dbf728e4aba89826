#pragma once

#include "wayland/wayland_test.hpp"

namespace sindarin::test {

// At 125%, with a native window that has a mark on a green ground.
class ScaledTest : public testing::Test {
 protected:
  static constexpr double scale = 1.25;
  static constexpr Region mark{100, 80, 24, 24};  // In the window's units.

  ScaledTest() {
    park_pointer();
    game.paint({0, 0, 300, 200}, 0x3C823C);
    game.paint(mark, 0xFF00FF);
    corner_of_mark =
        point_from("wait until count_color([255, 0, 255], screen()) > 600  Location p = find_color([255, 0, 255])");
  }

  // What the script leaves in `p`.
  [[nodiscard]] Point point_from(const std::string& script) const {
    std::istringstream numbers(run_on(desktop, script + "  print p.x  print p.y"));
    Point point;
    numbers >> point.x >> point.y;
    return point;
  }
  void park_pointer() {
    desktop.user_move_by({5000, 5000});
    pointer_ = {1023, 639};
  }
  // To within a unit.
  void user_move_to(Point pixel) {
    const auto units = [](std::int64_t pixels) { return std::llround(static_cast<double>(pixels) / scale); };
    const Point target{units(pixel.x), units(pixel.y)};
    // As with a real mouse, it does not stop on coming into a window.
    desktop.user_move_by(target - std::exchange(pointer_, target) + Point{1, 1});
    desktop.user_move_by({-1, -1});
  }
  void user_chord(int modifier, int code) {
    desktop.user_key(modifier, true);
    desktop.user_tap(code);
    desktop.user_key(modifier, false);
  }
  static bool is_near(Point one, Point other) {
    return std::abs(one.x - other.x) <= 3 && std::abs(one.y - other.y) <= 3;
  }

  HeadlessDesktop& desktop = scaled_desktop();
  Receiver game{desktop, {.title = "Game", .size = "300x200"}};
  Point corner_of_mark;  // In a script's pixels.

 private:
  static HeadlessDesktop& scaled_desktop() {
    static const std::unique_ptr<HeadlessDesktop> one = start_desktop({.monitors = {{1280, 800, scale}}});
    return *one;
  }

  Point pointer_;
};

}  // namespace sindarin::test
