// How far a replay at the default settings has got, in the recording's time.
#pragma once

#include <map>

#include "base/values/chord.hpp"
#include "base/values/hold_time.hpp"

namespace sindarin::recorder {

class ReplayClock {
 public:
  explicit ReplayClock(Duration start) : now_(start) {}

  // The wait that brings it to that time, within a step of a glide. What rounding leaves is made up by later ones.
  Duration wait_until(Duration time);
  // The same in round figures, for what only needs a program to be ready.
  Duration wait_roughly_until(Duration time);
  // The length to give a glide, or zero for a plain move.
  Duration glide_until(Duration time);
  // For what a replay does at a pace of its own, and so that no pause is cut short to make up for the past.
  void set(Duration time);
  [[nodiscard]] Duration now() const { return now_; }

  // Each of these takes as long as its command does.
  void pause() { now_ += first_io_delay; }
  void press_or_release(Key key);
  void tap(const Chord& chord);

 private:
  Duration now_;
  std::map<Key, Duration> last_changes_;
};

}  // namespace sindarin::recorder
