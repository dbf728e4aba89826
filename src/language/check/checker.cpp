#include "language/check/checker.hpp"

#include "base/text/text.hpp"
#include "language/check/command_checker.hpp"
#include "language/check/expression_checker.hpp"
#include "language/check/handler_checker.hpp"
#include "language/check/messages.hpp"
#include "language/check/setting_checker.hpp"
#include "language/check/type_checker.hpp"
#include "language/syntax/flow.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

using tree::Expression;

class StatementChecker {
 public:
  explicit StatementChecker(CheckState& state) : state_(state), expressions_(state) {}

  void check_script(const tree::Block& top) {
    declare_records(top, state_);
    tree::for_each_top_statement(top, [this](const tree::Statement& statement) {
      if (const auto* function = tree::as<tree::Function>(statement)) declare_function(*function);
      if (const auto* task = tree::as<tree::Task>(statement)) declare_task(*task);
    });
    find_bare_definitions(top);
    tree::for_each_top_statement(top, [this](const tree::Statement& statement) {
      if (tree::as<tree::Test>(statement) == nullptr) check(statement);
    });
    // Last, since a test sees every top-level declaration.
    for (const tree::Statement& statement : top.statements) {
      if (tree::as<tree::Test>(statement) != nullptr) check(statement);
    }
  }

 private:
  // AutoHotkey declares a function with no word before it, which reads as a call and a block.
  void find_bare_definitions(const tree::Block& top) {
    for (std::size_t i = 1; i < top.statements.size(); ++i) {
      const auto* statement = tree::as<tree::CallStatement>(top.statements[i - 1]);
      const auto* block = tree::as<tree::Block>(top.statements[i]);
      if (statement == nullptr || block == nullptr || expressions_.reject_bare_definition(*statement->call)) continue;
      // The parser has left these to be judged here.
      tree::for_each_statement(*block, [this](const tree::Statement& inner) {
        if (tree::as<tree::Return>(inner) != nullptr) state_.errors.add(inner.span, msg::return_outside_function());
      });
    }
  }

  void check(const tree::Statement& statement) {
    std::visit([this, &statement](const auto& node) { this->check(node, statement.span); }, statement.node);
  }

  // `declare_first` declares the names that belong to the block.
  template <typename DeclareFirst>
  void check_block(const tree::Block& block, DeclareFirst declare_first) {
    const tree::Block* const outer = std::exchange(block_, &block);
    state_.variables.open_block();
    declare_first();
    for (const tree::Statement& statement : block.statements) check(statement);
    state_.variables.close_block();
    block_ = outer;
  }

  void check(const tree::Block& block, Span /*span*/ = {}) {
    check_block(block, [] {});
  }

  void check_loop_body(const tree::Block& body, std::span<const Expression> variables = {}, Type first = Type::Unknown,
                       Type second = Type::Unknown) {
    ++loop_depth_;
    check_block(body, [&] {
      for (const Expression& variable : variables) declare(variable, &variable == variables.data() ? first : second);
    });
    --loop_depth_;
  }

  void declare(const Expression& name, Type type, Referent referent = Referent::Local,
               const Expression* value = nullptr) {
    if (tree::as<tree::Name>(name) == nullptr) return;
    state_.analysis.nodes[name.id] = {.type = type, .referent = referent, .target = name.id};
    state_.analysis.variables.push_back({.name = &name, .value = value, .block = block_});
    if (state_.variables.declare(state_.source.text(name.span), name.id) != nullptr) {
      state_.errors.add(name.span, msg::declared_twice(spelling(name)), msg::drop_the_type());
    }
  }

  void declare_function(const tree::Function& function) {
    const Expression& name = function.header->name;
    const auto index = static_cast<std::uint32_t>(state_.analysis.functions.size());
    const Type result = function.header->result ? check_type(*function.header->result, state_) : Type::Nothing;
    FunctionFacts& facts = state_.analysis.functions.emplace_back(FunctionFacts{.node = &function, .result = result});
    for (const auto& [type, parameter] : function.header->parameters)
      facts.parameters.push_back(check_type(type, state_));
    if (state_.functions.declare(state_.source.text(name.span), index) != nullptr)
      state_.errors.add(name.span, msg::function_declared_twice(spelling(name)));
    if (state_.records.find_exact(state_.source.text(name.span)) != nullptr)
      state_.errors.add(name.span, msg::record_declared_twice(spelling(name)));
  }

  void declare_task(const tree::Task& task) {
    if (tree::as<tree::Name>(*task.name) == nullptr) return;
    const auto index = static_cast<std::uint32_t>(state_.analysis.tasks.size());
    state_.analysis.tasks.push_back(&task);
    if (state_.tasks.declare(state_.source.text(task.name->span), index) != nullptr)
      state_.errors.add(task.name->span, msg::task_declared_twice(spelling(*task.name)));
  }

  static void check(tree::Broken /*node*/, Span /*span*/) {}
  static void check(const tree::Include& /*misplaced*/, Span /*span*/) {}

  void check(tree::Break /*node*/, Span span) {
    if (loop_depth_ == 0) state_.errors.add(span, msg::break_outside_loop(), msg::use_exit());
  }

  void check(tree::Continue /*node*/, Span span) {
    if (loop_depth_ == 0) state_.errors.add(span, msg::continue_outside_loop());
  }

  void check(const tree::Exit& exit, Span /*span*/) {
    if (exit.status) expressions_.require(*exit.status, Type::Number, "exit");
  }

  void check(const tree::Declaration& declaration, Span /*span*/) {
    const Type type = check_type(*declaration.type, state_);
    if (declaration.is_persistent && type->is_fleeting &&
        state_.analysis.of(*declaration.type).referent == Referent::Record)
      state_.errors.add(declaration.type->span, msg::record_not_persistent(spelling(*declaration.type)));
    const Referent storage = block_ == nullptr ? Referent::TopLevel : Referent::Local;
    for (const auto& [name, value] : declaration.declarators) {
      if (value) expressions_.check_stored(name.span, type, *value);
      declare(name, type, declaration.is_persistent ? Referent::Persistent : storage, value.get());
      if (declaration.is_persistent) {
        state_.analysis.persistents.push_back(
            {.name = composed(state_.source.text(name.span)), .type = type, .span = name.span});
      }
    }
    if (declaration.setting) check_setting(declaration, state_);
  }

  void check(const tree::Record& record, Span /*span*/) {
    for (const tree::Statement& fields : record.body.statements) {
      for (const auto& [name, value] : std::get<tree::Declaration>(fields.node).declarators) {
        if (value) expressions_.check_stored(name.span, state_.analysis.of(name).type, *value);
      }
    }
  }

  void check(const tree::Assignment& assignment, Span /*span*/) {
    const Expression& value = *assignment.value;
    if (assignment.op == tree::Operator::None && expressions_.is_unknown_name(*assignment.target)) {
      expressions_.reject_undeclared(assignment);
      return;
    }
    const Type type = expressions_.check_target(*assignment.target, Type::Unknown);
    if (assignment.op == tree::Operator::None) {
      expressions_.check_stored(assignment.target->span, type, value);
      return;
    }
    const Type result = expressions_.check_operator(assignment.op, assignment.op_span, type, value);
    if (fits(result, type)) return;
    state_.reject(value, value.span,
                  msg::wrong_value_stored(spelling(*assignment.target), describe(type), describe(result)),
                  result == Type::Decimal ? msg::round_the_decimal() : Message{});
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

  void check(const tree::ForRange& loop, Span /*span*/) {
    for (const Expression& bound : std::span(loop.parts).subspan(1)) expressions_.require(bound, Type::Number, "for");
    check_loop_body(loop.body, std::span(loop.parts).first(1), Type::Number);
  }

  void check(const tree::ForEach& loop, Span /*span*/) {
    const Type whole =
        expressions_.reject_range(loop) ? Type::Unknown : expressions_.require_collection(*loop.list, "for");
    if (is_list(whole) && loop.variables.size() > 1) reject_second_variable(loop);
    check_loop_body(loop.body, loop.variables, is_list(whole) ? item_of(whole) : key_of(whole), value_of(whole));
  }

  void reject_second_variable(const tree::ForEach& loop) {
    state_.reject(*loop.list, loop.variables.back().span, msg::list_gives_one_value(), msg::count_with_a_range());
  }

  void check(const tree::Try& attempt, Span /*span*/) {
    check(attempt.body);
    check_block(attempt.rescue, [&] { declare(*attempt.variable, Type::String); });
  }

  void check(const tree::Return& leave, Span /*span*/) {
    if (leave.value) expressions_.require(*leave.value, function_result_, "return");
  }

  void check(const tree::Fail& fail, Span /*span*/) { expressions_.check(*fail.reason, Type::String); }
  void check(const tree::Assert& assertion, Span /*span*/) {
    expressions_.require(*assertion.condition, Type::Number, "assert");
  }
  void check(const tree::CallStatement& statement, Span /*span*/) { expressions_.check_dropped(*statement.call); }
  void check(const tree::Task& task, Span /*span*/) { check(task.body); }
  void check(const tree::Test& test, Span /*span*/) { check(test.body); }

  void check(const tree::WaitUntil& wait, Span /*span*/) {
    expressions_.require(*wait.condition, Type::Number, "wait until");
    if (wait.timeout) expressions_.check(*wait.timeout);
    if (wait.otherwise) check(*wait.otherwise);
  }

  void check(const tree::Guarded& guarded, Span /*span*/) {
    if (guarded.limit) expressions_.check(*guarded.limit);
    check(guarded.body);
  }

  void check(const tree::Function& function, Span /*span*/) {
    const tree::Function::Header& header = *function.header;
    const Type outer_result =
        std::exchange(function_result_, header.result ? state_.analysis.of(*header.result).type : Type::Nothing);
    check_block(function.body, [&] {
      for (const auto& [type, name] : header.parameters) declare(name, state_.analysis.of(type).type);
    });
    if (has_values(function_result_) && can_end(function.body)) {
      bool ever_returns = false;
      tree::for_each_statement(function.body, [&](const tree::Statement& inner) {
        ever_returns = ever_returns || tree::as<tree::Return>(inner) != nullptr;
      });
      // If it sometimes does, its conditions may cover every case.
      (ever_returns ? state_.warnings : state_.errors)
          .add(header.name.span, msg::may_not_return(spelling(header.name), describe(function_result_)),
               msg::add_a_return());
    }
    function_result_ = outer_result;
  }

  void check(const tree::Handler& handler, Span /*span*/) {
    check_trigger(handler, state_, expressions_);
    check_block(handler.body, [&] {
      if (const Expression* variable = handler.variable()) declare(*variable, handler.trigger->type);
    });
  }

  void check(const tree::CallScript& call, Span /*span*/) {
    expressions_.require(*call.path, Type::String, "call");
    if (const auto* path = tree::as<tree::TextLiteral>(tree::without_brackets(*call.path))) {
      state_.analysis.literal_calls.push_back({.path = path->value, .span = call.path->span});
    }
    for (const Expression& argument : call.arguments) expressions_.check(argument);
  }

  void check(const tree::RunCommand& run, Span span) { check_command(run, span, state_, expressions_); }

  [[nodiscard]] std::string spelling(const Expression& name) const { return in_quotes(state_.source.text(name.span)); }

  CheckState& state_;
  ExpressionChecker expressions_;
  int loop_depth_ = 0;
  const tree::Block* block_ = nullptr;
  Type function_result_ = Type::Nothing;
};

Analysis analyse(CheckState state, const ParsedScript& script) {
  state.analysis.builtins = script.builtins;
  state.analysis.nodes.resize(script.tree.node_count);
  StatementChecker(state).check_script(script.tree.top);
  return std::move(state.analysis);
}

}  // namespace

Analysis check(const ParsedScript& script, FaultList& errors, FaultList& warnings) {
  return analyse({.source = script.source, .errors = errors, .warnings = warnings}, script);
}

Analysis check_for_call(const ParsedScript& script, std::span<const Type> parameters) {
  FaultList already_shown(Severity::Warning);
  return analyse(
      {.source = script.source, .errors = already_shown, .warnings = already_shown, .parameters = parameters}, script);
}

}  // namespace sindarin
