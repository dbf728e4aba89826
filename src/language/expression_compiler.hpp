// Expressions to bytecode. Internal to the compiler.
#pragma once

#include <span>
#include <vector>

#include "language/analysis.hpp"
#include "language/emitter.hpp"

namespace sindarin {

// After a trap the operands may have any type. That code is never reached, so it only has to be emitted safely.
class ExpressionCompiler {
 public:
  ExpressionCompiler(const Source& source, const Analysis& analysis, Emitter& emitter)
      : source_(source), analysis_(analysis), emitter_(emitter), variables_(analysis.nodes.size()) {}

  void bind(const tree::Expression& declared_name, Register place) { variables_[declared_name.id] = place.index; }
  [[nodiscard]] bool is_variable(const tree::Expression& expression) const;

  // The register that holds the value: a variable's own, or a new one.
  Register evaluate(const tree::Expression& expression);
  // `target` is written last, so the expression may read it.
  void evaluate_into(Register target, const tree::Expression& expression);
  void print_into(Register target, const tree::Expression& expression);
  // Joins the printed forms of the operands.
  Register join(std::span<const tree::Link> links);
  void jump_if(bool truth, const tree::Expression& condition, Label& target);

  [[nodiscard]] bool has_trap(const tree::Expression& expression) const;
  // Raises the expression's trap, if it has one.
  void spring_trap(const tree::Expression& expression);

 private:
  void compute(Register target, const tree::Expression& expression);
  void compute_tuple(Register target, const tree::Tuple& tuple, Span span);
  void compute_unary(Register target, const tree::Unary& unary, Span span);
  void compute_chain(Register target, const tree::Chain& chain);
  void compute_truth(Register target, const tree::Expression& condition);
  void compute_duration(Register target, const tree::TimeSpan& time, Span span);
  void apply(Register target, const tree::Link& link, Register left, Register right);
  void compare(Register target, const tree::Link& link, Register left, Register right);
  Register as_text(Register value, Span span);
  void jump_on_logic(bool truth, const tree::Chain& chain, Label& target);
  void jump_on_comparison(bool truth, const tree::Chain& chain, Label& target);
  [[nodiscard]] bool compares_two_numbers(const tree::Chain& chain) const;

  const Source& source_;
  const Analysis& analysis_;
  Emitter& emitter_;
  std::vector<std::int32_t> variables_;  // Registers, by the NodeId of the declared name.
};

inline std::int32_t parameter_index(tree::Parameter parameter) {
  return static_cast<std::int32_t>(parameter.number - 1);
}

}  // namespace sindarin
