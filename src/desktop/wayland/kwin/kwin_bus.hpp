#pragma once

#include "desktop/wayland/wire/patience.hpp"
#include "system/posix/bus_link.hpp"

namespace sindarin::wayland::kwin {

using posix::BusValue;
using Incoming = posix::BusLink::Incoming;
using Ticket = posix::BusLink::Ticket;

inline constexpr const char* kwin_service = "org.kde.KWin";

// The session's bus, with waits that all end. It is for any thread. Failures are DesktopUnavailable.
class KwinBus {
 public:
  // It gets what KWin sends unasked, on the bus's thread, and must not wait.
  using Listener = std::function<void(const Incoming&)>;

  explicit KwinBus(wire::Patience& patience);

  Ticket start(const posix::Bus::Method& method, const std::vector<BusValue>& arguments = {}) {
    return link_->call(method, arguments);
  }
  // Whether it is an answer or an error.
  const Incoming& outcome_of(const Ticket& ticket);
  std::vector<std::string> answer_to(const Ticket& ticket);
  std::vector<std::string> ask(const posix::Bus::Method& method, const std::vector<BusValue>& arguments = {}) {
    return answer_to(start(method, arguments));
  }
  void reply(const Incoming& call, const std::string& text) { link_->reply(call, text); }

  // In place of any for that member. Once it returns, the old one is not running.
  void listen(const std::string& member, Listener listener);
  void subscribe(const std::string& rule);
  [[nodiscard]] const std::string& own_name() const { return own_name_; }
  [[nodiscard]] wire::Patience& patience() const { return patience_; }

 private:
  void pass_on(const Incoming& message);

  wire::Patience& patience_;
  std::mutex mutex_;
  std::map<std::string, Listener> listeners_;
  std::string kwins_name_;
  std::string own_name_;
  std::unique_ptr<posix::BusLink> link_;
};

// 0 if it is no number.
std::uint32_t to_number(std::string_view text);

}  // namespace sindarin::wayland::kwin
