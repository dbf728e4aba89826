// The best candidate in a moment's picture, and what to tell the user of it.
#pragma once

#include "tooling/moments/call_site.hpp"
#include "tooling/moments/moment.hpp"

namespace sindarin::moments {

// Both fill in a moment that has its circumstances and its picture.
void judge(const Sight& sight, Moment& moment);
void judge_pixel(const std::optional<ComparedColor>& wanted, Moment& moment);

}  // namespace sindarin::moments
