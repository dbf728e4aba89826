#include "studio/run/live_run.hpp"

#include "base/text/text.hpp"
#include "studio/capture/run_keys.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/texts.hpp"
#include "studio/run/messages.hpp"

namespace sindarin::studio {

using worker::Mode;

bool is_for_real(Mode mode) {
  return mode == Mode::Run || mode == Mode::PrivateRun || mode == Mode::Debug;
}

worker::Assignment assignment_for(Mode mode, ScriptText script, const Settings& settings, WindowId window) {
  const RunKeys keys = run_keys_of(settings);
  return {.mode = mode,
          .script = std::move(script),
          .language = language(),
          .countdown = mode == Mode::Run || mode == Mode::Debug ? settings.countdown : 0,
          .stop_key = keys.stop,
          .pause_key = keys.pause ? key_name(*keys.pause) : "",
          .shows_label = settings.shows_label && is_for_real(mode),
          .palette = settings.theme,
          .studio_window = window};
}

Message describe_ending(const worker::Ended& ended) {
  switch (ended.ending) {
    case Ending::Stopped: return msg::ui_ended_stopped();
    case Ending::OutOfTime: return msg::ui_ended_at_limit();
    case Ending::Finished: return ended.status == 0 ? msg::ui_ended() : msg::ui_ended_with_status(ended.status);
    default: return msg::ui_ended_in_error();
  }
}

LiveRun::LiveRun(const QString& program, const worker::Assignment& work, Listener listener)
    : listener_(std::move(listener)),
      mode_(work.mode),
      countdown_(work.countdown),
      stop_key_(readable_name(work.stop_key)),
      window_title_(work.attach),
      worker_(program, work,
              {.notice = [this](const worker::Notice& notice) { take(notice); },
               .gone = [this] { QTimer::singleShot(0, this, &LiveRun::wind_up); }}) {
  if (const std::optional<Key> key = find_key(work.pause_key)) pause_key_ = readable_name(*key);
  resume_timer_.setSingleShot(true);
  connect(&resume_timer_, &QTimer::timeout, this, [this] { count_down_to_resume(seconds_to_resume_ - 1); });
}

void LiveRun::stop() {
  resume_timer_.stop();
  worker_.stop();
  listener_.changed();
}

bool LiveRun::can_pause() const {
  return is_for_real(mode_) && seconds_to_start_ == 0 && !worker_.was_stopped() && !can_resume();
}

void LiveRun::pause() {
  if (!can_pause()) return;
  resume_timer_.stop();
  seconds_to_resume_ = 0;
  is_pausing_ = !is_paused_;
  worker_.send(worker::SetPaused{true});
  listener_.changed();
}

void LiveRun::resume() {
  if (can_resume()) count_down_to_resume(countdown_);
}

void LiveRun::count_down_to_resume(int seconds) {
  if (seconds == 0) {
    // It counts as resuming until the worker answers.
    seconds_to_resume_ = 1;
    worker_.send(worker::SetPaused{false});
  } else {
    seconds_to_resume_ = seconds;
    resume_timer_.start(1000);
  }
  listener_.changed();
}

Message LiveRun::activity() const {
  if (worker_.was_stopped()) return msg::ui_stopping();
  if (mode_ == Mode::Test || mode_ == Mode::DraftTest || mode_ == Mode::DryRun) return msg::ui_simulating();
  if (!seconds_to_start_) return msg::ui_getting_ready();
  if (is_recording(mode_)) {
    return window_title_.empty() ? msg::ui_recording_all(stop_key_)
                                 : msg::ui_recording_window(in_quotes(window_title_), stop_key_);
  }
  if (*seconds_to_start_ > 0) return msg::ui_starting_in(*seconds_to_start_, stop_key_);
  if (seconds_to_resume_ > 0) return msg::ui_going_on_in(seconds_to_resume_);
  if (pause_key_.empty()) return is_paused_ ? msg::ui_paused(stop_key_) : msg::ui_running(stop_key_);
  return (is_paused_ ? msg::ui_paused_with_pause_key : msg::ui_running_with_pause_key)(stop_key_, pause_key_);
}

void LiveRun::take(const worker::Notice& notice) {
  constexpr qsizetype longest_status = 200;
  if (const auto* countdown = std::get_if<worker::Countdown>(&notice)) {
    seconds_to_start_ = countdown->seconds_left;
  } else if (const auto* pause = std::get_if<worker::PauseChanged>(&notice)) {
    is_paused_ = pause->is_paused;
    is_pausing_ = false;
    resume_timer_.stop();
    seconds_to_resume_ = 0;
  } else if (const auto* status = std::get_if<worker::StatusChanged>(&notice)) {
    status_ = to_qt(status->text).simplified().left(longest_status);
  } else {
    has_ended_ = has_ended_ || std::holds_alternative<worker::Ended>(notice);
    listener_.notice(notice);
    return;
  }
  listener_.changed();
}

void LiveRun::wind_up() {
  if (!has_ended_) {
    if (!worker_.was_stopped()) listener_.notice(Diagnostic{.message = msg::ui_worker_died()});
    listener_.notice(worker::Ended{.ending = worker_.was_stopped() ? Ending::Stopped : Ending::Failed});
  }
  const std::function<void()> gone = listener_.gone;
  gone();
}

}  // namespace sindarin::studio
