#include "system/posix/real_clock.hpp"

#include <poll.h>
#include <sys/prctl.h>

#include <algorithm>

namespace sindarin::posix {

using namespace std::chrono_literals;

RealClock::RealClock(const SignalStop& stop) : stop_(stop) {
  // Otherwise the kernel adds up to 50 microseconds to every sleep.
  prctl(PR_SET_TIMERSLACK, 1UL);
}

Duration RealClock::now() const {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

void RealClock::wait(Duration deadline, int bell, NewsSource* source) const {
  const int news = source != nullptr ? source->news_descriptor() : -1;
  for (Duration left = deadline - now(); left > 0s && !stop_.requested(); left = deadline - now()) {
    if (news >= 0 && source->take_news()) return;
    // The kernel may add a thousandth to a poll's time-out, so a long one aims short and goes round again.
    const Duration step = std::min<Duration>(left > 50ms ? left - (left / 256) : left, 24h);
    const timespec timeout{.tv_sec = step / 1s, .tv_nsec = (step % 1s) / 1ns};
    std::array<pollfd, 3> waits = {
        {{.fd = stop_.descriptor(), .events = POLLIN}, {.fd = bell, .events = POLLIN}, {.fd = news, .events = POLLIN}}};
    if (ppoll(waits.data(), waits.size(), &timeout, nullptr) > 0 && waits[1].revents != 0) {
      stop_.silence_bell();
      return;
    }
  }
}

}  // namespace sindarin::posix
