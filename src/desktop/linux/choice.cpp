#include <array>

#include "desktop/driver.hpp"
#include "desktop/wayland/data_control/keeper.hpp"
#include "desktop/wayland/kwin/watchdog.hpp"
#include "desktop/wayland/sway/watchdog.hpp"
#include "desktop/wayland/wayland_driver.hpp"
#include "desktop/x11/clipboard/clipboard_keeper.hpp"
#include "desktop/x11/private_desktop/keeper_process.hpp"
#include "desktop/x11/watchdog_process.hpp"
#include "desktop/x11/x11_driver.hpp"
#include "system/posix/programs/helper_process.hpp"
#include "system/posix/programs/reader_process.hpp"

namespace sindarin {

std::unique_ptr<DesktopDriver> choose_desktop() {
  std::unique_ptr<DesktopDriver> driver = wayland::find_wayland_driver();
  return driver ? std::move(driver) : std::make_unique<x11::X11Driver>();
}

void be_helper_if_asked(int count, char** arguments) {
  constexpr auto roles = std::to_array<posix::HelperRole>({
      {x11::Watchdog::process_name, x11::be_watchdog},
      {x11::Keeper::process_name, x11::keeper::serve},
      {x11::clipboard_keeper_name, x11::be_clipboard_keeper},
      {wayland::data_control::keeper_name, wayland::data_control::be_keeper},
      {wayland::sway::Watchdog::process_name, wayland::sway::be_watchdog},
      {wayland::kwin::Watchdog::process_name, wayland::kwin::be_watchdog},
      {posix::reader_process_name, posix::be_reader_process},
  });
  posix::take_role_if_asked(count, arguments, roles);
}

}  // namespace sindarin
