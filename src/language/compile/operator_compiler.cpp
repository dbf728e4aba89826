// The part of the expression compiler that deals with operators and conditions.
#include <bit>
#include <utility>

#include "language/compile/expression_compiler.hpp"

#include "language/check/operator_types.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/vm/reciprocal.hpp"

namespace sindarin {
namespace {

using tree::as;
using tree::Expression;
using tree::Operator;

Op arithmetic_op(Operator op, Type type) {
  const bool adds = op == Operator::Add;
  if (type == Type::String) return Op::Join;
  if (type == Type::Location && op == Operator::Multiply) return Op::MultiplyLocation;
  if (type == Type::Location && op == Operator::Divide) return Op::DivideLocation;
  if (type == Type::Location) return adds ? Op::AddLocations : Op::SubtractLocations;
  if (type == Type::Color) return adds ? Op::AddColors : Op::SubtractColors;
  if (type == Type::Macrokey) return adds ? Op::AddKeys : Op::SubtractKeys;
  switch (op) {
    case Operator::Multiply: return Op::Multiply;
    case Operator::Divide: return Op::Divide;
    case Operator::Remainder: return Op::Remainder;
    default: return adds ? Op::Add : Op::Subtract;
  }
}

Op equality_op(Type type) {
  if (type == Type::Location) return Op::SameLocation;
  return type == Type::String ? Op::SameText : Op::Same;
}

// Two instructions cover the four orderings, by swapping the operands.
struct Comparison {
  Op value;
  Op jump;
  Op jump_on_constant;
  bool swapped;
};

Comparison comparison_for(Operator op) {
  switch (op) {
    case Operator::Less: return {Op::Less, Op::JumpIfLess, Op::JumpIfLessK, false};
    case Operator::Greater: return {Op::Less, Op::JumpIfLess, Op::JumpIfGreaterK, true};
    case Operator::LessOrEqual: return {Op::LessOrEqual, Op::JumpIfLessOrEqual, Op::JumpIfLessOrEqualK, false};
    case Operator::GreaterOrEqual: return {Op::LessOrEqual, Op::JumpIfLessOrEqual, Op::JumpIfGreaterOrEqualK, true};
    case Operator::Equal: return {Op::Equal, Op::JumpIfEqual, Op::JumpIfEqualK, false};
    default: return {Op::NotEqual, Op::JumpIfNotEqual, Op::JumpIfNotEqualK, false};
  }
}

// Nothing where the general instruction must check the constant.
std::optional<Op> op_with_constant(Operator op, std::int32_t constant) {
  if (op == Operator::Add || op == Operator::Subtract) return Op::AddK;
  if (op == Operator::Multiply) return Op::MultiplyK;
  if (constant < 2 || tree::is_comparison(op)) return std::nullopt;
  return op == Operator::Divide ? Op::DivideK : Op::RemainderK;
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

std::optional<std::int32_t> ExpressionCompiler::small_constant(const Expression& expression, Type type) const {
  std::int64_t value = INT64_MAX;
  if (const auto* number = as<tree::NumberLiteral>(expression); number != nullptr && type == Type::Number)
    value = number->value;
  if (type == Type::Decimal) value = literal_decimal(expression, source_).value_or(Decimal{value}).millionths;
  if (has_trap(expression) || value > INT32_MAX || value < -INT32_MAX) return std::nullopt;
  return static_cast<std::int32_t>(value);
}

Register ExpressionCompiler::join(std::span<const tree::Link> links) {
  const Register text = links.size() > 1 ? emitter_.allocate(Type::String) : Register{};
  const bool later_code = links.size() > 1 && analysis_.of(links[1].operand).runs_code;
  Register so_far = as_text(evaluate(links.front().operand, later_code), links.front().op_span);
  for (const tree::Link& link : links.subspan(1)) {
    const RegisterScope scope(emitter_);
    apply(text, link.op, link.op_span, std::exchange(so_far, text), link.operand);
  }
  return so_far;
}

void ExpressionCompiler::compute_unary(Register target, const tree::Unary& unary, Span span) {
  if (unary.op != Operator::ReadColor) {
    emitter_.emit(span, unary.op == Operator::Not ? Op::IsZero : Op::Negate, target.type, target.index,
                  evaluate(*unary.operand).index);
    return;
  }
  const Register point = emitter_.allocate(Type::Location);
  evaluate_into(point, *unary.operand);
  emitter_.request(span, Request::ReadColor, {.numbers = point.index});
  emitter_.move(span, target, {.type = Type::Color, .index = point.index});
}

void ExpressionCompiler::compute_chain(Register target, const Expression& expression) {
  const auto& chain = std::get<tree::Chain>(expression.node);
  if (tree::is_logical(chain.links[1].op)) {
    Label is_false;
    Label done;
    jump_on_logic(false, chain, is_false);
    emitter_.load(expression.span, target, std::int64_t{1});
    emitter_.jump(expression.span, Op::Jump, done);
    emitter_.place(is_false);
    emitter_.load(expression.span, target, std::int64_t{0});
    emitter_.place(done);
    return;
  }

  // As in 3 * n, which is quicker the other way round.
  const tree::Link& second = chain.links[1];
  const bool is_swapped = (second.op == Operator::Add || second.op == Operator::Multiply) &&
                          analysis_.of(second.operand).type == Type::Number &&
                          small_constant(chain.links[0].operand, Type::Number);
  Register left =
      is_swapped ? evaluate(second.operand) : evaluate(chain.links[0].operand, analysis_.of(second.operand).runs_code);
  const Register first = left;
  std::optional<Register> running;  // Holds the result so far, so that a chain of any length needs few registers.
  for (const tree::Link& link : std::span(chain.links).subspan(1)) {
    const Type type = result_type(link.op, left.type, analysis_.of(link.operand).type).value_or(Type::Unknown);
    const bool last = &link == &chain.links.back();
    if (!last && (!running || running->type != type)) running = emitter_.allocate(type);
    const Register result = last ? target : *running;
    const RegisterScope scope(emitter_);
    apply(result, link.op, link.op_span, std::exchange(left, result),
          is_swapped && &link == &second ? chain.links[0].operand : link.operand);
  }
  if (target.type != Type::String) drop_if_borrowed(first, chain.links[0].operand);
}

void ExpressionCompiler::apply(Register target, Operator op, Span span, Register left, const Expression& right) {
  const std::optional<std::int32_t> constant =
      left.type == Type::Number ? small_constant(right, Type::Number) : std::nullopt;
  if (target.type == Type::Decimal) {
    apply_to_decimals(target, op, span, left, right);
  } else if (const std::optional<Op> quick = constant ? op_with_constant(op, *constant) : std::nullopt) {
    emitter_.emit(span, *quick, target.index, left.index, op == Operator::Subtract ? -*constant : *constant);
    if (quick == Op::DivideK || quick == Op::RemainderK) {
      const Reciprocal reciprocal = Reciprocal::of(*constant);
      emitter_.load(span, {.type = Type::Number, .index = reciprocal.shift}, reciprocal.factor);
    }
  } else if (tree::is_comparison(op)) {
    const Register value = evaluate(right);
    compare(target, op, span, left, value);
    drop_if_borrowed(value, right);
  } else if (target.type == Type::String) {
    const Register head = as_text(left, span);
    emitter_.emit(span, Op::Join, target.index, head.index, evaluate_text(right).index);
  } else {
    emitter_.emit(span, arithmetic_op(op, target.type), target.index, left.index, evaluate(right).index);
  }
}

void ExpressionCompiler::apply_to_decimals(Register target, Operator op, Span span, Register left,
                                           const Expression& right) {
  const auto emit = [&](Op instruction, Register first, std::int32_t second) {
    emitter_.emit(span, instruction, Type::Decimal, target.index, first.index, second);
  };
  const Type given = analysis_.of(right).type;
  // A Number that multiplies or divides stays one, which is quicker, and lets it be of any size.
  const bool scales = given == Type::Number && (op == Operator::Multiply || op == Operator::Divide);
  const std::optional<std::int32_t> constant = small_constant(right, scales ? given : Type::Decimal);
  const auto emit_either = [&](Op for_constant, Op otherwise) {
    if (constant.value_or(0) > 0) {
      emit(for_constant, left, *constant);
    } else {
      emit(otherwise, left, evaluate(right).index);
    }
  };
  if (scales && op == Operator::Divide) {
    emit_either(Op::DivideDecimalK, Op::DivideDecimal);
  } else if (op == Operator::Multiply && (scales || left.type == Type::Number)) {
    emit_either(Op::MultiplyK, Op::Multiply);
  } else if (op == Operator::Multiply) {
    emit_either(Op::MultiplyDecimalK, Op::MultiplyDecimals);
  } else if (constant && (op == Operator::Add || op == Operator::Subtract)) {
    emit(Op::AddK, as_decimal(left, span), op == Operator::Add ? *constant : -*constant);
  } else {
    const Register first = as_decimal(left, span);
    emit(op == Operator::Divide ? Op::DivideDecimals : arithmetic_op(op, Type::Number), first,
         as_decimal(evaluate(right), span).index);
  }
}

void ExpressionCompiler::compare(Register target, Operator op, Span span, Register left, Register right) {
  if (left.type != right.type && is_numeric(left.type) && is_numeric(right.type)) {
    // The Decimal's side becomes -1, 0 or 1, and the Number's side 0.
    Register& decimal = left.type == Type::Decimal ? left : right;
    Register& number = left.type == Type::Decimal ? right : left;
    const Register order = emitter_.allocate(Type::Number);
    emitter_.emit(span, Op::CompareDecimal, order.index, decimal.index, number.index);
    decimal = order;
    number = emitter_.allocate(Type::Number);
    emitter_.load_default(span, number);
  }
  if (left.type != right.type) {
    emitter_.load(span, target, std::int64_t{op == Operator::NotEqual ? 1 : 0});
  } else if (is_one_number(left.type)) {
    const Comparison comparison = comparison_for(op);
    if (comparison.swapped) std::swap(left, right);
    emitter_.emit(span, comparison.value, target.index, left.index, right.index);
  } else {
    // Through a spare register, since a slice may end between the two instructions.
    const Register same = op == Operator::Equal ? target : emitter_.allocate(Type::Number);
    emitter_.emit(span, equality_op(left.type), left.type, same.index, left.index, right.index);
    if (op == Operator::NotEqual) emitter_.emit(span, Op::IsZero, target.index, same.index);
  }
}

bool ExpressionCompiler::compares_two_numbers(const tree::Chain& chain) const {
  if (chain.links.size() != 2 || !tree::is_comparison(chain.links[1].op)) return false;
  const Type left = analysis_.of(chain.links[0].operand).type;
  return is_numeric(left) &&
         (analysis_.of(chain.links[1].operand).type == left || small_constant(chain.links[1].operand, left));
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

// `n % 2 = 0` often cannot be foreseen, and then the processor waits for its answer. A mask gives that sooner.
std::optional<Register> ExpressionCompiler::low_bits_for(const tree::Chain& comparison) {
  const tree::Link& link = comparison.links[1];
  const Expression& left = comparison.links[0].operand;
  const auto* remainder = as<tree::Chain>(left);
  if ((link.op != Operator::Equal && link.op != Operator::NotEqual) ||
      small_constant(link.operand, Type::Number) != 0 || remainder == nullptr || remainder->links.size() != 2 ||
      remainder->links[1].op != Operator::Remainder || analysis_.of(left).type != Type::Number)
    return std::nullopt;
  const std::int32_t divisor = small_constant(remainder->links[1].operand, Type::Number).value_or(0);
  if (divisor < 1 || !std::has_single_bit(static_cast<std::uint32_t>(divisor))) return std::nullopt;
  const Register value = evaluate(remainder->links[0].operand);
  const Register bits = emitter_.allocate(Type::Number);
  emitter_.load(left.span, bits, std::int64_t{divisor - 1});
  emitter_.emit(left.span, Op::BitAnd, bits.index, value.index, bits.index);
  return bits;
}

void ExpressionCompiler::jump_on_comparison(bool truth, const tree::Chain& chain, Label& target) {
  const tree::Link& link = chain.links[1];
  const Comparison comparison = comparison_for(truth ? link.op : opposite(link.op));
  const std::optional<Register> low_bits = low_bits_for(chain);
  Register left = low_bits ? *low_bits : evaluate(chain.links[0].operand, analysis_.of(link.operand).runs_code);
  if (const std::optional<std::int32_t> constant = small_constant(link.operand, left.type)) {
    emitter_.jump(link.op_span, comparison.jump_on_constant, target, left.index, *constant);
    return;
  }
  Register right = evaluate(link.operand);
  if (comparison.swapped) std::swap(left, right);
  emitter_.jump(link.op_span, comparison.jump, target, left.index, right.index);
}

}  // namespace sindarin
