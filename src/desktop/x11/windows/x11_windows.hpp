#pragma once

#include <functional>
#include <memory>

#include "desktop/windows.hpp"

namespace sindarin::x11 {

class Connection;
class DrawingWatch;
class FocusWatch;

class X11Windows final : public Windows {
 public:
  // The connection is asked for only when it is needed. It must be the one that input is sent on, and outlive this.
  // Without the hold, it cannot freeze.
  explicit X11Windows(std::function<Connection&()> connection, std::function<Freezer&()> hold = {});
  ~X11Windows() override;

  std::vector<WindowInfo> list() override;
  std::optional<WindowInfo> active() override;
  std::optional<WindowInfo> at(Point point) override;
  std::optional<Region> client_area(WindowId window) override;
  void activate(WindowId window) override;
  void place(WindowId window, const Region& client_area) override;
  void close(WindowId window) override;
  bool has_focus(WindowId window) override;
  bool is_under(WindowId window, Point point) override;
  Presence presence(WindowId window) override;
  bool watch_drawing(WindowId window) override;
  bool is_drawn() override;
  Freezer* freezer() override { return hold_ ? &hold_() : nullptr; }
  void leave_out(WindowId window) override { left_out_ = window; }
  [[nodiscard]] Duration animation_step() const override { return std::chrono::milliseconds(40); }

 private:
  std::function<Connection&()> connection_;
  std::function<Freezer&()> hold_;
  std::unique_ptr<FocusWatch> watch_;
  std::unique_ptr<DrawingWatch> drawing_watch_;
  WindowId left_out_ = 0;
};

}  // namespace sindarin::x11
