#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "system/posix/bus.hpp"

struct DBusMessage;

namespace sindarin::posix {

// An argument of a call. Its texts must be UTF-8.
struct BusValue {
  static BusValue of(std::string text) { return {.type = 's', .text = std::move(text)}; }
  static BusValue int32(std::int64_t number) { return {.type = 'i', .number = static_cast<std::uint32_t>(number)}; }
  static BusValue uint32(std::int64_t number) { return {.type = 'u', .number = static_cast<std::uint32_t>(number)}; }
  static BusValue file(const Descriptor& file) {
    return {.type = 'h', .number = static_cast<std::uint32_t>(file.get())};
  }
  static BusValue record(std::vector<BusValue> fields) { return {.type = 'r', .items = std::move(fields)}; }
  static BusValue array(std::string item_signature, std::vector<BusValue> items) {
    return {.type = 'a', .text = std::move(item_signature), .items = std::move(items)};
  }
  // A dictionary of variants, in which each of those names is true.
  static BusValue options(const std::vector<std::string>& names);

  char type;
  std::string text;  // For a container, the signature of what it holds.
  std::uint32_t number = 0;
  std::vector<BusValue> items;
};

// A connection to the session's bus for any thread, with many calls under way. It hears signals, and others' calls.
class BusLink {
 public:
  struct Incoming {
    std::string sender;
    std::uint32_t serial = 0;
    std::string member;
    std::string error;                // Its name, if it is one.
    std::vector<std::string> values;  // Its texts, truths and 32-bit numbers in order, from any depth.
  };
  using Ticket = std::shared_ptr<std::optional<Incoming>>;
  // Both are called on its own thread, before any later answer can be seen, and must not wait.
  struct Listeners {
    std::function<void(const Incoming&)> on_message;
    std::function<void()> on_loss;
  };

  // Null if there is no bus, or libdbus is missing.
  static std::unique_ptr<BusLink> open(Listeners listeners);
  BusLink(DBusConnection* connection, Listeners listeners);
  ~BusLink();
  BusLink(const BusLink&) = delete;
  BusLink& operator=(const BusLink&) = delete;

  // It starts no service.
  Ticket call(const Bus::Method& method, const std::vector<BusValue>& arguments = {});
  // The ticket may be read once this is true. A lost connection is an error.
  bool is_answered_within(const Ticket& ticket, std::chrono::milliseconds time);
  void reply(const Incoming& call, const std::string& text);
  // The answer will be this connection's unique name.
  [[nodiscard]] const Ticket& greeting() const { return greeting_; }

 private:
  std::uint32_t send(DBusMessage* message, const std::vector<BusValue>& arguments);
  bool pass_messages_on();
  void serve();

  DBusConnection* connection_;
  Listeners listeners_;
  std::mutex mutex_;
  std::condition_variable news_;
  std::map<std::uint32_t, Ticket> awaited_;
  bool is_lost_ = false;
  Pipe wake_;  // A byte says that there is more to write, and its end that the thread should end.
  Ticket greeting_;
  std::thread reader_;
};

}  // namespace sindarin::posix
