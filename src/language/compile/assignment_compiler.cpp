#include "language/compile/assignment_compiler.hpp"

#include <algorithm>

namespace sindarin {

using tree::as;
using tree::Expression;

namespace {

bool only_adds(std::span<const tree::Link> links) {
  return std::ranges::all_of(links, [](const tree::Link& link) { return link.op == tree::Operator::Add; });
}

}  // namespace

AssignmentCompiler::Target AssignmentCompiler::locate(const Expression& target, bool value_runs_code) {
  const auto* component = as<tree::Component>(target);
  const bool is_part = component != nullptr && analysis_.of(target).referent != Referent::Field;
  const Expression& whole = is_part ? *component->whole : target;
  Target located{.slot = expressions_.locate(whole, value_runs_code, true), .span = target.span};
  if (is_part) located.component = static_cast<std::int32_t>(analysis_.of(target).target);
  return located;
}

// A key that is missing has the first value of its type.
void AssignmentCompiler::load_whole(Register whole, const Target& target) {
  if (target.slot.kind != Slot::Kind::Entry) {
    load(emitter_, target.span, whole, target.slot);
    return;
  }
  emitter_.load_default(target.span, whole);
  emitter_.emit(target.span, Op::GetEntryIfAny, whole.type, whole.index, target.slot.index, target.slot.item);
}

Register AssignmentCompiler::read(const Target& target, bool value_runs_code) {
  Register whole{.type = target.slot.type, .index = target.slot.index};
  if (target.slot.kind != Slot::Kind::Local || value_runs_code) {
    whole = emitter_.allocate(target.slot.type);
    load_whole(whole, target);
  }
  if (!target.component) return whole;
  const Register part = emitter_.allocate(Type::Number);
  expressions_.load_component(part, whole, *target.component, target.span);
  return part;
}

void AssignmentCompiler::write(const Target& target, Register value) {
  if (target.component) {
    const Register whole = read({.slot = target.slot, .span = target.span}, false);
    if (whole.type == Type::Color) {
      emitter_.emit(target.span, Op::SetChannel, whole.index, value.index, *target.component);
    } else {
      emitter_.move(target.span, {.type = Type::Number, .index = whole.index + *target.component}, value);
    }
    value = whole;
  }
  store(emitter_, target.span, target.slot, value);
}

void AssignmentCompiler::assign(const Expression& target, Register value) {
  if (!is_trapped(target)) write(locate(target, false), value);
}

bool AssignmentCompiler::is_trapped(const Expression& target) {
  if (analysis_.of(target).type != Type::Unknown && !expressions_.has_trap(target)) return false;
  expressions_.evaluate(target);
  return true;
}

bool AssignmentCompiler::add_in_place(const Target& target, const tree::Assignment& assignment) {
  const Slot& slot = target.slot;
  const NodeFacts& added = analysis_.of(*assignment.value);
  if ((slot.kind != Slot::Kind::Field && slot.kind != Slot::Kind::Entry) || assignment.op != tree::Operator::Add ||
      !is_numeric(slot.type) || added.type != slot.type || added.runs_code)
    return false;
  emitter_.emit(assignment.op_span, slot.kind == Slot::Kind::Field ? Op::AddToField : Op::AddToEntry, slot.type,
                expressions_.evaluate(*assignment.value).index, slot.index, slot.item);
  return true;
}

void AssignmentCompiler::compile(const tree::Assignment& assignment) {
  if (is_trapped(*assignment.target)) return;
  const Expression& value = *assignment.value;
  const bool runs_code = analysis_.of(value).runs_code;
  const Target target = locate(*assignment.target, runs_code);
  const bool is_whole_variable = !target.component && target.slot.is_variable();
  const std::span<const tree::Link> links = appended_links(assignment);
  if (is_whole_variable && target.slot.type == Type::String &&
      (assignment.op == tree::Operator::Add || !links.empty())) {
    append(target, assignment, links);
    return;
  }

  if (!target.slot.is_variable() && target.slot.type == Type::String && append_to_item(target, assignment)) return;
  if (add_in_place(target, assignment)) return;
  const bool is_register = is_whole_variable && target.slot.kind == Slot::Kind::Local;
  const Register own{.type = target.slot.type, .index = target.slot.index};
  if (assignment.op != tree::Operator::None) {
    const Register old = read(target, runs_code && expressions_.can_change_meanwhile(*assignment.target));
    const Register result = is_register ? own : emitter_.allocate(old.type);
    expressions_.apply(result, assignment.op, assignment.op_span, old, value);
    write(target, result);
  } else if (is_register) {
    expressions_.evaluate_into(own, value);
  } else {
    write(target, expressions_.evaluate(value));
  }
}

// The `+ a + b` of `s = s + a + b`.
std::span<const tree::Link> AssignmentCompiler::appended_links(const tree::Assignment& assignment) const {
  const Expression& target = *assignment.target;
  const auto* chain = as<tree::Chain>(*assignment.value);
  if (chain == nullptr || assignment.op != tree::Operator::None) return {};
  const std::span<const tree::Link> rest = std::span(chain->links).subspan(1);
  if (!only_adds(rest)) return {};

  const Expression& first = chain->links.front().operand;
  const auto* parameter = as<tree::Parameter>(target);
  const bool same_parameter = parameter != nullptr && as<tree::Parameter>(first) != nullptr &&
                              as<tree::Parameter>(first)->number == parameter->number;
  const bool same_variable = analysis_.of(target).is_variable() && analysis_.of(first).is_variable() &&
                             analysis_.of(first).target == analysis_.of(target).target;
  return same_parameter || same_variable ? rest : std::span<const tree::Link>();
}

bool AssignmentCompiler::append_to_item(const Target& target, const tree::Assignment& assignment) {
  const auto* chain = assignment.op == tree::Operator::None ? as<tree::Chain>(*assignment.value) : nullptr;
  const auto rest = chain != nullptr ? std::span(chain->links).subspan(1) : std::span<const tree::Link>();
  const Expression* first = chain != nullptr ? &chain->links.front().operand : nullptr;
  // Which item it is shows only when it runs.
  const bool begins_with_item =
      first != nullptr && (as<tree::Index>(*first) != nullptr || analysis_.of(*first).referent == Referent::Field) &&
      only_adds(rest) && analysis_.of(*first).type == Type::String && !expressions_.has_trap(*assignment.value);
  if (assignment.op != tree::Operator::Add && !begins_with_item) return false;

  const Register head = emitter_.allocate(Type::String);
  const Register tail = emitter_.allocate(Type::String);
  if (begins_with_item) {
    expressions_.evaluate_into(head, *first);
    emitter_.move(target.span, tail, expressions_.join(rest));
  } else {
    load_whole(head, target);
    expressions_.print_into(tail, *assignment.value);
  }
  const Op of_holder = target.slot.kind == Slot::Kind::Field ? Op::JoinToField : Op::JoinToEntry;
  emitter_.emit(target.span, target.slot.kind == Slot::Kind::Item ? Op::JoinToItem : of_holder, Type::String,
                head.index, target.slot.index, target.slot.item);
  return true;
}

// A String grows in place; copying it on each pass of a loop would take quadratic time.
void AssignmentCompiler::append(const Target& target, const tree::Assignment& assignment,
                                std::span<const tree::Link> links) {
  const bool keeps_earlier =
      analysis_.of(*assignment.value).runs_code && expressions_.can_change_meanwhile(*assignment.target);
  const std::int32_t earlier = keeps_earlier ? read(target, true).index : -1;
  const Register tail = links.empty() ? expressions_.evaluate_text(*assignment.value) : expressions_.join(links);
  const Span span = links.empty() ? assignment.op_span : links.front().op_span;
  const std::int32_t variable = target.slot.index;
  if (target.slot.kind == Slot::Kind::Local) {
    emitter_.emit(span, keeps_earlier ? Op::JoinToLocal : Op::Join, variable, keeps_earlier ? earlier : variable,
                  tail.index);
  } else {
    emitter_.emit(span, target.slot.kind == Slot::Kind::Global ? Op::JoinToGlobal : Op::JoinToCell, variable, earlier,
                  tail.index);
  }
}

}  // namespace sindarin
