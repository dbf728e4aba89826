// What stands between the brackets of a box: each parameter's name, what it takes, and the words of its choices.
#pragma once

#include "wired/format/operations.hpp"

namespace sindarin::wired {

// Each enumeration of words is in the order of its choices.
enum class Scope : std::uint8_t { Furni, User, Global, Context };
enum class Comparison : std::uint8_t { Less, AtMost, Equal, Different, AtLeast, Greater };
// Which furni or users a box means.
enum class Who : std::uint8_t { Picked, Secondary, Selector, Signal, Triggering, Clicked, Reached };
enum class Team : std::uint8_t { Red, Green, Blue, Yellow };
// Clockwise.
enum class Direction : std::uint8_t { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft, Random };
enum class Toggle : std::uint8_t { Next, Previous, Random };
enum class Aspect : std::uint8_t { Both, State, Position };

// In the order in which a form shows them.
enum class Parameter : std::uint8_t {
  Variable,
  Scope,
  Operation,
  Direction,
  Of,
  Compare,
  Value,
  TimeValue,
  Distance,
  Count,
  SourceScope,
  Source,
  SameHolder,
  Override,
  Text,
  Capture,
  Antenna,
  Action,
  Type,
  Stack,
  Score,
  Team,
  Times,
  Change,
  Aspect,
  Area,
  Tile,
  Time,
  Every,
  Lowest,
  InTurn,
  Visible,
  Everyone,
  Conditions,
  ThroughUsers,
  ThroughFurni,
  Match,
  Delay,
  Target,
  Around,
  Place,
  Furni,
  Secondary,
  Filter,
  Invert,
  Negate,
  Otherwise,
};
inline constexpr std::size_t parameter_count = static_cast<std::size_t>(Parameter::Otherwise) + 1;

struct ParameterType {
  // A Reference is a whole number, or a variable that gives one.
  enum class Takes : std::uint8_t {
    Variable,
    Reference,
    Number,
    Choice,
    Flag,
    Text,
    Name,
    StackName,
    Area,
    Tile,
    Duration,
    FurniList,
  };

  std::string_view name;
  Takes takes;
  Phrase<0> label;
  bool is_on_by_default = false;
};

const ParameterType& type_of(Parameter parameter);

std::span<const Choice> all_keeps();
// Of a parameter that takes a choice.
std::span<const Choice> choices_of(Parameter parameter);
std::optional<std::size_t> find_choice(std::span<const Choice> choices, std::string_view name);
template <typename Enumeration>
const Choice& choice_for(Parameter parameter, Enumeration value) {
  return choices_of(parameter)[static_cast<std::size_t>(value)];
}

// In English, the room file's own word, which is also what a trace has. In Spanish, the label.
inline Message worded(std::string_view word, Phrase<0> label) {
  return {.english = std::string(word), .spanish = std::string(label.spanish)};
}

constexpr bool has_holders(Scope scope) {
  return scope == Scope::Furni || scope == Scope::User;
}

}  // namespace sindarin::wired
