#pragma once

#include "desktop/wayland/parts/compositor_source.hpp"
#include "desktop/wayland/parts/overlay_board.hpp"

namespace sindarin::wayland {

// Answers every question from the compositor's list of windows.
class ListedWindows final : public Windows {
 public:
  explicit ListedWindows(CompositorSource& source) : source_(source) {}

  std::vector<WindowInfo> list() override;
  std::vector<WindowInfo> oldest_first() override;
  std::optional<WindowInfo> active() override;
  std::optional<WindowInfo> at(Point point) override;
  std::optional<Region> client_area(WindowId window) override;
  void activate(WindowId window) override { port().activate(window); }
  void place(WindowId window, const Region& client_area) override { port().place(window, map().to_box(client_area)); }
  void close(WindowId window) override { port().close(window); }
  WindowSerial follow(WindowId window) override { return find(window).value_or(WindowFacts{}).serial; }
  bool lasts(WindowId window, WindowSerial serial) override { return serial != 0 && follow(window) == serial; }
  std::optional<std::string> title(WindowId window) override;
  std::string program(WindowId window) override;
  WindowState state(WindowId window) override { return find(window).value_or(WindowFacts{}).state; }
  void set_state(WindowId window, WindowState state) override { port().set_state(window, state); }
  Region work_area(const Region& monitor) override {
    return map().to_region(port().work_area(map().index_of(monitor)));
  }
  bool has_focus(WindowId window) override;
  bool is_under(WindowId window, Point point) override;
  Presence presence(WindowId window) override;
  Freezer* freezer() override { return port().freezer(); }
  [[nodiscard]] Duration animation_step() const override { return std::chrono::milliseconds(50); }
  bool watch_drawing(WindowId /*window*/) override { return false; }
  bool is_drawn() override { return true; }
  void leave_out(WindowId window) override { left_out_ = window; }
  // From now on, `at` gives what is under the windows of that process.
  void see_through(std::uint32_t process) { seen_through_ = process; }

 private:
  WindowPort& port() { return source_.compositor().windows(); }
  const MonitorMap& map() { return source_.compositor().monitors(); }
  std::optional<WindowFacts> find(WindowId window);
  std::optional<WindowFacts> focused();
  std::optional<WindowFacts> top_at(Point point);
  // It, then the window that owns it, and so on.
  std::vector<WindowFacts> with_owners(std::optional<WindowFacts> window);
  [[nodiscard]] bool is_listed(const WindowFacts& window) const;

  CompositorSource& source_;
  OverlayBoard board_;
  WindowId left_out_ = 0;
  std::optional<std::uint32_t> seen_through_;
};

}  // namespace sindarin::wayland
