#pragma once

#include <vector>

#include "desktop/desktop.hpp"
#include "runtime/timeline/timeline.hpp"

namespace sindarin {

// Lets the reads of one moment share a grab, since asking the screen costs far more than the pixels that it gives. A
// picture is used until the timeline's moment ends, and for a few milliseconds at most. Coordinates are the screen's.
class SharedGrab {
 public:
  SharedGrab(const Desktop& desktop, Timeline& timeline) : desktop_(desktop), timeline_(timeline) {}

  // As Screen's. A view lasts until the next read.
  Color pixel(Point point);
  ImageView view(const Region& region);
  // Whether reading it would need no grab, and it is all on one monitor.
  [[nodiscard]] bool has(const Region& region) const;

  void note_change(const Region& change);
  void forget_if_older_than(Duration time);

 private:
  // Of one moment.
  struct Reads {
    Region first;
    Region all;
    std::int64_t cost = 0;  // Of the grabs, in pixels, beyond those that had to be fetched.
  };

  [[nodiscard]] bool is_fresh() const;
  void begin_reads(const Region& first);
  Region plan_first_grab(const Region& wanted);
  [[nodiscard]] Region plan_further_grab(const Region& wanted) const;
  void grab(const Region& region);

  const Desktop& desktop_;
  Timeline& timeline_;
  Reads reads_;
  std::vector<Reads> earlier_reads_;  // Of the latest moments that had reads in several places.

  Region held_;
  ImageView picture_;
  std::uint32_t lone_pixel_ = 0;
  std::vector<Region> monitors_;
  std::uint64_t moment_ = 0;
  Duration asked_at_{};
  Duration fresh_until_{};
};

}  // namespace sindarin
