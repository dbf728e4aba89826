#include "language/compile/emitter.hpp"

#include <algorithm>
#include <array>

#include "language/compile/messages.hpp"
#include "language/vm/builtin.hpp"

namespace sindarin {
namespace {

template <typename Item>
std::int32_t add_to(std::vector<Item>& table, Item item) {
  table.push_back(std::move(item));
  return static_cast<std::int32_t>(table.size() - 1);
}

}  // namespace

void Emitter::emit(Span span, Op op, std::int32_t a, std::int32_t b, std::int32_t c) {
  emit(span, op, Type::Unknown, a, b, c);
}

void Emitter::emit(Span span, Op op, Type type, std::int32_t a, std::int32_t b, std::int32_t c) {
  const auto [known, is_new] = type_numbers_.try_emplace(type, chunk_.types.size());
  if (is_new && chunk_.types.size() > UINT16_MAX) throw Failure(msg::too_many_types());
  if (is_new) chunk_.types.push_back(type);
  const auto number = static_cast<std::uint16_t>(known->second);
  chunk_.code.push_back({.op = op, .layout = type->layout, .type = number, .a = a, .b = b, .c = c});
  chunk_.spans.push_back(span);
  if (chunk_.code.size() % 4096 == 0) check_for_stop();
}

void Emitter::jump(Span span, Op op, Label& target, std::int32_t b, std::int32_t c, Type type) {
  const auto here = static_cast<std::int32_t>(chunk_.code.size());
  if (target.position < 0) target.waiting_jumps.push_back(here);
  emit(span, op, type, target.position - here, b, c);
}

void Emitter::place(Label& label) {
  label.position = static_cast<std::int32_t>(chunk_.code.size());
  for (const std::int32_t jump : label.waiting_jumps)
    chunk_.code[static_cast<std::size_t>(jump)].a = label.position - jump;
}

void Emitter::load(Span span, Register target, const Value& value) {
  const auto load_number = [&](std::int32_t index, std::int64_t number) {
    emit(span, Op::LoadNumber, index, static_cast<std::int32_t>(number), static_cast<std::int32_t>(number >> 32));
  };
  std::array<std::int64_t, 4> numbers{};
  Shared object;
  Registers{.numbers = numbers.data(), .objects = &object}.write(value);
  if (is_object(type_of(value))) {
    emit(span, Op::LoadObject, target.index, add_to(chunk_.objects, std::move(object)));
    return;
  }
  for (std::int32_t i = 0; i < width_of(type_of(value)); ++i)
    load_number(target.index + i, numbers.at(static_cast<std::size_t>(i)));
}

void Emitter::load_default(Span span, Register target) {
  if (is_list(target.type)) {
    emit(span, Op::MakeList, target.type, target.index);
  } else if (is_map(target.type) || is_record(target.type)) {
    emit(span, Op::MakeFirst, target.type, target.index);
  } else if (is_object(target.type)) {
    Shared first;
    Registers{.objects = &first}.write_first_value(target.type);
    emit(span, Op::LoadObject, target.index, add_to(chunk_.objects, std::move(first)));
  } else {
    for (std::int32_t i = 0; i < width_of(target.type); ++i) emit(span, Op::LoadNumber, target.index + i);
  }
}

void Emitter::append(Span span, std::int32_t list, Register item) {
  emit(span, is_one_number(item.type) ? Op::AppendNumber : Op::Append, item.type, 0, list, item.index);
}

void Emitter::print(Span span, Register text, Register value) {
  emit(span, value.type == Type::Number ? Op::NumberToText : Op::ToText, value.type, text.index, value.index);
}

void Emitter::move(Span span, Register target, Register source) {
  if (target == source) return;
  if (target.type == Type::Location) {
    emit(span, Op::MakeLocation, target.index, source.index, source.index + 1);
  } else if (width_of(target.type) > 1) {
    emit(span, Op::Move, target.type, target.index, source.index);
  } else {
    emit(span, is_object(target.type) ? Op::MoveObject : Op::MoveNumber, target.index, source.index);
  }
}

void Emitter::fail(Span span, const Failure& failure) {
  emit(span, Op::Fail, add_to(chunk_.failures, failure));
}

void Emitter::command(Span span, const Command& command, RegisterCounts first) {
  emit(span, Op::Command, static_cast<std::int32_t>(&command - all_commands().data()), first.numbers, first.objects);
}

void Emitter::request(Span span, Request request, RegisterCounts first) {
  emit(span, Op::Request, static_cast<std::int32_t>(request), first.numbers, first.objects);
}

void Emitter::call(Span span, Register path, ScriptCall call) {
  emit(span, Op::CallScript, add_to(chunk_.script_calls, std::move(call)), path.index);
}

void Emitter::call(Span span, Op op, Register result, FunctionCall call) {
  emit(span, op, result.index, add_to(chunk_.function_calls, call));
}

void Emitter::call(Span span, BuiltinCall call) {
  const Op op = call.builtin->needs_host ? Op::CallHost : Op::CallBuiltin;
  emit(span, op, 0, add_to(chunk_.builtin_calls, std::move(call)));
}

Routine Emitter::end_routine() {
  for (Instruction& instruction : std::span(chunk_.code).subspan(static_cast<std::size_t>(routine_.entry))) {
    if (instruction.op == Op::Return || instruction.op == Op::ReturnNumber) instruction.c = routine_.registers.objects;
  }
  in_use_ = {};
  return std::exchange(routine_, {.entry = static_cast<std::int32_t>(chunk_.code.size())});
}

Register Emitter::allocate(Type type) {
  std::int32_t& used = is_object(type) ? in_use_.objects : in_use_.numbers;
  std::int32_t& most = is_object(type) ? routine_.registers.objects : routine_.registers.numbers;
  const Register taken{.type = type, .index = used};
  used += width_of(type);
  most = std::max(most, used);
  return taken;
}

}  // namespace sindarin
