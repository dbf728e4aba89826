#include "desktop/wayland/kwin/xwayland_ear.hpp"

#include <sys/socket.h>
#include <xcb/xinput.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/environment.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "system/posix/user_folders.hpp"

namespace sindarin::wayland::kwin {
namespace {

// The user's comes first.
std::vector<std::filesystem::path> settings_folders() {
  std::vector folders = {posix::config_folder()};
  const std::string listed = environment_variable("XDG_CONFIG_DIRS");
  std::istringstream others(listed.empty() ? "/etc/xdg" : listed);
  for (std::string folder; std::getline(others, folder, ':');) folders.emplace_back(folder);
  return folders;
}

// KWin tells it neither on the bus nor to scripts.
std::optional<std::string> eavesdropping_setting() {
  for (const std::filesystem::path& folder : settings_folders()) {
    std::ifstream file(folder / "kwinrc");
    for (std::string line; std::getline(file, line);) {
      if (line.starts_with("XwaylandEavesdrops=") || line.starts_with("XwaylandEavesdrops["))
        return line.substr(line.find('=') + 1);
    }
  }
  return std::nullopt;
}

}  // namespace

XwaylandEar::XwaylandEar(OnPress on_press) : on_press_(std::move(on_press)) {
  try {
    connect();
  } catch (const DesktopUnavailable&) {
    return;
  }
  is_listening_ = true;
  thread_ = std::thread(&XwaylandEar::listen, this);
}

XwaylandEar::~XwaylandEar() {
  if (!thread_.joinable()) return;
  shutdown(xcb_get_file_descriptor(connection_->get()), SHUT_RDWR);
  thread_.join();
}

void XwaylandEar::connect() {
  const x11::Connection& connection = connection_.emplace(x11::users_display());
  connection.ignore_freezes();
  connection.watch_raw_events(XCB_INPUT_XI_EVENT_MASK_RAW_KEY_PRESS);
  constexpr std::uint16_t held = XCB_XKB_STATE_PART_MODIFIER_BASE;
  const xcb_xkb_select_events_details_t details{.affectState = held, .stateDetails = held};
  xcb_xkb_select_events_aux(connection.get(), XCB_XKB_ID_USE_CORE_KBD, XCB_XKB_EVENT_TYPE_STATE_NOTIFY, 0, 0, 0, 0,
                            &details);
  modifiers_ =
      connection.reply(xcb_xkb_get_state_reply, xcb_xkb_get_state(connection.get(), XCB_XKB_ID_USE_CORE_KBD))->baseMods;
}

void XwaylandEar::listen() {
  while (const x11::Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection_->get())}) {
    if (connection_->is_lock_change(*event))
      modifiers_ = reinterpret_cast<const xcb_xkb_state_notify_event_t&>(*event).baseMods;
    if (x11::kind_of(*event) != XCB_GE_GENERIC) continue;
    const auto& press = reinterpret_cast<const xcb_input_raw_key_press_event_t&>(*event);
    // Each press comes twice: from its device, and again from the master.
    if (press.deviceid != press.sourceid || press.detail >= xkb::KeyCodes().size()) continue;
    has_heard_ = true;
    on_press_(static_cast<xkb::KeyCode>(press.detail));
  }
  is_listening_ = false;
}

Eavesdropping read_eavesdropping(bool is_kwin_6) {
  const std::string choice = eavesdropping_setting().value_or(is_kwin_6 ? "Combinations" : "None");
  const bool has_all = choice == "All";
  const bool has_combinations = has_all || choice == "Combinations";
  return {.has_keys_that_type_nothing = has_all || (is_kwin_6 && (has_combinations || choice == "Modifiers")),
          .has_combinations = has_combinations,
          .has_all = has_all};
}

}  // namespace sindarin::wayland::kwin
