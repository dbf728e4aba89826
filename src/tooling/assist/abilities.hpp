// What a macro can do besides working the mouse and keyboard, for someone who has not read it.
#pragma once

#include <map>

#include "language/library.hpp"

namespace sindarin::assist {

enum class Ability : std::uint8_t { StartsPrograms, WritesFiles, ReadsClipboard, WatchesTyping, CallsUnseenScripts };

// Each with a place where it is used, in any script that the library has checked. A check shows only its first few
// notes, so that many of one kind could hide one of another; here nothing is left out.
std::map<Ability, Place> abilities_in(const Library& library);

}  // namespace sindarin::assist
