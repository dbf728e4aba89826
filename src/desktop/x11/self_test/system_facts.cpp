#include "desktop/x11/self_test/system_facts.hpp"

#include <sys/utsname.h>

#include <charconv>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/x11/connection/monitors.hpp"
#include "desktop/x11/devices/layout_names.hpp"
#include "desktop/x11/self_test/messages.hpp"
#include "desktop/x11/windows/top_level.hpp"

namespace sindarin::x11 {
namespace {

// The rest of the line that starts so. Empty if none does.
std::string setting_in(const std::string& lines, const std::string& start) {
  const std::size_t line = ("\n" + lines).find("\n" + start);
  if (line == std::string::npos) return "";
  const std::size_t first = line + start.size();
  return std::string(trim(lines.substr(first, lines.find('\n', first) - first)));
}

std::string name_of_distribution() try {
  const std::string path = "/etc/os-release";
  std::string name = setting_in(read_bytes(open_to_read(path).get(), path, 1U << 16U), "PRETTY_NAME=");
  std::erase(name, '"');
  return printable(name);
} catch (const Failure&) {
  return "";
}

std::string name_of_system() {
  utsname kernel{};
  uname(&kernel);
  // What follows the numbers may name whoever built it.
  const std::string release = kernel.release;
  std::string name = name_of_distribution();
  add_to_list(name, "Linux " + release.substr(0, release.find_first_not_of("0123456789.")));
  return name;
}

Message name_of_manager(const Connection& connection) {
  if (!has_window_manager(connection)) return msg::no_manager();
  const std::vector<WindowInfo> named =
      with_titles(connection, connection.numbers_property(connection.root(), "_NET_SUPPORTING_WM_CHECK"));
  return to_message(named.empty() ? "?" : printable(named.front().title));
}

// X has one scale for all monitors, which desktops publish as the density of their fonts.
int scale_in_percent(const Connection& connection) {
  const auto resources =
      connection.reply(xcb_get_property_reply, connection.ask_property(connection.root(), "RESOURCE_MANAGER"));
  const std::string density =
      setting_in({static_cast<const char*>(xcb_get_property_value(resources.get())), resources->value_len}, "Xft.dpi:");
  std::int16_t dots_per_inch = 96;
  std::from_chars(density.data(), density.data() + density.size(), dots_per_inch);
  return dots_per_inch * 100 / 96;
}

}  // namespace

std::vector<SystemFact> facts_of_system(const Connection& connection) {
  const xcb_setup_t* setup = xcb_get_setup(connection.get());
  const std::string server = printable({xcb_setup_vendor(setup), setup->vendor_len});
  std::vector<SystemFact> facts = {
      {msg::about_system(), to_message(name_of_system())},
      {msg::about_display(), msg::server_is(server, setup->release_number, connection.screen().root_depth)},
      {msg::about_manager(), name_of_manager(connection)},
      {msg::about_layouts(), to_message(layout_names(connection, find_keyboards(connection).master))}};
  for (const Region& monitor : read_monitors(connection))
    facts.push_back({msg::about_monitors(), msg::monitor_at_scale(to_text(monitor), scale_in_percent(connection))});
  return facts;
}

}  // namespace sindarin::x11
