#include "desktop/wayland/kwin/hearing.hpp"

#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr std::chrono::seconds longest_deafness(1);
constexpr std::chrono::minutes longest_switching(1);
constexpr std::chrono::milliseconds time_between_probes(100);
// In the long run, the run's own modifiers mask the stop key for no more than one part in this many.
constexpr int parts_of_time = 5;

}  // namespace

void Hearing::give_up(const Message& why) {
  stop_.lose_desktop(why);
  throw DesktopUnavailable(why);
}

Shortcuts::Date Hearing::look_at_front() {
  const nlohmann::json front = script_.ask("front");
  is_x11_in_front_ = front.at("isX11").get<bool>();
  return Shortcuts::Date(std::chrono::milliseconds(front.at("since").get<std::int64_t>()));
}

// The switcher keeps every key to itself, and ends when the user lets go, unless the run holds a modifier too.
bool Hearing::is_user_switching() {
  const std::optional<Shortcuts::Date> opened = shortcuts_.switcher_opened();
  return opened && own_modifiers_ == 0 && std::chrono::system_clock::now() < *opened + longest_switching &&
         look_at_front() < *opened;
}

std::optional<xkb::Modifiers> Hearing::listen_for_probe() {
  const XwaylandEar& ear = shortcuts_.ear();
  // A probe that is only overheard goes to the program too, so one does for as long as that stays in front.
  if (is_inhibited_ && ear.is_listening() && !shortcuts_.switcher_opened() &&
      look_at_front() == inhibitor_in_front_since_) {
    input_.catch_up();
    return keyboard_.held().value_or(ear.modifiers());
  }
  const std::optional<xkb::Modifiers> held = shortcuts_.probe([this] { input_.tap(probe_code); });
  is_inhibited_ = false;
  if (held) return keyboard_.held().value_or(*held);
  inhibitor_in_front_since_ = look_at_front();
  constexpr std::chrono::milliseconds way_to_xwayland(50);
  is_inhibited_ = shortcuts_.hears_stop_under(0, {.is_inhibited = true, .is_x11_in_front = is_x11_in_front_}, true) &&
                  shortcuts_.is_probe_overheard_within(way_to_xwayland);
  return is_inhibited_ ? std::optional(keyboard_.held().value_or(ear.modifiers())) : std::nullopt;
}

std::optional<xkb::Modifiers> Hearing::probe() {
  const std::scoped_lock lock(probing_);
  const Time now = std::chrono::steady_clock::now();
  // A probe that is not heard goes to the program in front.
  if (deaf_since_ && now < last_probe_ + time_between_probes) return std::nullopt;
  if (now > last_probe_ + longest_deafness) deaf_since_.reset();
  const std::optional<xkb::Modifiers> held = listen_for_probe();
  last_probe_ = std::chrono::steady_clock::now();
  if (held) {
    deaf_since_.reset();
  } else if (!deaf_since_ || is_user_switching()) {
    deaf_since_ = now;
  } else if (now >= *deaf_since_ + longest_deafness) {
    give_up(msg::kwin_is_deaf());
  }
  return held;
}

std::optional<xkb::Modifiers> Hearing::check() {
  shortcuts_.bind_probe();
  // Only from then on does it know when a window came to the front.
  script_.start();
  return probe();
}

bool Hearing::is_heard() {
  constexpr std::chrono::milliseconds moment(2);
  if (std::chrono::steady_clock::now() < heard_at_ + moment) return true;
  if (!check()) return false;
  heard_at_ = std::chrono::steady_clock::now();
  return true;
}

bool Hearing::hears_stop_under(xkb::Modifiers modifiers) {
  return shortcuts_.hears_stop_under(modifiers, {.is_inhibited = is_inhibited_, .is_x11_in_front = is_x11_in_front_});
}

// After a fresh look at the window in front, if that matters.
bool Hearing::would_hear_stop_under(xkb::Modifiers modifiers) {
  if (shortcuts_.hears_stop_under(modifiers, {.is_inhibited = is_inhibited_})) return true;
  look_at_front();
  return hears_stop_under(modifiers);
}

void Hearing::time_masking() {
  const Time now = std::chrono::steady_clock::now();
  if (!hears_stop_under(own_modifiers_)) {
    masking_since_ = masking_since_.value_or(now);
  } else if (const std::optional<Time> since = std::exchange(masking_since_, std::nullopt)) {
    masking_repaid_at_ = std::max(masking_repaid_at_, *since) + ((now - *since) * parts_of_time);
  }
}

void Hearing::note_held(std::optional<xkb::Modifiers> own_modifiers) {
  const std::scoped_lock lock(mutex_);
  holding_since_ =
      input_.held().empty() ? std::nullopt : std::optional(holding_since_.value_or(std::chrono::steady_clock::now()));
  if (own_modifiers) own_modifiers_ = *own_modifiers;
  time_masking();
  if (holding_since_ && !watcher_.joinable() && !is_ending_) watcher_ = std::thread([this] { watch(); });
  news_.notify_all();
}

bool Hearing::may_hold(xkb::Modifiers modifiers) {
  if (would_hear_stop_under(modifiers)) return true;
  const std::scoped_lock lock(mutex_);
  return masking_since_ || masking_repaid_at_ < std::chrono::steady_clock::now() + longest_deafness;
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
    time_masking();
    const bool is_masked = masking_since_ && std::chrono::steady_clock::now() >= *masking_since_ + longest_deafness;
    lock.unlock();
    try {
      if (is_masked) give_up(msg::kwin_stop_key_masked());
      probe();
      would_hear_stop_under(own_modifiers_);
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
