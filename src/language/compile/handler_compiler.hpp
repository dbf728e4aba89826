// The code by which a handler speaks with its trigger. Internal to the compiler.
#pragma once

#include <vector>

#include "language/compile/expression_compiler.hpp"

namespace sindarin {

class HandlerCompiler {
 public:
  // One that is still to be compiled.
  struct Promise {
    const tree::Handler* handler;
    Span span;
    bool is_condition;  // Its `only if`, and not its block.
  };

  HandlerCompiler(const Analysis& analysis, Emitter& emitter, ExpressionCompiler& expressions)
      : analysis_(analysis), emitter_(emitter), expressions_(expressions) {}

  // For where the handler stands in the script.
  void arm(const tree::Handler& handler, Span span);
  // In the order of their numbers, which follow those of functions, tasks and computed fields.
  [[nodiscard]] const std::vector<Promise>& routines() const { return routines_; }
  // Gives the register that then holds the trigger's value.
  Register begin(Label& past_block, Span span);
  void answer_for_ever(const tree::Expression& condition);

 private:
  std::int64_t promise(Promise routine);
  void push(Span span, const Value& value);
  void push(const tree::Expression& operand);
  void push_options(const tree::Handler& handler, Span span);

  const Analysis& analysis_;
  Emitter& emitter_;
  ExpressionCompiler& expressions_;
  std::vector<Promise> routines_;
};

}  // namespace sindarin
