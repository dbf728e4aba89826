#include "runtime/tasks/whereabouts.hpp"

namespace sindarin {

Whereabouts::Trail& Whereabouts::trail_of(const Task& task) {
  if (task.number >= trails_.size()) trails_.resize(task.number + 1);
  return trails_[task.number];
}

bool Whereabouts::note(const Task& task, const Suspension& request) {
  const auto asks = [&request](Request what) {
    return request.reason == Suspension::Reason::Request && request.request == what;
  };
  Trail& trail = trail_of(task);
  const CodePlace place = task.machine->place();
  if (asks(Request::BeginHandler)) {
    trail.handler_start = place.span.begin;
    trail.awaits_truth = !task.has_failed;
    return false;
  }
  const bool is_handlers_own = trail.handler_start == place.span.begin && task.machine->depth() == 0;
  if (is_handlers_own && asks(Request::EnterWait)) {
    note_end(task);
    trail.is_armed = true;
  } else if (is_handlers_own && asks(Request::LeaveBlock)) {
    trail.is_armed = false;
    trail.awaits_truth = !trail.awaits_truth;
    if (!trail.awaits_truth) move(trail, place);
    return !trail.awaits_truth;
  }
  // A handler's end stands on its first line, which is worth showing only if nothing else was.
  const bool is_mere_end = request.reason == Suspension::Reason::Finished && trail.is_there;
  if (!trail.is_armed && !is_mere_end && !asks(Request::AddHandler) && place.span.end != 0) move(trail, place);
  return false;
}

void Whereabouts::move(Trail& trail, CodePlace place) {
  if (trail.is_there && trail.place.source == place.source && trail.place.span.begin == place.span.begin) return;
  trail.place = place;
  trail.is_there = trail.is_untold = true;
  tell_soon();
}

void Whereabouts::note_end(const Task& task) {
  Trail& trail = trail_of(task);
  trail.is_armed = false;
  if (std::exchange(trail.is_there, false)) tell_soon();
}

void Whereabouts::tell_soon() {
  if (!std::exchange(is_telling_due_, true))
    timeline_.set_reminder(Timeline::Reminded::Whereabouts, next_telling_, [this] { tell(); });
}

void Whereabouts::tell() {
  is_telling_due_ = false;
  next_telling_ = timeline_.now() + std::chrono::milliseconds(200);
  Onlooker::Lines lines;
  for (Trail& trail : trails_) {
    if (!std::exchange(trail.is_untold, false) && !trail.is_there) continue;
    const auto [source, span] = trail.place;
    lines[source->file_of(span).name].insert(source->line_of(span));
    if (!trail.is_there) tell_soon();
  }
  if (lines == told_) return;
  told_ = std::move(lines);
  onlooker_.on_running(told_);
}

}  // namespace sindarin
