// The one declaration of each box. Checking, the manual's page of boxes and the Studio's forms follow from it; what a
// box does is in the engine.
#pragma once

#include <bitset>
#include <vector>

#include "wired/format/parameters.hpp"

namespace sindarin::wired {

enum class BoxKind : std::uint8_t { Trigger, Selector, Condition, Addon, Effect };

enum class BoxId : std::uint8_t {
  RoomStarts,
  UserEnters,
  UserLeaves,
  WalkOnFurni,
  WalkOffFurni,
  ClickFurni,
  ClickTile,
  ClickUser,
  UserReached,
  UserSays,
  UserActs,
  StateChanged,
  Collision,
  Periodic,
  TimerReaches,
  GameStarts,
  GameEnds,
  ScoreReached,
  HearSignal,
  VarChanged,
  PickFurni,
  FurniByType,
  FurniInArea,
  FurniNear,
  SignalFurni,
  AllUsers,
  TriggeringUser,
  UsersOnFurni,
  UsersInArea,
  UsersNear,
  UsersInTeam,
  SignalUsers,
  WithVar,
  Top,
  HasVar,
  LacksVar,
  CompareVar,
  OnFurni,
  FurniHasUsers,
  FurniMatches,
  InTeam,
  CountUsers,
  CountSelection,
  CompareTimer,
  InOrder,
  AnyCondition,
  RandomEffect,
  UnseenEffect,
  ExecutionLimit,
  CarryUsers,
  Physics,
  ChangeVar,
  GiveVar,
  RemoveVar,
  SendSignal,
  CallStack,
  ShowMessage,
  Log,
  Teleport,
  MoveUser,
  Freeze,
  Unfreeze,
  Kick,
  MoveFurni,
  FurniToFurni,
  FurniToUser,
  Chase,
  Flee,
  ToggleFurni,
  RestoreFurni,
  SetVisible,
  PlaceFurni,
  RemoveFurni,
  JoinTeam,
  LeaveTeam,
  GiveScore,
  StartGame,
  EndGame,
  ResetTimer,
};
inline constexpr std::size_t box_count = static_cast<std::size_t>(BoxId::ResetTimer) + 1;
// The boxes that a stack has.
using BoxSet = std::bitset<box_count>;

// Furni or users, as a box deals with them. OfVariable is whichever holds the box's variable.
enum class Party : std::uint8_t { None, Furni, Users, Either, OfVariable };

struct BoxType {
  BoxKind kind;
  BoxId id;
  std::string_view name;
  Phrase<0> label;
  Phrase<0> help;
  std::vector<Parameter> parameters;  // In the order of its form.
  std::vector<Parameter> required;
  Party target = Party::None;  // Whom `target:` chooses among.
  Party place = Party::None;   // Whose tiles `place:` chooses among.
  Party brings = Party::None;  // Whom a trigger or a selector brings into its stack.
  // An effect's: the triggers that it may fire, and how the names of the built-in variables that it writes begin.
  std::vector<BoxId> sets_off;
  std::vector<std::string_view> writes;

  [[nodiscard]] bool takes(Parameter parameter) const { return std::ranges::binary_search(parameters, parameter); }
  // Its one parameter that takes a number or a variable, if it has one.
  [[nodiscard]] std::optional<Parameter> reference() const;
  // Furni or Secondary: the list that its Target or its Place means, if it has no variable and does not say.
  [[nodiscard]] Parameter list_for(Parameter target_or_place) const {
    return target_or_place == Parameter::Place && target == Party::Furni ? Parameter::Secondary : Parameter::Furni;
  }
  // "effect.change_var"
  [[nodiscard]] std::string full_name() const;
};

// In the order of BoxId.
std::span<const BoxType> all_boxes();
inline const BoxType& type_of(BoxId id) {
  return all_boxes()[static_cast<std::size_t>(id)];
}
// Null if there is none. Case is ignored.
const BoxType* find_box(std::string_view full_name);
std::span<const Choice> all_kinds();
// What every box of that kind takes.
std::vector<Parameter> parameters_of_every(BoxKind kind);
Phrase<0> label_of(const BoxType& box, Parameter parameter);

// What a target, a source or a place of that scope may be in such a stack, with the labels for that scope.
std::vector<Choice> holder_choices(Scope scope, BoxSet stack);

}  // namespace sindarin::wired
