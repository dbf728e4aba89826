#include "desktop/x11/watchdog.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <xcb/xtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <thread>

#include "base/failure.hpp"
#include "desktop/x11/input_method.hpp"
#include "desktop/x11/xkb.hpp"
#include "system/posix/helper_process.hpp"

namespace sindarin::x11 {

struct Watchdog::Record {
  using Flags = std::array<std::atomic<bool>, 256>;

  Flags keys{};
  Flags buttons{};
  std::atomic<bool> has_locks = false;
  std::atomic<KeyState> locks;
  std::array<char, 256> input_method{};
  std::atomic<bool> has_input_method = false;

  std::atomic<std::uint64_t> hold_steps = 0;  // Odd during a hold.
  std::atomic<bool> is_guarding = false;      // Otherwise the watchdog sleeps, and must be woken for a hold.
  std::atomic<bool> has_tried_to_connect = false;
  std::atomic<xcb_window_t> signboard = XCB_NONE;
  // Each takes two descriptors, of which a process has 1,024.
  std::array<std::atomic<pid_t>, 512> programs{};

  [[nodiscard]] bool is_clear() const {
    const auto is_set = [](const std::atomic<bool>& flag) { return flag.load(); };
    return !has_locks && !has_input_method && std::ranges::none_of(keys, is_set) &&
           std::ranges::none_of(buttons, is_set);
  }

  void undo(const Connection& connection) const {
    const DeviceFamily keyboards = find_keyboards(connection);
    const KeyCodes on_xtest = down_on(connection, keyboards.xtest);
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const auto code = static_cast<std::uint8_t>(index);
      if (keys.at(index)) fake_key(connection, on_xtest[code] ? keyboards.xtest : keyboards.master, code, false);
      if (buttons.at(index)) fake_button(connection, code, false);
    }
    if (has_locks) {
      const KeyState state = locks;
      xcb_xkb_latch_lock_state(connection.get(), XCB_XKB_ID_USE_CORE_KBD, 0xFF, state.modifiers, 1, state.group, 0, 0,
                               0);
    }
    connection.sync();
  }
};

Watchdog::Watchdog(const DisplayAddress& display) {
  static_assert(std::atomic<KeyState>::is_always_lock_free);
  posix::Pipe lifeline;
  void* const memory = mmap(nullptr, sizeof(Record), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  record_ = new (memory) Record;
  process_ = posix::fork_helper("sdr-watchdog", lifeline.reader.get());
  if (process_ == 0) watch(display, lifeline.reader.get());
  lifeline_ = std::move(lifeline.writer);
}

// A held server accepts no new connection, so one is made before the first hold. X.Org's servers let any client that
// they still hear end a grab.
void Watchdog::guard_holds_until_parent_ends(const DisplayAddress& display, int lifeline) const {
  constexpr int look_every_milliseconds = 250;
  std::optional<Connection> connection;
  for (std::uint64_t steps_seen = 0;;) {
    pollfd wait{.fd = lifeline, .events = POLLIN};
    const int ready = poll(&wait, 1, record_->is_guarding ? look_every_milliseconds : -1);
    if (char unused = 0; ready > 0 && read(lifeline, &unused, 1) == 0) return;
    try {
      if (!record_->has_tried_to_connect) {
        connection.emplace(display).ignore_freezes();
        const xcb_window_t window = connection->create_hidden_window();
        connection->sync();
        record_->signboard = window;
      }
      const std::uint64_t steps = record_->hold_steps;
      if (std::exchange(steps_seen, steps) == steps && ready == 0 && connection) {
        const auto asked = xcb_get_property(connection->get(), 1, record_->signboard, sign_of_hold, XCB_ATOM_ANY, 0, 1);
        if (connection->reply(xcb_get_property_reply, asked)->type != XCB_NONE) xcb_ungrab_server(connection->get());
        connection->flush();
        connection->take_news();
        record_->is_guarding = steps % 2 == 1;
        if (record_->hold_steps != steps) record_->is_guarding = true;
      }
    } catch (const Failure&) {
      connection.reset();  // The server has gone.
    }
    record_->has_tried_to_connect = true;
  }
}

xcb_window_t Watchdog::begin_hold() {
  ++record_->hold_steps;
  const bool is_there = record_->is_guarding.exchange(true) || write(lifeline_.get(), "!", 1) == 1;
  if (is_there && !std::exchange(has_held_, true)) {
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (!record_->has_tried_to_connect && std::chrono::steady_clock::now() < give_up)
      std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  return record_->signboard;
}

void Watchdog::end_hold() {
  ++record_->hold_steps;
}

void Watchdog::watch(const DisplayAddress& display, int lifeline) const {
  guard_holds_until_parent_ends(display, lifeline);
  for (const pid_t group : record_->programs) {
    if (group != 0) kill(-group, SIGKILL);
  }
  if (record_->is_clear()) _exit(0);
  try {
    const Connection connection(display);
    record_->undo(connection);
    // Once more, in case the server was still working through the parent's last requests.
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
    record_->undo(connection);
    if (record_->has_input_method) InputMethod::bring_back(display, record_->input_method.data());
  } catch (...) {
    _exit(1);  // The server has gone, and its keys with it.
  }
  _exit(0);
}

Watchdog::~Watchdog() {
  if (record_->is_clear()) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  munmap(record_, sizeof(Record));
}

void Watchdog::set_keys(const KeyCodes& down) {
  for (std::size_t code = 0; code < down.size(); ++code)
    record_->keys.at(code).store(down[code], std::memory_order_relaxed);
}

void Watchdog::set_button(std::uint8_t button, bool down) {
  record_->buttons.at(button) = down;
}

void Watchdog::set_program(pid_t group, bool must_end) {
  auto* const slot =
      std::ranges::find_if(record_->programs, [&](pid_t held) { return held == (must_end ? 0 : group); });
  if (slot != record_->programs.end()) *slot = must_end ? group : 0;
}

void Watchdog::set_input_method(std::string_view name) {
  record_->has_input_method = false;
  record_->input_method = {};
  name.copy(record_->input_method.data(), record_->input_method.size() - 1);
  record_->has_input_method = !name.empty();
}

void Watchdog::set_locks(std::optional<KeyState> to_restore) {
  if (to_restore) record_->locks = *to_restore;
  record_->has_locks = to_restore.has_value();
}

}  // namespace sindarin::x11
