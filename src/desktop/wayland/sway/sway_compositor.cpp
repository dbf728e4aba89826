#include "desktop/wayland/sway/sway_compositor.hpp"

#include <cmath>

namespace sindarin::wayland::sway {
namespace {

Monitor to_monitor(const wire::OutputFacts& facts, double scale) {
  // sway rounds a monitor's size in units down, and no window or pointer gets to the pixels that are left over.
  const auto in_reach = [scale](std::int64_t pixels, std::int64_t units) {
    return std::min(pixels, static_cast<std::int64_t>(std::ceil((static_cast<double>(units) * scale) - 0.25)));
  };
  return {.name = facts.name,
          .x = facts.place.x,
          .y = facts.place.y,
          .width = in_reach(facts.is_on_its_side() ? facts.height : facts.width, facts.place.width),
          .height = in_reach(facts.is_on_its_side() ? facts.width : facts.height, facts.place.height),
          .scale = scale};
}

}  // namespace

SwayCompositor::SwayCompositor(const std::string& socket, Stop& stop)
    : patience_(stop, "sway"),
      ipc_(socket, patience_),
      bindings_(socket, patience_, Ledger(socket)),
      windows_(ipc_, changes_, [this]() -> const MonitorMap& { return monitors(); }) {
  listener_.emplace(
      socket, patience_, changes_,
      EventListener::Handlers{.on_binding = [this](const std::string& command) { shortcuts_.hear(command); },
                              .on_bindings_lost = [this] { bindings_.bind_again(); },
                              .on_new_mode_or_layout = [this] { bindings_.extend_to_new_modes_and_groups(); }});
}

SwayCompositor::~SwayCompositor() {
  const Oversight to_the_end(Heed::Not);
  FirstFailure left_to_watchdog;
  left_to_watchdog.attempt([this] { clear_up(); });
  listener_.reset();
  display_.stop_reading();
}

void SwayCompositor::clear_up() {
  const bool had_keyboard = keys_.unplug();
  patience_.hurry();
  listener_.reset();
  display_.sync();
  if (had_keyboard) give_seat_a_keyboard(display_, ipc_);
  bindings_.set({});
  if (watchdog_.buttons_down() == 0) watchdog_.dismiss();
}

const wire::Outputs& SwayCompositor::outputs() {
  return outputs_ ? *outputs_ : outputs_.emplace(display_);
}

const MonitorMap& SwayCompositor::monitors() {
  if (monitors_) return *monitors_;
  const std::span<const wire::Outputs::Output> all = outputs().all();
  // Wayland gives a scale only as a whole number.
  std::map<std::string, double> scales;
  for (const Json& output : ipc_.ask(Ipc::Type::Outputs)) scales[text_of(output, "name")] = number_of(output, "scale");
  std::vector<Monitor> monitors;
  for (const wire::Outputs::Output& output : all) {
    const double scale = scales[output.facts.name];
    monitors.push_back(to_monitor(output.facts, scale > 0 ? scale : 1));
  }
  return monitors_.emplace(std::move(monitors));
}

PointerPort& SwayCompositor::pointer() {
  if (pointer_) return *pointer_;
  return pointer_.emplace(
      display_, users_keymap_.seat(), [this]() -> const wire::Outputs& { return outputs(); }, bindings_, watchdog_,
      windows_, changes_);
}

ScreenPort& SwayCompositor::screen() {
  return screen_ ? *screen_ : screen_.emplace(display_, outputs(), monitors(), pointer_);
}

ClipboardPort& SwayCompositor::clipboard() {
  return clipboard_ ? *clipboard_ : clipboard_.emplace(display_, users_keymap_.seat());
}

}  // namespace sindarin::wayland::sway
