// Giving values to variables, items, fields, keys and components. Internal to the compiler.
#pragma once

#include "language/compile/expression_compiler.hpp"

namespace sindarin {

class AssignmentCompiler {
 public:
  AssignmentCompiler(const Analysis& analysis, Emitter& emitter, ExpressionCompiler& expressions)
      : analysis_(analysis), emitter_(emitter), expressions_(expressions) {}

  void compile(const tree::Assignment& assignment);
  // For a value that is already worked out.
  void assign(const tree::Expression& target, Register value);

 private:
  struct Target {
    Slot slot;
    std::optional<std::int32_t> component;
    Span span;
  };

  Target locate(const tree::Expression& target, bool value_runs_code);
  // If so, it has emitted what raises the trap.
  bool is_trapped(const tree::Expression& target);
  void load_whole(Register whole, const Target& target);
  Register read(const Target& target, bool value_runs_code);
  void write(const Target& target, Register value);
  [[nodiscard]] std::span<const tree::Link> appended_links(const tree::Assignment& assignment) const;
  // Both are false, having emitted nothing, if the assignment is not of that form.
  bool add_in_place(const Target& target, const tree::Assignment& assignment);
  bool append_to_item(const Target& target, const tree::Assignment& assignment);
  void append(const Target& target, const tree::Assignment& assignment, std::span<const tree::Link> links);

  const Analysis& analysis_;
  Emitter& emitter_;
  ExpressionCompiler& expressions_;
};

}  // namespace sindarin
