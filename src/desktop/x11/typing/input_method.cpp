#include "desktop/x11/typing/input_method.hpp"

#include <filesystem>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "desktop/x11/typing/messages.hpp"
#include "desktop/x11/windows/window_tree.hpp"
#include "system/posix/user_folders.hpp"

namespace sindarin::x11 {
namespace {

using namespace std::chrono_literals;
using posix::Bus;

// In place of an IBus engine's name.
constexpr std::string_view fcitx = "Fcitx";

Bus::Method of_ibus(const char* name) {
  return {"org.freedesktop.IBus", "/org/freedesktop/IBus", "org.freedesktop.IBus", name};
}

Bus::Method of_fcitx(const char* name) {
  return {"org.fcitx.Fcitx5", "/controller", "org.fcitx.Fcitx.Controller1", name};
}

bool has_fcitx(const Connection& connection) {
  const auto asked = xcb_get_selection_owner(connection.get(), connection.atom("@server=fcitx"));
  return connection.reply(xcb_get_selection_owner_reply, asked)->owner != XCB_NONE;
}

// IBus has a bus of its own, whose address it leaves in a file named after the machine and the display.
std::unique_ptr<Bus> open_ibus(const DisplayAddress& display) {
  const std::string setting = "IBUS_ADDRESS";
  const bool is_users = display.cookie.empty();
  if (auto bus = Bus::open(is_users ? environment_variable(setting.c_str()) : "")) return bus;
  const std::string screen = display.name.substr(display.name.rfind(':') + 1);
  const std::string wayland = is_users ? environment_variable("WAYLAND_DISPLAY") : "";
  const std::string ending = "-unix-" + (wayland.empty() ? screen.substr(0, screen.find('.')) : wayland);
  const std::filesystem::path folder = posix::config_folder() / "ibus/bus";
  std::error_code missing;
  for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(folder, missing)) {
    if (!file.path().string().ends_with(ending)) continue;
    const std::string text = read_bytes(open_to_read(file).get(), file.path(), 1U << 16U);
    const std::size_t line = text.find("\n" + setting + "=");
    if (line == std::string::npos) continue;
    const std::size_t start = line + setting.size() + 2;
    if (auto bus = Bus::open(text.substr(start, text.find('\n', start) - start))) return bus;
  }
  return nullptr;
}

void turn_on(Bus& bus, const std::string& name) {
  if (name == fcitx) {
    bus.call(of_fcitx("Activate"));
  } else {
    bus.call(of_ibus("SetGlobalEngine"), {name});
  }
}

void await_answer(Bus& bus) {
  const auto give_up = std::chrono::steady_clock::now() + 1s;
  while (!bus.poll() && std::chrono::steady_clock::now() < give_up) {
  }
}

}  // namespace

bool InputMethod::connect() {
  if (bus_) return true;
  if (std::chrono::steady_clock::now() < next_search_) return false;
  next_search_ = std::chrono::steady_clock::now() + 1s;
  is_fcitx_ = has_fcitx(connection_);
  bus_ = is_fcitx_ ? Bus::open_session() : open_ibus(display_);
  return bus_ != nullptr;
}

void InputMethod::begin(Step step) {
  step_ = step;
  step_began_ = std::chrono::steady_clock::now();
}

void InputMethod::fail_as_staying() {
  bring_back();
  throw Failure(msg::input_method_stays(is_fcitx_ ? fcitx : "IBus"), msg::switch_input_method());
}

void InputMethod::ask() {
  bus_->call(is_fcitx_ ? of_fcitx("State") : of_ibus("GetGlobalEngine"));
  begin(Step::Asking);
}

void InputMethod::take_answer(const Bus::Answer& answer) {
  // Asked any sooner, it would seem to be off, and come on in the middle of the text.
  if (step_ == Step::ComingBack) {
    ask();
    return;
  }
  if (step_ == Step::TurningOff) {
    if (answer.is_error) fail_as_staying();
    begin(Step::OutOfTheWay);
    return;
  }
  // IBus gives the name of a type and then that of its engine; those of plain layouts start alike.
  const std::vector<std::string>& values = answer.values;
  const bool composes =
      is_fcitx_ ? values == std::vector<std::string>{"2"} : values.size() > 1 && !values[1].starts_with("xkb:");
  if (answer.is_error && values.empty()) bus_.reset();
  if (answer.is_error || !composes) {
    begin(Step::OutOfTheWay);
    return;
  }
  turned_off_ = is_fcitx_ ? fcitx : values[1];
  watchdog_.set_input_method(turned_off_);
  if (is_fcitx_) {
    bus_->call(of_fcitx("Deactivate"));
  } else {
    bus_->call(of_ibus("SetGlobalEngine"), {"xkb:us::eng"});  // It passes on the keys of any layout.
  }
  begin(Step::TurningOff);
}

bool InputMethod::set_aside() {
  catch_up_.reset();
  caught_up_at_.reset();
  if (step_ == Step::Idle) {
    if (!connect()) return true;
    ask();
  }
  while (step_ != Step::OutOfTheWay) {
    const std::optional<Bus::Answer> answer = bus_->poll();
    if (answer) {
      take_answer(*answer);
    } else if (std::chrono::steady_clock::now() > step_began_ + CatchUp::patience) {
      fail_as_staying();
    } else {
      return false;
    }
  }
  return true;
}

bool InputMethod::may_come_back() {
  // A program that has read a key may still be handing it to the method, which gives no sign of having had it.
  constexpr auto handing_over = 100ms;
  if (turned_off_.empty()) return true;
  if (!catch_up_) catch_up_.emplace(display_, std::array{find_focus(connection_).window});
  if (!caught_up_at_ && catch_up_->is_done_in_time()) caught_up_at_ = std::chrono::steady_clock::now();
  return caught_up_at_ && std::chrono::steady_clock::now() > *caught_up_at_ + handing_over;
}

void InputMethod::bring_back() {
  catch_up_.reset();
  if (step_ != Step::ComingBack) step_ = Step::Idle;
  if (turned_off_.empty()) return;
  turn_on(*bus_, std::exchange(turned_off_, ""));
  watchdog_.set_input_method("");
  begin(Step::ComingBack);
}

void InputMethod::bring_back(const DisplayAddress& display, const std::string& name) {
  const std::unique_ptr<Bus> bus = name == fcitx ? Bus::open_session() : open_ibus(display);
  if (!bus) return;
  turn_on(*bus, name);
  await_answer(*bus);
}

InputMethod::~InputMethod() {
  if (step_ == Step::ComingBack) await_answer(*bus_);
}

}  // namespace sindarin::x11
