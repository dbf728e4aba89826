#include "wayland/headless_desktop.hpp"

#include <array>

#include "base/environment.hpp"
#include "system/posix/local_socket.hpp"

namespace sindarin::test {
namespace {

Words python_with(const std::string& program, const std::string& socket, const Words& arguments) {
  Words words = {"/usr/bin/python3", "-B", environment_variable("SINDARIN_TEST_PROGRAMS") + "/" + program, socket};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

}  // namespace

AnsweringProgram::AnsweringProgram(const std::string& name, const Words& arguments, const Setting& setting)
    : process_(python_with(name, folder_.path() / "socket", arguments), setting) {
  process_.await_output("ready");
}

nlohmann::json AnsweringProgram::ask(const std::string& line) const {
  const posix::Descriptor link = posix::connect_to(folder_.path() / "socket");
  posix::write_all(link, line + "\n");
  std::string answer;
  std::array<char, 4096> piece{};
  for (ssize_t got = 0; (got = read(link.get(), piece.data(), piece.size())) > 0;)
    answer.append(piece.data(), static_cast<std::size_t>(got));
  if (answer.empty()) throw std::runtime_error("no answer to " + line + ": " + process_.errors());
  return nlohmann::json::parse(answer);
}

HeadlessDesktop::HeadlessDesktop()
    : environment_{{"HOME", home_.path()},
                   {"XDG_RUNTIME_DIR", runtime_folder().path()},
                   {"XDG_SESSION_TYPE", "wayland"},
                   {"DBUS_SESSION_BUS_ADDRESS", session_bus_.address()},
                   {"DBUS_SYSTEM_BUS_ADDRESS", system_bus_.address()},
                   {"GSETTINGS_BACKEND", "keyfile"},
                   {"LIBGL_ALWAYS_SOFTWARE", "1"},
                   {"NO_AT_BRIDGE", "1"}} {}

std::unique_ptr<Process> HeadlessDesktop::start_macro(const std::string& script, Words options) const {
  options.insert(options.end(), {"-e", script});
  return std::make_unique<Process>(sindarin_with(options), setting());
}

void HeadlessDesktop::user_tap(int code) {
  user_key(code, true);
  user_key(code, false);
}

std::unique_ptr<HeadlessDesktop> start_desktop(const HeadlessDesktop::Options& options) {
  const std::string name = environment_variable("SINDARIN_COMPOSITOR");
  if (name == "gnome") return start_gnome(options);
  if (name == "sway") return start_sway(options);
  if (name == "kwin") return start_kwin(options);
  throw std::runtime_error("SINDARIN_COMPOSITOR names no compositor: " + name);
}

HeadlessDesktop& shared_desktop() {
  static const std::unique_ptr<HeadlessDesktop> desktop = [] {
    std::unique_ptr<HeadlessDesktop> started = start_desktop();
    for (const auto& [name, value] : started->setting().environment) setenv(name.c_str(), value.c_str(), 1);
    return started;
  }();
  return *desktop;
}

}  // namespace sindarin::test
