#include "desktop/wayland/parts/listed_windows.hpp"

#include <algorithm>

#include "system/posix/programs/process_facts.hpp"

namespace sindarin::wayland {
namespace {

template <typename Condition>
std::optional<WindowFacts> first_of(const std::vector<WindowFacts>& windows, const Condition& holds) {
  const auto found = std::ranges::find_if(windows, holds);
  return found == windows.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<WindowFacts> ListedWindows::find(WindowId window) {
  return first_of(port().windows(), [window](const WindowFacts& each) { return each.id == window; });
}

std::optional<WindowFacts> ListedWindows::focused() {
  return first_of(port().windows(), &WindowFacts::has_focus);
}

std::optional<WindowFacts> ListedWindows::top_at(Point point) {
  const MonitorMap& monitors = map();
  return first_of(port().windows(), [&](const WindowFacts& each) {
    return each.is_shown && each.process != seen_through_ && monitors.to_region(each.frame).contains(point) &&
           !board_.is_overlay(each.id);
  });
}

std::vector<WindowFacts> ListedWindows::with_owners(std::optional<WindowFacts> window) {
  std::vector<WindowFacts> line;
  // An X11 program can make two windows own one another.
  while (window && std::ranges::count(line, window->id, &WindowFacts::id) == 0) {
    line.push_back(*window);
    window = window->owner != 0 ? find(window->owner) : std::nullopt;
  }
  return line;
}

bool ListedWindows::is_listed(const WindowFacts& window) const {
  return window.is_listed && !window.title.empty() && window.id != left_out_;
}

std::vector<WindowInfo> ListedWindows::list() {
  return oldest_first();
}

std::vector<WindowInfo> ListedWindows::oldest_first() {
  std::vector<WindowFacts> all = port().windows();
  std::ranges::sort(all, {}, &WindowFacts::serial);
  std::vector<WindowInfo> listed;
  for (const WindowFacts& window : all) {
    if (is_listed(window)) listed.push_back({window.id, window.title});
  }
  return listed;
}

std::optional<WindowInfo> ListedWindows::active() {
  const std::optional<WindowFacts> window = first_of(with_owners(focused()), &WindowFacts::is_listed);
  return window ? std::optional(WindowInfo{window->id, window->title}) : std::nullopt;
}

std::optional<WindowInfo> ListedWindows::at(Point point) {
  const std::optional<WindowFacts> window =
      first_of(with_owners(top_at(point)), [this](const WindowFacts& each) { return is_listed(each); });
  return window ? std::optional(WindowInfo{window->id, window->title}) : std::nullopt;
}

std::optional<Region> ListedWindows::client_area(WindowId window) {
  const std::optional<WindowFacts> facts = find(window);
  return facts ? std::optional(map().to_region(facts->client)) : std::nullopt;
}

std::optional<std::string> ListedWindows::title(WindowId window) {
  const std::optional<WindowFacts> facts = find(window);
  return facts ? std::optional(facts->title) : std::nullopt;
}

std::string ListedWindows::program(WindowId window) {
  const WindowFacts facts = find(window).value_or(WindowFacts{});
  const std::string name = posix::program_of(facts.process);
  return name.empty() ? facts.application : name;
}

bool ListedWindows::has_focus(WindowId window) {
  return std::ranges::count(with_owners(focused()), window, &WindowFacts::id) > 0;
}

bool ListedWindows::is_under(WindowId window, Point point) {
  return std::ranges::count(with_owners(top_at(point)), window, &WindowFacts::id) > 0;
}

Presence ListedWindows::presence(WindowId window) {
  if (!find(window)) return Presence::Closed;
  return has_focus(window) ? Presence::Active : Presence::Away;
}

}  // namespace sindarin::wayland
