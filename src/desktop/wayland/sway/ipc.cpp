#include "desktop/wayland/sway/ipc.hpp"

#include <sys/socket.h>

#include <cstring>
#include <filesystem>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/sway/messages.hpp"
#include "system/posix/local_socket.hpp"

namespace sindarin::wayland::sway {
namespace {

// A packet is this, its length and its type, and then its text.
constexpr std::string_view ipc_magic = "i3-ipc";
using IpcNumbers = std::array<std::uint32_t, 2>;
constexpr std::size_t ipc_header_size = ipc_magic.size() + sizeof(IpcNumbers);

}  // namespace

std::string find_ipc_socket(std::uint32_t compositor) {
  if (compositor == 0) return {};
  // SWAYSOCK may be missing, or left over from an earlier session, so the usual name is tried first.
  const std::string ending = "." + std::to_string(compositor) + ".sock";
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(environment_variable("XDG_RUNTIME_DIR"), unreadable)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("sway-ipc.") && name.ends_with(ending)) return entry.path();
  }
  const std::string named = environment_variable("SWAYSOCK");
  return !named.empty() && posix::process_behind(posix::connect_to(named)) == compositor ? named : "";
}

Ipc::Ipc(const std::string& path, wire::Patience& patience) : patience_(patience), socket_(posix::connect_to(path)) {
  if (!socket_.is_open()) patience_.fail_as_lost();
}

void Ipc::send_some() {
  if (unsent_.empty()) return;
  const ssize_t sent = send(socket_.get(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (sent < 0 && errno != EAGAIN) patience_.fail_as_lost();
  if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
}

std::optional<Ipc::Packet> Ipc::next_packet() {
  while (true) {
    if (IpcNumbers numbers{}; unread_.size() >= ipc_header_size) {
      std::memcpy(numbers.data(), &unread_[ipc_magic.size()], sizeof numbers);
      if (unread_.size() >= ipc_header_size + numbers[0]) {
        Packet packet{.type = static_cast<Type>(numbers[1]), .text = unread_.substr(ipc_header_size, numbers[0])};
        unread_.erase(0, ipc_header_size + numbers[0]);
        return packet;
      }
    }
    std::array<char, 16384> bytes;  // NOLINT(*-member-init): recv fills it.
    const ssize_t size = recv(socket_.get(), bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (size < 0 && errno == EAGAIN) return std::nullopt;
    if (size <= 0) patience_.fail_as_lost();
    unread_.append(bytes.data(), static_cast<std::size_t>(size));
  }
}

std::string Ipc::ask_for_text(Type type, std::string_view text) {
  const IpcNumbers numbers{static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(type)};
  unsent_.append(ipc_magic).append(reinterpret_cast<const char*>(numbers.data()), sizeof numbers).append(text);
  ++unanswered_;
  std::string answer;
  patience_.insist_on([&](std::chrono::milliseconds time) {
    send_some();
    wire::is_readable_within(socket_.get(), time);
    while (std::optional<Packet> packet = next_packet()) {
      answer = std::move(packet->text);
      if (--unanswered_ == 0) return true;
    }
    return false;
  });
  return answer;
}

Json Ipc::parse(const std::string& text) {
  // A program may put any bytes in its title, and sway passes them on.
  Json value = Json::parse(is_utf8(text) ? text : to_utf8(to_utf32(text)), nullptr, false);
  if (value.is_discarded()) throw DesktopUnavailable(msg::sway_answer_unreadable());
  return value;
}

std::optional<std::string> Ipc::try_to_run(std::span<const std::string> commands) {
  // sway reads a packet only once all of it is in the socket.
  constexpr std::size_t most_bytes = 32768;
  std::optional<std::string> error;
  for (auto next = commands.begin(); next != commands.end();) {
    std::string list;
    while (next != commands.end() && list.size() < most_bytes) add_to_list(list, *next++, ";");
    const std::string answer = ask_for_text(Type::Command, list);
    if (error || answer.find("false") == std::string::npos) continue;
    for (const Json& result : parse(answer)) {
      if (!error && !is_set(result, "success")) error = text_of(result, "error");
    }
  }
  return error;
}

void Ipc::run(std::span<const std::string> commands) {
  if (const std::optional<std::string> error = try_to_run(commands))
    throw Failure(msg::sway_refuses(printable(*error)));
}

const Json& member(const Json& object, const char* name) {
  static const Json nothing;
  const auto found = object.find(name);
  return found == object.end() ? nothing : *found;
}

std::string text_of(const Json& object, const char* name) {
  const Json& value = member(object, name);
  return value.is_string() ? value.get<std::string>() : "";
}

double number_of(const Json& object, const char* name) {
  const Json& value = member(object, name);
  return value.is_number() ? value.get<double>() : 0;
}

std::optional<std::string> as_word(std::string_view name) {
  std::string word = "\"";
  bool is_escaped = false;  // sway keeps a backslash, and gives what follows it no meaning.
  for (const char byte : name) {
    if (byte == '\n' || byte == '\0') return std::nullopt;
    if (byte == '"' && !is_escaped) {
      word += R"("'"'")";
    } else {
      word.append(byte == '$' && !is_escaped ? 2 : 1, byte);
    }
    is_escaped = byte == '\\' && !is_escaped;
  }
  if (is_escaped || name.find("\uFFFD") != std::string_view::npos) return std::nullopt;
  return word + '"';
}

}  // namespace sindarin::wayland::sway
