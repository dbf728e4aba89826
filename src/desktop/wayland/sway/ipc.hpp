#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>

#include "desktop/wayland/wire/patience.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::wayland::sway {

using Json = nlohmann::json;

// The IPC socket of the compositor with that process. Empty if it has none, and so is not sway.
std::string find_ipc_socket(std::uint32_t compositor);

// A connection to sway's IPC, for one thread at a time.
class Ipc {
 public:
  enum class Type : std::uint32_t {  // NOLINT(performance-enum-size): as on the wire.
    Command = 0,
    Workspaces = 1,
    Subscribe = 2,
    Outputs = 3,
    Tree = 4,
    Version = 7,
    Modes = 8,
    Config = 9,
    Tick = 10,
    Inputs = 100,
    WorkspaceEvent = 0x80000000,
    ModeEvent = 0x80000002,
    WindowEvent = 0x80000003,
    BindingEvent = 0x80000005,
    TickEvent = 0x80000007,
    InputEvent = 0x80000015,
  };
  struct Packet {
    Type type;
    std::string text;
  };

  Ipc(const std::string& path, wire::Patience& patience);

  std::string ask_for_text(Type type, std::string_view text = {});
  Json ask(Type type, std::string_view text = {}) { return parse(ask_for_text(type, text)); }
  // Gives the first error, if sway has refused any.
  std::optional<std::string> try_to_run(std::span<const std::string> commands);
  // Throws a Failure for it.
  void run(std::span<const std::string> commands);

  // For one that has subscribed. It never waits.
  std::optional<Packet> next_packet();
  [[nodiscard]] int descriptor() const { return socket_.get(); }

  static Json parse(const std::string& text);

 private:
  void send_some();

  wire::Patience& patience_;
  posix::Descriptor socket_;
  std::string unsent_;
  std::string unread_;
  int unanswered_ = 0;  // More than one if a wait has been given up.
};

// These give nothing, zero or "" for what is missing, null or of another type.
const Json& member(const Json& object, const char* name);
std::string text_of(const Json& object, const char* name);
double number_of(const Json& object, const char* name);
inline bool is_set(const Json& object, const char* name) {
  return member(object, name) == true;
}

// As one word of a command, which sway reads back as just that name. Nothing if there is no such word.
std::optional<std::string> as_word(std::string_view name);

}  // namespace sindarin::wayland::sway
