#include "backends/x11/doctor.hpp"
#include "backends/x11/picker.hpp"

#include "base/catalogue/program.hpp"
#include "base/text.hpp"
#include "desktop_options.hpp"
#include "subcommands.hpp"

namespace sindarin::app {

Status pick_command(Arguments arguments, const Console& console) {
  const Key stop_key = parse_stop_key_only(arguments);
  if (x11::is_wayland_desktop()) console.report(wayland_warning());
  require_on_keyboard(stop_key);
  posix::SignalStop stop;
  const auto listener = listen_on_users_display(stop_key, stop);
  x11::Picker picker(users_display(), stop);
  console.note(msg::click_to_pick(in_quotes(key_name(stop_key))));
  const std::optional<x11::Picked> picked = picker.wait_for_click();
  if (!picked) {
    console.note(msg::stopped_by_user());
    return Status::Stopped;
  }
  Console::write("Location point = " + to_text(picked->point) + "\nColor point_color = " + to_text(picked->color) +
                 "\n");
  return Status::Success;
}

}  // namespace sindarin::app
