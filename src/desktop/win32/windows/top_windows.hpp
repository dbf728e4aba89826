#pragma once

#include <atomic>
#include <thread>

#include "desktop/win32/access/window_facts.hpp"
#include "system/stop.hpp"

namespace sindarin::win32 {

class TopWindows final : public Windows {
 public:
  explicit TopWindows(Stop& stop) : stop_(stop) {}
  ~TopWindows() override { SetEvent(leave_.get()); }
  TopWindows(const TopWindows&) = delete;
  TopWindows& operator=(const TopWindows&) = delete;

  std::vector<WindowInfo> list() override;
  std::optional<WindowInfo> active() override;
  std::optional<WindowInfo> at(Point point) override;
  std::optional<Region> client_area(WindowId window) override { return client_area_of(to_window(window)); }
  void activate(WindowId window) override;
  void place(WindowId window, const Region& client_area) override;
  void close(WindowId window) override;
  bool has_focus(WindowId window) override;
  bool is_under(WindowId window, Point point) override { return is_part_of(to_window(window), window_at(point)); }
  Presence presence(WindowId window) override;
  [[nodiscard]] Duration animation_step() const override { return std::chrono::milliseconds(30); }
  Freezer* freezer() override { return nullptr; }
  // Windows does not tell, so there is never a watch to wait for.
  bool watch_drawing(WindowId /*window*/) override { return false; }
  bool is_drawn() override { return true; }
  void leave_out(WindowId window) override { left_out_ = to_window(window); }

 private:
  void watch() const;

  Stop& stop_;
  HWND left_out_ = nullptr;
  std::optional<Duration> without_foreground_since_;
  std::atomic<HWND> watched_ = nullptr;
  Handle leave_ = make_event(Reset::ByHand);
  std::jthread watcher_;
};

}  // namespace sindarin::win32
