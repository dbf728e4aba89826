#include "recorder/script_writer.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "recorder/gestures.hpp"
#include "recorder/replay_clock.hpp"
#include "recorder/typing.hpp"

namespace sindarin::recorder {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_double_click = 400ms;
constexpr Duration longest_pause_in_scroll = 400ms;
// Less than this is the mouse being let go of, not aimed.
constexpr std::int64_t least_aim = 16;

std::string amount_of(Duration time) {
  if (time < 1s) return std::to_string(time / 1ms) + " msec";
  std::string fraction = "." + std::to_string(1000 + ((time % 1s) / 1ms)).substr(1);
  while (fraction.ends_with('0') || fraction == ".") fraction.pop_back();
  return std::to_string(time / 1s) + fraction + " sec";
}

std::string button_of(Key key) {
  return std::string(button_name(static_cast<Button>(steps_between(Key::MouseLeft, key))));
}

// What a dead key gives when no letter takes it.
char32_t lone_accent(char32_t accent) {
  constexpr std::u32string_view accents = U"\u0300\u0301\u0302\u0303\u0308";
  const std::size_t found = accents.find(accent);
  return found == std::u32string_view::npos ? accent : std::u32string_view(U"`'^~\"")[found];
}

bool is_key_tap(const Gesture& gesture) {
  return gesture.kind == Gesture::Kind::Tap && !is_mouse_button(gesture.first.key);
}

class ScriptWriter {
 public:
  // There must be some.
  ScriptWriter(std::span<const Gesture> gestures, const Progress& before)
      : rest_(gestures),
        clock_(before.time.value_or(gestures.front().first.time)),
        last_end_(clock_.now()),
        pointer_(before.pointer) {}

  [[nodiscard]] Progress progress() const { return {.time = clock_.now(), .pointer = pointer_}; }

  std::string write() {
    while (!rest_.empty()) {
      const Gesture& gesture = take();
      if (gesture.kind == Gesture::Kind::Glide || gesture.kind == Gesture::Kind::Turn) {
        write_motion(gesture);
      } else if (gesture.kind == Gesture::Kind::Scroll) {
        write_scroll(gesture);
      } else if (is_mouse_button(gesture.first.key)) {
        write_button(gesture);
      } else {
        write_key(gesture);
      }
    }
    return std::move(script_);
  }

 private:
  const Gesture& take() {
    const Gesture& gesture = rest_.front();
    rest_ = rest_.subspan(1);
    last_end_ = std::max(gesture.end, last_end_);
    return gesture;
  }

  // Null if there is none that soon.
  [[nodiscard]] const Gesture* next_within(Duration pause) const {
    return !rest_.empty() && rest_.front().first.time - last_end_ <= pause ? &rest_.front() : nullptr;
  }

  void line(const std::string& text) { script_ += text + "\n"; }

  void wait_for(const Gesture& gesture) {
    const Duration time = gesture.first.time;
    const bool is_timed = std::exchange(was_timed_, gesture.is_timed) || gesture.is_timed;
    const Duration wait = is_timed ? clock_.wait_until(time) : clock_.wait_roughly_until(time);
    if (wait > 0s) line("wait " + amount_of(wait));
    // To be a little late matters less than to cut the next hold or pause short.
    if (held_.keys().empty() && clock_.now() > time + 10ms) clock_.set(time);
  }

  void move_to(Point point, std::int64_t least = 1) {
    if (pointer_ && std::abs(point.x - pointer_->x) < least && std::abs(point.y - pointer_->y) < least) return;
    line("mousemove " + literal_of(*(pointer_ = point)));
    clock_.pause();
  }

  void write_motion(const Gesture& gesture) {
    const bool is_turn = gesture.kind == Gesture::Kind::Turn;
    if (gesture.end_pointer == gesture.first.pointer) return;
    wait_for(gesture);
    if (!is_turn) move_to(gesture.first.pointer, least_aim);
    const Duration length = clock_.glide_until(gesture.end);
    line((is_turn ? "mousemove by " + literal_of(gesture.end_pointer - gesture.first.pointer)
                  : "mousemove " + literal_of(gesture.end_pointer)) +
         (length > 0s ? " over " + amount_of(length) : ""));
    pointer_ = is_turn ? std::nullopt : std::optional(gesture.end_pointer);
  }

  void write_scroll(const Gesture& gesture) {
    wait_for(gesture);
    if (!gesture.first.is_captured()) move_to(gesture.first.pointer);
    const Duration longest_pause = gesture.is_timed ? 20ms : longest_pause_in_scroll;
    int steps = 1;
    for (const Gesture* next = nullptr; (next = next_within(longest_pause)) != nullptr; take(), ++steps) {
      if (next->kind != Gesture::Kind::Scroll || next->first.direction != gesture.first.direction ||
          !is_same_spot(next->first.pointer, gesture.first.pointer))
        break;
    }
    line("scroll " + std::string(direction_name(gesture.first.direction)) + " " + std::to_string(steps));
    for (int step = 0; step < steps; ++step) clock_.pause();
    if (!gesture.is_timed) clock_.set(last_end_);
  }

  void write_hold(const Gesture& gesture, const std::string& command) {
    const Chord key(gesture.first.key);
    held_ = gesture.kind == Gesture::Kind::Press ? held_ + key : held_ - key;
    clock_.press_or_release(gesture.first.key);
    line(command);
  }

  void write_button(const Gesture& gesture) {
    wait_for(gesture);
    const std::string button = button_of(gesture.first.key);
    const Point point = gesture.first.pointer;
    // A game that draws its own cursor needs the place, and one that reads the mouse's motion takes this for none.
    if (gesture.first.cursor == UserEvent::Cursor::Confined && point != nowhere) move_to(point);
    if (gesture.kind == Gesture::Kind::Drag) {
      line("drag from " + literal_of(point) + " to " + literal_of(*(pointer_ = gesture.end_pointer)));
      clock_.set(last_end_);
    } else if (gesture.kind != Gesture::Kind::Tap) {
      if (!gesture.first.is_captured()) move_to(point);
      write_hold(gesture, (gesture.kind == Gesture::Kind::Press ? "mousepress " : "mouserelease ") + button);
    } else if (gesture.first.is_captured()) {
      line("click " + button + " here");
      clock_.tap(Chord(gesture.first.key));
    } else {
      const Gesture* next = next_within(longest_double_click - (gesture.end - gesture.first.time));
      const bool is_double = next != nullptr && next->kind == Gesture::Kind::Tap && !next->first.is_captured() &&
                             next->first.key == gesture.first.key && is_same_spot(next->first.pointer, point);
      line((is_double ? "dclick " : "click ") + button + " " + literal_of(*(pointer_ = point)));
      clock_.pause();
      clock_.tap(Chord(gesture.first.key));
      if (!is_double) return;
      take();
      clock_.tap(Chord(gesture.first.key));
      if (!gesture.is_timed) clock_.set(last_end_);
    }
  }

  void write_key(const Gesture& gesture) {
    wait_for(gesture);
    const std::string key = literal_of(Chord(gesture.first.key));
    if (gesture.kind == Gesture::Kind::Release) {
      write_hold(gesture, "keyrelease " + key);
      return;
    }
    // In a game a key often acts on what is under the pointer.
    if (gesture.first.pointer != nowhere && !gesture.first.is_captured()) {
      if (!pointer_) pointer_ = gesture.first.pointer;
      move_to(gesture.first.pointer, least_aim);
    }
    // Caps Lock is not replayed, so only a text can give its capital.
    const bool is_locked_capital = gesture.first.character != lower_case(gesture.first.character) &&
                                   gesture.modifiers.keys().empty() && !gesture.first.is_captured();
    if (gesture.kind == Gesture::Kind::Press) {
      write_hold(gesture, "keypress " + key);
    } else if (gesture.first.character != 0 && (gesture.is_typed || is_locked_capital) && no_modifier_is_held()) {
      write_text(gesture);
    } else {
      write_taps(gesture);
    }
  }

  void write_taps(const Gesture& gesture) {
    const Chord chord = gesture.modifiers + Chord(gesture.first.key);
    clock_.tap(chord);
    int count = 1;
    for (const Gesture* next = nullptr; (next = next_within(150ms)) != nullptr; take(), ++count) {
      if (!is_key_tap(*next) || next->first.key != gesture.first.key || next->modifiers != gesture.modifiers ||
          next->is_typed || (gesture.is_timed && next->first.time > clock_.now() + 50ms))
        break;
      clock_.tap(chord);
    }
    const std::string command = "key " + literal_of(chord);
    line(count == 1 ? command : "repeat " + std::to_string(count) + " times " + command);
    if (count > 1 && !gesture.is_timed) clock_.set(last_end_);
  }

  [[nodiscard]] bool no_modifier_is_held() const { return std::ranges::none_of(held_.keys(), is_modifier); }

  static void append(std::u32string& text, char32_t character) {
    if (text.empty() || !is_accent(text.back())) {
      text += character;
      return;
    }
    const char32_t accent = text.back();
    const std::u32string letter = to_utf32(composed(to_utf8(std::u32string{character, accent})));
    text.back() = letter.size() == 1 ? letter.front() : lone_accent(accent);
    if (letter.size() != 1 && character != ' ' && character != accent) text += character;
  }

  void write_text(const Gesture& first) {
    std::u32string text = {first.first.character};
    bool ends_with_enter = false;
    for (const Gesture* next = nullptr;
         !ends_with_enter && (next = next_within(longest_pause_in_text)) != nullptr && next->is_typed; take()) {
      const bool is_bare = next->modifiers.keys().empty();
      if (next->first.character != 0) {
        append(text, next->first.character);
      } else if (is_bare && next->first.key == Key::Backspace && !text.empty()) {
        text.pop_back();
      } else if (is_bare && next->first.key == Key::Enter) {
        ends_with_enter = true;
      } else {
        break;
      }
    }
    if (!text.empty() && is_accent(text.back())) text.back() = lone_accent(text.back());
    if (!text.empty() || ends_with_enter) line((ends_with_enter ? "say " : "type ") + literal_of(to_utf8(text)));
    // A key that is held meanwhile must stay down for as long as it did.
    if (held_.keys().empty()) {
      clock_.set(last_end_);
      return;
    }
    for (std::size_t i = 0; i < text.size(); ++i) clock_.pause();
    ends_with_enter ? clock_.tap(Chord(Key::Enter)) : clock_.pause();
  }

  std::span<const Gesture> rest_;
  std::string script_;
  ReplayClock clock_;
  Duration last_end_;
  bool was_timed_ = false;
  std::optional<Point> pointer_;
  Chord held_;  // Buttons too.
};

// The presses, releases and steps of the wheel, from the last one back.
auto last_first(const std::vector<UserEvent>& events) {
  return events | std::views::reverse | std::views::filter([](const UserEvent& event) { return !event.is_motion(); });
}

}  // namespace

std::string write_script(std::span<const UserEvent> events, const std::optional<std::string>& title) {
  Progress progress;
  return with_attach(write_commands(events, progress), title);
}

std::string write_commands(std::span<const UserEvent> events, Progress& progress) {
  const std::vector<Gesture> gestures = find_gestures(events);
  if (gestures.empty()) return "";
  ScriptWriter writer(gestures, progress);
  std::string commands = writer.write();
  progress = writer.progress();
  return commands;
}

std::string with_attach(std::string commands, const std::optional<std::string>& title) {
  if (title && !commands.empty()) commands.insert(0, "attach " + literal_of(*title) + "\n\n");
  return commands;
}

void drop_final_window_switch(std::vector<UserEvent>& events) {
  const UserEvent* start = nullptr;
  bool has_tab = false;
  for (const UserEvent& event : last_first(events)) {
    const Key key = either_side(event.key);
    if (key != Key::Alt && key != Key::Tab && key != Key::Shift) break;
    has_tab = has_tab || key == Key::Tab;
    if (key == Key::Alt && has_tab) start = &event;
  }
  if (start != nullptr) events.resize(static_cast<std::size_t>(start - events.data()));
}

void drop_final_interrupt(std::vector<UserEvent>& events) {
  bool has_letter = false;
  for (const UserEvent& event : last_first(events)) {
    if (event.kind == UserEvent::Kind::Up) continue;
    if (has_letter) {
      if (either_side(event.key) == Key::Ctrl) events.resize(static_cast<std::size_t>(&event - events.data()));
      return;
    }
    if (event.key != Key{U'c'}) return;
    has_letter = true;
  }
}

}  // namespace sindarin::recorder
