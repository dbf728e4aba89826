#include "desktop/x11/doctor.hpp"

#include <xcb/damage.h>
#include <xcb/randr.h>
#include <xcb/record.h>
#include <xcb/xtest.h>

#include <algorithm>

#include "desktop/messages.hpp"
#include "desktop/x11/connection/messages.hpp"
#include "desktop/x11/connection/xcb_xkb.hpp"
#include "desktop/x11/devices/layout_names.hpp"
#include "desktop/x11/input/messages.hpp"
#include "desktop/x11/listening/stop_key.hpp"
#include "desktop/x11/messages.hpp"
#include "desktop/x11/private_desktop/private_desktop.hpp"
#include "desktop/x11/screen/root_screen.hpp"
#include "desktop/x11/typing/spare_keys.hpp"
#include "desktop/x11/windows/top_level.hpp"
#include "system/messages.hpp"
#include "system/posix/programs/messages.hpp"

#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "system/posix/messages.hpp"
#include "system/posix/shared_library.hpp"

namespace sindarin::x11 {
namespace {

using system::Finding;
using Verdict = Finding::Verdict;

Finding examine_display(const Connection& connection, const std::string& name) {
  const xcb_setup_t* setup = xcb_get_setup(connection.get());
  const std::string vendor = printable({xcb_setup_vendor(setup), setup->vendor_len});
  const int depth = connection.screen().root_depth;
  return {.verdict = depth >= 24 ? Verdict::Fine : Verdict::Limited,
          .subject = msg::about_display(),
          .fact = msg::display_is(printable(name), vendor, depth),
          .advice = depth >= 24 ? Message{} : msg::colours_are_rounded()};
}

// It would not have got this far without the first two.
Finding examine_extensions(const Connection& connection, const std::string& name) {
  if (!connection.has(xcb_test_id)) {
    return {Verdict::Broken, msg::about_extensions(), msg::extension_missing(in_quotes(name), "XTEST"),
            msg::enable_extension()};
  }
  if (!connection.has(xcb_randr_id)) {
    return {Verdict::Limited, msg::about_extensions(), msg::extension_missing(in_quotes(name), "RANDR"),
            msg::monitors_unknown()};
  }
  return {Verdict::Fine, msg::about_extensions(), to_message("XKEYBOARD, XInput 2, XTEST, RANDR")};
}

Finding examine_sight(const Connection& connection, const std::string& name) {
  if (!connection.has(xcb_damage_id))
    return {Verdict::Limited, msg::about_sight(), msg::extension_missing(in_quotes(name), "DAMAGE"), msg::waits_poll()};
  if (!Grabber(connection).can_share_memory())
    return {Verdict::Limited, msg::about_sight(), msg::no_shared_memory(), msg::search_small_regions()};
  return {Verdict::Fine, msg::about_sight(), to_message("MIT-SHM, DAMAGE")};
}

Finding examine_recording(const Connection& connection, const std::string& name) {
  if (connection.has(xcb_record_id)) return {Verdict::Fine, msg::about_recording(), to_message("RECORD")};
  return {Verdict::Limited, msg::about_recording(), msg::extension_missing(in_quotes(name), "RECORD"),
          msg::enable_extension()};
}

Finding examine_layouts(const Connection& connection, const DeviceFamily& keyboards) {
  const std::string in_use = layout_names(connection, keyboards.master);
  for (const DeviceId device : keyboards.physical) {
    const std::string other = layout_names(connection, device);
    if (other != in_use)
      return {Verdict::Limited, msg::about_layouts(), msg::layouts_differ(in_use, other), msg::make_layouts_agree()};
  }
  return {Verdict::Fine, msg::about_layouts(), to_message(in_use)};
}

Finding examine_typing(const Connection& connection, const DeviceFamily& keyboards) {
  const auto controls =
      connection.reply(xcb_xkb_get_controls_reply, xcb_xkb_get_controls(connection.get(), keyboards.master));
  if (drops_quick_keys(controls->enabledControls)) {
    return {Verdict::Limited, msg::about_typing(), msg::keys_are_filtered(), msg::turn_off_key_filters_in_terminal()};
  }
  const std::size_t room = SpareKeys(connection).codes().count() * 2;
  if (room == 0)
    return {Verdict::Limited, msg::about_typing(), msg::room_for_characters(room), msg::free_some_keycodes()};
  return {Verdict::Fine, msg::about_typing(), msg::room_for_characters(room)};
}

Finding examine_stop_key(const Connection& connection, Key key) {
  const std::string name = in_quotes(key_name(key));
  if (is_on_a_keyboard(connection, key)) return {Verdict::Fine, msg::about_stop_key(), msg::stop_key_is(name)};
  return {Verdict::Limited, msg::about_stop_key(), msg::stop_key_absent(name), msg::choose_stop_key_in_terminal()};
}

Finding examine_helper(HelperProgram helper, const Message& purpose) {
  const Message subject = to_message(helper.name);
  if (const auto path = posix::find_program(std::string(helper.name)))
    return {Verdict::Fine, subject, to_message(printable(*path))};
  return {Verdict::Limited, subject, msg::not_installed(purpose),
          msg::install_package_in_terminal(helper.debian_package)};
}

}  // namespace

std::vector<Finding> missing_libraries() {
  using namespace posix::libraries;
  std::vector<Finding> findings;
  for (const auto& [file, package] :
       {std::pair(xkbcommon, "libxkbcommon0"), {imdkit, "libxcb-imdkit1"}, {png, "libpng16-16"}}) {
    if (!posix::SharedLibrary(file).is_loaded())
      findings.push_back({Verdict::Broken, to_message(package), msg::library_missing(file),
                          msg::install_package_in_terminal(package)});
  }
  return findings;
}

std::vector<Finding> examine_private_desktop() {
  return {examine_helper(hidden_server, to_message("--private-desktop=hidden")),
          examine_helper(nested_server, to_message("--private-desktop=window")),
          examine_helper(window_manager, to_message("--private-desktop"))};
}

std::vector<Finding> examine_display_and_programs(const DisplayAddress& display, Key stop_key) {
  std::vector<Finding> findings = missing_libraries();
  if (!findings.empty()) return findings;
  try {
    Connection connection(display);
    connection.require_raw_events();
    findings.push_back(examine_display(connection, display.name));
    findings.push_back(examine_extensions(connection, display.name));
    findings.push_back({Verdict::Fine, msg::about_monitors(), to_message(describe(RootScreen(connection).monitors()))});
    findings.push_back(examine_sight(connection, display.name));
    findings.push_back({Verdict::Fine, msg::about_windows(),
                        has_window_manager(connection) ? msg::through_manager() : msg::without_manager()});
    findings.push_back(examine_recording(connection, display.name));
    const DeviceFamily keyboards = find_keyboards(connection);
    findings.push_back(examine_layouts(connection, keyboards));
    findings.push_back(examine_typing(connection, keyboards));
    findings.push_back(keyboards.is_of_xwayland ? Finding{Verdict::Broken, msg::about_stop_key(), msg::xwayland_alone(),
                                                          msg::name_the_compositor()}
                                                : examine_stop_key(connection, stop_key));
  } catch (const DesktopUnavailable& failure) {
    findings.push_back({Verdict::Broken, msg::about_display(), failure.message(), failure.hint()});
  }
  std::ranges::copy(examine_private_desktop(), std::back_inserter(findings));
  return findings;
}

}  // namespace sindarin::x11
