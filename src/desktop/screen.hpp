#pragma once

#include <span>
#include <vector>

#include "base/values/duration.hpp"
#include "base/values/image.hpp"

namespace sindarin {

// Coordinates are physical pixels. A read throws ScreenHidden while the system keeps the pixels to itself.
class Screen {
 public:
  virtual ~Screen() = default;

  // At least one, and the main one first. Monitors of different sizes leave gaps, which are off the screen.
  virtual std::span<const Region> monitors() = 0;
  // The point is on the screen.
  virtual Color pixel(Point point) = 0;
  // The region is inside bounds(). The view lasts until the next call here.
  virtual ImageView grab(const Region& region) = 0;
  // To be asked before a read, and until it is true. Where reads cannot leave out macros' labels and frames, it has
  // them make way.
  virtual bool is_clear_of_overlays(const Region& /*region*/) { return true; }
  // About how many pixels take as long to fetch as a grab takes whatever its size.
  virtual std::int64_t cost_of_grab() = 0;

  // Where pixels may have changed since the last call. From the first call on, a change is news for
  // Clock::wait_for_news.
  virtual std::vector<Region> take_changes() = 0;
  // How long to believe that what was not reported has not changed. `forever` if no change can be missed.
  virtual Duration trust_in_changes() = 0;

  // Round all the monitors.
  Region bounds();

  // The point itself if it is on the screen.
  Point nearest_to(Point point);
};

// The one that shows most of the region, or else the nearest.
Region monitor_of(std::span<const Region> monitors, const Region& region);

// Keeps the list short, at the price of reporting more than has changed.
void add_change(std::vector<Region>& changes, const Region& change);

// "[0,0]–[1919,1079], [1920,0]–[3199,1023]"
std::string describe(std::span<const Region> monitors);

}  // namespace sindarin
