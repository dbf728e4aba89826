#include "desktop/x11/recording/turn_tap.hpp"

#include <xcb/xfixes.h>
#include <xcb/xinput.h>

#include <algorithm>
#include <cmath>

#include "desktop/input.hpp"

namespace sindarin::x11 {

Duration ServerTime::of(xcb_timestamp_t stamp) {
  last_ += std::chrono::milliseconds(static_cast<std::int32_t>(stamp - last_stamp_.value_or(stamp)));
  last_stamp_ = stamp;
  return last_;
}

TurnTap::TurnTap(const Connection& connection, ServerTime& time)
    : connection_(connection), time_(time), unmapped_(connection.create_hidden_window()) {
  connection_.require(xcb_xfixes_id, "XFIXES");
  xcb_discard_reply(connection_.get(), xcb_xfixes_query_version(connection_.get(), 2, 0).sequence);
  xcb_xfixes_select_cursor_input(connection_.get(), connection_.root(), XCB_XFIXES_CURSOR_NOTIFY_MASK_DISPLAY_CURSOR);
  look();
}

TurnTap::Device& TurnTap::device(std::uint16_t id) {
  const auto [entry, is_new] = devices_.try_emplace(id);
  if (!is_new) return entry->second;
  const auto found =
      connection_.try_reply(xcb_input_xi_query_device_reply, xcb_input_xi_query_device(connection_.get(), id));
  if (!found || found->num_infos == 0) return entry->second;
  for (auto part =
           xcb_input_xi_device_info_classes_iterator(xcb_input_xi_query_device_infos_iterator(found.get()).data);
       part.rem > 0; xcb_input_device_class_next(&part)) {
    const auto* axis = reinterpret_cast<const xcb_input_valuator_class_t*>(part.data);
    if (part.data->type == XCB_INPUT_DEVICE_CLASS_TYPE_VALUATOR && axis->number == 0)
      entry->second.is_absolute = axis->mode == XCB_INPUT_VALUATOR_MODE_ABSOLUTE;
  }
  return entry->second;
}

TurnTap::Motion TurnTap::read_motion(const xcb_generic_event_t& event) {
  const auto& raw = reinterpret_cast<const xcb_input_raw_motion_event_t&>(event);
  const auto number = [](xcb_input_fp3232_t fixed) { return fixed.integral + std::ldexp(fixed.frac, -32); };
  const std::uint32_t axes = raw.valuators_len > 0 ? *xcb_input_raw_button_press_valuator_mask(&raw) : 0;
  Device& source = device(raw.sourceid);
  Motion motion{.time = time_.of(raw.time)};
  for (unsigned axis = 0, given = 0; axis < 2; ++axis) {
    if (((axes >> axis) & 1U) == 0) continue;
    const double value = number(xcb_input_raw_button_press_axisvalues_raw(&raw)[given]);
    motion.raw.at(axis) = value;
    motion.accelerated.at(axis) = number(xcb_input_raw_button_press_axisvalues(&raw)[given++]);
    if (source.is_absolute) {
      motion.raw.at(axis) = motion.accelerated.at(axis) =
          value - std::exchange(source.place.at(axis), value).value_or(value);
    }
  }
  return motion;
}

void TurnTap::note(const xcb_generic_event_t& event, bool keeps_turns) {
  const auto* fixes = xcb_get_extension_data(connection_.get(), &xcb_xfixes_id);
  if (kind_of(event) == fixes->first_event + XCB_XFIXES_CURSOR_NOTIFY) {
    changed_by_ = last_heard_ = time_.of(reinterpret_cast<const xcb_xfixes_cursor_notify_event_t&>(event).timestamp);
    has_news_ = has_new_shape_ = true;
  } else if (kind_of(event) == XCB_GE_GENERIC) {
    // Raw events are all laid out alike. Each comes from its own device, and again from the master.
    const auto& raw = reinterpret_cast<const xcb_input_raw_motion_event_t&>(event);
    last_heard_ = time_.of(raw.time);
    has_news_ = has_news_ || is_hidden_;
    if (raw.event_type == XCB_INPUT_RAW_BUTTON_RELEASE) last_release_ = last_heard_;
    if (raw.event_type != XCB_INPUT_RAW_MOTION || raw.deviceid != raw.sourceid) return;
    const Motion motion = read_motion(event);
    if (keeps_turns) motions_.push_back(motion);
  }
}

bool TurnTap::is_cursor_hidden() const {
  const auto image =
      connection_.try_reply(xcb_xfixes_get_cursor_image_reply, xcb_xfixes_get_cursor_image(connection_.get()));
  return image && std::ranges::all_of(items(xcb_xfixes_get_cursor_image_cursor_image(image.get()),
                                            xcb_xfixes_get_cursor_image_cursor_image_length(image.get())),
                                      [](std::uint32_t pixel) { return (pixel >> 24U) == 0; });
}

// A grab for an unmapped window never succeeds, but its refusal tells whether another program has one. It must
// ask to confine the pointer, or the server frees it from that program's window even as it refuses.
UserEvent::Cursor TurnTap::hidden_cursors_state() const {
  const auto before = xcb_query_pointer(connection_.get(), connection_.root());
  const auto probe = xcb_grab_pointer(connection_.get(), 0, unmapped_, 0, XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC,
                                      unmapped_, XCB_NONE, XCB_CURRENT_TIME);
  const auto after = xcb_query_pointer(connection_.get(), connection_.root());
  constexpr unsigned any_button = 0x1F00;
  unsigned buttons = connection_.reply(xcb_query_pointer_reply, before)->mask & any_button;
  const bool is_grabbed = connection_.reply(xcb_grab_pointer_reply, probe)->status == XCB_GRAB_STATUS_ALREADY_GRABBED;
  buttons |= connection_.reply(xcb_query_pointer_reply, after)->mask & any_button;
  // A button that is down is a grab of itself. Then it counts if that is what hid the cursor, as for looking round.
  const bool is_captured = buttons != 0 ? cursors_.rbegin()->second != UserEvent::Cursor::Hidden : is_grabbed;
  return is_captured ? UserEvent::Cursor::Confined : UserEvent::Cursor::Hidden;
}

void TurnTap::look() {
  if (!std::exchange(has_news_, false)) return;
  if (std::exchange(has_new_shape_, false)) is_hidden_ = is_cursor_hidden();
  const UserEvent::Cursor cursor = is_hidden_ ? hidden_cursors_state() : UserEvent::Cursor::Shown;
  const auto [since, before] = *cursors_.rbegin();
  if (before == UserEvent::Cursor::Hidden && cursor == UserEvent::Cursor::Confined) {
    // SDL grabs the pointer for every click, and lets go only when it gets round to the release.
    constexpr Duration longest_lingering = std::chrono::milliseconds(300);
    changed_by_ = std::max(changed_by_, last_release_);
    if (last_release_ != -forever && last_heard_ < last_release_ + longest_lingering) return;
  }
  if (cursor != before) cursors_[std::max(changed_by_, since)] = cursor;
  changed_by_ = last_heard_;
}

UserEvent::Cursor TurnTap::cursor_at(Duration time) const {
  return std::prev(cursors_.lower_bound(time))->second;
}

std::vector<UserEvent> TurnTap::added_to(const std::vector<UserEvent>& events, Duration since) const {
  std::vector<UserEvent> turns;
  Pair left_over{};
  const auto take_whole = [](double& distance) {
    const double whole = std::round(distance);
    distance -= whole;
    return std::clamp(static_cast<std::int64_t>(whole), -Input::longest_step, Input::longest_step);
  };
  for (const Motion& motion : those_since(motions_, since)) {
    const UserEvent::Cursor cursor = cursor_at(motion.time);
    if (cursor == UserEvent::Cursor::Shown) continue;
    // A game that has no grab can only be watching the pointer, and a replay is not accelerated.
    const Pair& distance = cursor == UserEvent::Cursor::Confined ? motion.raw : motion.accelerated;
    const Point step{.x = take_whole(left_over[0] += distance[0]), .y = take_whole(left_over[1] += distance[1])};
    if (step != Point{}) turns.push_back({.kind = UserEvent::Kind::Turn, .time = motion.time, .step = step});
  }
  std::ranges::stable_sort(turns, {}, &UserEvent::time);
  std::vector<UserEvent> all;
  std::ranges::merge(turns, those_since(events, since), std::back_inserter(all), {}, &UserEvent::time,
                     &UserEvent::time);
  for (UserEvent& event : all) event.cursor = cursor_at(event.time);
  return all;
}

}  // namespace sindarin::x11
