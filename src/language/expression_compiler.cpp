#include "language/expression_compiler.hpp"

#include <utility>

namespace sindarin {
namespace {

using tree::as;
using tree::Expression;
using tree::Operator;

Op arithmetic_op(Operator op, Type type) {
  const bool adds = op == Operator::Add;
  switch (type) {
    case Type::String: return Op::Join;
    case Type::Location: return adds ? Op::AddLocations : Op::SubtractLocations;
    case Type::Color: return adds ? Op::AddColors : Op::SubtractColors;
    case Type::Macrokey: return adds ? Op::AddKeys : Op::SubtractKeys;
    default: break;
  }
  switch (op) {
    case Operator::Multiply: return Op::Multiply;
    case Operator::Divide: return Op::Divide;
    case Operator::Remainder: return Op::Remainder;
    default: return adds ? Op::Add : Op::Subtract;
  }
}

// Two instructions cover the four orderings, by swapping the operands.
struct Comparison {
  Op value;
  Op jump;
  bool swapped;
};

Comparison comparison_for(Operator op) {
  switch (op) {
    case Operator::Less: return {Op::Less, Op::JumpIfLess, false};
    case Operator::Greater: return {Op::Less, Op::JumpIfLess, true};
    case Operator::LessOrEqual: return {Op::LessOrEqual, Op::JumpIfLessOrEqual, false};
    case Operator::GreaterOrEqual: return {Op::LessOrEqual, Op::JumpIfLessOrEqual, true};
    case Operator::Equal: return {Op::Equal, Op::JumpIfEqual, false};
    default: return {Op::NotEqual, Op::JumpIfNotEqual, false};
  }
}

Operator opposite(Operator op) {
  switch (op) {
    case Operator::Less: return Operator::GreaterOrEqual;
    case Operator::Greater: return Operator::LessOrEqual;
    case Operator::LessOrEqual: return Operator::Greater;
    case Operator::GreaterOrEqual: return Operator::Less;
    case Operator::Equal: return Operator::NotEqual;
    default: return Operator::Equal;
  }
}

}  // namespace

bool ExpressionCompiler::is_variable(const Expression& expression) const {
  return as<tree::Name>(expression) != nullptr && !analysis_.of(expression).is_constant;
}

bool ExpressionCompiler::has_trap(const Expression& expression) const {
  return analysis_.traps.contains(expression.id);
}

void ExpressionCompiler::spring_trap(const Expression& expression) {
  if (const auto trap = analysis_.traps.find(expression.id); trap != analysis_.traps.end()) {
    emitter_.fail(trap->second.span, trap->second.failure);
  }
}

Register ExpressionCompiler::evaluate(const Expression& expression) {
  const NodeFacts& facts = analysis_.of(expression);
  Register result{.type = facts.type};
  if (is_variable(expression)) {
    result.index = variables_[facts.target];
  } else {
    result = emitter_.allocate(facts.type);
    compute(result, expression);
  }
  spring_trap(expression);
  return result;
}

void ExpressionCompiler::evaluate_into(Register target, const Expression& expression) {
  if (is_variable(expression) || has_trap(expression) || analysis_.of(expression).type != target.type) {
    const RegisterScope scope(emitter_);
    emitter_.move(expression.span, target, evaluate(expression));
  } else {
    compute(target, expression);
  }
}

void ExpressionCompiler::print_into(Register target, const Expression& expression) {
  if (analysis_.of(expression).type == Type::String) {
    evaluate_into(target, expression);
    return;
  }
  const RegisterScope scope(emitter_);
  const Register value = evaluate(expression);
  emitter_.emit(expression.span, Op::ToText, target.index, value.index, static_cast<std::int32_t>(value.type));
}

Register ExpressionCompiler::as_text(Register value, Span span) {
  if (value.type == Type::String) return value;
  const Register text = emitter_.allocate(Type::String);
  emitter_.emit(span, Op::ToText, text.index, value.index, static_cast<std::int32_t>(value.type));
  return text;
}

Register ExpressionCompiler::join(std::span<const tree::Link> links) {
  const Register text = emitter_.allocate(Type::String);
  print_into(text, links.front().operand);
  for (const tree::Link& link : links.subspan(1)) {
    const RegisterScope scope(emitter_);
    apply(text, link, text, evaluate(link.operand));
  }
  return text;
}

void ExpressionCompiler::compute(Register target, const Expression& expression) {
  const RegisterScope scope(emitter_);
  const Span span = expression.span;
  if (const auto* number = as<tree::NumberLiteral>(expression)) {
    emitter_.load(span, target, number->value);
  } else if (const auto* text = as<tree::TextLiteral>(expression)) {
    emitter_.load(span, target, text->value);
  } else if (const auto* key = as<tree::KeyLiteral>(expression)) {
    emitter_.load(span, target, Chord(key->key));
  } else if (as<tree::Name>(expression) != nullptr) {
    emitter_.load(span, target, built_in_constants()[analysis_.of(expression).target].value);
  } else if (const auto* parameter = as<tree::Parameter>(expression)) {
    if (target.type != Type::Unknown) emitter_.emit(span, Op::LoadParameter, target.index, parameter_index(*parameter));
  } else if (const auto* group = as<tree::Group>(expression)) {
    evaluate_into(target, *group->inner);
  } else if (const auto* tuple = as<tree::Tuple>(expression)) {
    compute_tuple(target, *tuple, span);
  } else if (const auto* unary = as<tree::Unary>(expression)) {
    compute_unary(target, *unary, span);
  } else if (const auto* time = as<tree::TimeSpan>(expression)) {
    compute_duration(target, *time, span);
  } else if (const auto& chain = std::get<tree::Chain>(expression.node); tree::is_logical(chain.links[1].op)) {
    compute_truth(target, expression);
  } else {
    compute_chain(target, chain);
  }
}

void ExpressionCompiler::compute_tuple(Register target, const tree::Tuple& tuple, Span span) {
  if (target.type == Type::Location) {
    const Register x = evaluate(tuple.components[0]);
    const Register y = evaluate(tuple.components[1]);
    emitter_.emit(span, Op::MakeLocation, target.index, x.index, y.index);
    return;
  }
  const std::int32_t first = emitter_.in_use().numbers;
  for (const Expression& component : tuple.components) evaluate_into(emitter_.allocate(Type::Number), component);
  emitter_.emit(span, Op::MakeColor, target.index, first);
}

void ExpressionCompiler::compute_unary(Register target, const tree::Unary& unary, Span span) {
  if (unary.op != Operator::ReadColor) {
    emitter_.emit(span, unary.op == Operator::Not ? Op::IsZero : Op::Negate, target.index,
                  evaluate(*unary.operand).index);
    return;
  }
  const Register point = emitter_.allocate(Type::Location);
  evaluate_into(point, *unary.operand);
  emitter_.emit(span, Op::Command, static_cast<std::int32_t>(CommandId::ReadColor), point.index);
  emitter_.move(span, target, {.type = Type::Color, .index = point.index});
}

void ExpressionCompiler::compute_duration(Register target, const tree::TimeSpan& time, Span span) {
  if (const Expression* amount = tree::loose_amount(time)) {
    const std::string_view digits = source_.text(amount->span);
    emitter_.load(span, target, digits.starts_with('-') ? 0 : scale_decimal(digits, time.unit).count());
    return;
  }
  emitter_.emit(span, Op::ToDuration, target.index, evaluate(*time.amount).index,
                static_cast<std::int32_t>(time.unit.count()));
}

void ExpressionCompiler::compute_chain(Register target, const tree::Chain& chain) {
  Register left = evaluate(chain.links.front().operand);
  Register running{};  // Holds the result so far, so that a chain of any length needs few registers.
  bool has_running = false;
  for (const tree::Link& link : std::span(chain.links).subspan(1)) {
    const Type type = result_type(link.op, left.type, analysis_.of(link.operand).type).value_or(Type::Unknown);
    const bool last = &link == &chain.links.back();
    if (!last && (!has_running || running.type != type)) running = emitter_.allocate(type);
    has_running = true;
    const Register result = last ? target : running;
    const RegisterScope scope(emitter_);
    apply(result, link, left, evaluate(link.operand));
    left = result;
  }
}

void ExpressionCompiler::apply(Register target, const tree::Link& link, Register left, Register right) {
  if (tree::is_comparison(link.op)) {
    compare(target, link, left, right);
    return;
  }
  if (target.type == Type::String) {
    left = as_text(left, link.op_span);
    right = as_text(right, link.op_span);
  }
  emitter_.emit(link.op_span, arithmetic_op(link.op, target.type), target.index, left.index, right.index);
}

void ExpressionCompiler::compare(Register target, const tree::Link& link, Register left, Register right) {
  const Span span = link.op_span;
  if (left.type != right.type) {
    emitter_.load(span, target, std::int64_t{link.op == Operator::NotEqual ? 1 : 0});
  } else if (left.type == Type::Number || left.type == Type::Color) {
    const Comparison comparison = comparison_for(link.op);
    if (comparison.swapped) std::swap(left, right);
    emitter_.emit(span, comparison.value, target.index, left.index, right.index);
  } else {
    const Op same_object = left.type == Type::String ? Op::SameText : Op::SameKeys;
    emitter_.emit(span, is_object(left.type) ? same_object : Op::SameLocation, target.index, left.index, right.index);
    if (link.op == Operator::NotEqual) emitter_.emit(span, Op::IsZero, target.index, target.index);
  }
}

void ExpressionCompiler::compute_truth(Register target, const Expression& condition) {
  Label is_false;
  Label done;
  jump_on_logic(false, std::get<tree::Chain>(condition.node), is_false);
  emitter_.load(condition.span, target, std::int64_t{1});
  emitter_.jump(condition.span, Op::Jump, done);
  emitter_.place(is_false);
  emitter_.load(condition.span, target, std::int64_t{0});
  emitter_.place(done);
}

bool ExpressionCompiler::compares_two_numbers(const tree::Chain& chain) const {
  return chain.links.size() == 2 && tree::is_comparison(chain.links[1].op) &&
         analysis_.of(chain.links[0].operand).type == Type::Number &&
         analysis_.of(chain.links[1].operand).type == Type::Number;
}

void ExpressionCompiler::jump_if(bool truth, const Expression& condition, Label& target) {
  const RegisterScope scope(emitter_);
  // A trap must be sprung after the whole condition, so such a one takes the plain way at the end.
  const Expression& inner = has_trap(condition) ? condition : tree::without_brackets(condition);
  const auto* chain = has_trap(condition) ? nullptr : as<tree::Chain>(inner);
  const auto* unary = as<tree::Unary>(inner);
  if (const auto* number = as<tree::NumberLiteral>(inner)) {
    if ((number->value != 0) == truth) emitter_.jump(condition.span, Op::Jump, target);
  } else if (unary != nullptr && unary->op == Operator::Not) {
    jump_if(!truth, *unary->operand, target);
  } else if (chain != nullptr && tree::is_logical(chain->links[1].op)) {
    jump_on_logic(truth, *chain, target);
  } else if (chain != nullptr && compares_two_numbers(*chain)) {
    jump_on_comparison(truth, *chain, target);
  } else {
    emitter_.jump(condition.span, truth ? Op::JumpIfNotZero : Op::JumpIfZero, target, evaluate(inner).index);
  }
}

void ExpressionCompiler::jump_on_logic(bool truth, const tree::Chain& chain, Label& target) {
  // One true operand settles an `or`, and one false operand an `and`.
  const bool settling = chain.links[1].op == Operator::Or;
  Label skip;
  for (const tree::Link& link : std::span(chain.links).first(chain.links.size() - 1)) {
    jump_if(settling, link.operand, settling == truth ? target : skip);
  }
  jump_if(truth, chain.links.back().operand, target);
  emitter_.place(skip);
}

void ExpressionCompiler::jump_on_comparison(bool truth, const tree::Chain& chain, Label& target) {
  const tree::Link& link = chain.links[1];
  const Comparison comparison = comparison_for(truth ? link.op : opposite(link.op));
  Register left = evaluate(chain.links[0].operand);
  Register right = evaluate(link.operand);
  if (comparison.swapped) std::swap(left, right);
  emitter_.jump(link.op_span, comparison.jump, target, left.index, right.index);
}

}  // namespace sindarin
