#include "desktop/wayland/kwin/kwin_bus.hpp"

#include <charconv>

#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

posix::Bus::Method of_the_bus(const char* name) {
  return {"org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", name};
}

}  // namespace

KwinBus::KwinBus(wire::Patience& patience)
    : patience_(patience),
      link_(posix::BusLink::open({.on_message = [this](const Incoming& message) { pass_on(message); },
                                  .on_loss = [&patience] { patience.note_lost_connection(); }})) {
  if (!link_) throw DesktopUnavailable(msg::kwin_not_on_bus());
  const Ticket asked = start(of_the_bus("GetNameOwner"), {BusValue::of(kwin_service)});
  if (!outcome_of(asked).error.empty()) throw DesktopUnavailable(msg::kwin_not_on_bus());
  own_name_ = answer_to(link_->greeting()).at(0);
  const std::string owner = answer_to(asked).at(0);
  const std::scoped_lock lock(mutex_);
  kwins_name_ = owner;
}

const Incoming& KwinBus::outcome_of(const Ticket& ticket) {
  patience_.insist_on([&](std::chrono::milliseconds time) { return link_->is_answered_within(ticket, time); });
  return ticket->value();
}

std::vector<std::string> KwinBus::answer_to(const Ticket& ticket) {
  const Incoming& outcome = outcome_of(ticket);
  if (outcome.error.empty()) return outcome.values;
  for (const char* loss : {".Disconnected", ".NoReply", ".NameHasNoOwner", ".ServiceUnknown"}) {
    if (outcome.error.ends_with(loss)) patience_.fail_as_lost();
  }
  throw DesktopUnavailable(msg::kwin_refuses(printable(outcome.values.empty() ? outcome.error : outcome.values[0])));
}

void KwinBus::listen(const std::string& member, Listener listener) {
  const std::scoped_lock lock(mutex_);
  listeners_[member] = std::move(listener);
}

void KwinBus::subscribe(const std::string& rule) {
  ask(of_the_bus("AddMatch"), {BusValue::of(rule)});
}

void KwinBus::pass_on(const Incoming& message) {
  const std::scoped_lock lock(mutex_);
  const auto known = listeners_.find(message.member);
  if (message.sender == kwins_name_ && known != listeners_.end() && known->second) known->second(message);
}

std::uint32_t to_number(std::string_view text) {
  std::uint32_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace sindarin::wayland::kwin
