#pragma once

#include "system/clock.hpp"
#include "system/pacer.hpp"
#include "system/posix/signal_stop.hpp"

namespace sindarin::posix {

// News that arrives on a descriptor which the run's own thread reads, so that no other thread has to be woken first.
class NewsSource {
 public:
  virtual ~NewsSource() = default;
  // Negative while there is nothing to listen for.
  [[nodiscard]] virtual int news_descriptor() const = 0;
  // Reads what has arrived, and says whether the run should look at it.
  virtual bool take_news() = 0;
};

class RealClock final : public Clock {
 public:
  explicit RealClock(const SignalStop& stop);

  [[nodiscard]] Duration now() const override;
  [[nodiscard]] LocalTime local_time() const override { return local_time_now(); }
  Duration deadline_after(Pacer& schedule, Duration pause) const override {
    return schedule.deadline_after(now(), pause);
  }
  void sleep_until(Duration deadline) override { wait(deadline, -1, nullptr); }
  void wait_for_news(Duration deadline) override { wait(deadline, stop_.bell_descriptor(), source_); }
  void listen_to(NewsSource& source) { source_ = &source; }

 private:
  void wait(Duration deadline, int bell, NewsSource* source) const;

  const SignalStop& stop_;
  NewsSource* source_ = nullptr;
};

}  // namespace sindarin::posix
