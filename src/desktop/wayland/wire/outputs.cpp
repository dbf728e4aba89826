#include "desktop/wayland/wire/outputs.hpp"

#include <algorithm>

#include "desktop/unavailable.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "desktop/wayland/wire/core.hpp"

namespace sindarin::wayland::wire {

Outputs::Outputs(Display& display) : display_(display) {
  const std::vector<std::uint32_t> globals = display.globals(core::output());
  const Proxy manager = display.bind(core::xdg_output_manager());
  for (const std::uint32_t global : globals) {
    Followed& each = followed_.emplace_back();
    const auto handler = [this, &each](const Event& event) { note(each, event); };
    each.output = display.bind(global, core::output(), handler);
    each.logical = manager.make(core::xdg_output(), "get_xdg_output", {NewObject{}, each.output}, handler);
  }
  display.sync();

  const Display::Lock lock = display.lock();
  for (Followed& each : followed_) {
    each.first = each.latest;
    if (!each.latest.place.empty()) all_.push_back({.facts = each.latest, .proxy = &each.output});
  }
  std::ranges::stable_sort(
      all_, {}, [](const Output& each) { return std::abs(each.facts.place.x) + std::abs(each.facts.place.y); });
  const auto compare = [this, globals] {
    if (display_.globals(core::output()) != globals) note_change();
  };
  compare();
  display.on_change_of_globals(compare);
}

void Outputs::note(Followed& followed, const Event& event) {
  constexpr std::uint32_t current_mode = 1;
  OutputFacts& facts = followed.latest;
  if (event.name == "geometry") {
    facts.transform = event.values[7].i;
  } else if (event.name == "mode" && (event.values[0].u & current_mode) != 0) {
    facts.width = event.values[1].i;
    facts.height = event.values[2].i;
  } else if (event.name == "logical_position") {
    facts.place = facts.place.at({.x = event.values[0].i, .y = event.values[1].i});
  } else if (event.name == "logical_size") {
    facts.place.width = event.values[0].i;
    facts.place.height = event.values[1].i;
  } else if (event.name == "name") {
    facts.name = event.values[0].s;
  } else if (event.name == "done" && followed.first && followed.first != facts) {
    note_change();
  }
}

void Outputs::note_change() {
  has_changed_ = true;
  display_.patience().stop().lose_desktop(msg::monitors_changed());
}

void Outputs::require_unchanged() const {
  if (has_changed_) throw DesktopUnavailable(msg::monitors_changed());
}

}  // namespace sindarin::wayland::wire
