#pragma once

#include "studio/rooms/forms/room_form.hpp"

namespace sindarin::studio {

// The form of the floor, a variable, a furni or a stack. `item` is null for a new one, and a new furni starts at the
// floor's current tile. Only a new one's name can be chosen, since its uses would not follow a change.
RoomForm* make_item_form(const RoomForm::Setting& setting, wired::Item::Kind kind, const wired::Item* item);

Message name_of_kind(wired::Item::Kind kind);

}  // namespace sindarin::studio
