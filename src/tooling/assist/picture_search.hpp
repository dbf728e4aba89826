// How a script looks for a picture, and the lines that say so.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "vision/likeness/likeness.hpp"

namespace sindarin::assist {

struct PictureSearch {
  enum class Kind : std::uint8_t { Exact, Alike };  // `find` and `find_like`.

  Kind kind = Kind::Exact;
  int tolerance = 0;                            // Of an exact search.
  int likeness = vision::usual_least_likeness;  // The least that the other accepts.

  friend bool operator==(const PictureSearch&, const PictureSearch&) = default;

  // Whichever of the two its kind uses.
  [[nodiscard]] int number() const { return kind == Kind::Exact ? tolerance : likeness; }
  // Whether a plain `find` would not do.
  [[nodiscard]] bool is_tuned() const { return kind == Kind::Alike || tolerance != 0; }
};

// The Number that holds a picture's tuning: "bandage_tolerance" or "bandage_likeness".
std::string tuning_name(const std::string& picture, PictureSearch::Kind kind);
// "find(bandage)", or "find_like(bandage, screen(), bandage_likeness)" if it has that Number.
std::string search_call(const std::string& picture, PictureSearch::Kind kind, bool has_tuning);
// An Image, or a list of them if there are several.
std::string frames_from(std::span<const std::string> paths);

}  // namespace sindarin::assist
