#include <map>

#include "base/text/text.hpp"
#include "wired/check/messages.hpp"
#include "wired/check/room.hpp"

namespace sindarin::wired {
namespace {

// Whether two advanced operations give the same result in either order.
bool commute(const Box& one, const Box& other) {
  using enum Operation;
  const auto [first, second] = std::minmax(one.operation, other.operation);
  const bool are_numbers = !one.reference && !other.reference;
  const auto is_on_one_bit = [](Operation operation) { return operation >= SetBit && operation <= ToggleBit; };
  if (first == second && (!takes_reference(first) || (are_numbers && one.number == other.number))) return true;
  if (first == second && (is_on_one_bit(first) || first <= SetMaximum || first >= BitAnd)) return true;
  if (is_on_one_bit(first) && is_on_one_bit(second)) return are_numbers && one.number != other.number;
  const auto& [floor, cap] = one.operation == SetMinimum ? std::tie(one, other) : std::tie(other, one);
  return first == SetMinimum && second == SetMaximum && are_numbers && floor.number <= cap.number;
}

class TrapFinder {
 public:
  explicit TrapFinder(Room& room) : room_(room), is_given_(room.variables.size()) {
    for (const Furni& furni : room.furni) {
      for (const auto& [variable, value] : furni.values) is_given_[variable] = true;
    }
    for (const Stack& stack : room.stacks) {
      for (const Box& trigger : stack.triggers) {
        if (trigger.has(Parameter::Capture)) is_given_[trigger.variable] = true;
      }
      stack.each_effect([&](const Box& effect) {
        if (effect.id() == BoxId::GiveVar) is_given_[effect.variable] = true;
      });
    }
  }

  void inspect(const Stack& stack) {
    if (stack.triggers.empty() && !stack.is_called) room_.warnings.add(stack.span, msg::no_trigger());
    if (stack.groups.empty()) room_.warnings.add(stack.span, msg::no_effect());
    if (stack.conditions.empty() && stack.first_otherwise < stack.groups.size())
      room_.warnings.add(stack.groups[stack.first_otherwise].effects.front().span, msg::otherwise_never_runs());
    for (const Box& condition : stack.conditions) {
      if (condition.id() == BoxId::CountSelection && stack.selectors.empty())
        room_.warnings.add(condition.span, msg::nothing_to_count());
    }
    for (const Box& trigger : stack.triggers) {
      if (trigger.id() == BoxId::VarChanged && !can_be_written(trigger.variable))
        room_.warnings.add(trigger.span, msg::never_written(name_of(trigger.variable)));
    }
    for (const Group& group : stack.groups) {
      for (const Box& effect : group.effects) {
        if (effect.id() == BoxId::ChangeVar) inspect_change(effect);
        if (effect.id() == BoxId::CallStack) inspect_call(effect);
      }
      if (stack.has_box(BoxId::InOrder)) continue;
      inspect_order(group);
      inspect_batch(group);
    }
  }

 private:
  [[nodiscard]] std::string name_of(VariableId variable) const { return in_quotes(room_.variables[variable].name); }

  [[nodiscard]] bool can_be_written(VariableId id) const {
    const Variable& variable = room_.variables[id];
    return variable.is_writable || std::ranges::any_of(all_boxes(), [&](const BoxType& type) {
             return std::ranges::any_of(type.writes,
                                        [&](std::string_view start) { return variable.name.starts_with(start); });
           });
  }

  [[nodiscard]] Message describe(const Box& effect) const {
    if (effect.id() != BoxId::ChangeVar)
      return msg::box_on_line(worded(effect.type->name, effect.type->label), room_.source.line_of(effect.span));
    const Choice& operation = choice_for(Parameter::Operation, effect.operation);
    Message text = worded(operation.name, operation.label);
    if (takes_reference(effect.operation)) {
      const std::string value =
          effect.reference ? room_.variables[*effect.reference].name : std::to_string(effect.number);
      text = {text.english + " " + value, text.spanish + " " + value};
    }
    return msg::box_on_line(text, room_.source.line_of(effect.span));
  }

  void inspect_order(const Group& group) {
    constexpr std::size_t most_listed = 12;
    const auto early =
        std::ranges::adjacent_find(group.effects, std::greater(), [](const Box& effect) { return effect.span.begin; });
    if (early == group.effects.end()) return;
    Message order = describe(group.effects.front());
    for (std::size_t i = 1; i < std::min(group.effects.size(), most_listed + 1); ++i)
      order = msg::and_then(order, i == most_listed ? to_message("…") : describe(group.effects[i]));
    room_.warnings.add(early->span, msg::runs_in_other_order(order), msg::use_in_order());
  }

  void inspect_batch(const Group& group) {
    constexpr std::size_t most_compared = 20;
    std::map<VariableId, std::vector<const Box*>> writers;
    for (const Box& effect : group.effects) {
      if (effect.id() != BoxId::ChangeVar) continue;
      std::vector<const Box*>& earlier = writers[effect.variable];
      const auto recent =
          std::span(earlier).last(is_advanced(effect.operation) ? std::min(earlier.size(), most_compared) : 0);
      const auto rival = std::ranges::find_if(
          recent, [&](const Box* other) { return is_advanced(other->operation) && !commute(*other, effect); });
      if (rival != recent.end())
        room_.warnings.add(effect.span, msg::advanced_order_matters(describe(**rival), describe(effect)),
                           msg::use_in_order());
      earlier.push_back(&effect);
    }
    for (const Box& effect : group.effects) {
      if (effect.id() != BoxId::ChangeVar || !effect.reference) continue;
      const std::vector<const Box*>& others = writers[*effect.reference];
      const auto writer = std::ranges::find_if(others, [&](const Box* other) { return other != &effect; });
      if (writer != others.end())
        room_.warnings.add(effect.span, msg::reads_before_write(name_of(*effect.reference), describe(**writer)),
                           msg::use_in_order());
    }
  }

  void inspect_change(const Box& change) {
    const bool divides = change.operation == Operation::Divide || change.operation == Operation::Modulo;
    if (divides && !change.reference && change.number == 0) room_.warnings.add(change.span, msg::zero_divisor());
    if (change.variable < FirstDeclared || room_.variables[change.variable].scope == Scope::Global ||
        is_given_[change.variable])
      return;
    is_given_[change.variable] = true;  // Once is enough.
    room_.warnings.add(change.span, msg::never_given(name_of(change.variable)), msg::give_it_instead());
  }

  void inspect_call(const Box& call) {
    const Stack& called = room_.stacks[static_cast<std::size_t>(call.number)];
    if (!called.conditions.empty() && !call.has(Parameter::Conditions))
      room_.warnings.add(call.span, msg::call_skips_conditions(in_quotes(called.name)), msg::say_whether_conditions());
  }

  Room& room_;
  std::vector<bool> is_given_;
};

}  // namespace

void look_for_traps(Room& room) {
  TrapFinder finder(room);
  for (const Stack& stack : room.stacks) finder.inspect(stack);
}

}  // namespace sindarin::wired
