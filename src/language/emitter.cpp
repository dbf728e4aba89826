#include "language/emitter.hpp"

#include <algorithm>

namespace sindarin {
namespace {

template <typename Item>
std::int32_t add_to(std::vector<Item>& table, Item item) {
  table.push_back(std::move(item));
  return static_cast<std::int32_t>(table.size() - 1);
}

}  // namespace

void Emitter::emit(Span span, Op op, std::int32_t a, std::int32_t b, std::int32_t c) {
  chunk_.code.push_back({.op = op, .a = a, .b = b, .c = c});
  chunk_.spans.push_back(span);
}

void Emitter::jump(Span span, Op op, Label& target, std::int32_t b, std::int32_t c) {
  const auto here = static_cast<std::int32_t>(chunk_.code.size());
  if (target.position < 0) target.waiting_jumps.push_back(here);
  emit(span, op, target.position - here, b, c);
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
  const auto load_object = [&](const auto& content) {
    emit(span, Op::LoadObject, target.index, add_to(chunk_.objects, Shared::make(content)));
  };
  switch (type_of(value)) {
    case Type::String: load_object(std::get<std::string>(value)); break;
    case Type::Macrokey: load_object(std::get<Chord>(value)); break;
    case Type::Color: load_number(target.index, std::get<Color>(value).packed()); break;
    case Type::Location:
      load_number(target.index, std::get<Point>(value).x);
      load_number(target.index + 1, std::get<Point>(value).y);
      break;
    default: load_number(target.index, std::get<std::int64_t>(value));
  }
}

void Emitter::move(Span span, Register target, Register source) {
  if (target == source) return;
  if (target.type == Type::Location) {
    emit(span, Op::MakeLocation, target.index, source.index, source.index + 1);
  } else {
    emit(span, is_object(target.type) ? Op::MoveObject : Op::MoveNumber, target.index, source.index);
  }
}

void Emitter::fail(Span span, const Failure& failure) {
  emit(span, Op::Fail, add_to(chunk_.failures, failure));
}

void Emitter::call(Span span, Register path, std::vector<CallArgument> arguments) {
  emit(span, Op::CallScript, add_to(chunk_.calls, std::move(arguments)), path.index);
}

Register Emitter::allocate(Type type) {
  std::int32_t& used = is_object(type) ? in_use_.objects : in_use_.numbers;
  std::int32_t& most = is_object(type) ? chunk_.registers.objects : chunk_.registers.numbers;
  const Register taken{.type = type, .index = used};
  used += width_of(type);
  most = std::max(most, used);
  return taken;
}

}  // namespace sindarin
