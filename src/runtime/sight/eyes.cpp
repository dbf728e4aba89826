#include "runtime/sight/eyes.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "desktop/messages.hpp"
#include "language/types/messages.hpp"
#include "runtime/sight/messages.hpp"
#include "vision/search.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

// A program that draws without rest must not keep a core busy with looking.
constexpr Duration burst_length = 10ms;
constexpr int most_changes_in_burst = 3;
constexpr std::size_t answers_kept = 256;
constexpr std::size_t most_matches_kept = 4096;

void require_findable(const Image& image) {
  if (image.pixels.empty()) throw Failure(msg::image_is_empty(), msg::load_an_image());
  Stint stint;
  for (const std::uint32_t pixel : image.pixels) {
    if (is_opaque(pixel)) return;
    stint.add(1);
  }
  throw Failure(msg::image_is_transparent());
}

void shift(std::vector<Point>& points, Point offset) {
  Stint stint;
  for (Point& point : points) {
    point = point + offset;
    stint.add(sizeof point);
  }
}

}  // namespace

bool Eyes::Question::is_same_as(const Question& other) const {
  return region == other.region && color == other.color && tolerance == other.tolerance && most == other.most &&
         !image.owner_before(other.image) && !other.image.owner_before(image);
}

void Eyes::take_changes() {
  std::vector<Region> changes = desktop_.screen.take_changes();
  const Duration now = timeline_.now();
  if (now >= burst_end_) std::tie(burst_end_, changes_in_burst_) = std::pair(now + burst_length, 0);
  if (!changes.empty()) ++changes_in_burst_;
  if (!trusted_until_ || now >= *trusted_until_) {
    if (trusted_until_) changes = {desktop_.screen.bounds()};
    trusted_until_ = now + desktop_.screen.trust_in_changes();
  }
  for (const Region& change : changes) {
    for (Answer& answer : answers_) answer.changed = enclosing(answer.changed, overlap(change, answer.question.region));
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
  if (point == nowhere) throw Failure(msg::input_to_nowhere(), msg::compare_with_nowhere());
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

Region Eyes::field() {
  const Region visible = visible_part(std::nullopt, false);
  if (watcher_) begin_read({.x = visible.x, .y = visible.y, .width = 1, .height = 1});
  return visible.at(visible.corner() - attachment_.known_origin());
}

Color Eyes::color_at(Point point) {
  attachment_.await_drawn();
  const Point place = on_screen(point);
  begin_read({.x = place.x, .y = place.y, .width = 1, .height = 1});
  return desktop_.screen.pixel(place);
}

ImageView Eyes::grab(const std::optional<Region>& region) {
  attachment_.await_drawn();
  const Region visible = visible_part(region, true);
  begin_read(visible);
  return desktop_.screen.grab(visible);
}

std::vector<Point> Eyes::search(const Image& needle, const Question& question, const Region& region) {
  require_findable(needle);
  if (needle.width > region.width || needle.height > region.height) return {};
  std::vector<Point> corners =
      vision::search(desktop_.screen.grab(region), needle, {.tolerance = question.tolerance, .most = question.most});
  shift(corners, region.corner());
  return corners;
}

std::vector<Point> Eyes::recall_or_search(const Image& needle, const Question& question) {
  Region region = question.region;
  const auto known =
      std::ranges::find_if(answers_, [&](const Answer& answer) { return answer.question.is_same_as(question); });
  if (known != answers_.end()) {
    if (known->changed.empty()) return known->corners;
    // What was nowhere can only have turned up over a change.
    const Region& changed = known->changed;
    if (known->corners.empty()) {
      region = overlap(region, {.x = changed.x - needle.width + 1,
                                .y = changed.y - needle.height + 1,
                                .width = changed.width + (2 * (needle.width - 1)),
                                .height = changed.height + (2 * (needle.height - 1))});
    }
    answers_.erase(known);
  }
  std::vector<Point> corners = search(needle, question, region);
  if (answers_.size() == answers_kept) answers_.pop_front();
  if (corners.size() <= most_matches_kept) answers_.push_back({.question = question, .corners = corners});
  return corners;
}

std::vector<Point> Eyes::find(const Sought& sought, const std::optional<Region>& region, std::int64_t tolerance,
                              std::size_t most) {
  if (tolerance < 0) throw Failure(msg::bad_tolerance(tolerance));
  attachment_.await_drawn();
  Question question{.region = visible_part(region, false),
                    .tolerance = static_cast<std::uint8_t>(std::min<std::int64_t>(tolerance, 255)),
                    .most = most};
  Image dot;
  if (const Color* color = std::get_if<Color>(&sought)) {
    question.color = *color;
    dot = Image::filled(1, 1, to_pixel(*color));
  } else {
    question.image = std::get<SharedImage>(sought);
  }
  const Image& needle = question.color ? dot : *std::get<SharedImage>(sought);

  // A real screen can change unreported, so there only a condition, which is looked at again, goes by an earlier
  // answer.
  const bool may_recall = watcher_ || desktop_.screen.trust_in_changes() == forever;
  if (may_recall && !is_resting()) take_changes();
  begin_read(question.region);
  std::vector<Point> found =
      may_recall ? recall_or_search(needle, question) : search(needle, question, question.region);
  const Point to_centre = Point{.x = needle.width / 2, .y = needle.height / 2} - attachment_.known_origin();
  shift(found, to_centre);
  return found;
}

}  // namespace sindarin
