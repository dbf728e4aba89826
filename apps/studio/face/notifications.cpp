#include "studio/face/notifications.hpp"

#include "studio/kit/texts.hpp"

namespace sindarin::studio {

using namespace std::chrono_literals;

void Notifications::add(const std::string& text, Duration now) {
  constexpr std::size_t most_waiting = 5;
  const bool is_repeat = waiting_.empty() ? text == last_ && now < last_shown_at_ + 5s : text == waiting_.back();
  if (is_repeat) return;
  if (waiting_.size() == most_waiting) waiting_.pop_front();
  waiting_.push_back(text);
  if (!notifier_) notifier_ = desktop_.open_notifier();
}

bool Notifications::keep_up(Duration now) {
  if (!notifier_) return false;
  const Notifier::State state = notifier_->poll();
  if (state == Notifier::State::Refused) {
    if (!stand_in_) stand_in_ = std::make_unique<Label>(overlays_, desktop_);
    stand_in_->set({.heading = to_qt(macro_), .text = to_qt(last_), .hue = Hue::Blue});
    last_shown_at_ = now;
  }
  if (stand_in_ && now > last_shown_at_ + 6s) stand_in_->set({});
  if (stand_in_) stand_in_->keep_up();
  const bool is_standing_in = stand_in_ && stand_in_->is_wanted();
  if (!waiting_.empty() && state != Notifier::State::Busy && now >= last_shown_at_ + (is_standing_in ? 3s : 1s)) {
    last_ = std::move(waiting_.front());
    waiting_.pop_front();
    last_shown_at_ = now;
    notifier_->show(macro_, last_);
    return true;
  }
  return state != Notifier::State::Idle || !waiting_.empty() || is_standing_in;
}

}  // namespace sindarin::studio
