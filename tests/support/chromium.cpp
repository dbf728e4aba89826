#include "support/chromium.hpp"

#include <unistd.h>

#include <stdexcept>

#include "desktop/x11/windows/top_level.hpp"
#include "support/eventually.hpp"
#include "support/x_client.hpp"

namespace sindarin::test {
namespace {

// It reports on its console, which Chromium copies to standard error. The text goes as hexadecimal UTF-8.
constexpr std::string_view text_area_page = R"(<!doctype html><meta charset="utf-8"><title>Text area</title>
<textarea id="area" spellcheck="false" style="position: fixed; inset: 0; resize: none"></textarea>
<script>
  const hex = text => Array.from(new TextEncoder().encode(text), byte => byte.toString(16).padStart(2, "0")).join("");
  area.addEventListener("input", () => console.log("holds<" + hex(area.value) + ">"));
  area.focus();
  area.addEventListener("keydown", () => console.log("hears keys"), {once: true});
</script>)";

Words chromium_command(const Folder& folder, const std::string& script) {
  const std::string page = folder.write("page.html", std::string(text_area_page) + "<script>" + script + "</script>");
  Words command = {"chromium",
                   "--ozone-platform=x11",
                   "--disable-gpu",
                   "--disable-quic",
                   "--no-first-run",
                   "--disable-background-networking",
                   "--disable-component-update",
                   "--disable-sync",
                   "--disable-extensions",
                   "--disable-dev-shm-usage",
                   "--no-proxy-server",
                   "--host-resolver-rules=MAP * ~NOTFOUND",
                   "--password-store=basic",
                   "--enable-logging=stderr",
                   "--test-type",  // No bar of warnings above the page.
                   "--window-position=0,0",
                   "--window-size=800,600",
                   "--user-data-dir=" + (folder.path() / "profile").string(),
                   "--app=file://" + page};
  if (geteuid() == 0) command.emplace_back("--no-sandbox");
  return command;
}

Setting chromium_setting(const XServer& server, const Folder& folder) {
  Setting setting = server.setting();
  setting.environment.insert({{"NO_AT_BRIDGE", "1"},
                              {"GSETTINGS_BACKEND", "memory"},
                              {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                              {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"},
                              {"TMPDIR", folder.path()}});
  return setting;
}

}  // namespace

Chromium::Chromium(const XServer& server, const std::string& script)
    : process_(chromium_command(folder_, script), chromium_setting(server, folder_)) {
  const x11::Connection connection({.name = server.display()});
  XClient user(server.display());
  const auto hears_keys = [&] {
    for (const WindowInfo& window : x11::with_titles(connection, x11::top_level_windows(connection))) {
      if (window.title == "Text area") x11::ask_to_activate(connection, static_cast<xcb_window_t>(window.id));
    }
    // A page that has the focus may still be given no input until it has been shown.
    user.xtest_tap("Control_L");
    return eventually([&] { return process_.errors().find("hears keys") != std::string::npos; },
                      std::chrono::seconds(1));
  };
  if (!eventually([&] { return process_.has_ended() || hears_keys(); }, std::chrono::seconds(180)) || !hears_keys())
    throw std::runtime_error("Chromium did not start: " + process_.errors());
}

std::string Chromium::text() const {
  constexpr std::string_view opening = "holds<";
  const std::string log = process_.errors();
  // The last line may be half written.
  const std::size_t start = log.rfind(opening, log.rfind('\n'));
  if (start == std::string::npos) return "";
  std::string text;
  for (std::size_t at = start + opening.size(); log.at(at) != '>'; at += 2)
    text += static_cast<char>(std::stoi(log.substr(at, 2), nullptr, 16));
  return text;
}

std::string Chromium::await_ending(const std::string& ending) const {
  std::string held;
  [[maybe_unused]] const bool has_come = eventually([&] { return (held = text()).ends_with(ending); });
  return held;
}

}  // namespace sindarin::test
