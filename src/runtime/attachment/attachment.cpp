#include "runtime/attachment/attachment.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "runtime/attachment/messages.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

// A script whose last command closed its window ends before this is up, and so without an error.
constexpr Duration grace_after_closing = 100ms;
constexpr Duration pause_between_tries_to_see = 100ms;

}  // namespace

bool Settling::is_over(Windows& windows, WindowId window, Duration now) {
  const Region area = windows.client_area(window).value_or(Region{});
  if (std::exchange(area_, area) != area) since_ = now;
  return now - since_ >= windows.animation_step();
}

bool Attachment::bring_to_front(WindowId window) {
  timeline_.end_moment();
  Windows& windows = desktop_.windows;
  const bool was_in_front = windows.has_focus(window);
  repainting_.expect(window);
  windows.activate(window);
  Settling settling;
  return was_in_front ||
         timeline_.await(
             [&] { return windows.has_focus(window) && settling.is_over(windows, window, timeline_.now()); }, 2s);
}

void Attachment::attach(std::string_view title) {
  Windows& windows = desktop_.windows;
  if (desktop_.stage != nullptr && matching(windows.list(), title).empty())
    desktop_.stage->invent_window(std::string(title));
  attach(find_window(windows, title));
}

void Attachment::attach(const WindowInfo& window) {
  Windows& windows = desktop_.windows;
  const WindowSerial serial = windows.follow(window.id);
  if (!window_ || serial_ != serial) {
    if (!is_suspended()) standstill_.let_go();
    detach();
  }
  window_ = window;
  serial_ = serial;
  is_parked_ = false;
  // Watching starts first, while a screen lock would still be above it.
  windows.presence(window.id);
  // If it does not come, the script is suspended until the user fetches it.
  bring_to_front(window.id);
}

void Attachment::detach() {
  standstill_.end();
  standstill_.note_other_window();
  timeline_.end_moment();
  window_.reset();
  hidden_until_.reset();
  presence_ = Presence::Active;
  known_origin_ = {};
  closing_due_ = Duration::max();
}

std::string Attachment::quoted_title() const {
  return in_quotes(window_->title);
}

void Attachment::suspend(Message why) {
  standstill_.begin_for_window(std::move(why));
  repainting_.expect(window_->id);
}

// True while it lasts. Afterwards an attached script stays suspended until its window is active.
bool Attachment::heed_pause() {
  const Standstill::PauseNews news = standstill_.heed_pause();
  if (news == Standstill::PauseNews::HasSuspended && window_) repainting_.expect(window_->id);
  if (news != Standstill::PauseNews::HasEnded) return is_paused();
  if (!window_ || presence_ == Presence::Closed) {
    standstill_.end();
    standstill_.tell(Activity::Running, msg::resumed());
  } else if (ask_presence() == Presence::Away) {
    standstill_.tell(Activity::AwaitingWindow, msg::suspended(quoted_title()));
  } else {
    standstill_.tell(Activity::Running);
  }
  return false;
}

void Attachment::suspend_while_hidden() {
  hidden_until_ = timeline_.now() + pause_between_tries_to_see;
  if (!is_suspended()) suspend(msg::suspended_while_hidden());
}

bool Attachment::is_still_hidden() {
  if (!hidden_until_) return false;
  if (timeline_.now() < *hidden_until_) return true;
  try {
    desktop_.screen.pixel(desktop_.screen.nearest_to(known_origin_));
    hidden_until_.reset();
  } catch (const ScreenHidden&) {
    hidden_until_ = timeline_.now() + pause_between_tries_to_see;
  }
  return hidden_until_.has_value();
}

void Attachment::park() {
  standstill_.begin();
  is_parked_ = true;
  has_asked_for_window_ = false;
  const std::optional<WindowInfo> active = desktop_.windows.active();
  if (active && !desktop_.windows.has_focus(*shunned_)) last_target_ = active->id;
}

void Attachment::unpark() {
  standstill_.end();
}

void Attachment::fetch_if_parked() {
  if (!std::exchange(is_parked_, false)) return;
  const std::optional<WindowId> target = window_ ? window_->id : last_target_;
  if (target && desktop_.windows.client_area(*target) && (!window_ || !has_closed())) bring_to_front(*target);
}

bool Attachment::if_keys_may_go(const std::function<void()>& send) {
  bool is_shunned = false;
  const bool is_active = if_active([&] {
    is_shunned = shunned_ && desktop_.windows.has_focus(*shunned_);
    if (!is_shunned) send();
  });
  if (is_shunned && !std::exchange(has_asked_for_window_, true)) note_(msg::switch_to_target());
  return is_active && !is_shunned;
}

void Attachment::fail_as_covered(Point point) const {
  const std::string place = to_text(point - known_origin_);
  throw window_ ? Failure(msg::window_covered(place, quoted_title()))
                : Failure(msg::debugger_in_the_way(place), msg::move_debugger());
}

Presence Attachment::ask_presence() const {
  const Presence presence = desktop_.windows.presence(window_->id);
  return has_closed() ? Presence::Closed : presence;
}

bool Attachment::update() {
  standstill_.heed_dialog();
  if (window_ && standstill_.is_telling_due())
    standstill_.tell(Activity::AwaitingWindow, msg::suspended(quoted_title()));
  if (is_parked_ || heed_pause()) return false;
  if (!window_) return true;
  if (presence_ == Presence::Closed) return false;
  presence_ = ask_presence();
  if (presence_ == Presence::Active && is_still_hidden()) presence_ = Presence::Away;
  if (presence_ == Presence::Away && !is_suspended()) suspend(msg::suspended(quoted_title()));
  if (presence_ == Presence::Away) repainting_.look_for_cover();
  if (presence_ == Presence::Closed) {
    if (!is_suspended()) standstill_.let_go();
    standstill_.end();
    closing_due_ = timeline_.now() + grace_after_closing;
  }
  if (presence_ != Presence::Active) settling_ = {};
  if (presence_ == Presence::Active && is_suspended()) {
    if (!settling_.is_over(desktop_.windows, window_->id, timeline_.now())) return false;
    // The user may have come back by its title bar, and a move now would drag the window along.
    const auto is_held = [this](Key button) { return desktop_.user.is_seen_pressing(button); };
    if (std::ranges::any_of(std::array{Key::MouseLeft, Key::MouseRight, Key::MouseMiddle}, is_held)) return false;
    standstill_.end_for_window();
    repainting_.note_return();
  }
  return presence_ == Presence::Active;
}

Duration Attachment::next_update() const {
  if (is_paused()) return closing_due_;
  if (presence_ == Presence::Unsure && !is_parked_) return timeline_.now() + 2ms;
  return is_suspended() ? timeline_.now() + (presence_ == Presence::Active ? 10ms : 100ms) : closing_due_;
}

void Attachment::await_active() {
  while (!hindrances_.empty()) {
    timeline_.await(hindrances_.begin()->second, 1s);
    hindrances_.erase(hindrances_.begin());
  }
  fetch_if_parked();
  while (!update()) {
    if (presence_ == Presence::Closed) fail_as_closed();
    timeline_.idle_until(next_update());
  }
}

void Attachment::await_drawn() {
  // It may grab the screen, and so spoil a picture that is being shared.
  if (repainting_.is_expected()) timeline_.end_moment();
  for (await_active(); !repainting_.is_over(); await_active()) timeline_.idle_until(timeline_.now() + 5ms);
}

bool Attachment::take_closing() {
  if (closing_due_ > timeline_.now()) return false;
  closing_due_ = Duration::max();
  return true;
}

void Attachment::fail_as_closed() {
  update();
  closing_due_ = Duration::max();
  throw Failure(msg::window_closed(quoted_title()));
}

Region Attachment::area() {
  const std::optional<Region> area = desktop_.windows.client_area(window_->id);
  if (!area || has_closed()) fail_as_closed();
  known_origin_ = area->corner();
  return *area;
}

void Attachment::require_inside(Point point) {
  if (!window_) return;
  const Region inside = area();
  if (inside.contains(point) || (desktop_.screen.bounds().contains(point) && is_under(point))) return;
  throw Failure(msg::outside_window(to_text(point - inside.corner()), quoted_title(), inside.width, inside.height),
                msg::coordinates_follow_window());
}

}  // namespace sindarin
