#include "desktop/wayland/gnome/extension_link.hpp"

#include <sys/socket.h>

#include <array>
#include <bit>

#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/gnome/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "system/posix/programs/channel.hpp"

namespace sindarin::wayland::gnome {
namespace {

using namespace std::chrono_literals;

static_assert(std::endian::native == std::endian::little);
using Lengths = std::array<std::uint32_t, 2>;

constexpr auto longest_silence = 20s;

bool receive_all(const posix::Descriptor& socket, void* bytes, std::size_t count) {
  for (std::size_t filled = 0; filled < count;) {
    const ssize_t got = recv(socket.get(), static_cast<char*>(bytes) + filled, count - filled, 0);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    filled += static_cast<std::size_t>(std::max<ssize_t>(got, 0));
  }
  return true;
}

Message reason_for(const std::string& why) {
  if (why == "revoked") return msg::gnome_consent_revoked();
  if (why == "unshared") return msg::gnome_unshared();
  if (why == "deaf") return msg::gnome_is_deaf();
  if (why == "monitors") return msg::monitors_changed();
  return why == "disabled" ? msg::gnome_extension_disabled() : msg::compositor_lost("GNOME");
}

}  // namespace

ExtensionLink::ExtensionLink(posix::Descriptor socket, Stop& stop) : socket_(std::move(socket)), stop_(stop) {
  const timeval limit{.tv_sec = longest_silence.count()};
  setsockopt(socket_.get(), SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
  reader_ = std::thread(&ExtensionLink::read_messages, this);
}

ExtensionLink::~ExtensionLink() {
  listen({});
  shutdown(socket_.get(), SHUT_RDWR);
  reader_.join();
}

void ExtensionLink::listen(OnEvent on_event) {
  const std::scoped_lock lock(mutex_);
  on_event_ = std::move(on_event);
}

void ExtensionLink::read_messages() {
  for (Lengths lengths{}; receive_all(socket_, lengths.data(), sizeof lengths);) {
    std::string text(lengths[0], '\0');
    std::string bytes(lengths[1], '\0');
    if (!receive_all(socket_, text.data(), text.size()) || !receive_all(socket_, bytes.data(), bytes.size())) break;
    const Json message = Json::parse(text, nullptr, false);
    if (!message.is_object()) break;
    if (message.value("event", "") == "end") end(reason_for(message.value("why", "")));
    note(message, std::move(bytes));
  }
  end(msg::compositor_lost("GNOME"));
}

void ExtensionLink::note(const Json& message, std::string bytes) {
  const std::scoped_lock lock(mutex_);
  if (message.contains("event")) {
    if (on_event_) on_event_(message);
  } else if (const auto awaited = awaited_.find(message.value("id", Ticket{})); awaited != awaited_.end()) {
    awaited->second = {message.value("answer", Json()), std::move(bytes), message.value("error", "")};
    has_news_.notify_all();
  }
}

void ExtensionLink::end(const Message& why) {
  const std::scoped_lock lock(mutex_);
  if (why_ended_.empty()) why_ended_ = why;
  if (on_event_) stop_.lose_desktop(why_ended_);
  has_news_.notify_all();
}

// Closing it has the extension let go of everything, should it ever wake.
void ExtensionLink::fail_as_silent() {
  end(msg::compositor_silent("GNOME"));
  shutdown(socket_.get(), SHUT_RDWR);
  throw DesktopUnavailable(msg::compositor_silent("GNOME"));
}

ExtensionLink::Ticket ExtensionLink::order(Json order, std::string_view bytes) {
  {
    const std::scoped_lock lock(mutex_);
    if (!why_ended_.empty()) throw DesktopUnavailable(why_ended_);
    awaited_[++last_ticket_];
  }
  order["id"] = last_ticket_;
  std::string text = order.dump();
  const Lengths lengths{static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(bytes.size())};
  text.insert(0, reinterpret_cast<const char*>(lengths.data()), sizeof lengths);
  // If the other side has gone, the reader says why.
  const bool is_sent = posix::send_all(socket_.get(), text) && posix::send_all(socket_.get(), bytes);
  if (!is_sent && errno == EAGAIN) fail_as_silent();
  return last_ticket_;
}

std::optional<ExtensionLink::Answer> ExtensionLink::take(Ticket ticket, std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  has_news_.wait_for(lock, patience, [&] { return awaited_.at(ticket) || !why_ended_.empty(); });
  if (awaited_.at(ticket)) return std::move(awaited_.extract(ticket).mapped());
  if (!why_ended_.empty()) throw DesktopUnavailable(why_ended_);
  return std::nullopt;
}

Json ExtensionLink::ask(Json order, std::string_view bytes) {
  std::optional<Answer> answer = take(this->order(std::move(order), bytes), longest_silence);
  if (!answer) fail_as_silent();
  if (!answer->error.empty()) throw FatalFailure(msg::gnome_extension_failed(printable(answer->error)));
  return std::move(answer->value);
}

void ExtensionLink::abandon(Ticket ticket) {
  const std::scoped_lock lock(mutex_);
  awaited_.erase(ticket);
}

}  // namespace sindarin::wayland::gnome
