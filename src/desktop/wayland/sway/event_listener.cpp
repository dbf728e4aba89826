#include "desktop/wayland/sway/event_listener.hpp"

#include <poll.h>

namespace sindarin::wayland::sway {

EventListener::EventListener(const std::string& socket, wire::Patience& patience, Changes& changes, Handlers handlers)
    : stop_(patience.stop()), changes_(changes), handlers_(std::move(handlers)), ipc_(socket, patience) {
  ipc_.ask(Ipc::Type::Subscribe, R"(["binding", "workspace", "mode", "window", "input", "tick"])");
  thread_ = std::thread([this] { listen(); });
}

EventListener::~EventListener() {
  is_ending_ = true;
  quit_.writer.close();
  thread_.join();
}

void EventListener::listen() {
  std::array<pollfd, 2> sources{
      {{.fd = ipc_.descriptor(), .events = POLLIN}, {.fd = quit_.reader.get(), .events = POLLIN}}};
  try {
    while (!is_ending_) {
      if (const std::optional<Ipc::Packet> event = ipc_.next_packet()) {
        hear(*event);
      } else {
        poll(sources.data(), sources.size(), -1);
      }
    }
  } catch (const Failure& failure) {
    // The stop key would no longer be heard.
    if (!is_ending_) stop_.lose_desktop(failure.message());
  }
}

void EventListener::hear(const Ipc::Packet& event) {
  using Type = Ipc::Type;
  if (event.type == Type::WindowEvent || event.type == Type::WorkspaceEvent) {
    ++changes_.windows;
    if (changes_.rings_for_windows) stop_.ring();
    if (event.type == Type::WindowEvent) return;
  }
  const Json facts = Ipc::parse(event.text);
  const std::string change = text_of(facts, "change");
  if (event.type == Type::BindingEvent) {
    handlers_.on_binding(text_of(member(facts, "binding"), "command"));
  } else if (event.type == Type::WorkspaceEvent && change == "reload") {
    ++changes_.reloads;
    ++changes_.keymaps;
    ++changes_.devices;
    handlers_.on_bindings_lost();
  } else if (event.type == Type::TickEvent && text_of(facts, "payload") == call_to_bind) {
    handlers_.on_bindings_lost();
  } else if (event.type == Type::ModeEvent) {
    handlers_.on_new_mode_or_layout();
  } else if (event.type == Type::InputEvent) {
    ++changes_.devices;
    if (change == "xkb_keymap") ++changes_.keymaps;
    if (change != "removed" && change != "libinput_config") handlers_.on_new_mode_or_layout();
  }
}

}  // namespace sindarin::wayland::sway
