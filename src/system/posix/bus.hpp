#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "system/posix/descriptor.hpp"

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
  struct EmptyArray {
    const char* item_signature;
  };
  using Argument = std::variant<std::string, std::uint32_t, std::int32_t, EmptyArray>;
  enum class Start : std::uint8_t { Nothing, Service };
  struct Answer {
    bool is_error = false;
    std::vector<std::string> values;  // Its texts and whole numbers in order, from any depth but that of a dictionary.
    Descriptor descriptor;            // If it has one.
  };

  // Null if nothing listens at that address, or libdbus is missing.
  static std::unique_ptr<Bus> open(const std::string& address);
  static std::unique_ptr<Bus> open_session();
  static std::unique_ptr<Bus> open_system();
  explicit Bus(DBusConnection* connection) : connection_(connection) {}
  ~Bus();
  Bus(const Bus&) = delete;
  Bus& operator=(const Bus&) = delete;

  // The answer to any earlier call is dropped.
  void call(const Method& method, const std::vector<Argument>& arguments = {}, Start may_start = Start::Nothing);
  // A lost connection is an error too.
  std::optional<Answer> poll();

 private:
  DBusConnection* connection_;
  std::uint32_t awaited_ = 0;
};

}  // namespace sindarin::posix
