#pragma once

#include <map>

#include "desktop/windows.hpp"

namespace sindarin {

// Titles and places only: these windows draw nothing, and never cover one another.
class SimulatedWindows final : public Windows {
 public:
  explicit SimulatedWindows(const Region& screen) : screen_(screen) {}

  std::vector<WindowInfo> list() override;
  std::optional<WindowInfo> active() override;
  std::optional<WindowInfo> at(Point point) override;
  std::optional<Region> client_area(WindowId window) override;
  void activate(WindowId window) override;
  void place(WindowId window, const Region& client_area) override;
  void close(WindowId window) override;
  bool has_focus(WindowId window) override { return !recent_.empty() && recent_.back() == window; }
  bool is_under(WindowId window, Point point) override {
    return client_area(window).value_or(Region{}).contains(point);
  }
  Presence presence(WindowId window) override;
  Freezer* freezer() override { return nullptr; }
  [[nodiscard]] Duration animation_step() const override { return {}; }
  bool watch_drawing(WindowId /*window*/) override { return true; }
  bool is_drawn() override { return true; }
  void leave_out(WindowId window) override { left_out_ = window; }

  void invent(const std::string& title);

  // It takes the place of an invented window that stood in for it.
  void open(const std::string& title, const Region& client_area, bool takes_focus);

 private:
  struct Window {
    std::string title;
    Region area;
    bool is_invented = false;
  };

  Region screen_;
  std::map<WindowId, Window> windows_;
  std::vector<WindowId> recent_;  // The active one last.
  WindowId last_id_ = 0;
  WindowId left_out_ = 0;
};

}  // namespace sindarin
