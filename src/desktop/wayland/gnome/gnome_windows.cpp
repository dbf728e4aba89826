#include "desktop/wayland/gnome/gnome_windows.hpp"

#include <algorithm>
#include <array>

namespace sindarin::wayland::gnome {
namespace {

constexpr std::array<std::string_view, 3> state_names = {"normal", "maximized", "minimized"};
// No window's.
constexpr WindowId top_bar = UINT64_MAX;

Box to_box(const Json& numbers) {
  return {numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)};
}

WindowFacts to_facts(const Json& window) {
  const auto* const state = std::ranges::find(state_names, window.at("state").get<std::string>());
  return {.id = window.at("id"),
          .serial = window.at("serial"),
          .owner = window.at("owner"),
          .title = window.at("title"),
          .process = window.at("process"),
          .application = window.at("application"),
          .client = to_box(window.at("client")),
          .frame = to_box(window.at("frame")),
          .state = static_cast<WindowState>(state - state_names.begin()),
          .is_listed = window.at("isListed"),
          .is_shown = window.at("isShown"),
          .has_focus = window.at("hasFocus")};
}

}  // namespace

const std::vector<WindowFacts>& GnomeWindows::windows() {
  if (is_known_.exchange(true)) return windows_;
  const Json list = link_.ask({{"do", "windows"}});
  windows_.clear();
  if (const Json& bar = list.at("topBar"); !bar.is_null())
    windows_.push_back({.id = top_bar, .frame = to_box(bar), .is_shown = true});
  std::ranges::transform(list.at("windows"), std::back_inserter(windows_), to_facts);
  const auto focused = std::ranges::find_if(windows_, &WindowFacts::has_focus);
  focus_ = focused == windows_.end() ? 0 : focused->id;
  // An X11 menu seldom says whose it is.
  for (WindowFacts& window : windows_) {
    if (focus_ != 0 && !window.is_listed && window.owner == 0 && window.id != focus_ &&
        window.process == focused->process)
      window.owner = focus_;
  }
  return windows_;
}

WindowId GnomeWindows::focus() {
  windows();
  return focus_;
}

void GnomeWindows::change(WindowId window, const char* what, const Json& value) {
  link_.ask({{"do", "window"}, {"window", window}, {what, value}});
  forget();
}

void GnomeWindows::place(WindowId window, const Box& client) {
  change(window, "place", {client.x, client.y, client.width, client.height});
}

void GnomeWindows::set_state(WindowId window, WindowState state) {
  change(window, "state", state_names.at(static_cast<std::size_t>(state)));
}

Box GnomeWindows::work_area(std::size_t monitor) {
  return to_box(link_.ask({{"do", "workArea"}, {"monitor", link_.ask({{"do", "monitors"}}).at(monitor).at("index")}}));
}

}  // namespace sindarin::wayland::gnome
