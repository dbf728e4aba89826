#include "desktop/wayland/kwin/hearing.hpp"

#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

// Enough for Alt+Tab, during which KWin keeps every key to itself.
constexpr std::chrono::seconds longest_deafness(1);
constexpr std::chrono::milliseconds time_between_probes(100);
// In the long run, the run's own modifiers mask the stop key for no more than one part in this many.
constexpr int parts_of_time = 5;

}  // namespace

void Hearing::give_up(const Message& why) {
  stop_.lose_desktop(why);
  throw DesktopUnavailable(why);
}

std::optional<xkb::Modifiers> Hearing::probe() {
  const std::scoped_lock lock(probing_);
  const Time now = std::chrono::steady_clock::now();
  // A probe that is not heard goes to the program in front.
  if (deaf_since_ && now < last_probe_ + time_between_probes) return std::nullopt;
  if (now > last_probe_ + longest_deafness) deaf_since_.reset();
  const std::optional<xkb::Modifiers> held = shortcuts_.probe([this] { input_.tap(probe_code); });
  last_probe_ = std::chrono::steady_clock::now();
  if (held) {
    deaf_since_.reset();
  } else if (!deaf_since_) {
    deaf_since_ = now;
  } else if (now >= *deaf_since_ + longest_deafness) {
    give_up(msg::kwin_is_deaf());
  }
  return held;
}

std::optional<xkb::Modifiers> Hearing::check() {
  shortcuts_.bind_probe();
  return probe();
}

void Hearing::note_held(std::optional<xkb::Modifiers> own_modifiers) {
  const std::scoped_lock lock(mutex_);
  const auto keep_time = [](std::optional<Time>& since, bool holds) {
    since = holds ? std::optional(since.value_or(std::chrono::steady_clock::now())) : std::nullopt;
  };
  keep_time(holding_since_, !input_.held().empty());
  if (own_modifiers) {
    const bool is_masked = !shortcuts_.hears_stop_under(*own_modifiers);
    if (masking_since_ && !is_masked)
      masking_repaid_at_ = std::max(masking_repaid_at_, *masking_since_) +
                           ((std::chrono::steady_clock::now() - *masking_since_) * parts_of_time);
    keep_time(masking_since_, is_masked);
  }
  if (holding_since_ && !watcher_.joinable() && !is_ending_) watcher_ = std::thread([this] { watch(); });
  news_.notify_all();
}

bool Hearing::may_hold(xkb::Modifiers modifiers) {
  const std::scoped_lock lock(mutex_);
  return masking_since_ || shortcuts_.hears_stop_under(modifiers) ||
         masking_repaid_at_ < std::chrono::steady_clock::now() + longest_deafness;
}

void Hearing::watch() {
  std::unique_lock lock(mutex_);
  while (true) {
    news_.wait(lock, [this] { return is_ending_ || holding_since_; });
    // A key that is only tapped gets no probe, which would keep a tap of Meta from opening the menu.
    const std::optional<Time> hold = holding_since_;
    const bool is_over =
        news_.wait_for(lock, time_between_probes, [&] { return is_ending_ || holding_since_ != hold; });
    if (is_ending_) return;
    if (is_over) continue;
    const bool is_masked = masking_since_ && std::chrono::steady_clock::now() >= *masking_since_ + longest_deafness;
    lock.unlock();
    try {
      if (is_masked) give_up(msg::kwin_stop_key_masked());
      probe();
    } catch (const Failure& failure) {
      stop_.lose_desktop(failure.message());
    }
    lock.lock();
  }
}

void Hearing::stop_watching() {
  {
    const std::scoped_lock lock(mutex_);
    is_ending_ = true;
  }
  news_.notify_all();
  if (watcher_.joinable()) watcher_.join();
}

}  // namespace sindarin::wayland::kwin
