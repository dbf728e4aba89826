// Works out how many furni and users each list of each stack can have, and warns where a box expects otherwise.
#include <array>
#include <unordered_map>

#include "base/text/text.hpp"
#include "wired/check/messages.hpp"
#include "wired/check/room.hpp"

namespace sindarin::wired {
namespace {

enum class Crowd : std::uint8_t { Nobody, One, Several };

Crowd crowd_of(std::size_t count) {
  return static_cast<Crowd>(std::min<std::size_t>(count, 2));
}

// The most furni and users.
class Crowds {
 public:
  [[nodiscard]] Crowd of(Scope scope) const { return most_.at(static_cast<std::size_t>(scope)); }
  // These say whether it has grown.
  bool admit(Scope scope, Crowd crowd) {
    Crowd& most = most_.at(static_cast<std::size_t>(scope));
    return std::exchange(most, std::max(most, crowd)) < crowd;
  }
  bool admit(Crowds other) {
    const bool has_more_furni = admit(Scope::Furni, other.of(Scope::Furni));
    return admit(Scope::User, other.of(Scope::User)) || has_more_furni;
  }

 private:
  std::array<Crowd, 2> most_{};
};

class Audiences {
 public:
  explicit Audiences(Room& room) : room_(room), stacks_(room.stacks.size()) {
    for (std::size_t i = 0; i < room.stacks.size(); ++i) {
      for (const Box& trigger : room.stacks[i].triggers) add_trigger(i, trigger);
      room.stacks[i].each_effect([this](const Box& effect) {
        if (effect.id() == BoxId::JoinTeam) joined_teams_.set(effect.choice);
      });
      waiting_.push_back(i);
    }
    // Crowds only grow, so each stack comes back a few times at most.
    while (!waiting_.empty()) {
      const std::size_t stack = waiting_.back();
      waiting_.pop_back();
      pass_on(stack);
    }
  }

  void inspect(std::size_t index) {
    const Stack& stack = room_.stacks[index];
    if (stack.triggers.empty() && !stack.is_called) return;
    for (const Box& trigger : stack.triggers) {
      if (trigger.has(Parameter::Furni) && trigger.furni.empty())
        room_.warnings.add(trigger.span, msg::no_furni_listed());
    }
    for (const Box& selector : stack.selectors) {
      if (selector.id() == BoxId::PickFurni) expect_somebody(index, selector, Scope::Furni, Who::Picked);
      inspect(index, selector);
    }
    for (const Box& condition : stack.conditions) inspect(index, condition);
    stack.each_effect([&](const Box& effect) { inspect(index, effect); });
    for (const Scope scope : {Scope::Furni, Scope::User}) expect_selection_used(index, scope);
  }

 private:
  struct Lists {
    Crowds triggering;
    Crowds signal;
    Crowds selected;
  };
  struct Antenna {
    Crowds carried;
    std::vector<std::size_t> listeners;
  };

  void add_trigger(std::size_t stack, const Box& trigger) {
    if (trigger.id() == BoxId::HearSignal) antennas_[trigger.text].listeners.push_back(stack);
    const Party party = trigger.type->brings;
    for (const auto& [scope, own] : {std::pair(Scope::Furni, Party::Furni), std::pair(Scope::User, Party::Users)}) {
      if (party == own || party == Party::Either ||
          (party == Party::OfVariable && room_.variables[trigger.variable].scope == scope))
        stacks_[stack].triggering.admit(scope, Crowd::One);
    }
  }

  [[nodiscard]] Crowd crowd_in(std::size_t stack, const Box& box, Scope scope, Who who) const {
    switch (who) {
      case Who::Picked:
      case Who::Secondary: return crowd_of(box.list(who).size());
      case Who::Selector:
        return box.type->kind == BoxKind::Selector ? selected_by(stack, scope, &box)
                                                   : stacks_[stack].selected.of(scope);
      case Who::Signal: return stacks_[stack].signal.of(scope);
      case Who::Triggering: return stacks_[stack].triggering.of(scope);
      default: return who == Who::Clicked ? Crowd::One : Crowd::Several;
    }
  }

  [[nodiscard]] bool may_have_members(std::optional<Team> team) const {
    return team ? joined_teams_[static_cast<std::size_t>(*team)] : joined_teams_.any();
  }

  [[nodiscard]] Crowd chosen_by(std::size_t stack, const Box& selector) const {
    if (selector.is_on(Parameter::Invert)) return Crowd::Several;
    switch (selector.id()) {
      // An empty list has a warning of its own.
      case BoxId::PickFurni: return std::max(Crowd::One, crowd_of(selector.furni.size()));
      case BoxId::TriggeringUser: return stacks_[stack].triggering.of(Scope::User);
      case BoxId::SignalUsers:
      case BoxId::SignalFurni: return stacks_[stack].signal.of(room_.scope_of(selector));
      case BoxId::UsersInTeam: return may_have_members(selector.team()) ? Crowd::Several : Crowd::Nobody;
      case BoxId::Top: return selector.reference || selector.number > 1 ? Crowd::Several : Crowd::One;
      default: return Crowd::Several;
    }
  }

  [[nodiscard]] Crowd selected_by(std::size_t stack, Scope scope, const Box* end = nullptr) const {
    std::size_t added = 0;
    Crowd kept = Crowd::Several;
    for (const Box& selector : room_.stacks[stack].selectors) {
      if (&selector == end) break;
      if (room_.scope_of(selector) != scope) continue;
      if (selector.is_on(Parameter::Filter)) {
        kept = std::min(kept, chosen_by(stack, selector));
      } else {
        added += static_cast<std::size_t>(chosen_by(stack, selector));
      }
    }
    return std::min(kept, crowd_of(added));
  }

  void pass_on(std::size_t stack) {
    Lists& lists = stacks_[stack];
    for (const Scope scope : {Scope::Furni, Scope::User}) lists.selected.admit(scope, selected_by(stack, scope));
    Crowds carried = lists.selected;
    if (room_.stacks[stack].selectors.empty()) {
      carried = lists.triggering;
      carried.admit(lists.signal);
    }
    room_.stacks[stack].each_effect([&](const Box& effect) {
      if (effect.id() == BoxId::SendSignal) send(antennas_[effect.text], carried);
      if (effect.id() != BoxId::CallStack) return;
      const auto called = static_cast<std::size_t>(effect.number);
      const bool has_more = stacks_[called].triggering.admit(lists.triggering);
      if (stacks_[called].signal.admit(carried) || has_more) waiting_.push_back(called);
    });
  }

  void send(Antenna& antenna, Crowds carried) {
    if (!antenna.carried.admit(carried)) return;
    for (const std::size_t listener : antenna.listeners) {
      if (stacks_[listener].signal.admit(carried)) waiting_.push_back(listener);
    }
  }

  void expect_somebody(std::size_t stack, const Box& box, Scope scope, Who who) {
    if (!has_holders(scope) || crowd_in(stack, box, scope, who) != Crowd::Nobody) return;
    if (who <= Who::Secondary) {
      room_.warnings.add(box.span, msg::no_furni_listed());
      return;
    }
    const bool came_by_signal = who != Who::Signal && stacks_[stack].signal.of(scope) != Crowd::Nobody;
    room_.warnings.add(box.span,
                       msg::list_always_empty(choice_for(Parameter::Target, who).name,
                                              scope == Scope::User ? msg::one_user() : to_message("furni")),
                       came_by_signal ? msg::signal_brings_one() : Message{});
  }

  void expect_selection_used(std::size_t index, Scope scope) {
    const Stack& stack = room_.stacks[index];
    if (stacks_[index].selected.of(scope) == Crowd::Nobody || stacks_[index].triggering.of(scope) == Crowd::Nobody)
      return;
    bool is_used =
        stack.has_box(BoxId::SendSignal) || stack.has_box(BoxId::CallStack) || stack.has_box(BoxId::CountSelection);
    const Box* forgetful = nullptr;
    const auto look_at = [&](const Box& box) {
      is_used = is_used || box.target == Who::Selector || box.source == Who::Selector || box.place == Who::Selector;
      const bool takes_default =
          box.type->takes(Parameter::Target) && !box.has(Parameter::Target) && box.target == Who::Triggering;
      if (forgetful == nullptr && takes_default && room_.scope_of(box) == scope) forgetful = &box;
    };
    stack.each_effect(look_at);
    std::ranges::for_each(stack.conditions, look_at);
    std::ranges::for_each(stack.selectors, look_at);
    if (!is_used && forgetful != nullptr)
      room_.warnings.add(forgetful->span,
                         msg::selection_unused(scope == Scope::User ? msg::one_user() : to_message("furni")),
                         msg::target_the_selector());
  }

  // A message can be for the whole room, or about furni, and points can be for a team.
  [[nodiscard]] bool needs_target(std::size_t stack, const Box& box) const {
    if (box.id() == BoxId::GiveScore) return !box.team();
    if (box.message.empty()) return box.type->takes(Parameter::Target);
    if (box.target == Who::Triggering) return false;
    return !room_.is_about_each_furni(room_.stacks[stack], box) ||
           crowd_in(stack, box, Scope::Furni, box.target) == Crowd::Nobody;
  }

  void inspect(std::size_t stack, const Box& box) {
    const Scope scope = room_.scope_of(box);
    if (needs_target(stack, box)) expect_somebody(stack, box, scope, box.target);
    if (box.type->takes(Parameter::Place) && !box.has(Parameter::Tile))
      expect_somebody(stack, box, box.place_scope, box.place);
    if (!box.reference || box.is_on(Parameter::SameHolder)) return;
    const Variable& reference = room_.variables[*box.reference];
    expect_somebody(stack, box, reference.scope, box.source);
    if (!has_holders(reference.scope) || crowd_in(stack, box, reference.scope, box.source) != Crowd::Several) return;
    if (!has_holders(scope) || !needs_target(stack, box)) {
      room_.warnings.add(box.span, msg::reads_only_the_first(in_quotes(reference.name)), msg::choose_one_source());
    } else if (box.target == box.source && scope == reference.scope) {
      room_.warnings.add(box.span, msg::same_list_twice(), msg::use_same_holder());
    }
  }

  Room& room_;
  std::vector<Lists> stacks_;
  std::unordered_map<std::string_view, Antenna> antennas_;
  std::bitset<4> joined_teams_;
  std::vector<std::size_t> waiting_;
};

}  // namespace

void check_audiences(Room& room) {
  Audiences audiences(room);
  for (std::size_t stack = 0; stack < room.stacks.size(); ++stack) audiences.inspect(stack);
}

}  // namespace sindarin::wired
