#include "recorder/strokes.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace sindarin::recorder {
namespace {

using namespace std::chrono_literals;

bool is_sign_of_play(const Stroke& stroke) {
  const Key key = stroke.press.key;
  if (stroke.is_of_mouse() || is_modifier(key) || key == Key::Backspace || key == Key::Delete) return false;
  return stroke.held() > (steers(key) && !stroke.is_shortcut ? longest_quick_tap : longest_tap);
}

void mark_play(std::span<Stroke> strokes, std::span<const UserEvent> events) {
  constexpr Duration reach = 2s;
  std::vector<Duration> signs;
  for (const UserEvent& event : events) {
    if (event.is_captured()) signs.push_back(event.time);
  }
  for (const Stroke& stroke : strokes | std::views::filter(is_sign_of_play)) {
    for (Duration time = stroke.press.time; time < stroke.end; time += reach) signs.push_back(time);
    signs.push_back(stroke.end);
  }
  std::ranges::sort(signs);
  for (Stroke& stroke : strokes) {
    const auto nearest = std::ranges::lower_bound(signs, stroke.press.time - reach);
    stroke.is_in_play = nearest != signs.end() && *nearest <= stroke.end + reach;
  }
}

}  // namespace

std::vector<Stroke> find_strokes(std::vector<UserEvent>& events) {
  std::vector<Stroke> strokes;
  std::map<Key, std::size_t> open;
  Point pointer = nowhere;
  for (std::size_t i = 0; i < events.size(); ++i) {
    const UserEvent& event = events[i];
    if (event.pointer != nowhere) pointer = event.pointer;
    // The locks show in what other keys give.
    if (event.is_motion() || event.key == Key::CapsLock || event.key == Key::NumLock) continue;
    if (event.kind == UserEvent::Kind::Up) {
      if (const auto stroke = open.extract(event.key)) strokes[stroke.mapped()].up = i;
    } else if (event.kind == UserEvent::Kind::Scroll || open.emplace(event.key, strokes.size()).second) {
      const bool is_shortcut = std::ranges::any_of(open, [](const auto& held) { return makes_shortcuts(held.first); });
      strokes.push_back({.down = i, .up = i, .press = event, .is_shortcut = is_shortcut});
    }
  }
  for (const auto& [key, stroke] : open) {
    strokes[stroke].up = events.size();
    events.push_back({.kind = UserEvent::Kind::Up,
                      .time = events.back().time,
                      .pointer = pointer,
                      .key = key,
                      .is_outside = true,  // For all that is known.
                      .cursor = events.back().cursor});
  }
  for (Stroke& stroke : strokes) stroke.end = events[stroke.up].time;
  mark_play(strokes, events);
  return strokes;
}

bool steers(Key key) {
  return (key >= Key::Left && key <= Key::Down) ||
         std::u32string_view(U"wasd ").find(static_cast<char32_t>(key)) != std::u32string_view::npos;
}

}  // namespace sindarin::recorder
