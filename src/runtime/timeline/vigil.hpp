#pragma once

#include <chrono>

#include "desktop/wakefulness.hpp"
#include "runtime/timeline/timeline.hpp"

namespace sindarin {

// Keeps the computer awake while a run has work of its own.
class Vigil {
 public:
  // Far less than any system waits before it sleeps, and more than a short macro or a hotkey's handler takes.
  static constexpr Duration delay = std::chrono::seconds(2);

  // With no `wakefulness` it does nothing.
  Vigil(Wakefulness* wakefulness, Timeline& timeline) : wakefulness_(wakefulness), timeline_(timeline) {}

  void note_work(bool has_work) {
    if (wakefulness_ == nullptr || has_work == has_work_) return;
    has_work_ = has_work;
    timeline_.set_reminder(Timeline::Reminded::Vigil, has_work ? timeline_.now() + delay : Duration::max(),
                           [wakefulness = wakefulness_] { wakefulness->keep_awake(true); });
    if (!has_work) wakefulness_->keep_awake(false);
  }

 private:
  Wakefulness* wakefulness_;
  Timeline& timeline_;
  bool has_work_ = false;
};

}  // namespace sindarin
