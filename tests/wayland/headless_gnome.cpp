#include "wayland/headless_gnome.hpp"

#include <csignal>

#include "base/text/text.hpp"
#include "support/eventually.hpp"

namespace sindarin::test {

HeadlessGnome::HeadlessGnome(Options options) : options_(std::move(options)) {
  set_variable("XDG_CURRENT_DESKTOP", "GNOME");
  set_variable("WAYLAND_DISPLAY", "wayland-0");
  home().write(".config/glib-2.0/settings/keyfile",
               "[org/gnome/desktop/input-sources]\nsources=[('xkb', '" + options_.layout + R"(')]
[org/gnome/desktop/interface]
enable-animations=false
enable-hot-corners=false
[org/gnome/desktop/background]
picture-options='none'
[org/gnome/desktop/notifications]
show-banners=false
[org/gnome/mutter]
experimental-features=['scale-monitor-framebuffer']
[org/gnome/shell]
welcome-dialog-last-shown-version='999'
)");
  // Without logind, WirePlumber quits unless its Bluetooth part is off.
  home().write(".config/wireplumber/bluetooth.lua.d/90-enable-all.lua", "");
  pipewire_.emplace(Words{"pipewire"}, setting());
  if (!eventually([this] { return exists(runtime_folder().path() / "pipewire-0"); }))
    throw std::runtime_error("PipeWire did not start: " + pipewire_->errors());
  wireplumber_.emplace(Words{"wireplumber"}, setting());
}

void HeadlessGnome::install_extension() const {
  const std::string version = Process({"gnome-shell", "--version"}, setting()).wait().output;
  // In a process of its own, since it goes by the environment.
  const Outcome outcome =
      Process({"/proc/self/exe", "--install-gnome-extension", version.substr(version.rfind(' ') + 1)}, setting())
          .wait();
  if (outcome.status != 0) throw std::runtime_error("cannot install the extension: " + outcome.errors);
}

void HeadlessGnome::log_in() {
  user_.reset();
  shell_.reset();
  Words command = {"gnome-shell", "--wayland", "--headless", "--wayland-display", "wayland-0"};
  std::string scales = "scales";
  for (const Monitor& monitor : options_.monitors) {
    command.insert(command.end(),
                   {"--virtual-monitor", std::to_string(monitor.width) + "x" + std::to_string(monitor.height)});
    add_to_list(scales, std::to_string(monitor.scale), " ");
  }
  shell_.emplace(command, setting());
  shell_->await_errors("GNOME Shell started");
  const std::string log = shell_->errors();
  const std::size_t display = log.find(':', log.find("Using public X11 display"));
  set_variable("DISPLAY", log.substr(display, log.find(',', display) - display));
  for (const auto& file : std::filesystem::directory_iterator(runtime_folder().path())) {
    if (file.path().filename().string().starts_with(".mutter-Xwaylandauth")) set_variable("XAUTHORITY", file.path());
  }
  user_.emplace("gnome_user.py", Words{}, setting());
  if (std::ranges::any_of(options_.monitors, [](const Monitor& monitor) { return monitor.scale != 1; }))
    user_->ask(scales);
  // A headless seat has no keyboard or mouse until each has been used.
  user_tap(KEY_LEFTSHIFT);
  user_move_by({400, 300});
  if (!eventually([this] { return user_->ask("leave_overview").get<bool>(); }))
    throw std::runtime_error("GNOME stays in its overview");
}

Outcome HeadlessGnome::run_with_answer(const std::string& script, bool is_allowed, const Receiver& in_front) {
  // Nothing tells when the dialog is ready for a Tab, and without that Enter denies.
  for (int tries_left = is_allowed ? 5 : 0;; --tries_left) {
    const bool had_focus = eventually([&] { return in_front.has_focus(); });
    const std::unique_ptr<Process> macro = start_macro(script);
    macro->await_errors("GNOME is asking");
    if (!had_focus || !eventually([&] { return !in_front.has_focus(); }))
      throw std::runtime_error("no dialog opened: " + shell_->errors());
    if (is_allowed) user_tap(KEY_TAB);
    user_tap(KEY_ENTER);
    Outcome outcome = macro->wait();
    if (outcome.status == 0 || tries_left == 0) return outcome;
  }
}

void HeadlessGnome::user_key(int code, bool is_down) {
  user_->ask("key " + std::to_string(code) + (is_down ? " 1" : " 0"));
}

void HeadlessGnome::user_button(int code, bool is_down) {
  user_->ask("button " + std::to_string(code) + (is_down ? " 1" : " 0"));
}

void HeadlessGnome::user_move_by(Point step) {
  user_->ask("move " + std::to_string(step.x) + " " + std::to_string(step.y));
}

void HeadlessGnome::allow_inhibitor(const Receiver& program) {
  const bool is_asked = eventually([&] { return !program.has_focus(); });
  user_tap(KEY_ENTER);
  // The dialog gives the keys back at once, but takes clicks until it has faded.
  const Point before = program.pointer();
  auto has_the_pointer = [&, step = 1]() mutable {
    user_move_by({step = -step, 0});
    return program.pointer() != before;
  };
  if (!is_asked || !eventually([&] { return program.has_focus(); }) || !eventually(has_the_pointer))
    throw std::runtime_error("the inhibitor was not allowed");
}

void HeadlessGnome::kill_compositor() {
  shell_->signal(SIGKILL);
}

std::unique_ptr<HeadlessDesktop> start_gnome(const HeadlessDesktop::Options& options) {
  auto gnome = std::make_unique<HeadlessGnome>(options);
  gnome->install_extension();
  gnome->log_in();
  const Receiver in_front(*gnome, {});
  const Outcome first = gnome->run_with_answer("print pressed('shift')", true, in_front);
  if (first.status != 0) throw std::runtime_error(first.errors + gnome->shell().errors());
  return gnome;
}

}  // namespace sindarin::test
