#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct DBusConnection;

namespace sindarin::posix {

// A D-Bus connection for one call at a time, which never waits for long. libdbus is loaded on first use.
class Bus {
 public:
  struct Method {
    const char* service;
    const char* path;
    const char* interface;
    const char* name;
  };
  struct Answer {
    bool is_error = false;
    std::vector<std::string> values;  // Its texts and whole numbers in order, from any depth but that of an array.
  };

  // Null if nothing listens at that address, or libdbus is missing.
  static std::unique_ptr<Bus> open(const std::string& address);
  explicit Bus(DBusConnection* connection) : connection_(connection) {}
  ~Bus();
  Bus(const Bus&) = delete;
  Bus& operator=(const Bus&) = delete;

  // The answer to any earlier call is dropped. No service is started for it.
  void call(const Method& method, const std::vector<std::string>& arguments = {});
  // A lost connection is an error too.
  std::optional<Answer> poll();

 private:
  DBusConnection* connection_;
  std::uint32_t awaited_ = 0;
};

}  // namespace sindarin::posix
