#include "desktop/wayland/kwin/script_windows.hpp"

#include <algorithm>

#include "base/long_work.hpp"

namespace sindarin::wayland::kwin {
namespace {

Box read_box(const nlohmann::json& told) {
  return {told.value("x", 0.0), told.value("y", 0.0), told.value("width", 0.0), told.value("height", 0.0)};
}

Box common_part(const Box& one, const Box& other) {
  const double x = std::max(one.x, other.x);
  const double y = std::max(one.y, other.y);
  return {x, y, std::max(0.0, std::min(one.x + one.width, other.x + other.width) - x),
          std::max(0.0, std::min(one.y + one.height, other.y + other.height) - y)};
}

}  // namespace

x11::Connection& ScriptWindows::xwayland() {
  return xwayland_ ? *xwayland_ : xwayland_.emplace(x11::users_display());
}

// Null if there is none.
nlohmann::json ScriptWindows::ask_for_news() {
  const auto lacks_id = [](const nlohmann::json& window) { return window.value("lacksId", false); };
  // Xwayland's list may be a little behind KWin's.
  const auto limit = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  while (true) {
    nlohmann::json told = script_.ask("windows", {{"known", version_}});
    if (told.is_null() || std::none_of(told.at("list").begin(), told.at("list").end(), lacks_id) ||
        x11::users_display().name.empty() || std::chrono::steady_clock::now() > limit)
      return told;
    script_.ask("identify", {{"ids", xwayland().numbers_property(xwayland().root(), "_NET_CLIENT_LIST")}});
  }
}

// KWin 5 tells a script only of an X11 window's frame.
Box ScriptWindows::inside_x11_borders(WindowId window, const Box& frame) {
  const auto id = static_cast<xcb_window_t>(window);
  const auto size = xwayland().try_reply(xcb_get_geometry_reply, xcb_get_geometry(xwayland().get(), id));
  const std::vector<std::uint32_t> borders = xwayland().numbers_property(id, "_NET_FRAME_EXTENTS");
  if (!size || borders.size() != 4) return frame;
  const double unit = frame.width / (size->width + borders[0] + borders[1]);
  return {frame.x + (borders[0] * unit), frame.y + (borders[2] * unit), size->width * unit,
          frame.height - ((borders[2] + borders[3]) * unit)};
}

WindowFacts ScriptWindows::read(const nlohmann::json& told) {
  constexpr WindowId first_native = WindowId{1} << 32U;
  WindowFacts facts{.id = told.value("x11", WindowId{0}),
                    .serial = told.value("serial", WindowSerial{0}),
                    .owner = told.value("owner", WindowId{0}),
                    .title = told.value("title", ""),
                    .process = told.value("process", 0U),
                    .application = told.value("application", ""),
                    .frame = read_box(told.at("frame")),
                    .is_listed = told.value("isListed", false),
                    .is_shown = told.value("isShown", false),
                    .has_focus = told.value("hasFocus", false)};
  if (facts.id == 0) facts.id = first_native + facts.serial;
  // A frame has KWin's borders, and the content has any shadow that the program draws.
  facts.client = told.value("hidesBorders", false) ? inside_x11_borders(facts.id, facts.frame)
                                                   : common_part(facts.frame, read_box(told.at("content")));
  if (told.value("isMaximized", false)) facts.state = WindowState::Maximized;
  if (told.value("isMinimized", false)) facts.state = WindowState::Minimized;
  return facts;
}

const std::vector<WindowFacts>& ScriptWindows::windows() {
  const nlohmann::json told = ask_for_news();
  if (told.is_null()) return windows_;
  std::vector<WindowFacts> all;
  for (const nlohmann::json& each : told.at("list")) all.push_back(read(each));
  for (WindowFacts& window : all) {
    const auto owner = std::ranges::find(all, window.owner, &WindowFacts::serial);
    window.owner = owner != all.end() ? owner->id : 0;
  }
  version_ = told.at("version").get<std::int64_t>();
  return windows_ = std::move(all);
}

std::optional<WindowFacts> ScriptWindows::find(WindowId window) {
  const std::vector<WindowFacts>& all = windows();
  const auto found = std::ranges::find(all, window, &WindowFacts::id);
  return found != all.end() ? std::optional(*found) : std::nullopt;
}

void ScriptWindows::order(const char* name, WindowId window, nlohmann::json details) {
  const std::optional<WindowFacts> facts = find(window);
  if (!facts) return;
  details["serial"] = facts->serial;
  script_.ask(name, std::move(details));
}

void ScriptWindows::set_state(WindowId window, WindowState state) {
  constexpr auto names = std::to_array<const char*>({"normal", "maximized", "minimized"});
  order("setState", window, {{"state", names.at(static_cast<std::size_t>(state))}});
}

void ScriptWindows::place(WindowId window, const Box& client) {
  std::optional<WindowFacts> facts = find(window);
  if (facts && facts->state != WindowState::Normal) set_state(window, WindowState::Normal);
  // It has other borders once it is no longer maximised, which its program must first agree to.
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  while ((facts = find(window)) && facts->state != WindowState::Normal && std::chrono::steady_clock::now() < limit) {
    check_for_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  if (!facts) return;
  const nlohmann::json frame = {{"x", client.x + facts->frame.x - facts->client.x},
                                {"y", client.y + facts->frame.y - facts->client.y},
                                {"width", client.width + facts->frame.width - facts->client.width},
                                {"height", client.height + facts->frame.height - facts->client.height}};
  order("place", window, {{"box", frame}});
}

Box ScriptWindows::work_area(std::size_t monitor) {
  const Monitor& facts = monitors_().monitors()[monitor];
  return read_box(script_.ask("workArea", {{"x", facts.x + 1}, {"y", facts.y + 1}}));
}

}  // namespace sindarin::wayland::kwin
