#include "runtime/sight/shared_grab.hpp"

#include <algorithm>
#include <cmath>

#include "base/failure.hpp"
#include "runtime/sight/messages.hpp"

namespace sindarin {
namespace {

using namespace std::chrono_literals;

// A picture's life starts when it arrives, or one that took a frame to come could never be shared. A cheap one has a
// short life, so that a busy loop sees a change soon.
constexpr int life_in_grab_times = 10;
constexpr Duration shortest_picture_life = 500us;
constexpr Duration longest_picture_life = 4ms;
constexpr std::size_t moments_remembered = 8;

std::int64_t pixels_in(const Region& region) {
  return region.width * region.height;
}

bool covers(const Region& whole, const Region& part) {
  return !part.empty() && overlap(whole, part) == part;
}

// With the same centre and shape, so that a row grows along itself.
Region grown_to(const Region& region, std::int64_t pixels) {
  const double factor = std::sqrt(static_cast<double>(pixels) / static_cast<double>(pixels_in(region)));
  const auto margin = [factor](std::int64_t side) {
    return static_cast<std::int64_t>(static_cast<double>(side) * (factor - 1) / 2);
  };
  const Point by{.x = margin(region.width), .y = margin(region.height)};
  return {region.x - by.x, region.y - by.y, region.width + (2 * by.x), region.height + (2 * by.y)};
}

}  // namespace

bool SharedGrab::is_fresh() const {
  return !held_.empty() && moment_ == timeline_.moment() && desktop_.clock.now() < fresh_until_;
}

bool SharedGrab::has(const Region& region) const {
  const auto shows_it = [&region](const Region& monitor) { return covers(monitor, region); };
  return covers(held_, region) && std::ranges::any_of(monitors_, shows_it) && is_fresh();
}

void SharedGrab::note_change(const Region& change) {
  if (!overlap(held_, change).empty()) held_ = {};
}

void SharedGrab::forget_if_older_than(Duration time) {
  if (asked_at_ < time) held_ = {};
}

void SharedGrab::begin_reads(const Region& first) {
  if (reads_.all != reads_.first) {
    // A scan that has only outlasted its picture goes on from here.
    if (moment_ == timeline_.moment() && covers(held_, first) && pixels_in(held_) <= desktop_.screen.cost_of_grab())
      reads_ = {.first = first, .all = held_};
    std::erase_if(earlier_reads_, [this](const Reads& earlier) { return earlier.first == reads_.first; });
    if (earlier_reads_.size() == moments_remembered) earlier_reads_.erase(earlier_reads_.begin());
    earlier_reads_.push_back(reads_);
  }
  reads_ = {.first = first, .all = first};
}

// Reads that start as earlier ones did will go on as they did. A wrong guess costs about one grab, and is not repeated.
Region SharedGrab::plan_first_grab(const Region& wanted) {
  const auto earlier = std::ranges::find(earlier_reads_, wanted, &Reads::first);
  if (earlier == earlier_reads_.end()) return wanted;
  const Region all = earlier->all;
  earlier_reads_.erase(earlier);
  return pixels_in(all) > pixels_in(wanted) + desktop_.screen.cost_of_grab() ? wanted
                                                                             : overlap(all, desktop_.screen.bounds());
}

// It stakes on the reads to come as much as those so far have cost. So a few reads stay cheap, and many need few grabs.
Region SharedGrab::plan_further_grab(const Region& wanted) const {
  const std::int64_t most = pixels_in(wanted) + reads_.cost;
  return pixels_in(reads_.all) > most ? wanted : overlap(grown_to(reads_.all, most), desktop_.screen.bounds());
}

void SharedGrab::grab(const Region& region) {
  held_ = {};  // A grab that fails may still have overwritten the picture.
  const auto is_clear = [&] { return desktop_.screen.is_clear_of_overlays(region); };
  if (!is_clear() && !timeline_.await(is_clear, 5s)) throw Failure(msg::label_in_the_way());
  const std::span<const Region> monitors = desktop_.screen.monitors();
  monitors_.assign(monitors.begin(), monitors.end());
  moment_ = timeline_.moment();
  asked_at_ = desktop_.clock.now();
  if (pixels_in(region) == 1) {
    lone_pixel_ = to_pixel(desktop_.screen.pixel(region.corner()));
    picture_ = {.pixels = &lone_pixel_, .width = 1, .height = 1, .stride = 1};
  } else {
    picture_ = desktop_.screen.grab(region);
  }
  const Duration now = desktop_.clock.now();
  fresh_until_ = now + std::clamp(life_in_grab_times * (now - asked_at_), shortest_picture_life, longest_picture_life);
  held_ = region;
}

ImageView SharedGrab::view(const Region& region) {
  // A simulated screen costs nothing to read, and changes with no time passing.
  if (desktop_.stage != nullptr || region.empty()) return desktop_.screen.grab(region);
  const bool is_first = !is_fresh();
  if (is_first) begin_reads(region);
  reads_.all = enclosing(reads_.all, region);
  if (is_first || !covers(held_, region)) {
    grab(enclosing(region, is_first ? plan_first_grab(region) : plan_further_grab(region)));
    reads_.cost += desktop_.screen.cost_of_grab() + pixels_in(held_) - pixels_in(region);
  }
  return picture_.part(region.at(region.corner() - held_.corner()));
}

Color SharedGrab::pixel(Point point) {
  if (desktop_.stage != nullptr) return desktop_.screen.pixel(point);
  return Color::unpack(*view(Region{.width = 1, .height = 1}.at(point)).pixels);
}

}  // namespace sindarin
