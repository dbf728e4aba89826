#include "base/text/text.hpp"
#include "desktop/driver.hpp"
#include "desktop_options.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"

namespace sindarin::app {

Status pick_command(Arguments arguments, const Console& console) {
  const Key stop_key = parse_stop_key_only(arguments);
  const std::unique_ptr<system::ThisProcess> process = system::take_charge_of_process();
  const std::optional<Picked> picked = choose_desktop()->pick(
      *process, stop_key, [&](const Diagnostic& warning) { console.report(warning); },
      [&] { console.note(msg::click_to_pick(in_quotes(key_name(stop_key)))); });
  if (!picked) {
    console.note(msg::stopped_by_user());
    return Status::Stopped;
  }
  Console::write("Location point = " + to_text(picked->point) + "\nColor point_color = " + to_text(picked->color) +
                 "\n");
  return Status::Success;
}

}  // namespace sindarin::app
