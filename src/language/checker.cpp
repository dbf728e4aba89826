#include "language/checker.hpp"

#include "base/catalogue/language.hpp"
#include "base/text.hpp"
#include "language/expression_checker.hpp"

namespace sindarin {
namespace {

using tree::Expression;

class StatementChecker {
 public:
  explicit StatementChecker(CheckState& state) : state_(state), expressions_(state) {}

  void check(const tree::Block& block, Span /*span*/ = {}) {
    state_.variables.open_block();
    for (const tree::Statement& statement : block.statements) {
      std::visit([&](const auto& node) { check(node, statement.span); }, statement.node);
    }
    state_.variables.close_block();
  }

 private:
  static void check(tree::Broken /*node*/, Span /*span*/) {}
  static void check(tree::Exit /*node*/, Span /*span*/) {}

  void check(tree::Break /*node*/, Span span) {
    if (loop_depth_ == 0) state_.errors.add(span, msg::break_outside_loop(), msg::use_exit());
  }

  void check(const tree::Declaration& declaration, Span /*span*/) {
    const Type type = type_named(declaration.type);
    for (const auto& [name, value] : declaration.declarators) {
      if (value) check_stored(name, type, *value);
      state_.analysis.nodes[name.id] = {.type = type, .target = name.id};
      if (state_.variables.declare(state_.source.text(name.span), name.id) != nullptr) {
        state_.errors.add(name.span, msg::declared_twice(spelling(name)), msg::drop_the_type());
      }
    }
  }

  void check(const tree::Assignment& assignment, Span /*span*/) {
    check_stored(*assignment.target, expressions_.check_target(*assignment.target, Type::Unknown), *assignment.value);
  }

  void check(const tree::If& chain, Span /*span*/) {
    for (const tree::Branch& branch : chain.branches) {
      expressions_.require(branch.condition, Type::Number, "if");
      check(branch.body);
    }
    check(chain.otherwise);
  }

  void check(const tree::While& loop, Span /*span*/) {
    expressions_.require(*loop.condition, Type::Number, "while");
    check_loop_body(loop.body);
  }

  void check(const tree::Repeat& loop, Span /*span*/) {
    expressions_.require(*loop.count, Type::Number, "repeat");
    check_loop_body(loop.body);
  }

  void check(const tree::CallScript& call, Span /*span*/) {
    expressions_.require(*call.path, Type::String, "call");
    if (const auto* path = tree::as<tree::TextLiteral>(tree::without_brackets(*call.path))) {
      state_.analysis.literal_calls.push_back({.path = path->value, .span = call.path->span});
    }
    for (const Expression& argument : call.arguments) expressions_.check(argument);
  }

  void check(const tree::RunCommand& run, Span span) {
    const std::string_view text = state_.source.text(span);
    const std::string_view name =
        text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    for (std::size_t i = 0; i < run.operands.size(); ++i) {
      const Expression& operand = run.operands[i];
      switch (run.command->operands[i]) {
        case Operand::Text: expressions_.check(operand, Type::String); break;
        case Operand::Location: expressions_.require(operand, Type::Location, name); break;
        case Operand::Keys: expressions_.require(operand, Type::Macrokey, name); break;
        case Operand::NumberVariable: check_result_variable(operand, name); break;
        default: expressions_.require(operand, Type::Number, name);
      }
    }
  }

  void check_result_variable(const Expression& variable, std::string_view user) {
    const Type type = expressions_.check_target(variable, Type::Number);
    if (fits(type, Type::Number)) return;
    state_.reject(variable, variable.span, msg::wrong_type(in_quotes(user), describe(Type::Number), describe(type)));
  }

  void check_stored(const Expression& target, Type type, const Expression& value) {
    const Type given = expressions_.check(value, type);
    if (fits(given, type)) return;
    state_.reject(value, value.span, msg::wrong_value_stored(spelling(target), describe(type), describe(given)),
                  expressions_.hint_for_mismatch(value, type));
  }

  void check_loop_body(const tree::Block& body) {
    ++loop_depth_;
    check(body);
    --loop_depth_;
  }

  [[nodiscard]] std::string spelling(const Expression& name) const { return in_quotes(state_.source.text(name.span)); }

  CheckState& state_;
  ExpressionChecker expressions_;
  int loop_depth_ = 0;
};

Analysis analyse(CheckState state, const tree::Tree& tree) {
  state.analysis.nodes.resize(tree.node_count);
  StatementChecker(state).check(tree.top);
  return std::move(state.analysis);
}

}  // namespace

Analysis check(const Source& source, const tree::Tree& tree, FaultList& errors, FaultList& warnings) {
  return analyse({.source = source, .errors = errors, .warnings = warnings}, tree);
}

Analysis check_for_call(const Source& source, const tree::Tree& tree, std::span<const Type> parameters) {
  FaultList already_shown(Severity::Warning);
  return analyse({.source = source, .errors = already_shown, .warnings = already_shown, .parameters = parameters},
                 tree);
}

}  // namespace sindarin
