#include "system/win32/process/steady_clock.hpp"

#include <array>

#include "base/failure.hpp"

namespace sindarin::win32 {

using namespace std::chrono_literals;

// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION. An ordinary timer fires only at the system's tick, every 15.6 ms.
constexpr DWORD high_resolution = 2;

SteadyClock::SteadyClock(const ConsoleStop& stop)
    : stop_(stop), timer_(CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS)) {
  if (!timer_) throw Failure(describe_error(GetLastError()));
}

void SteadyClock::wait(Duration deadline, bool heeds_bell) const {
  const std::array<HANDLE, 3> events = {stop_.alarm(), timer_.get(), stop_.bell()};
  for (Duration left = deadline - now(); left > 0s && !stop_.requested(); left = deadline - now()) {
    // In tenths of a microsecond, and negative for a time from now.
    const LARGE_INTEGER due{.QuadPart = -10 * (std::min<Duration>(left, 24h) / 1us)};
    SetWaitableTimer(timer_.get(), &due, 0, nullptr, nullptr, FALSE);
    if (WaitForMultipleObjects(heeds_bell ? 3 : 2, events.data(), FALSE, INFINITE) == WAIT_OBJECT_0 + 2) return;
  }
}

}  // namespace sindarin::win32
