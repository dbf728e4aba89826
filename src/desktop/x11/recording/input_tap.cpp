#include "desktop/x11/recording/input_tap.hpp"

#include <xcb/xinput.h>
#include <xkbcommon/xkbcommon-keysyms.h>

#include <algorithm>
#include <cstring>
#include <thread>

#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/devices/keymap_reading.hpp"
#include "desktop/x11/windows/top_level.hpp"
#include "desktop/x11/windows/window_tree.hpp"
#include "desktop/x11/windows/x11_windows.hpp"
#include "desktop/xkb/keysyms.hpp"

namespace sindarin::x11 {
namespace {

constexpr std::size_t event_size = 32;
constexpr std::uint8_t from_server = 0;

// A game may tell the two sides apart.
std::optional<Key> key_with_side_of(xcb_keysym_t keysym) {
  switch (keysym) {
    case XKB_KEY_Shift_R: return Key::RightShift;
    case XKB_KEY_Control_R: return Key::RightCtrl;
    case XKB_KEY_Alt_R: return Key::RightAlt;
    case XKB_KEY_Super_R: return Key::RightSuper;
    default: return xkb::key_of(keysym);
  }
}

}  // namespace

InputTap::InputTap(const DisplayAddress& display, const std::optional<std::string>& title, Key stop_key,
                   WindowId shunned)
    : control_(display),
      data_(display),
      stop_key_(stop_key),
      shunned_(title ? XCB_NONE : static_cast<xcb_window_t>(shunned)) {
  control_.require(xcb_record_id, "RECORD");
  control_.watch_keymaps();
  // The server sends what it has recorded only along with some other output, which these provide.
  control_.watch_raw_events(XCB_INPUT_XI_EVENT_MASK_RAW_KEY_PRESS | XCB_INPUT_XI_EVENT_MASK_RAW_BUTTON_PRESS |
                            XCB_INPUT_XI_EVENT_MASK_RAW_BUTTON_RELEASE | XCB_INPUT_XI_EVENT_MASK_RAW_MOTION);
  const std::uint32_t comings_and_goings = XCB_EVENT_MASK_PROPERTY_CHANGE;
  xcb_change_window_attributes(control_.get(), control_.root(), XCB_CW_EVENT_MASK, &comings_and_goings);
  keymap();
  if (!title) {
    start_listening();
    gets_keys_ = is_own(find_focus(control_).window);
    return;
  }
  X11Windows windows([this]() -> Connection& { return control_; });
  windows.leave_out(shunned);
  window_ = find_window(windows, *title);
  const std::uint32_t events = XCB_EVENT_MASK_FOCUS_CHANGE | XCB_EVENT_MASK_STRUCTURE_NOTIFY;
  control_.ignore_error(xcb_change_window_attributes_checked(control_.get(), static_cast<xcb_window_t>(window_->id),
                                                             XCB_CW_EVENT_MASK, &events));
  windows.activate(window_->id);
  for (int tries = 0; tries < 200 && !windows.has_focus(window_->id); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  start_listening();
  gets_keys_ = windows.has_focus(window_->id);
}

void InputTap::start_listening() {
  find_origin();
  control_.observe([this](const xcb_generic_event_t& event) {
    turns_.note(event, gets_keys_);
    return true;
  });
  const xcb_record_context_t context = xcb_generate_id(control_.get());
  const xcb_record_client_spec_t everyone = XCB_RECORD_CS_ALL_CLIENTS;
  xcb_record_range_t range{.device_events = {.first = XCB_KEY_PRESS, .last = XCB_MOTION_NOTIFY}};
  if (window_ || shunned_ != XCB_NONE) range.delivered_events = {.first = XCB_FOCUS_IN, .last = XCB_FOCUS_OUT};
  xcb_record_create_context(control_.get(), context, 0, 1, 1, &everyone, &range);
  control_.sync();
  data_.start(context);
}

const Keymap& InputTap::keymap() {
  control_.note_events();
  if (!keymap_ || keymap_changes_seen_ != control_.keymap_changes()) {
    keymap_changes_seen_ = control_.keymap_changes();
    keymap_ = read_keymap(control_, find_keyboards(control_).master);
  }
  return *keymap_;
}

bool InputTap::is_own(xcb_window_t window) const {
  if (!window_) return shunned_ == XCB_NONE || part_holding(control_, shunned_, window) == XCB_NONE;
  return part_holding(control_, static_cast<xcb_window_t>(window_->id), window) != XCB_NONE;
}

void InputTap::find_origin() {
  if (!window_) return;
  if (const auto area = client_area_of(control_, static_cast<xcb_window_t>(window_->id))) origin_ = area->corner();
}

UserEvent InputTap::stamp(const xcb_key_press_event_t& event, UserEvent::Kind kind) {
  if (kind != UserEvent::Kind::Move) find_origin();
  return {.kind = kind,
          .time = std::max(time_.of(event.time), events_.empty() ? -forever : events_.back().time),
          .pointer = Point{.x = event.root_x, .y = event.root_y} - origin_};
}

void InputTap::handle_key(const xcb_key_press_event_t& event, bool is_press) {
  if (!is_press) {
    const auto held = keys_down_.extract(event.detail);
    if (held) events_.emplace_back(stamp(event, UserEvent::Kind::Up)).key = held.mapped();
    return;
  }
  const Keymap& map = keymap();
  if (map.codes_giving(std::array{xkb::keysyms_of(stop_key_).front()})[event.detail]) is_over_ = true;
  if (is_over_ || keys_down_.contains(event.detail) || (!gets_keys_ && !is_in_a_dialog())) return;

  const KeyState state = state_in_event(event.state);
  const KeyState plain{.group = state.group, .modifiers = static_cast<Modifiers>(state.modifiers & map.num_lock())};
  const std::optional<Key> key = key_with_side_of(map.meaning(event.detail, plain).keysym);
  if (!key) return;
  UserEvent down = stamp(event, UserEvent::Kind::Down);
  down.key = keys_down_[event.detail] = *key;
  if (is_character(*key) || is_dead_key(*key))
    down.character = xkb::character_of(map.meaning(event.detail, state).keysym);
  // Where the layout leaves Caps Lock out of a key, programs apply it themselves.
  const KeyState unlocked{.group = state.group,
                          .modifiers = static_cast<Modifiers>(state.modifiers & ~XCB_MOD_MASK_LOCK)};
  if (state.modifiers == (plain.modifiers | XCB_MOD_MASK_LOCK) &&
      map.meaning(event.detail, unlocked) == map.meaning(event.detail, state))
    down.character = upper_case(down.character);
  if ((window_ || shunned_ != XCB_NONE) && !is_own(window_at(control_, down.pointer + origin_))) down.pointer = nowhere;
  events_.push_back(down);
}

void InputTap::handle_button(const xcb_key_press_event_t& event, bool is_press) {
  if (is_press ? !is_own(window_at(control_, {.x = event.root_x, .y = event.root_y})) : !buttons_down_[event.detail])
    return;
  // The event has the button that the hand pressed, which a left-handed user's mapping turns into another.
  const auto reply = control_.reply(xcb_get_pointer_mapping_reply, xcb_get_pointer_mapping(control_.get()));
  const auto mapping = items(xcb_get_pointer_mapping_map(reply.get()), reply->map_len);
  const std::size_t number = event.detail - 1U < mapping.size() ? mapping[event.detail - 1U] : 0;
  if (number >= 1 && number <= 3) {
    buttons_down_[event.detail] = is_press;
    events_.emplace_back(stamp(event, is_press ? UserEvent::Kind::Down : UserEvent::Kind::Up)).key =
        std::array{Key::MouseLeft, Key::MouseMiddle, Key::MouseRight}.at(number - 1);
    const auto area = window_ ? client_area_of(control_, static_cast<xcb_window_t>(window_->id)) : std::nullopt;
    events_.back().is_outside = area && !area->contains({.x = event.root_x, .y = event.root_y});
  } else if (number >= 4 && number <= 7) {
    events_.emplace_back(stamp(event, UserEvent::Kind::Scroll)).direction =
        std::array{Direction::Up, Direction::Down, Direction::Left, Direction::Right}.at(number - 4);
  }
}

void InputTap::handle_motion(const xcb_key_press_event_t& event) {
  if (gets_keys_ || buttons_down_.any()) events_.push_back(stamp(event, UserEvent::Kind::Move));
}

// A grab, such as a screen lock's, moves the keys without moving the focus, and is told of in the same way.
void InputTap::handle_focus(const xcb_focus_in_event_t& event, bool is_in) {
  if (event.mode == XCB_NOTIFY_MODE_WHILE_GRABBED) return;
  if (!window_) {
    if (event.event == shunned_ && event.detail != XCB_NOTIFY_DETAIL_INFERIOR) gets_keys_ = !is_in;
    return;
  }
  const auto own = static_cast<xcb_window_t>(window_->id);
  if (is_in) {
    // A dialog may listen for no such event, and then only its frame tells.
    const xcb_window_t client = event.event == control_.root() ? XCB_NONE : client_inside(control_, event.event);
    gets_keys_ = is_own(client != XCB_NONE ? client : event.event);
    is_grabbed_elsewhere_ = is_grabbed_elsewhere_ && !gets_keys_;
  } else if (event.detail != XCB_NOTIFY_DETAIL_INFERIOR) {
    const bool is_grab = event.mode == XCB_NOTIFY_MODE_GRAB;
    const bool had_keys = std::exchange(gets_keys_, is_grab && shows_the_top_popup(control_, own));
    is_grabbed_elsewhere_ = is_grab && !gets_keys_;
    if (had_keys && is_grabbed_elsewhere_) drop_last_chord();
  }
}

// A shortcut such as Alt+Tab went to the desktop, and not to the window.
void InputTap::drop_last_chord() {
  while (!events_.empty() && (events_.back().is_motion() ||
                              (events_.back().kind == UserEvent::Kind::Down && !is_mouse_button(events_.back().key)))) {
    std::erase_if(keys_down_, [this](const auto& held) { return held.second == events_.back().key; });
    events_.pop_back();
  }
}

// With no window manager, no event tells that a dialog has the keys.
bool InputTap::is_in_a_dialog() const {
  if (!window_ || is_grabbed_elsewhere_) return false;
  const auto own = static_cast<xcb_window_t>(window_->id);
  const xcb_window_t part = part_holding(control_, own, find_focus(control_).window);
  return part != XCB_NONE && part != own;
}

void InputTap::handle(const xcb_generic_event_t& event) {
  const auto& input = reinterpret_cast<const xcb_key_press_event_t&>(event);
  switch (event.response_type) {
    case XCB_KEY_PRESS:
    case XCB_KEY_RELEASE: handle_key(input, event.response_type == XCB_KEY_PRESS); break;
    case XCB_BUTTON_PRESS:
    case XCB_BUTTON_RELEASE: handle_button(input, event.response_type == XCB_BUTTON_PRESS); break;
    case XCB_MOTION_NOTIFY: handle_motion(input); break;
    case XCB_FOCUS_IN:
    case XCB_FOCUS_OUT:
      handle_focus(reinterpret_cast<const xcb_focus_in_event_t&>(event), event.response_type == XCB_FOCUS_IN);
      break;
    default: break;
  }
}

// False if there was nothing.
bool InputTap::read_available() {
  const auto reply = data_.next();
  if (!reply) return false;
  if (reply->category != from_server || reply->client_swapped != 0) return true;
  auto bytes = items(xcb_record_enable_context_data(reply.get()), xcb_record_enable_context_data_length(reply.get()));
  for (; bytes.size() >= event_size && !is_over_; bytes = bytes.subspan(event_size)) {
    xcb_generic_event_t event{};
    std::memcpy(&event, bytes.data(), event_size);
    handle(event);
  }
  return true;
}

std::vector<UserEvent> InputTap::record(posix::PosixProcess& process,
                                        const std::function<void(const EventsSince&)>& on_progress) {
  posix::SteadyClock& clock = process.clock();
  const posix::SteadyClock::Listening to_control(clock, control_);
  const posix::SteadyClock::Listening to_data(clock, data_);
  constexpr std::chrono::milliseconds progress_period(200);
  const EventsSince events_since = [this](Duration time) { return turns_.added_to(events_, time); };
  Duration next_progress = clock.now();
  bool is_closed = false;
  control_.observe([&is_closed](const xcb_generic_event_t& event) {
    return is_closed |= event.response_type == XCB_DESTROY_NOTIFY;
  });
  try {
    while (!is_over_) {
      control_.note_events();
      const bool is_last = is_closed || process.stop().requested();
      control_.sync();
      while (!is_over_ && read_available()) control_.note_events();
      control_.note_events();
      turns_.look();
      if (is_last || is_over_) break;
      if (clock.now() >= next_progress) {
        next_progress = clock.now() + progress_period;
        on_progress(events_since);
      }
      if (!is_closed) clock.wait_for_news(next_progress);
    }
  } catch (const DesktopUnavailable&) {  // NOLINT(bugprone-empty-catch): what was recorded until then is kept.
  }
  return events_since(-forever);
}

}  // namespace sindarin::x11
