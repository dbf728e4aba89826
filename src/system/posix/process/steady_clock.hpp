#pragma once

#include <span>
#include <vector>

#include <poll.h>

#include "system/clock.hpp"
#include "system/pacer.hpp"
#include "system/posix/process/signal_stop.hpp"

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

class SteadyClock final : public Clock {
 public:
  // For as long as it lasts, the source's news ends wait_for_news.
  class Listening {
   public:
    Listening(SteadyClock& clock, NewsSource& source) : clock_(clock), source_(source) {
      clock_.sources_.push_back(&source_);
    }
    ~Listening() { std::erase(clock_.sources_, &source_); }
    Listening(const Listening&) = delete;
    Listening& operator=(const Listening&) = delete;

   private:
    SteadyClock& clock_;
    NewsSource& source_;
  };

  explicit SteadyClock(const SignalStop& stop);

  [[nodiscard]] Duration now() const override;
  [[nodiscard]] LocalTime local_time() const override { return local_time_now(); }
  Duration deadline_after(Pacer& schedule, Duration pause) const override {
    return schedule.deadline_after(now(), pause);
  }
  void sleep_until(Duration deadline) override { wait(deadline, -1, {}); }
  void wait_for_news(Duration deadline) override { wait(deadline, stop_.bell_descriptor(), sources_); }

 private:
  void wait(Duration deadline, int bell, std::span<NewsSource* const> sources);

  const SignalStop& stop_;
  std::vector<NewsSource*> sources_;
  std::vector<pollfd> waits_;
};

}  // namespace sindarin::posix
