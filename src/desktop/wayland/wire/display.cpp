#include "desktop/wayland/wire/display.hpp"

#include <poll.h>

#include "base/environment.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/wire/core.hpp"
#include "desktop/wayland/wire/library.hpp"
#include "desktop/wayland/wire/messages.hpp"
#include "system/posix/local_socket.hpp"

namespace sindarin::wayland::wire {
namespace {

wl_proxy* ask_of_display(wl_display* display, std::string_view request, const Interface& kind) {
  wl_argument made{};
  return SINDARIN_WL(proxy_marshal_array_constructor_versioned)(
      reinterpret_cast<wl_proxy*>(display), core::display().opcode_of(request).value(), &made, kind.get(), 1);
}

}  // namespace

std::string socket_path() {
  std::string path = environment_variable("WAYLAND_DISPLAY");
  if (path.empty()) path = "wayland-0";
  return path.starts_with('/') ? path : environment_variable("XDG_RUNTIME_DIR") + "/" + path;
}

Display::Display(Patience& patience) : patience_(patience) {
  const posix::Descriptor socket = posix::connect_to(socket_path());
  wl_display* const display =
      socket.is_open() ? SINDARIN_WL(display_connect_to_fd)(fcntl(socket.get(), F_DUPFD_CLOEXEC, 0)) : nullptr;
  if (display == nullptr) patience_.fail_as_lost();
  display_.reset(display, SINDARIN_WL(display_disconnect));
  registry_ = Proxy(mutex_, core::registry(), ask_of_display(display, "get_registry", core::registry()),
                    [this](const Event& event) { note_global(event); });
  reader_ = std::thread([this] { read_events(); });
  try {
    sync();
  } catch (...) {
    stop_reading();
    throw;
  }
}

Display::~Display() {
  stop_reading();
}

void Display::stop_reading() {
  quit_.writer.close();
  if (reader_.joinable()) reader_.join();
}

void Display::note_global(const Event& event) {
  if (event.name == "global") {
    globals_[event.values[0].u] = {.kind = event.values[1].s, .version = event.values[2].u};
  } else {
    globals_.erase(event.values[0].u);
  }
  if (observer_) observer_();
}

void Display::on_change_of_globals(std::function<void()> observer) {
  const Lock held = lock();
  observer_ = std::move(observer);
}

std::vector<std::uint32_t> Display::globals(const Interface& kind) {
  const Lock held = lock();
  std::vector<std::uint32_t> numbers;
  for (const auto& [number, global] : globals_) {
    if (global.kind == kind.name() && global.version >= kind.version()) numbers.push_back(number);
  }
  return numbers;
}

void Display::require(const Interface& kind) {
  if (globals(kind).empty()) throw DesktopUnavailable(msg::protocol_missing(patience_.compositor(), kind.name()));
}

Proxy Display::bind(const Interface& kind, Handler handler) {
  const Lock held = lock();
  require(kind);
  return bind(globals(kind).front(), kind, std::move(handler));
}

Proxy Display::bind(std::uint32_t global, const Interface& kind, Handler handler) {
  return registry_.make(kind, "bind", {global, kind.name(), kind.version(), NewObject{}}, std::move(handler));
}

void Display::flush() {
  SINDARIN_WL(display_flush)(display_.get());
}

bool Display::is_met_within(std::chrono::milliseconds time, const std::function<bool()>& is_met) {
  Lock held = lock();
  flush();
  news_.wait_for(held, time, [&] { return is_lost_ || is_met(); });
  if (is_lost_) patience_.fail_as_lost();
  return is_met();
}

void Display::await(const std::function<bool()>& is_met) {
  patience_.insist_on([&](std::chrono::milliseconds time) { return is_met_within(time, is_met); });
}

Proxy Display::ask_for_answer(bool& is_answered) {
  const Lock held = lock();
  return {mutex_, core::callback(), ask_of_display(display_.get(), "sync", core::callback()),
          [&is_answered](const Event&) { is_answered = true; }};
}

bool Display::try_to_sync() {
  bool is_answered = false;
  const Proxy question = ask_for_answer(is_answered);
  return patience_.hope_for(
      [&](std::chrono::milliseconds time) { return is_met_within(time, [&] { return is_answered; }); });
}

void Display::sync() {
  bool is_answered = false;
  const Proxy question = ask_for_answer(is_answered);
  await([&] { return is_answered; });
}

// True once it is ready to read more.
bool Display::pass_events_on() {
  const Lock held = lock();
  do {
    if (SINDARIN_WL(display_dispatch_pending)(display_.get()) < 0) return false;
  } while (SINDARIN_WL(display_prepare_read)(display_.get()) != 0);
  flush();
  return true;
}

void Display::read_events() {
  std::array<pollfd, 2> sources{{{.fd = SINDARIN_WL(display_get_fd)(display_.get()), .events = POLLIN},
                                 {.fd = quit_.reader.get(), .events = POLLIN}}};
  while (pass_events_on()) {
    news_.notify_all();
    TEMP_FAILURE_RETRY(poll(sources.data(), sources.size(), -1));
    if (sources[1].revents != 0) {
      SINDARIN_WL(display_cancel_read)(display_.get());
      return;
    }
    if (SINDARIN_WL(display_read_events)(display_.get()) < 0) break;
  }
  patience_.note_lost_connection();
  const Lock held = lock();
  is_lost_ = true;
  news_.notify_all();
}

}  // namespace sindarin::wayland::wire
