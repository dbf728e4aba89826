#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <thread>

#include "system/posix/descriptor.hpp"
#include "system/stop.hpp"

namespace sindarin::wayland::gnome {

using Json = nlohmann::json;

// The connection to our extension; link.js has the form of its messages. A thread of its own reads them, so that the
// stop key is heard whatever the script does.
class ExtensionLink {
 public:
  static constexpr int protocol = 1;

  struct Answer {
    Json value;
    std::string bytes;
    std::string error;  // Empty unless the order failed.
  };
  using Ticket = std::uint64_t;
  using OnEvent = std::function<void(const Json&)>;

  ExtensionLink(posix::Descriptor socket, Stop& stop);
  ~ExtensionLink();
  ExtensionLink(const ExtensionLink&) = delete;
  ExtensionLink& operator=(const ExtensionLink&) = delete;

  // On the link's thread. From now on the end of the link is the end of the desktop.
  void listen(OnEvent on_event);

  // All of these throw DesktopUnavailable once the link has ended.
  Ticket order(Json order, std::string_view bytes = {});
  std::optional<Answer> take(Ticket ticket, std::chrono::milliseconds patience = {});
  // Waits for the answer, and throws a Failure if that is an error.
  Json ask(Json order, std::string_view bytes = {});
  void abandon(Ticket ticket);

 private:
  void read_messages();
  void note(const Json& message, std::string bytes);
  void end(const Message& why);
  [[noreturn]] void fail_as_silent();

  posix::Descriptor socket_;
  Stop& stop_;
  std::mutex mutex_;
  std::condition_variable has_news_;
  OnEvent on_event_;
  Ticket last_ticket_ = 0;
  std::map<Ticket, std::optional<Answer>> awaited_;
  Message why_ended_;
  std::thread reader_;
};

}  // namespace sindarin::wayland::gnome
