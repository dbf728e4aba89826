#pragma once

#include <map>
#include <set>

#include "desktop/wayland/sway/event_listener.hpp"
#include "desktop/wayland/sway/resizing.hpp"

namespace sindarin::wayland::sway {

// Commands name a window only by its number.
class TreeWindows final : public WindowPort {
 public:
  using GetMonitors = std::function<const MonitorMap&()>;

  TreeWindows(Ipc& ipc, Changes& changes, GetMonitors monitors)
      : ipc_(ipc), changes_(changes), monitors_(std::move(monitors)) {}

  const std::vector<WindowFacts>& windows() override;
  void activate(WindowId window) override;
  void place(WindowId window, const Box& client) override;
  void close(WindowId window) override;
  void set_state(WindowId window, WindowState state) override;
  Box work_area(std::size_t monitor) override;
  Freezer* freezer() override { return nullptr; }

  // The top one. If it may ask, it waits until that window takes clicks. Otherwise it goes by what sway last said.
  std::optional<TreeWindow> at(Spot spot, bool may_ask);
  // A floating window may be on a fraction of a unit. sway draws and lists it at the whole one, but gives it the
  // pointer by the fraction. This moves it to where it is seen.
  void snap(const TreeWindow& window);

 private:
  void read_tree();
  [[nodiscard]] std::optional<TreeWindow> top_at(Spot spot) const;
  void find_owners(std::vector<TreeWindow>& tree) const;
  WindowFacts as_it_will_return(WindowFacts window);
  std::optional<TreeWindow> find(WindowId window);
  void command(const TreeWindow& window, const std::string& text);

  Ipc& ipc_;
  Changes& changes_;
  GetMonitors monitors_;
  std::string tree_text_;
  std::vector<TreeWindow> tree_;
  std::vector<WindowFacts> facts_;
  std::uint64_t changes_when_read_ = 0;
  std::chrono::steady_clock::time_point fresh_until_;
  std::map<WindowSerial, TreeWindow> before_minimizing_;
  std::pair<WindowSerial, Box> snapped_;
  std::set<WindowSerial> borderless_;
  Resizing resizing_;
};

}  // namespace sindarin::wayland::sway
