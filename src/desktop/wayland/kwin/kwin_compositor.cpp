#include "desktop/wayland/kwin/kwin_compositor.hpp"

#include <cmath>

#include "base/diagnostics/audience.hpp"
#include "base/long_work.hpp"
#include "desktop/wayland/kwin/granting.hpp"
#include "desktop/wayland/kwin/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

wire::Display& once_granted(wire::Display& display) {
  if (!is_granted(display))
    throw NotSetUp(msg::kwin_not_granted(), by_audience(msg::run_setup(), msg::run_setup_in_terminal()));
  return display;
}

Monitor monitor_from(const wire::OutputFacts& facts) {
  // Wayland gives a scale only as a whole number. KWin's are whole steps, and it rounds the size in units.
  constexpr double steps = 120;
  const std::int64_t width = facts.is_on_its_side() ? facts.height : facts.width;
  return {.name = facts.name,
          .x = facts.place.x,
          .y = facts.place.y,
          .width = width,
          .height = facts.is_on_its_side() ? facts.width : facts.height,
          .scale = std::round(steps * static_cast<double>(width) / static_cast<double>(facts.place.width)) / steps};
}

}  // namespace

KwinCompositor::KwinCompositor(Stop& stop)
    : patience_(stop, "KWin"),
      input_(once_granted(display_), [this](const Codes& down) { watchdog_.note_down(down); }) {}

KwinCompositor::~KwinCompositor() {
  const Oversight to_the_end(Heed::Not);
  patience_.hurry();
  hearing_.stop_watching();
  FirstFailure left_to_watchdog;
  left_to_watchdog.attempt([this] { clear_up(); });
  display_.stop_reading();
}

void KwinCompositor::clear_up() {
  if (!input_.is_all_up()) input_.release(input_.held());
  global_.leave(GlobalShortcuts::Ending::Orderly);
  script_.unload();
  if (input_.is_all_up()) watchdog_.dismiss();
}

const MonitorMap& KwinCompositor::monitors() {
  if (monitors_) return *monitors_;
  std::vector<Monitor> monitors;
  for (const wire::Outputs::Output& output : outputs_.emplace(display_).all())
    monitors.push_back(monitor_from(output.facts));
  return monitors_.emplace(std::move(monitors));
}

}  // namespace sindarin::wayland::kwin
