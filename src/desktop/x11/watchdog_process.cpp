#include "desktop/x11/watchdog_process.hpp"

#include <poll.h>

#include <csignal>
#include <thread>

#include "base/failure.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "desktop/x11/typing/input_method.hpp"

namespace sindarin::x11 {

namespace {

void undo(const WatchdogRecord& record, const Connection& connection) {
  const DeviceFamily keyboards = find_keyboards(connection);
  const KeyCodes on_xtest = down_on(connection, keyboards.xtest);
  for (std::size_t index = 0; index < record.keys.size(); ++index) {
    const auto code = static_cast<std::uint8_t>(index);
    if (record.keys.at(index)) fake_key(connection, on_xtest[code] ? keyboards.xtest : keyboards.master, code, false);
    if (record.buttons.at(index)) fake_button(connection, code, false);
  }
  if (record.has_locks) {
    const KeyState state = record.locks;
    xcb_xkb_latch_lock_state(connection.get(), XCB_XKB_ID_USE_CORE_KBD, 0xFF, state.modifiers, 1, state.group, 0, 0, 0);
  }
  connection.sync();
}

// A held server accepts no new connection, so one is made before the first hold. X.Org's servers let any client that
// they still hear end a grab.
void guard_holds_until_owner_ends(WatchdogRecord& record, const DisplayAddress& display, int lifeline) {
  constexpr int look_every_milliseconds = 250;
  std::optional<Connection> connection;
  for (std::uint64_t steps_seen = 0;;) {
    pollfd wait{.fd = lifeline, .events = POLLIN};
    const int ready = poll(&wait, 1, record.is_guarding ? look_every_milliseconds : -1);
    if (char unused = 0; ready > 0 && read(lifeline, &unused, 1) <= 0) return;
    try {
      if (!record.has_tried_to_connect) {
        connection.emplace(display).ignore_freezes();
        const xcb_window_t window = connection->create_hidden_window();
        connection->sync();
        record.signboard = window;
      }
      const std::uint64_t steps = record.hold_steps;
      if (std::exchange(steps_seen, steps) == steps && ready == 0 && connection) {
        const auto asked =
            xcb_get_property(connection->get(), 1, record.signboard, Watchdog::sign_of_hold, XCB_ATOM_ANY, 0, 1);
        if (connection->reply(xcb_get_property_reply, asked)->type != XCB_NONE) xcb_ungrab_server(connection->get());
        connection->flush();
        connection->note_events();
        record.is_guarding = steps % 2 == 1;
        if (record.hold_steps != steps) record.is_guarding = true;
      }
    } catch (const Failure&) {
      connection.reset();  // The server has gone.
    }
    record.has_tried_to_connect = true;
  }
}

}  // namespace

void be_watchdog(const posix::Channel& owner, posix::Descriptor memory) {
  const std::optional<posix::Channel::Words> address = owner.receive();
  if (!address) return;
  const DisplayAddress display{.name = address->at(0), .cookie = address->at(1)};
  const MappedRecord record = map_record(memory);
  guard_holds_until_owner_ends(*record, display, owner.descriptor());
  for (const pid_t group : record->programs) {
    if (group != 0) kill(-group, SIGKILL);
  }
  if (record->is_clear()) return;
  const Connection connection(display);
  undo(*record, connection);
  // Once more, in case the server was still working through the owner's last requests.
  std::this_thread::sleep_for(std::chrono::milliseconds(25));
  undo(*record, connection);
  if (record->has_input_method) InputMethod::bring_back(display, record->input_method.data());
}

}  // namespace sindarin::x11
