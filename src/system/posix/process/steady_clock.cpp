#include "system/posix/process/steady_clock.hpp"

#include <sys/prctl.h>

#include <algorithm>

namespace sindarin::posix {

using namespace std::chrono_literals;

SteadyClock::SteadyClock(const SignalStop& stop) : stop_(stop) {
  // Otherwise the kernel adds up to 50 microseconds to every sleep.
  prctl(PR_SET_TIMERSLACK, 1UL);
}

Duration SteadyClock::now() const {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

void SteadyClock::wait(Duration deadline, int bell, std::span<NewsSource* const> sources) {
  for (Duration left = deadline - now(); left > 0s && !stop_.requested(); left = deadline - now()) {
    waits_.assign({{.fd = stop_.descriptor(), .events = POLLIN}, {.fd = bell, .events = POLLIN}});
    bool has_news = false;
    // All are read each time, so that a busy one starves no other.
    for (NewsSource* const source : sources) {
      const int descriptor = source->news_descriptor();
      if (descriptor < 0) continue;
      has_news = source->take_news() || has_news;
      waits_.push_back({.fd = descriptor, .events = POLLIN});
    }
    if (has_news) return;
    // The kernel may add a thousandth to a poll's time-out, so a long one aims short and goes round again.
    const Duration step = std::min<Duration>(left > 50ms ? left - (left / 256) : left, 24h);
    const timespec timeout{.tv_sec = step / 1s, .tv_nsec = (step % 1s) / 1ns};
    if (ppoll(waits_.data(), waits_.size(), &timeout, nullptr) > 0 && waits_[1].revents != 0) {
      stop_.silence_bell();
      return;
    }
  }
}

}  // namespace sindarin::posix
