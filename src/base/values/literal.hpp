// Values as a script writes them, for the tools that write scripts.
#pragma once

#include <string>
#include <string_view>

#include "base/values/chord.hpp"
#include "base/values/color.hpp"
#include "base/values/geometry.hpp"

namespace sindarin {

std::string literal_of(Point point);
std::string literal_of(const Region& region);
std::string literal_of(Color color);
std::string literal_of(const Chord& chord);
// Whatever it holds stays text: quotes are doubled, and a line end becomes `newline`.
std::string literal_of(std::string_view text);

}  // namespace sindarin
