// The part of the expression compiler that makes lists, maps and records.
#include <algorithm>

#include "language/compile/expression_compiler.hpp"
#include "language/types/record.hpp"

namespace sindarin {

void ExpressionCompiler::compute_list(Register target, const tree::ListLiteral& list, Span span) {
  if (is_map(target.type)) emitter_.load_default(span, target);
  if (!is_list(target.type)) {
    for (const tree::Expression& item : list.items) evaluate(item);
    return;
  }
  const Register building = emitter_.allocate(target.type);
  emitter_.emit(span, Op::MakeList, target.type, building.index, static_cast<std::int32_t>(list.items.size()));
  for (const tree::Expression& item : list.items) {
    const RegisterScope scope(emitter_);
    emitter_.append(item.span, building.index, evaluate(item));
  }
  emitter_.move(span, target, building);
}

void ExpressionCompiler::compute_map(Register target, const tree::MapLiteral& map, Span span) {
  if (!is_map(target.type)) {
    for (const tree::Expression& part : map.parts) evaluate(part);
    return;
  }
  const Register building = emitter_.allocate(target.type);
  emitter_.load_default(span, building);
  for (std::size_t i = 0; i < map.parts.size(); i += 2) {
    const RegisterScope scope(emitter_);
    const Register key = evaluate(map.parts[i], analysis_.of(map.parts[i + 1]).runs_code);
    const Register value = evaluate(map.parts[i + 1]);
    emitter_.emit(map.parts[i].span, Op::SetEntry, value.type, value.index, building.index, key.index);
  }
  emitter_.move(span, target, building);
}

void ExpressionCompiler::load_first_value(Register target, Span span) {
  if (!has_computed_fields(target.type)) {
    emitter_.load_default(span, target);
    return;
  }
  const RegisterScope scope(emitter_);
  build_record(target, {}, span);
}

void ExpressionCompiler::add_built_record(const Slot& entry, Span span) {
  const RegisterScope scope(emitter_);
  const Register is_there = emitter_.allocate(Type::Number);
  const Register record = emitter_.allocate(entry.type);
  Label done;
  emitter_.emit(span, Op::HasEntry, is_there.index, entry.index, entry.item);
  emitter_.jump(span, Op::JumpIfNotZero, done, is_there.index);
  build_record(record, {}, span);
  store(emitter_, span, entry, record);
  emitter_.place(done);
}

void ExpressionCompiler::build_record(Register target, std::span<const tree::Expression> arguments, Span span) {
  const RecordDefinition& record = *target.type->record;
  const auto position_of = [&](const tree::Expression& argument) {
    return tree::as<tree::Named>(argument) != nullptr ? analysis_.of(argument).target
                                                      : static_cast<std::size_t>(&argument - arguments.data());
  };
  if (arguments.size() == record.fields.size()) {
    const RegisterCounts first = emitter_.in_use();
    std::vector<Register> places(record.fields.size());
    std::ranges::transform(record.fields, places.begin(),
                           [this](const RecordField& field) { return emitter_.allocate(field.type); });
    for (const tree::Expression& argument : arguments)
      evaluate_into(places[position_of(argument)], tree::without_name(argument));
    emitter_.emit(span, Op::MakeRecord, target.type, target.index, first.numbers, first.objects);
    return;
  }

  const Register building = emitter_.allocate(target.type);
  emitter_.load_default(span, building);
  const auto give = [&](const RecordField& field, Register value) {
    store(emitter_, span, {.kind = Slot::Kind::Field, .type = field.type, .index = building.index, .item = field.word},
          value);
  };
  std::vector<bool> is_given(record.fields.size());
  for (const tree::Expression& argument : arguments) {
    const RegisterScope scope(emitter_);
    give(record.fields[position_of(argument)], evaluate(tree::without_name(argument)));
    is_given[position_of(argument)] = true;
  }
  std::size_t routine =
      analysis_.functions.size() + analysis_.tasks.size() + analysis_.record_of(target.type)->first_computed;
  for (std::size_t i = 0; i < record.fields.size(); routine += record.fields[i++].is_computed ? 1 : 0) {
    if (is_given[i] || !record.fields[i].is_computed) continue;
    const RegisterScope scope(emitter_);
    const Register value = emitter_.allocate(record.fields[i].type);
    call_routine(value, routine, emitter_.in_use(), span);
    give(record.fields[i], value);
  }
  emitter_.move(span, target, building);
}

}  // namespace sindarin
