#include "desktop/wayland/sway/watchdog.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>

#include "desktop/wayland/sway/bindings.hpp"
#include "desktop/wayland/sway/event_listener.hpp"
#include "desktop/wayland/sway/user_keyboards.hpp"
#include "desktop/wayland/sway/virtual_mouse.hpp"
#include "system/posix/local_socket.hpp"

namespace sindarin::wayland::sway {
namespace {

void release_buttons(const std::bitset<3>& buttons, wire::Display& display) {
  const wire::Seat seat(display);
  const VirtualMouse mouse(display, seat);
  for (const Button button : {Button::Left, Button::Right, Button::Middle}) {
    if (buttons[static_cast<std::size_t>(button)]) mouse.set_button(button, false);
  }
  display.sync();
}

}  // namespace

void Watchdog::note_button(Button button, bool is_down) {
  buttons_[static_cast<std::size_t>(button)] = is_down;
  const auto byte = static_cast<std::uint8_t>(buttons_.to_ulong());
  send(helper_.channel.descriptor(), &byte, 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

void Watchdog::dismiss() const {
  if (waitpid(helper_.process, nullptr, WNOHANG) != 0) return;
  kill(helper_.process, SIGKILL);
  waitpid(helper_.process, nullptr, 0);
}

void be_watchdog(const posix::Channel& run, posix::Descriptor ledger) {
  const std::string socket = find_ipc_socket(posix::process_behind(posix::connect_to(wire::socket_path())));
  std::uint8_t buttons = 0;
  while (TEMP_FAILURE_RETRY(recv(run.descriptor(), &buttons, 1, 0)) > 0) {
  }

  Stop stop;
  wire::Patience patience(stop, "sway", std::chrono::hours(24));
  wire::Display display(patience);
  if (buttons != 0) release_buttons(buttons, display);
  Bindings bindings(socket, patience, Ledger(std::move(ledger)));
  bindings.set({});
  Ipc ipc(socket, patience);
  // The run may have been killed while it was letting a key through, which other macros want.
  ipc.ask(Ipc::Type::Tick, EventListener::call_to_bind);
  give_seat_a_keyboard(display, ipc);
}

}  // namespace sindarin::wayland::sway
