#include "desktop/simulated/simulated_windows.hpp"

namespace sindarin {

std::vector<WindowInfo> SimulatedWindows::list() {
  std::vector<WindowInfo> all;
  for (const auto& [id, window] : windows_) {
    if (!window.title.empty() && id != left_out_) all.push_back({.id = id, .title = window.title});
  }
  return all;
}

std::optional<WindowInfo> SimulatedWindows::active() {
  if (recent_.empty()) return std::nullopt;
  return WindowInfo{.id = recent_.back(), .title = windows_.at(recent_.back()).title};
}

std::optional<WindowInfo> SimulatedWindows::at(Point point) {
  for (const WindowInfo& window : list()) {
    if (is_under(window.id, point)) return window;
  }
  return std::nullopt;
}

std::optional<Region> SimulatedWindows::client_area(WindowId window) {
  return windows_.contains(window) ? std::optional(windows_.at(window).area) : std::nullopt;
}

void SimulatedWindows::activate(WindowId window) {
  if (std::erase(recent_, window) > 0) recent_.push_back(window);
}

void SimulatedWindows::place(WindowId window, const Region& client_area) {
  if (windows_.contains(window)) windows_.at(window).area = client_area;
}

void SimulatedWindows::close(WindowId window) {
  windows_.erase(window);
  std::erase(recent_, window);
}

Presence SimulatedWindows::presence(WindowId window) {
  if (!windows_.contains(window)) return Presence::Closed;
  return has_focus(window) ? Presence::Active : Presence::Away;
}

void SimulatedWindows::invent(const std::string& title) {
  windows_[++last_id_] = {.title = title, .area = screen_, .is_invented = true};
  recent_.push_back(last_id_);
}

void SimulatedWindows::open(const std::string& title, const Region& client_area, bool takes_focus) {
  for (auto& [id, window] : windows_) {
    if (!window.is_invented || matching({{.title = title}}, window.title).empty()) continue;
    window = {.title = title, .area = client_area};
    return;
  }
  windows_[++last_id_] = {.title = title, .area = client_area};
  recent_.insert(takes_focus ? recent_.end() : recent_.begin(), last_id_);
}

}  // namespace sindarin
