#pragma once

#include <functional>
#include <memory>

#include "wired/engine/room_state.hpp"

namespace sindarin::wired {

// One line of the explanation of what a room does.
struct Explanation {
  Duration time;
  std::string_view event;  // "fire", "var", "skip"...
  Message subject;
  Span span;  // Of the box or the stack; empty for what came from outside.
};

// What a room tells the world. Any of them may throw.
struct Listener {
  std::function<void(const Explanation&)> explain;  // Without one, no time goes into explanations.
  std::function<void(std::string_view text)> message = [](std::string_view) {};
  std::function<void(std::string_view antenna)> signal = [](std::string_view) {};
  std::function<void(const Diagnostic&)> warn = [](const Diagnostic&) {};
  std::function<void()> check_for_stop = [] {};
};

struct Selection {
  Holders furni;
  Holders users;
};

// One run of one stack, delays included.
struct Firing {
  std::uint32_t stack = 0;
  std::optional<Holder> user;
  std::optional<Holder> furni;
  std::shared_ptr<const Selection> brought;  // The signal's, or the users who were clicked or reached.
  Who brought_as = Who::Signal;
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
  // For a scope with no holders, one that stands for it. The list may be in `spare`.
  std::span<const Holder> holders(Scope scope, Who who, const Box& box, Holders& spare) const;
  [[nodiscard]] bool has_left(Scope scope, Holder holder) const {
    return scope == Scope::User && !state_.is_here(holder);
  }
  // Null if it is not held.
  [[nodiscard]] Int* find(VariableId variable, Holder holder) const;
  void give(VariableId variable, Holder holder, Int value) const;
  void remove(VariableId variable, Holder holder) const;
  // What each target gets of the box's reference, as things stand. None at all if that is a plain number.
  [[nodiscard]] std::vector<std::optional<Int>> references(const Box& box, std::span<const Holder> targets) const;

  void select();
  // The first one that does not hold, or null.
  [[nodiscard]] const Box* unmet_condition() const;
  [[nodiscard]] std::string fill_in(const Box& message, std::optional<Holder> user) const;

 private:
  [[nodiscard]] bool is_selected(const Box& selector, Scope scope, Holder holder, std::optional<Int> reference) const;
  [[nodiscard]] bool selects_users(const Box& selector) const;
  void add_selected(const Box& selector, Holders& found) const;
  [[nodiscard]] bool holds(const Box& condition) const;

  const Room& room_;
  RoomState& state_;
  Firing& firing_;
};

}  // namespace sindarin::wired
