#include "backends/x11/watchdog.hpp"

#include <sys/mman.h>
#include <sys/wait.h>
#include <xcb/xtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <thread>

#include "backends/posix/helper_process.hpp"
#include "backends/x11/xkb.hpp"

namespace sindarin::x11 {

struct Watchdog::Record {
  using Flags = std::array<std::atomic<bool>, 256>;

  Flags keys{};
  Flags buttons{};
  std::atomic<bool> has_locks = false;
  std::atomic<KeyState> locks;

  [[nodiscard]] bool is_clear() const {
    const auto is_set = [](const std::atomic<bool>& flag) { return flag.load(); };
    return !has_locks && std::ranges::none_of(keys, is_set) && std::ranges::none_of(buttons, is_set);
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

void Watchdog::watch(const DisplayAddress& display, int lifeline) const {
  for (char unused = 0; read(lifeline, &unused, 1) < 0 && errno == EINTR;) {
  }
  if (record_->is_clear()) _exit(0);
  try {
    const Connection connection(display);
    record_->undo(connection);
    // Once more, in case the server was still working through the parent's last requests.
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
    record_->undo(connection);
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

void Watchdog::set_locks(std::optional<KeyState> to_restore) {
  if (to_restore) record_->locks = *to_restore;
  record_->has_locks = to_restore.has_value();
}

}  // namespace sindarin::x11
