// Expressions to bytecode. Internal to the compiler. expression_compiler.cpp has values, variables and calls,
// collection_compiler.cpp has lists, maps and records, and operator_compiler.cpp has operators and conditions.
#pragma once

#include <span>
#include <vector>

#include "language/check/analysis.hpp"
#include "language/compile/slot.hpp"

namespace sindarin {

// After a trap the operands may have any type. That code is never reached, so it only has to be emitted safely.
class ExpressionCompiler {
 public:
  ExpressionCompiler(const Source& source, const Analysis& analysis, Emitter& emitter)
      : source_(source), analysis_(analysis), emitter_(emitter), variables_(analysis.nodes.size()) {}

  // Top-level code has the top-level variables in its own registers; everything after it reaches them through g[].
  void leave_top_level() { is_top_level_ = false; }
  [[nodiscard]] bool is_top_level() const { return is_top_level_; }
  // To a register, or for a persistent variable to a cell.
  void bind(const tree::Expression& declared_name, std::int32_t index) { variables_[declared_name.id] = index; }
  // Of a variable, a parameter, an item, a field or a map's value. With `later_code`, what holds it and its index are
  // safe from that code. On the way to what is assigned, missing keys are added.
  Slot locate(const tree::Expression& expression, bool later_code = false, bool is_assigned = false);
  // Whether a function or another task can change it.
  [[nodiscard]] bool can_change_meanwhile(const tree::Expression& expression) const;

  // The register that holds the value: a variable's own, unless `later_code` could change that, or a new one.
  Register evaluate(const tree::Expression& expression, bool later_code = false);
  Register evaluate_text(const tree::Expression& expression);
  // `target` is written last, so the expression may read it.
  void evaluate_into(Register target, const tree::Expression& expression);
  void print_into(Register target, const tree::Expression& expression);
  // What a variable holds until it is given something.
  void load_first_value(Register target, Span span);
  void load_component(Register target, Register whole, std::int32_t component, Span span);

  // Joins the printed forms of the operands.
  Register join(std::span<const tree::Link> links);
  void apply(Register target, tree::Operator op, Span span, Register left, const tree::Expression& right);
  void compare(Register target, tree::Operator op, Span span, Register left, Register right);
  void jump_if(bool truth, const tree::Expression& condition, Label& target);

  [[nodiscard]] bool has_trap(const tree::Expression& expression) const;
  // Raises the expression's trap, if it has one.
  void spring_trap(const tree::Expression& expression);

 private:
  [[nodiscard]] bool is_in_register(const tree::Expression& expression) const;
  std::int32_t list_operand(const tree::Expression& list, bool later_code);
  std::int32_t holder_operand(const tree::Expression& holder, bool later_code, bool is_assigned);
  // Without making a Decimal of it.
  Register evaluate_as_it_is(const tree::Expression& expression, bool later_code);
  Register as_decimal(Register value, Span span);
  Register as_text(Register value, Span span);
  void compute(Register target, const tree::Expression& expression);
  void compute_tuple(Register target, const tree::Tuple& tuple, Span span);
  void compute_list(Register target, const tree::ListLiteral& list, Span span);
  void compute_map(Register target, const tree::MapLiteral& map, Span span);
  void compute_template(Register target, const tree::Template& text, Span span);
  void build_record(Register target, std::span<const tree::Expression> arguments, Span span);
  // Unless the map has that key.
  void add_built_record(const Slot& entry, Span span);
  void call_routine(Register target, std::size_t routine, RegisterCounts first_argument, Span span);
  void compute_duration(Register target, const tree::TimeSpan& time, Span span);
  void call_function(Register target, const tree::Expression& expression, const tree::Call& call);
  void drop_if_borrowed(Register value, const tree::Expression& expression);
  void call_builtin(Register target, const tree::Expression& expression, std::span<const tree::Expression> arguments);

  void compute_unary(Register target, const tree::Unary& unary, Span span);
  void compute_chain(Register target, const tree::Expression& expression);
  void apply_to_decimals(Register target, tree::Operator op, Span span, Register left, const tree::Expression& right);
  // As a value of that type.
  [[nodiscard]] std::optional<std::int32_t> small_constant(const tree::Expression& expression, Type type) const;
  void jump_on_logic(bool truth, const tree::Chain& chain, Label& target);
  std::optional<Register> low_bits_for(const tree::Chain& comparison);
  void jump_on_comparison(bool truth, const tree::Chain& chain, Label& target);
  [[nodiscard]] bool compares_two_numbers(const tree::Chain& chain) const;

  const Source& source_;
  const Analysis& analysis_;
  Emitter& emitter_;
  std::vector<std::int32_t> variables_;  // By the NodeId of the declared name.
  bool is_top_level_ = true;
};

}  // namespace sindarin
