#include "support/x_server.hpp"

#include <algorithm>
#include <stdexcept>

#include "desktop/x11/windows/top_level.hpp"
#include "support/eventually.hpp"
#include "support/x_client.hpp"

namespace sindarin::test {
namespace {

Words with(Words first, const Words& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

}  // namespace

XServer::XServer(const Words& options)
    : process_(
          with({"Xvfb", "-noreset", "-nolisten", "tcp", "-displayfd", "1", "-screen", "0", "800x600x24"}, options)) {
  process_.await_output("\n");
  display_ = ":" + lines_of(process_.output()).front();
}

std::string XServer::run_tool(const Words& command) const {
  const Outcome outcome = Process(command, setting()).wait();
  if (outcome.status != 0) throw std::runtime_error(command.front() + " failed: " + outcome.errors);
  return outcome.output;
}

Outcome XServer::run_script(const std::string& script, const Words& options) const {
  return start_script(script, options)->wait();
}

std::unique_ptr<Process> XServer::start_script(const std::string& script, const Words& options) const {
  Setting with_script = setting();
  with_script.input = script;
  return std::make_unique<Process>(sindarin_with(with(with({"run"}, options), {"-"})), with_script);
}

void await_window_manager(const XServer& server) {
  const x11::Connection connection({.name = server.display()});
  const x11::WindowManagerProbe probe(connection);
  if (!eventually([&] { return probe.has_answered(); })) throw std::runtime_error("no window manager answers");
}

std::unique_ptr<Process> start_openbox(const XServer& server) {
  auto openbox = std::make_unique<Process>(Words{"openbox", "--sm-disable"}, server.setting());
  await_window_manager(server);
  return openbox;
}

std::unique_ptr<Process> start_gtk(const XServer& server, const std::string& program, const std::string& argument) {
  Setting setting = server.setting();
  setting.environment.insert(
      {{"NO_AT_BRIDGE", "1"}, {"GSETTINGS_BACKEND", "memory"}, {"DBUS_SESSION_BUS_ADDRESS", "disabled:"}});
  // Only the system's own Python has its GTK bindings.
  auto process = std::make_unique<Process>(
      Words{"/usr/bin/python3", project_path("tests/programs/" + program), argument}, setting);
  process->await_output("ready\n");
  return process;
}

Terminal::Terminal(const XServer& server)
    : process_({"xterm", "-u8", "-geometry", "120x40+0+0", "-e", "sh", "-c", "stty raw -echo; exec cat >received"},
               {.environment = server.setting().environment, .folder = folder_.path()}) {
  XClient client(server.display());
  const bool ready = eventually(
      [&] { return std::filesystem::exists(folder_.path() / "received") && client.is_pointer_over_a_window(); });
  if (!ready) throw std::runtime_error("xterm did not start: " + process_.errors());
}

std::string Terminal::await_lines(std::size_t count) const {
  std::string text;
  [[maybe_unused]] const bool complete = eventually([&] {
    text = received();
    return static_cast<std::size_t>(std::ranges::count(text, '\r')) >= count;
  });
  return text;
}

}  // namespace sindarin::test
