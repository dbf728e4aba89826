#include "desktop/wayland/sway/x11_keys.hpp"

#include <thread>

#include "desktop/unavailable.hpp"
#include "desktop/x11/devices/devices.hpp"

namespace sindarin::wayland::sway {

struct X11Keys::Link {
  xkb::KeyCodes ask() {
    if (is_broken) return {};
    try {
      if (!connection) connection.emplace(display);
      return x11::to_key_codes(connection->reply(xcb_query_keymap_reply, xcb_query_keymap(connection->get()))->keys);
    } catch (const DesktopUnavailable&) {
      // One that has been restarted is worth another try.
      is_broken = !connection;
      connection.reset();
      return {};
    }
  }

  x11::DisplayAddress display = x11::users_display();
  std::optional<x11::Connection> connection;
  bool is_broken = false;
};

std::optional<xkb::KeyCodes> X11Keys::down() {
  const auto comes_within = [this](int milliseconds) {
    return answer_.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
  };
  if (!link_) link_ = std::make_shared<Link>();
  // An answer that came while nobody waited may be old.
  if (!answer_.valid() || comes_within(0)) {
    // On another thread, since xcb would wait for ever for an Xwayland that has hung.
    std::packaged_task<xkb::KeyCodes()> asking([link = link_] { return link->ask(); });
    answer_ = asking.get_future();
    std::thread(std::move(asking)).detach();
  }
  return comes_within(20) ? std::optional(answer_.get()) : std::nullopt;
}

}  // namespace sindarin::wayland::sway
