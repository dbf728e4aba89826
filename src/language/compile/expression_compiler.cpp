#include "language/compile/expression_compiler.hpp"

#include <algorithm>

#include "language/syntax/parser/literals.hpp"
#include "language/types/record.hpp"

namespace sindarin {

using tree::as;
using tree::Expression;

bool ExpressionCompiler::has_trap(const Expression& expression) const {
  return analysis_.traps.contains(expression.id);
}

void ExpressionCompiler::spring_trap(const Expression& expression) {
  if (const auto trap = analysis_.traps.find(expression.id); trap != analysis_.traps.end()) {
    emitter_.fail(trap->second.span, trap->second.failure);
  }
}

bool ExpressionCompiler::is_in_register(const Expression& expression) const {
  const Referent referent = analysis_.of(expression).referent;
  return referent == Referent::Local || (referent == Referent::TopLevel && is_top_level_);
}

bool ExpressionCompiler::can_change_meanwhile(const Expression& expression) const {
  return analysis_.of(expression).referent != Referent::Local;
}

std::int32_t ExpressionCompiler::list_operand(const Expression& list, bool later_code) {
  const NodeFacts& facts = analysis_.of(list);
  const bool is_global = facts.referent == Referent::TopLevel && !is_top_level_;
  return is_global && !later_code && !has_trap(list) ? ~variables_[facts.target] : evaluate(list, later_code).index;
}

std::int32_t ExpressionCompiler::holder_operand(const Expression& holder, bool later_code, bool is_assigned) {
  const NodeFacts& facts = analysis_.of(holder);
  const bool is_held = as<tree::Index>(holder) != nullptr || facts.referent == Referent::Field;
  // A list that was only just made would have no item to assign.
  if (!is_assigned || !is_held || !(is_map(facts.type) || is_record(facts.type)))
    return list_operand(holder, later_code);
  const Register value = emitter_.allocate(facts.type);
  const bool is_built = has_computed_fields(facts.type);
  const Slot slot = locate(holder, is_built, true);
  if (slot.kind != Slot::Kind::Entry) {
    load(emitter_, holder.span, value, slot);
    return value.index;
  }
  if (is_built && analysis_.record_of(facts.type) != nullptr) add_built_record(slot, holder.span);
  emitter_.emit(holder.span, is_built ? Op::GetEntry : Op::GetOrAddEntry, slot.type, value.index, slot.index,
                slot.item);
  return value.index;
}

Slot ExpressionCompiler::locate(const Expression& expression, bool later_code, bool is_assigned) {
  const NodeFacts& facts = analysis_.of(expression);
  if (const auto* item = as<tree::Index>(expression)) {
    const std::int32_t holder =
        holder_operand(*item->list, later_code || analysis_.of(*item->index).runs_code, is_assigned);
    return {.kind = is_map(analysis_.of(*item->list).type) ? Slot::Kind::Entry : Slot::Kind::Item,
            .type = facts.type,
            .index = holder,
            .item = evaluate(*item->index, later_code).index};
  }
  if (facts.referent == Referent::Field) {
    const Expression& record = *std::get<tree::Component>(expression.node).whole;
    return {.kind = Slot::Kind::Field,
            .type = facts.type,
            .index = holder_operand(record, later_code, is_assigned),
            .item = analysis_.of(record).type->record->fields[facts.target].word};
  }
  if (const auto* parameter = as<tree::Parameter>(expression)) {
    const std::size_t cell = analysis_.persistents.size() + parameter->number - 1;
    return {.kind = Slot::Kind::Cell, .type = facts.type, .index = static_cast<std::int32_t>(cell)};
  }
  const Slot::Kind elsewhere = facts.referent == Referent::Persistent ? Slot::Kind::Cell : Slot::Kind::Global;
  return {.kind = is_in_register(expression) ? Slot::Kind::Local : elsewhere,
          .type = facts.type,
          .index = variables_[facts.target]};
}

Register ExpressionCompiler::evaluate(const Expression& expression, bool later_code) {
  if (!analysis_.of(expression).becomes_decimal) return evaluate_as_it_is(expression, later_code);
  const Register result = emitter_.allocate(Type::Decimal);
  evaluate_into(result, expression);
  return result;
}

Register ExpressionCompiler::evaluate_as_it_is(const Expression& expression, bool later_code) {
  const NodeFacts& facts = analysis_.of(expression);
  Register result{.type = facts.type};
  if (is_in_register(expression) && !(later_code && can_change_meanwhile(expression))) {
    result.index = variables_[facts.target];
  } else {
    result = emitter_.allocate(facts.type);
    compute(result, expression);
  }
  spring_trap(expression);
  return result;
}

Register ExpressionCompiler::evaluate_text(const Expression& expression) {
  return as_text(evaluate(expression), expression.span);
}

void ExpressionCompiler::evaluate_into(Register target, const Expression& expression) {
  const NodeFacts& facts = analysis_.of(expression);
  const RegisterScope scope(emitter_);
  if (has_trap(expression) || facts.given_type() != target.type) {
    evaluate_as_it_is(expression, false);
  } else if (!facts.becomes_decimal) {
    compute(target, expression);
  } else if (const std::optional<Decimal> written = literal_decimal(expression, source_)) {
    emitter_.load(expression.span, target, written->millionths);
  } else {
    emitter_.emit(expression.span, Op::MultiplyK, Type::Decimal, target.index,
                  evaluate_as_it_is(expression, false).index, Decimal::one);
  }
}

Register ExpressionCompiler::as_decimal(Register value, Span span) {
  if (value.type != Type::Number) return value;
  const Register decimal = emitter_.allocate(Type::Decimal);
  emitter_.emit(span, Op::MultiplyK, Type::Decimal, decimal.index, value.index, Decimal::one);
  return decimal;
}

void ExpressionCompiler::print_into(Register target, const Expression& expression) {
  if (analysis_.of(expression).type == Type::String) {
    evaluate_into(target, expression);
    return;
  }
  const RegisterScope scope(emitter_);
  const Register value = evaluate(expression);
  emitter_.print(expression.span, target, value);
}

Register ExpressionCompiler::as_text(Register value, Span span) {
  if (value.type == Type::String) return value;
  const Register text = emitter_.allocate(Type::String);
  emitter_.print(span, text, value);
  return text;
}

void ExpressionCompiler::load_component(Register target, Register whole, std::int32_t component, Span span) {
  if (whole.type == Type::Color || whole.type == Type::Location) {
    emitter_.emit(span, whole.type == Type::Color ? Op::Channel : Op::Coordinate, target.index, whole.index, component);
  } else if (whole.type == Type::Image) {
    emitter_.emit(span, Op::ImageSide, target.index, whole.index, component);
  } else {
    emitter_.move(span, target, {.type = Type::Number, .index = whole.index + component});
  }
}

void ExpressionCompiler::compute(Register target, const Expression& expression) {
  const RegisterScope scope(emitter_);
  const Span span = expression.span;
  const NodeFacts& facts = analysis_.of(expression);
  if (const auto* number = as<tree::NumberLiteral>(expression)) {
    emitter_.load(span, target, number->value);
  } else if (const std::optional<Decimal> decimal =
                 facts.type == Type::Decimal ? literal_decimal(expression, source_) : std::nullopt) {
    emitter_.load(span, target, decimal->millionths);
  } else if (const auto* text = as<tree::TextLiteral>(expression)) {
    emitter_.load(span, target, text->value);
  } else if (const std::optional<Chord> chord = literal_chord(expression)) {
    emitter_.load(span, target, *chord);
  } else if (facts.referent == Referent::Constant) {
    emitter_.load(span, target, built_in_constants()[facts.target].value);
  } else if (facts.referent == Referent::Task) {
    emitter_.load(span, target, std::ssize(analysis_.functions) + facts.target);  // It goes by its routine.
  } else if (facts.referent == Referent::Function) {
    call_function(target, expression, std::get<tree::Call>(expression.node));
  } else if (facts.referent == Referent::Record) {
    build_record(target, std::get<tree::Call>(expression.node).arguments, span);
  } else if (facts.referent == Referent::Builtin) {
    const auto* read = as<tree::Component>(expression);
    call_builtin(target, expression,
                 read != nullptr ? std::span<const Expression>(&*read->whole, 1)
                                 : std::get<tree::Call>(expression.node).arguments);
  } else if (const auto* group = as<tree::Group>(expression)) {
    evaluate_into(target, *group->inner);
  } else if (const auto* tuple = as<tree::Tuple>(expression)) {
    compute_tuple(target, *tuple, span);
  } else if (const auto* list = as<tree::ListLiteral>(expression)) {
    compute_list(target, *list, span);
  } else if (const auto* map = as<tree::MapLiteral>(expression)) {
    compute_map(target, *map, span);
  } else if (const auto* pieces = as<tree::Template>(expression)) {
    compute_template(target, *pieces, span);
  } else if (const auto* component = as<tree::Component>(expression);
             component != nullptr && facts.referent != Referent::Field) {
    load_component(target, evaluate(*component->whole), static_cast<std::int32_t>(facts.target), span);
  } else if (const auto* unary = as<tree::Unary>(expression)) {
    compute_unary(target, *unary, span);
  } else if (const auto* time = as<tree::TimeSpan>(expression)) {
    compute_duration(target, *time, span);
  } else if (as<tree::Chain>(expression) != nullptr) {
    compute_chain(target, expression);
  } else if (const Slot slot = locate(expression); slot.type != Type::Unknown) {
    load(emitter_, span, target, slot);
  }
}

void ExpressionCompiler::compute_tuple(Register target, const tree::Tuple& tuple, Span span) {
  if (target.type == Type::Location) {
    const Register x = evaluate(tuple.components[0], analysis_.of(tuple.components[1]).runs_code);
    const Register y = evaluate(tuple.components[1]);
    emitter_.emit(span, Op::MakeLocation, target.index, x.index, y.index);
    return;
  }
  const std::int32_t first = emitter_.in_use().numbers;
  for (const Expression& component : tuple.components) evaluate_into(emitter_.allocate(Type::Number), component);
  emitter_.emit(span, target.type == Type::Color ? Op::MakeColor : Op::Move, target.type, target.index, first);
}

void ExpressionCompiler::compute_template(Register target, const tree::Template& text, Span span) {
  const Register so_far = emitter_.allocate(Type::String);
  const Register piece = emitter_.allocate(Type::String);
  bool is_empty = true;
  for (const auto& [words, value] : text.pieces) {
    if (!words.empty()) {
      emitter_.load(span, is_empty ? so_far : piece, words);
      if (!std::exchange(is_empty, false)) emitter_.emit(span, Op::Join, so_far.index, so_far.index, piece.index);
    }
    if (!value) break;
    const RegisterScope scope(emitter_);
    if (std::exchange(is_empty, false)) {
      print_into(so_far, *value);
      continue;
    }
    const Register tail = evaluate_text(*value);
    emitter_.emit(span, Op::Join, so_far.index, so_far.index, tail.index);
    drop_if_borrowed(tail, *value);
  }
  emitter_.move(span, target, so_far);
  emitter_.emit(span, Op::DropObject, so_far.index);
}

void ExpressionCompiler::compute_duration(Register target, const tree::TimeSpan& time, Span span) {
  if (const Expression* amount = tree::loose_amount(time)) {
    const std::string_view digits = source_.text(amount->span);
    emitter_.load(span, target, digits.starts_with('-') ? 0 : scale_decimal(digits, time.unit).count());
    return;
  }
  const Register amount = evaluate(*time.amount);
  emitter_.emit(span, Op::ToDuration, amount.type, target.index, amount.index,
                static_cast<std::int32_t>(time.unit / std::chrono::milliseconds(1)));
}

void ExpressionCompiler::call_function(Register target, const Expression& expression, const tree::Call& call) {
  const RegisterCounts first = emitter_.in_use();
  for (const Expression& argument : call.arguments)
    evaluate_into(emitter_.allocate(analysis_.of(argument).given_type()), argument);
  call_routine(target, analysis_.of(expression).target, first, call.name);
}

void ExpressionCompiler::call_routine(Register target, std::size_t routine, RegisterCounts first_argument, Span span) {
  const RegisterCounts end = emitter_.in_use();
  emitter_.call(span, is_top_level_ ? Op::CallFromTop : Op::Call, target,
                {.function = static_cast<std::uint32_t>(routine),
                 .first_argument = first_argument,
                 .arguments = {.numbers = end.numbers - first_argument.numbers,
                               .objects = end.objects - first_argument.objects}});
}

// A text that a spare register still refers to could not grow in place.
void ExpressionCompiler::drop_if_borrowed(Register value, const Expression& expression) {
  const NodeFacts& facts = analysis_.of(expression);
  const bool is_stored = facts.is_variable() || facts.referent == Referent::Field ||
                         as<tree::Index>(expression) != nullptr || as<tree::Parameter>(expression) != nullptr;
  const bool is_its_own = is_in_register(expression) && value.index == variables_[facts.target];
  if (facts.type == Type::String && is_stored && !is_its_own)
    emitter_.emit(expression.span, Op::DropObject, value.index);
}

void ExpressionCompiler::call_builtin(Register target, const Expression& expression,
                                      std::span<const Expression> arguments) {
  const Builtin& builtin = analysis_.builtins[analysis_.of(expression).target];
  const auto last_with_code =
      std::ranges::find_if(arguments.rbegin(), arguments.rend(),
                           [this](const Expression& argument) { return analysis_.of(argument).runs_code; });
  const auto code_before = static_cast<std::size_t>(arguments.rend() - last_with_code);
  std::vector<Register> operands;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const bool later_code = i + 1 < code_before;
    const bool is_holder = builtin.instruction &&
                           (builtin.parameters[i].type == Type::AnyList || builtin.parameters[i].type == Type::AnyMap);
    operands.push_back(is_holder ? Register{.index = list_operand(arguments[i], later_code)}
                                 : evaluate(arguments[i], later_code));
  }
  if (!builtin.instruction) {
    emitter_.call(expression.span, {.builtin = &builtin, .operands = operands, .result = target});
    for (std::size_t i = 0; i < operands.size(); ++i) drop_if_borrowed(operands[i], arguments[i]);
  } else if (builtin.instruction == Op::Append) {
    emitter_.append(expression.span, operands[0].index, operands[1]);
  } else if (builtin.instruction == Op::GetEntryIfAny) {
    const Register found = emitter_.allocate(operands[2].type);
    emitter_.move(expression.span, found, operands[2]);
    emitter_.emit(expression.span, Op::GetEntryIfAny, found.type, found.index, operands[0].index, operands[1].index);
    emitter_.move(expression.span, target, found);
  } else {
    emitter_.emit(expression.span, *builtin.instruction, target.index, operands.front().index, operands.back().index);
  }
}

}  // namespace sindarin
