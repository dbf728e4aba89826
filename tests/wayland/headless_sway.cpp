#include "wayland/headless_sway.hpp"

#include <fmt/format.h>

#include <cmath>
#include <csignal>
#include <sstream>

#include "support/eventually.hpp"

namespace sindarin::test {
namespace {

std::string outputs_in_a_row(const std::vector<HeadlessDesktop::Monitor>& monitors) {
  std::string lines;
  long x = 0;
  for (int number = 1; const auto& [width, height, scale] : monitors) {
    lines +=
        fmt::format("output HEADLESS-{} resolution {}x{} scale {} position {} 0\n", number++, width, height, scale, x);
    x += std::lround(width / scale);
  }
  return lines;
}

}  // namespace

HeadlessSway::HeadlessSway(const Options& options, const std::string& config, Cursor cursor) {
  install(cursor);
  home().write("sway.conf", outputs_in_a_row(options.monitors) + "input * xkb_layout " + options.layout + R"(
swaybg_command -
swaynag_command -
default_border none
default_floating_border none
floating_minimum_size -1 x -1
focus_follows_mouse no
for_window [app_id="plain"] floating enable
for_window [instance="plain"] floating enable
for_window [title="Form"] floating enable
for_window [title=".*"] focus
bindsym Mod4+a nop
exec printenv DISPLAY WAYLAND_DISPLAY SWAYSOCK > "$HOME/addresses"
)" + config + "\n");
  Setting headless = setting();
  headless.environment.insert({{"WLR_BACKENDS", "headless"},
                               {"WLR_RENDERER", "pixman"},
                               {"WLR_HEADLESS_OUTPUTS", std::to_string(options.monitors.size())}});
  sway_.emplace(Words{"sway", "-c", home().path() / "sway.conf"}, headless);
  const auto has_started = [this] { return std::ranges::count(home().read("addresses"), '\n') == 3; };
  if (!eventually([&] { return has_started() || sway_->has_ended(); }) || !has_started())
    throw std::runtime_error("sway did not start: " + sway_->errors());
  std::istringstream addresses(home().read("addresses"));
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK"}) {
    std::string value;
    std::getline(addresses, value);
    set_variable(name, value);
  }
  set_variable("XDG_CURRENT_DESKTOP", "sway");
  user_.emplace("sway_user.py", Words{options.layout}, setting());
}

HeadlessSway::~HeadlessSway() {
  // So that it removes its Xwayland's socket and lock.
  if (sway_->has_ended()) return;
  sway_->signal(SIGCONT);
  sway_->signal(SIGTERM);
  std::ignore = eventually([this] { return sway_->has_ended(); });
}

void HeadlessSway::install(Cursor look) {
  // Xcursor's header, its table of one entry, and a square image that points with its middle.
  constexpr std::uint32_t image = 0xFFFD0002;
  const std::uint32_t side = look == Cursor::Clear ? 2 : 12;
  std::vector<std::uint32_t> numbers{0x72756358, 16, 0x10000, 1, image, 24, 28, 36, image, 24, 1, side, side};
  numbers.insert(numbers.end(), {side / 2, side / 2, 0});
  numbers.insert(numbers.end(), std::size_t{side} * side, look == Cursor::Clear ? 0 : 0xFFFFFFFF);
  for (const char* theme : {"default", "Adwaita"}) {
    for (const char* cursor : {"left_ptr", "default"}) {
      home().write(fmt::format(".icons/{}/cursors/{}", theme, cursor),
                   std::string(reinterpret_cast<const char*>(numbers.data()), 4 * numbers.size()));
    }
  }
  set_variable("XCURSOR_PATH", home().path() / ".icons");
}

void HeadlessSway::command(const std::string& text) const {
  const Outcome outcome = Process({"swaymsg", "--", text}, setting()).wait();
  if (outcome.status != 0) throw std::runtime_error(text + ": " + outcome.output + outcome.errors);
}

nlohmann::json HeadlessSway::ask(const std::string& type) const {
  return nlohmann::json::parse(Process({"swaymsg", "-r", "-t", type}, setting()).wait().output);
}

void HeadlessSway::user_key(int code, bool is_down) {
  user_->ask(fmt::format("key {} {:d}", code, is_down));
}

void HeadlessSway::user_button(int code, bool is_down) {
  user_->ask(fmt::format("button {} {:d}", code, is_down));
}

void HeadlessSway::user_move_by(Point step) {
  user_->ask(fmt::format("move {} {}", step.x, step.y));
}

void HeadlessSway::kill_compositor() {
  sway_->signal(SIGKILL);
}

std::unique_ptr<HeadlessDesktop> start_sway(const HeadlessDesktop::Options& options) {
  return std::make_unique<HeadlessSway>(options);
}

}  // namespace sindarin::test
