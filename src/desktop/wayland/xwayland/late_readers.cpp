#include "desktop/wayland/xwayland/late_readers.hpp"

#include <thread>

#include "desktop/unavailable.hpp"
#include "desktop/x11/typing/catch_up.hpp"

namespace sindarin::wayland {
namespace {

void await_programs(const x11::DisplayAddress& display, const std::vector<xcb_window_t>& windows,
                    const std::weak_ptr<int>& interest) {
  try {
    x11::CatchUp catch_up(display, windows);
    while (!interest.expired() && !catch_up.is_done_in_time())
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
  } catch (const DesktopUnavailable&) {
    // Xwayland cannot be reached from here, so the programs can only be given time.
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
  }
}

}  // namespace

void LateReaders::add(WindowId window) {
  windows_.insert(static_cast<std::uint32_t>(window));
  answer_ = {};
  interest_.reset();
}

bool LateReaders::have_caught_up() {
  if (windows_.empty()) return true;
  if (!answer_.valid()) {
    // On another thread, since xcb would wait for ever for an Xwayland that has hung.
    std::packaged_task asking(await_programs);
    answer_ = asking.get_future();
    interest_ = std::make_shared<int>();
    std::thread(std::move(asking), x11::users_display(), std::vector(windows_.begin(), windows_.end()),
                std::weak_ptr(interest_))
        .detach();
  }
  if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
  windows_.clear();
  answer_.get();
  return true;
}

}  // namespace sindarin::wayland
