// The one declaration of each box. Checking, the manual's table and the Studio's forms follow from it; what a box does
// is in engine.cpp and effects.cpp.
#pragma once

#include <bitset>
#include <vector>

#include "wired/format/operations.hpp"

namespace sindarin::wired {

// Each enumeration of words is in the order of its choices.
enum class BoxKind : std::uint8_t { Trigger, Selector, Condition, Addon, Effect };
enum class Scope : std::uint8_t { Furni, User, Global, Context };
enum class Comparison : std::uint8_t { Less, AtMost, Equal, Different, AtLeast, Greater };
// Whose variable is changed or read.
enum class Who : std::uint8_t { Picked, Secondary, Selector, Signal, Triggering, Clicked, Reached };

enum class BoxId : std::uint8_t {
  UserEnters,
  UserLeaves,
  WalkOnFurni,
  ClickFurni,
  ClickUser,
  UserReached,
  UserSays,
  Periodic,
  HearSignal,
  VarChanged,
  PickFurni,
  AllUsers,
  WithVar,
  FurniInArea,
  UsersInArea,
  HasVar,
  LacksVar,
  CompareVar,
  InOrder,
  ChangeVar,
  GiveVar,
  RemoveVar,
  SendSignal,
  ShowMessage,
};
// The boxes that a stack has.
using BoxSet = std::bitset<32>;

// A name means the same in every box that takes it.
enum class Parameter : std::uint8_t {
  Variable,
  Scope,
  Operation,
  Compare,
  Value,
  SourceScope,
  Source,
  SameHolder,
  Override,
  Match,
  Text,
  Antenna,
  Area,
  Every,
  Delay,
  Target,
  Furni,
  Secondary,
};

struct ParameterType {
  enum class Takes : std::uint8_t { Variable, Reference, Choice, Flag, Text, Name, Area, Duration, FurniList };

  std::string_view name;
  Takes takes;
  Phrase<0> label;
};

struct BoxType {
  BoxKind kind;
  BoxId id;
  std::string_view name;
  Phrase<0> label;
  std::vector<Parameter> parameters;  // In the order of its form.
  std::vector<Parameter> required;

  [[nodiscard]] bool takes(Parameter parameter) const { return std::ranges::count(parameters, parameter) > 0; }
  // "effect.change_var"
  [[nodiscard]] std::string full_name() const;
};

std::span<const BoxType> all_boxes();
const ParameterType& type_of(Parameter parameter);
// Null if there is none. Case is ignored.
const BoxType* find_box(std::string_view full_name);

std::span<const Choice> all_kinds();
std::span<const Choice> all_keeps();
// Of a parameter that takes a choice.
std::span<const Choice> choices_of(Parameter parameter);
std::optional<std::size_t> find_choice(std::span<const Choice> choices, std::string_view name);
template <typename Enumeration>
const Choice& choice_for(Parameter parameter, Enumeration value) {
  return choices_of(parameter)[static_cast<std::size_t>(value)];
}

constexpr bool has_holders(Scope scope) {
  return scope == Scope::Furni || scope == Scope::User;
}
// What a variable of that scope may have as its target or its source in such a stack, with the labels for that scope.
std::vector<Choice> holder_choices(Scope scope, BoxSet stack);

}  // namespace sindarin::wired
