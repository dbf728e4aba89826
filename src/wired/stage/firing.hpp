#pragma once

#include <memory>

#include "wired/state/room_state.hpp"

namespace sindarin::wired {

struct Selection {
  Holders furni;
  Holders users;

  [[nodiscard]] Holders& of(Scope scope) { return scope == Scope::User ? users : furni; }
};

// One run of one stack, delays included.
struct Firing {
  std::uint32_t stack = 0;
  std::optional<Holder> user;
  std::optional<Holder> furni;
  std::shared_ptr<const Selection> brought;  // The signal's, or the users who were clicked or reached.
  Who brought_as = Who::Signal;
  bool skips_conditions = false;
  bool is_in_passes = false;  // A firing is counted only once it sets off more of its loop.
  std::shared_ptr<const Selection> selected;
  std::vector<std::pair<VariableId, Int>> context;
  // How often the chain that led here has passed through each stack of this one's loop.
  std::shared_ptr<std::vector<std::uint8_t>> passes;
};

// What the boxes of one firing see.
class FiringView {
 public:
  FiringView(const Room& room, RoomState& state, Firing& firing) : room_(room), state_(state), firing_(firing) {}

  [[nodiscard]] Scope scope_of(VariableId variable) const { return room_.variables[variable].scope; }
  // For a scope with no holders, one that stands for it. Some may have gone. The list may be in `spare`.
  std::span<const Holder> holders(Scope scope, Who who, const Box& box, Holders& spare) const;
  // The tiles that the box's `place:` or `tile:` means.
  [[nodiscard]] std::vector<Point> places(const Box& box) const;
  // Null if it is not held.
  [[nodiscard]] Int* find(VariableId variable, Holder holder) const;
  void give(VariableId variable, Holder holder, Int value) const;
  void remove(VariableId variable, Holder holder) const;
  // What each target gets of the box's reference, as things stand. None at all if that is a plain number.
  [[nodiscard]] std::vector<std::optional<Int>> references(const Box& box, std::span<const Holder> targets) const;
  // The box's number or reference, where it has no targets.
  [[nodiscard]] std::optional<Int> number(const Box& box) const;

 private:
  const Room& room_;
  RoomState& state_;
  Firing& firing_;
};

bool compare(Comparison comparison, Int value, Int reference);

// With no team, whether the user is in any.
inline bool is_in_team(const RoomState& state, Holder user, std::optional<Team> team) {
  return team ? state.value_of(UserTeam, user) == static_cast<Int>(*team) + 1 : state.value_of(UserTeam, user) != 0;
}

}  // namespace sindarin::wired
