#include "studio/face/macro_face.hpp"

#include <QCoreApplication>

#include "studio/face/messages.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/texts.hpp"
#include "system/terminal.hpp"

namespace sindarin::studio {
namespace {

using namespace std::chrono_literals;

// A status is often the last thing that a script shows.
constexpr Duration time_to_read_status = 1500ms;
constexpr Duration time_to_read_error = 12s;

Duration time_now() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace

MacroFace::MacroFace(face::Introduction introduction, DesktopView& desktop)
    : introduction_(std::move(introduction)),
      overlays_(desktop.open_overlays()),
      label_(*overlays_, desktop),
      placed_label_(*overlays_, desktop),
      frames_(*overlays_, desktop),
      notifications_(introduction_.name, *overlays_, desktop),
      questions_(to_qt(introduction_.name), desktop, [this](const face::Answer& answer) { reply(answer); }) {
  next_turn_.setSingleShot(true);
  connect(&next_turn_, &QTimer::timeout, this, &MacroFace::keep_up);
}

void MacroFace::obey(const std::deque<face::Order>& orders) {
  for (const face::Order& order : orders) std::visit([this](const auto& body) { take(body); }, order);
  keep_up();
}

void MacroFace::take(const face::ShowStatus& status) {
  status_ = status;
  status_since_ = time_now();
}

void MacroFace::take(const face::Notify& notification) {
  notifications_.add(notification.text, time_now());
}

void MacroFace::take(const face::Farewell& farewell) {
  farewell_ = farewell;
  ended_at_ = time_now();
  questions_.withdraw_all();
  if (!farewell.was_stopped) return;
  status_ = {};
  frames_.clear();
}

void MacroFace::reply(const face::Answer& answer) const try {
  if (!farewell_) system::write_output(face::encode(answer));
} catch (const Failure&) {
  return;  // The run has gone, as the end of its orders is about to tell.
}

Label::Content MacroFace::state_of_run() const {
  const std::string& name = introduction_.name;
  const Message stop = msg::face_stop_key(readable_name(introduction_.stop_key));
  if (farewell_) {
    if (!introduction_.shows_label || farewell_->error.empty() || time_now() > ended_at_ + time_to_read_error)
      return {};
    return {.heading = tr_text(msg::face_failed(name)), .text = to_qt(farewell_->error), .hue = Hue::Red};
  }
  if (activity_.activity == Activity::Paused) {
    const std::optional<Key> key = find_key(introduction_.pause_key);
    return {.heading =
                tr_text(key ? msg::face_paused_until(name, readable_name(*key), stop) : msg::face_paused(name, stop)),
            .hue = Hue::Amber};
  }
  if (!introduction_.shows_label) return {};
  if (activity_.activity == Activity::AwaitingWindow)
    return {.heading = tr_text(msg::face_awaiting_window(name, stop)), .hue = Hue::Amber};
  if (activity_.seconds_to_start > 0)
    return {.heading = tr_text(msg::face_starting(name, activity_.seconds_to_start, stop)), .hue = Hue::Blue};
  return {.heading = tr_text(msg::face_running(name, stop))};
}

void MacroFace::keep_up_labels() {
  if (farewell_ && time_now() > status_since_ + time_to_read_status) status_ = {};
  Label::Content content = state_of_run();
  const bool has_own_place = status_.corner != nowhere;
  if (!has_own_place && content.text.isEmpty()) content.text = to_qt(status_.text);
  label_.set(content);
  placed_label_.set({.text = has_own_place ? to_qt(status_.text) : "", .corner = status_.corner});
  label_.keep_up();
  placed_label_.keep_up();
}

void MacroFace::keep_up() try {
  keep_up_labels();
  frames_.keep_up(time_now());
  const bool has_notifications = notifications_.keep_up(time_now());
  const auto is_kept_away = [](const Label& label) { return label.is_wanted() && label.isHidden(); };
  const bool has_more = has_notifications || !frames_.empty() || is_kept_away(label_) || is_kept_away(placed_label_) ||
                        (farewell_ && (label_.is_wanted() || placed_label_.is_wanted() || !questions_.empty()));
  const Duration again = std::min<Duration>(overlays_->keep_up(), has_more ? Duration(50ms) : forever);
  if (again != forever) {
    next_turn_.start(std::chrono::duration_cast<std::chrono::milliseconds>(again));
  } else if (farewell_) {
    QCoreApplication::exit(0);
  }
} catch (const Failure&) {
  QCoreApplication::exit(1);  // The desktop has gone.
}

}  // namespace sindarin::studio
