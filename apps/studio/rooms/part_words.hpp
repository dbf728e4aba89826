// The parts of a room in the user's language, with none of the words that its text is written in.
#pragma once

#include <QString>

#include "wired/check/room.hpp"

namespace sindarin::studio {

// "Furni door"
QString title_of(const wired::Item& item);
QString summary_of(const wired::Room& room, const wired::Item& item);
QString summary_of(const wired::Room& room, const wired::Call& box, const wired::BoxType& type);

}  // namespace sindarin::studio
