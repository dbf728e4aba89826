// What the format of a room lets one write at a place.
#pragma once

#include "tooling/assist/open_call.hpp"

namespace sindarin::assist {

struct RoomWord {
  std::string_view name;
  const Message* label = nullptr;  // Or a box's help, as the room editor has them. Null if it has none.
};

// Of a box, the floor, a variable or a furni, by the name that an OpenCall has. Empty for anything else.
std::vector<RoomWord> room_parameters_of(const std::string& call);
// "effect.change_var(variable, scope, ...)"
std::string room_form_of(const std::string& call);
// Null if it is no box.
const Message* help_of_box(const std::string& call);

struct RoomOffer {
  std::vector<RoomWord> words;
  std::optional<Word::Kind> own;  // The room's own names that fit too.
};
// For the word that touches the cursor. Nothing if its place does not narrow it down.
std::optional<RoomOffer> room_offer_at(const CheckedText& text, const Cursor& cursor);

}  // namespace sindarin::assist
