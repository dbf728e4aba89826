#include "runtime/sight/eyes.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "desktop/messages.hpp"
#include "desktop/unavailable.hpp"
#include "language/types/messages.hpp"
#include "runtime/sight/messages.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

// A program that draws without rest must not keep a core busy with looking.
constexpr Duration burst_length = 10ms;
constexpr int most_changes_in_burst = 3;

}  // namespace

void Eyes::take_changes() {
  std::vector<Region> changes = desktop_.screen.take_changes();
  const Duration now = timeline_.now();
  if (now >= burst_end_) std::tie(burst_end_, changes_in_burst_) = std::pair(now + burst_length, 0);
  moment_of_changes_ = timeline_.moment();
  if (!changes.empty()) ++changes_in_burst_;
  if (!trusted_until_ || now >= *trusted_until_) {
    if (trusted_until_) changes = {desktop_.screen.bounds()};
    // This also covers what changed before the screen was first asked to tell.
    forget_before(Duration::max());
    trusted_until_ = now + desktop_.screen.trust_in_changes();
  }
  for (const Region& change : changes) {
    shared_grab_.note_change(change);
    answers_.note_change(change);
    watches_.note_change(change);
  }
}

bool Eyes::is_resting() const {
  return desktop_.stage == nullptr && changes_in_burst_ >= most_changes_in_burst && timeline_.now() < burst_end_;
}

Duration Eyes::notice_changes() {
  if (watches_.empty()) return Duration::max();
  if (is_resting()) return burst_end_;
  take_changes();
  return *trusted_until_;
}

void Eyes::begin_read(const Region& region) {
  if (!watcher_) {
    desktop_.clock.note_read();
    return;
  }
  if (!trusted_until_) take_changes();
  watches_.note_read(*watcher_, region);
}

Point Eyes::on_screen(Point point) {
  if (point == nowhere) throw NowhereFailure(msg::input_to_nowhere(), msg::compare_with_nowhere());
  attachment_.await_active();
  const Point place = point + attachment_.origin();
  if (desktop_.screen.nearest_to(place) == place) return place;
  if (attachment_.is_attached()) {
    attachment_.require_inside(place);
    throw Failure(msg::point_of_window_off_screen(to_text(point), attachment_.quoted_title()));
  }
  throw Failure(msg::off_the_screen(to_text(point), describe(desktop_.screen.monitors())),
                msg::made_for_another_screen());
}

Region Eyes::visible_part(const std::optional<Region>& region, bool must_be_whole) {
  if (region && region->empty()) throw Failure(msg::region_empty(to_text(*region)), msg::region_is_size());
  attachment_.await_active();
  const Region screen = desktop_.screen.bounds();
  const Region window = attachment_.is_attached() ? attachment_.area() : screen;
  const Point origin = attachment_.known_origin();
  const Region wanted = region ? region->at(region->corner() + origin) : window;
  const Region visible = overlap(wanted, screen);
  if (!region && visible.empty()) throw Failure(msg::window_off_screen(attachment_.quoted_title()));
  if (region && (visible.empty() || (must_be_whole && visible != wanted))) {
    const auto fault = visible.empty() ? msg::region_off_screen : msg::region_partly_off_screen;
    throw Failure(fault(to_text(*region), to_text(screen.at(screen.corner() - origin))), msg::region_is_size());
  }
  return visible;
}

Region Eyes::field(const std::optional<Region>& region) {
  const Region visible = visible_part(region, false);
  if (watcher_) begin_read({.x = visible.x, .y = visible.y, .width = 1, .height = 1});
  return in_script(visible);
}

template <typename Read>
auto Eyes::despite_hiding(const Read& read) {
  while (true) {
    try {
      return read();
    } catch (const ScreenHidden&) {
      if (!attachment_.is_attached()) throw;
    }
    attachment_.suspend_while_hidden();
  }
}

// The window and the monitors were asked about just before that grab, and asking costs as much as grabbing.
std::optional<Region> Eyes::place_in_shared_grab(const Region& region) const {
  const Region place = region.at(region.corner() + attachment_.known_origin());
  return shared_grab_.has(place) ? std::optional(place) : std::nullopt;
}

Region Eyes::part_to_read(const std::optional<Region>& region, bool must_be_whole) {
  if (const std::optional<Region> place = region ? place_in_shared_grab(*region) : std::nullopt) return *place;
  attachment_.await_drawn();
  return visible_part(region, must_be_whole);
}

Color Eyes::color_at(Point point) {
  return despite_hiding([&] {
    constexpr Region dot{.width = 1, .height = 1};
    std::optional<Region> place = place_in_shared_grab(dot.at(point));
    if (!place) {
      attachment_.await_drawn();
      place = dot.at(on_screen(point));
    }
    begin_read(*place);
    const Color color = shared_grab_.pixel(place->corner());
    if (sights_ != nullptr) {
      const std::uint32_t pixel = to_pixel(color);
      sights_->note_read({}, {.view = {.pixels = &pixel, .width = 1, .height = 1}, .region = dot.at(point)}, {});
    }
    return color;
  });
}

ImageView Eyes::view_of(const std::optional<Region>& region, bool must_be_whole, const std::optional<Glance>& glance) {
  return despite_hiding([&] {
    const Region visible = part_to_read(region, must_be_whole);
    begin_read(visible);
    const ImageView view = shared_grab_.view(visible);
    if (sights_ != nullptr && glance)
      sights_->note_read(*glance, {.view = view, .region = in_script(visible)}, timeline_.now());
    return view;
  });
}

Found Eyes::search_part(const Search& search, const Region& part) {
  search.require_sense();
  searched_ = {.view = shared_grab_.view(part), .region = part};
  Found found = search_in(searched_.view, search);
  found.shift(part.corner());
  return found;
}

Found Eyes::recall_or_search(const Search& search, const Region& region) {
  std::variant<Found, Region> known = answers_.recall(search, region);
  if (Found* found = std::get_if<Found>(&known)) return std::move(*found);
  Found found = search_part(search, std::get<Region>(known));
  answers_.keep(search, region, found);
  return found;
}

void Eyes::keep_search(const Search& search, const Glance& glance, const Region& region, Found& found) {
  if (searched_.region != region && !sights_->knows(search, in_script(region))) found = search_part(search, region);
  const bool is_judged = std::holds_alternative<Search::MostAlike>(search.way);
  sights_->note_search(glance, search, in_script(region),
                       {.view = searched_.view, .region = in_script(searched_.region)},
                       !found.centres.empty() && (!is_judged || found.percent >= glance.asked), timeline_.now());
}

void Eyes::look_round(bool is_last) try {
  if (sights_ == nullptr || !sights_->wants_backdrop() || attachment_.is_suspended()) return;
  if (!is_last && timeline_.now() < next_look_round_) return;
  next_look_round_ = timeline_.now() + 1s;
  const Region screen = desktop_.screen.bounds();
  const Region window = attachment_.is_attached() ? attachment_.area() : screen;
  const Region field = overlap(window, screen);
  Backdrop backdrop{.field = in_script(field)};
  if (attachment_.is_attached()) {
    backdrop.title = desktop_.windows.active().value_or(WindowInfo{}).title;
    backdrop.window_size = {.x = window.width, .y = window.height};
  }
  if (!field.empty() && sights_->wants_more_than(backdrop.field)) {
    // Not through the shared grab, for which the macros' labels would have to make way.
    shared_grab_.forget_if_older_than(Duration::max());
    backdrop.picture = {.width = field.width, .height = field.height};
    backdrop.picture.pixels.resize(static_cast<std::size_t>(field.width * field.height));
    copy_pixels(desktop_.screen.grab(field), backdrop.picture, {});
  }
  sights_->note_backdrop(std::move(backdrop));
} catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the window has gone, which the script will hear of.
}

Found Eyes::find(const Search& search, const std::optional<Region>& region, const Glance& glance) {
  return despite_hiding([&] {
    const Region visible = part_to_read(region, false);
    // A real screen can change unreported, so there only a condition, which is looked at again, goes by an earlier
    // answer. Where no change is reported, none does.
    const Duration trust = desktop_.screen.trust_in_changes();
    const bool may_recall = trust == forever || (watcher_ && trust > burst_length);
    if (may_recall && (!is_resting() || moment_of_changes_ != timeline_.moment())) take_changes();
    begin_read(visible);
    searched_ = {};
    Found found = may_recall ? recall_or_search(search, visible) : search_part(search, visible);
    if (sights_ != nullptr) keep_search(search, glance, visible, found);
    found.shift(Point{} - attachment_.known_origin());
    return found;
  });
}

Found Eyes::find_unnoticed(const Search& search, const std::optional<Region>& region) {
  if (attachment_.is_suspended()) return {};
  Found found = search_part(search, visible_part(region, false));
  timeline_.end_moment();  // The window may not have been drawn yet.
  found.shift(Point{} - attachment_.known_origin());
  return found;
}

}  // namespace sindarin
