#pragma once

#include "wayland/headless_desktop.hpp"

namespace sindarin::test {

// gtk_receiver.py. It has the focus by the time that it is made.
class Receiver {
 public:
  struct Options {
    std::string title;
    std::string size = "0";  // The monitor to fill, or "300x200".
    bool is_x11 = false;
    bool is_slow = false;
  };

  Receiver(const HeadlessDesktop& desktop, const Options& options);

  // In the window's own units.
  void paint(const Region& region, std::uint32_t color) const;
  void inhibit_shortcuts() const { program_.ask("inhibit"); }
  // It is then an event such as "smooth1", with the notches downwards.
  void hear_smooth_scrolling() const { program_.ask("smooth"); }

  // These take in all that the compositor has handed on.
  [[nodiscard]] nlohmann::json report() const { return program_.ask("report"); }
  [[nodiscard]] std::string text() const { return report().at("text"); }
  // "+Shift_L +A -A -Shift_L +button1 down"
  [[nodiscard]] std::string events() const;
  [[nodiscard]] bool has_focus() const { return report().at("has_keys"); }
  [[nodiscard]] bool holds_anything() const { return !report().at("held").empty(); }
  // Nowhere until it has had the pointer.
  [[nodiscard]] Point pointer(double scale = 1) const;

 private:
  AnsweringProgram program_;
};

}  // namespace sindarin::test
