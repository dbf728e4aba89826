#include "runtime/attachment/standstill.hpp"

#include "desktop/filter/key_filter.hpp"
#include "runtime/attachment/messages.hpp"

namespace sindarin {

void Standstill::enable_hotkeys(bool enabled) const {
  desktop_.user.if_listening([enabled](KeyFilter& filter) { filter.enable(enabled); });
}

void Standstill::tell(Activity activity, Message note) {
  untold_until_.reset();
  if (!note.empty()) note_(std::move(note));
  observer_(activity);
}

void Standstill::let_go() {
  timeline_.end_moment();
  since_ = timeline_.now();
  listener_.left();
}

void Standstill::begin() {
  let_go();
  enable_hotkeys(false);
}

void Standstill::begin_for_window(Message why) {
  begin();
  if (has_dialog_) {
    untold_until_ = Duration::max();
  } else {
    tell(Activity::AwaitingWindow, std::move(why));
  }
}

void Standstill::end() {
  if (!is_on()) return;
  listener_.returned(timeline_.now() - *std::exchange(since_, std::nullopt));
  enable_hotkeys(!has_dialog_);
  untold_until_.reset();
  if (!is_paused_) observer_(Activity::Running);
}

void Standstill::end_for_window() {
  const bool was_told = !untold_until_;
  end();
  if (was_told) note_(msg::resumed());
}

void Standstill::heed_dialog() {
  if (!is_dialog_open_) return;
  const bool is_open = is_dialog_open_();
  if (std::exchange(has_dialog_, is_open) == is_open) return;
  enable_hotkeys(!is_open && !is_on());
  if (untold_until_) untold_until_ = is_open ? Duration::max() : timeline_.now() + std::chrono::seconds(1);
}

Standstill::PauseNews Standstill::heed_pause() {
  const bool is_wanted = is_pause_wanted();
  const bool suspends = is_wanted && !is_on();
  if (suspends) begin();
  const bool was_paused = std::exchange(is_paused_, is_wanted);
  if (is_wanted && !was_paused) tell(Activity::Paused, msg::paused());
  if (was_paused && !is_wanted) return PauseNews::HasEnded;
  return suspends ? PauseNews::HasSuspended : PauseNews::None;
}

}  // namespace sindarin
