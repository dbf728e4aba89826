// What a macro last saw, and what to make of it.
#pragma once

#include "runtime/run.hpp"
#include "runtime/sight/sights.hpp"

namespace sindarin {
class SettingValues;
}  // namespace sindarin

namespace sindarin::moments {

// All that a test needs to know of a moment, besides its picture. Places are in the script's coordinates.
struct Circumstances {
  Glance glance;
  Place call;
  Region region;     // That was read.
  Point corner;      // Of the picture.
  Region candidate;  // What was found, or came nearest. It may be empty.
  bool is_found = false;
  std::string words;        // That were sought.
  std::string wanted_file;  // Empty unless a picture was sought that came from one.
  std::string window;
  Point window_size;  // Zero if the script was not attached.
  Place error;        // With no line if the run did not fail.
  std::int64_t seconds_run = 0;
};

struct Moment {
  Circumstances circumstances;
  // The very pixels that were read, and round them the rest of the window or the screen, from a moment later.
  Image picture;
  Image wanted;       // One pixel for a colour. Empty if there is nothing to show.
  int likeness = -1;  // Of the candidate, in percent, if that has a meaning.
  int least_likeness = -1;
  Message verdict;
  Message advice;
  bool is_likely_cause = false;  // Of the failure, or of a wait that never ended.
};

struct Aftermath {
  const Library& library;
  SettingValues& settings;
  const Sights& sights;
  RunResult result;
  std::vector<Place> error;  // Where it was, and each call that led there.
};

// The sights that are worth showing, the most telling first.
std::vector<const Sight*> telling_sights(const Aftermath& run);
// It takes as long as some searches do.
Moment review(const Sight& sight, const Aftermath& run);

}  // namespace sindarin::moments
