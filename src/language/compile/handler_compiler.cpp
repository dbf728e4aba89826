#include "language/compile/handler_compiler.hpp"

namespace sindarin {

std::int64_t HandlerCompiler::promise(Promise routine) {
  routines_.push_back(routine);
  return std::ssize(analysis_.functions) + std::ssize(analysis_.tasks) + std::ssize(analysis_.computed_fields) +
         std::ssize(routines_) - 1;
}

void HandlerCompiler::push(Span span, const Value& value) {
  emitter_.load(span, emitter_.allocate(type_of(value)), value);
}

void HandlerCompiler::push(const tree::Expression& operand) {
  expressions_.evaluate_into(emitter_.allocate(analysis_.of(operand).type), operand);
}

void HandlerCompiler::push_options(const tree::Handler& handler, Span span) {
  const tree::Handler::Options& options = *handler.options;
  push(span, static_cast<std::int64_t>(options.reach));
  push(span, std::int64_t{options.is_instant ? 1 : 0});
  if (options.stand_in) push(*options.stand_in);
  if (options.tapped) push(*options.tapped);
  if (options.stand_in && !options.tapped) push(span, Chord());
  OnlyIn place = OnlyIn::Anywhere;
  if (options.window) place = analysis_.of(*options.window).type == Type::Window ? OnlyIn::Window : OnlyIn::Title;
  push(span, static_cast<std::int64_t>(place));
  if (options.window) push(*options.window);
  push(span, options.condition ? promise({.handler = &handler, .span = span, .is_condition = true}) : -1);
}

void HandlerCompiler::arm(const tree::Handler& handler, Span span) {
  using Takes = TriggerDeclaration::Takes;
  const RegisterCounts first = emitter_.in_use();
  push(span, static_cast<std::int64_t>(handler.trigger->id));
  push(span, handler.trigger->has_block() ? promise({.handler = &handler, .span = span, .is_condition = false}) : 0);
  const bool has_value = handler.trigger->takes == Takes::Value || handler.trigger->takes == Takes::Duration;
  if (has_value) push(*handler.operand);
  if (handler.options) push_options(handler, span);
  emitter_.request(has_value ? handler.operand->span : span, Request::AddHandler, first);
}

Register HandlerCompiler::begin(Label& past_block, Span span) {
  const RegisterCounts first = emitter_.in_use();
  const Register passes_over = emitter_.allocate(Type::Number);
  const Register value = emitter_.allocate(Type::String);
  emitter_.load_default(span, value);
  emitter_.request(span, Request::BeginHandler, first);
  emitter_.jump(span, Op::JumpIfNotZero, past_block, passes_over.index);
  return value;
}

void HandlerCompiler::answer_for_ever(const tree::Expression& condition) {
  Label again;
  emitter_.place(again);
  const RegisterCounts first = emitter_.in_use();
  push(condition);
  emitter_.request(condition.span, Request::Answer, first);
  emitter_.jump(condition.span, Op::Jump, again);
}

}  // namespace sindarin
