#include "desktop/wayland/sway/screen_copy.hpp"

#include <cmath>

#include "base/text/text.hpp"
#include "desktop/screen.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "desktop/wayland/sway/messages.hpp"
#include "desktop/wayland/sway/protocol.hpp"
#include "desktop/wayland/sway/raw_pixels.hpp"

namespace sindarin::wayland::sway {

ScreenCopy::Watched::Watched(ScreenCopy& screen, std::size_t index)
    : facts(screen.outputs_.all()[index].facts),
      monitor(screen.map_.monitors()[index]),
      picture(screen.manager_, screen.shm_, *screen.outputs_.all()[index].proxy, Capture::When::AtNextFrame),
      watch(screen.manager_, screen.shm_, *screen.outputs_.all()[index].proxy, Capture::When::AtNextChange,
            [this, &screen] { screen.note_report(*this); }) {}

ScreenCopy::ScreenCopy(wire::Display& display, const wire::Outputs& outputs, const MonitorMap& map)
    : display_(display),
      outputs_(outputs),
      map_(map),
      manager_(display.bind(protocol::copy_manager())),
      shm_(display.bind(wire::core::shm())) {
  for (std::size_t index = 0; index < outputs.all().size(); ++index) watched_.emplace_back(*this, index);
}

void ScreenCopy::keep_watching(Watched& watched) {
  if (!watched.watch.is_under_way()) watched.watch.start(Region{.width = 4, .height = 4});
}

void ScreenCopy::note_report(Watched& watched) {
  const Region whole{.width = watched.monitor.width, .height = watched.monitor.height};
  ++watched.reports;
  // Starting again at once would only fail again. The next look does it.
  if (watched.watch.stage() == Capture::Stage::Failed) {
    add_change(watched.changes, whole);
    return;
  }
  for (const Region& raw : watched.watch.damage())
    add_change(watched.changes, overlap(to_upright(raw, watched.facts), whole));
  keep_watching(watched);
  if (rings_) display_.patience().stop().ring();
}

std::vector<ScreenPort::Change> ScreenCopy::take_changes() {
  {
    const wire::Display::Lock lock = display_.lock();
    for (Watched& watched : watched_) keep_watching(watched);
  }
  display_.sync();
  // The first report is of everything. A monitor that is asleep may never give it.
  if (!rings_) {
    const auto has_reported = [](const Watched& watched) { return watched.reports > 0; };
    display_.is_met_within(std::chrono::milliseconds(250), [&] { return std::ranges::all_of(watched_, has_reported); });
  }
  const wire::Display::Lock lock = display_.lock();
  rings_ = true;
  std::vector<Change> changes;
  for (std::size_t monitor = 0; monitor < watched_.size(); ++monitor) {
    for (const Region& region : std::exchange(watched_[monitor].changes, {})) changes.push_back({monitor, region});
  }
  return changes;
}

Duration ScreenCopy::trust_in_changes() {
  const wire::Display::Lock lock = display_.lock();
  const auto has_failed = [](const Watched& watched) { return watched.watch.stage() == Capture::Stage::Failed; };
  return std::ranges::any_of(watched_, has_failed) ? std::chrono::milliseconds(100) : forever;
}

void ScreenCopy::forget_pictures() {
  for (Watched& watched : watched_) watched.held_at.reset();
}

void ScreenCopy::take_picture(Watched& watched, const Region& region) {
  const wire::OutputFacts& facts = watched.facts;
  const std::int64_t scale = std::llround(watched.monitor.scale);
  Region raw{.width = facts.width, .height = facts.height};
  std::optional<std::uint64_t> reports;
  {
    const wire::Display::Lock lock = display_.lock();
    // All of a still screen is worth having. And a part is asked for in units, which sway may round or turn wrongly.
    const bool is_still = std::exchange(watched.held_at, std::nullopt) == watched.reports;
    std::optional<Region> part;
    if (!is_still && facts.transform == 0 && watched.monitor.scale == static_cast<double>(scale)) {
      part = Region{.x = region.x / scale, .y = region.y / scale};
      part->width = ((region.right() + scale - 1) / scale) - part->x;
      part->height = ((region.bottom() + scale - 1) / scale) - part->y;
      raw = {part->x * scale, part->y * scale, part->width * scale, part->height * scale};
    }
    keep_watching(watched);
    if (watched.watch.stage() == Capture::Stage::Waiting) reports = watched.reports;
    watched.picture.start(part);
  }
  display_.await([&] { return !watched.picture.is_under_way(); });
  outputs_.require_unchanged();
  if (watched.picture.stage() == Capture::Stage::Failed)
    throw ScreenHidden(msg::sway_gives_no_picture(in_quotes(facts.name)));
  const wire::SharedBuffer::Shape& shape = watched.picture.buffer().shape();
  if (shape.width != raw.width || shape.height != raw.height) throw DesktopUnavailable(msg::monitors_changed());
  watched.held = raw;
  watched.held_at = reports;
}

ImageView ScreenCopy::grab(std::size_t monitor, const Region& region) {
  Watched& watched = watched_.at(monitor);
  display_.sync();
  outputs_.require_unchanged();
  const auto is_held = [&] {
    const wire::Display::Lock lock = display_.lock();
    return watched.held_at == watched.reports && overlap(to_upright(watched.held, watched.facts), region) == region;
  };
  if (!is_held()) take_picture(watched, region);
  const RawPixels raw{watched.picture.buffer(), watched.held.corner(), watched.picture.is_upside_down()};
  return upright_view(raw, watched.facts, region, scratch_);
}

}  // namespace sindarin::wayland::sway
