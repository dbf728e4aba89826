#include "language/compiler.hpp"

#include <algorithm>
#include <utility>

#include "language/checker.hpp"
#include "language/expression_compiler.hpp"

namespace sindarin {
namespace {

using tree::as;
using tree::Expression;

class StatementCompiler {
 public:
  StatementCompiler(const Source& source, const Analysis& analysis, Emitter& emitter)
      : analysis_(analysis), emitter_(emitter), expressions_(source, analysis, emitter) {}

  void compile(const tree::Block& block, Span /*span*/ = {}) {
    const RegisterScope scope(emitter_);
    for (const tree::Statement& statement : block.statements) {
      const RegisterCounts before = emitter_.in_use();
      std::visit([&](const auto& node) { compile(node, statement.span); }, statement.node);
      if (!std::holds_alternative<tree::Declaration>(statement.node)) emitter_.release(before);
    }
  }

 private:
  static void compile(tree::Broken /*node*/, Span /*span*/) {}
  void compile(tree::Exit /*node*/, Span span) { emitter_.emit(span, Op::Exit); }
  void compile(tree::Break /*node*/, Span span) { emitter_.jump(span, Op::Jump, *loop_exit_); }

  void compile(const tree::Declaration& declaration, Span /*span*/) {
    for (const auto& [name, value] : declaration.declarators) {
      const Register place = emitter_.allocate(analysis_.of(name).type);
      if (value) {
        expressions_.evaluate_into(place, *value);
      } else {
        emitter_.load(name.span, place, default_value(place.type));
      }
      expressions_.bind(name, place);
    }
  }

  void compile(const tree::Assignment& assignment, Span /*span*/) {
    const Expression& target = *assignment.target;
    const auto* parameter = as<tree::Parameter>(target);
    if (appends_to_itself(assignment)) {
      const auto& links = std::get<tree::Chain>(assignment.value->node).links;
      const Register tail = expressions_.join(std::span(links).subspan(1));
      if (parameter != nullptr) {
        emitter_.emit(links[1].op_span, Op::JoinToParameter, parameter_index(*parameter), tail.index);
      } else {
        const Register text = expressions_.evaluate(target);
        emitter_.emit(links[1].op_span, Op::Join, text.index, text.index, tail.index);
      }
    } else if (parameter != nullptr) {
      expressions_.spring_trap(target);
      store(target, expressions_.evaluate(*assignment.value));
    } else {
      expressions_.evaluate_into(expressions_.evaluate(target), *assignment.value);
    }
  }

  // `s = s + a + b` grows s in place; copying it on each pass of a loop would take quadratic time.
  [[nodiscard]] bool appends_to_itself(const tree::Assignment& assignment) const {
    const Expression& target = *assignment.target;
    const auto* chain = as<tree::Chain>(*assignment.value);
    if (chain == nullptr || analysis_.of(target).type != Type::String) return false;
    const auto adds = [](const tree::Link& link) { return link.op == tree::Operator::Add; };
    if (!std::ranges::all_of(std::span(chain->links).subspan(1), adds)) return false;

    const Expression& first = chain->links.front().operand;
    if (const auto* parameter = as<tree::Parameter>(target)) {
      return as<tree::Parameter>(first) != nullptr && as<tree::Parameter>(first)->number == parameter->number;
    }
    return expressions_.is_variable(first) && analysis_.of(first).target == analysis_.of(target).target;
  }

  void store(const Expression& target, Register value) {
    if (const auto* parameter = as<tree::Parameter>(target)) {
      emitter_.emit(target.span, Op::StoreParameter, parameter_index(*parameter), value.index);
    } else {
      emitter_.move(target.span, expressions_.evaluate(target), value);
    }
  }

  void compile(const tree::If& chain, Span span) {
    Label done;
    for (const tree::Branch& branch : chain.branches) {
      Label next;
      expressions_.jump_if(false, branch.condition, next);
      compile(branch.body);
      if (&branch != &chain.branches.back() || !chain.otherwise.statements.empty()) emitter_.jump(span, Op::Jump, done);
      emitter_.place(next);
    }
    compile(chain.otherwise);
    emitter_.place(done);
  }

  void compile(const tree::While& loop, Span span) {
    compile_loop(loop.body, span, [&](Label& again) { expressions_.jump_if(true, *loop.condition, again); });
  }

  void compile(const tree::Repeat& loop, Span span) {
    const Register remaining = emitter_.allocate(Type::Number);
    expressions_.evaluate_into(remaining, *loop.count);
    compile_loop(loop.body, span, [&](Label& again) { emitter_.jump(span, Op::CountDown, again, remaining.index); });
  }

  // The test comes after the body, so that a pass costs one jump.
  template <typename EmitTest>
  void compile_loop(const tree::Block& body, Span span, EmitTest emit_test) {
    Label again;
    Label test;
    Label exit;
    emitter_.jump(span, Op::Jump, test);
    emitter_.place(again);
    Label* const outer_exit = std::exchange(loop_exit_, &exit);
    compile(body);
    loop_exit_ = outer_exit;
    emitter_.place(test);
    emit_test(again);
    emitter_.place(exit);
  }

  void compile(const tree::CallScript& call, Span span) {
    const Register path = expressions_.evaluate(*call.path);
    std::vector<CallArgument> arguments;
    for (const Expression& argument : call.arguments) {
      if (const auto* parameter = as<tree::Parameter>(argument)) {
        expressions_.spring_trap(argument);
        arguments.push_back({.place = {.type = analysis_.of(argument).type, .index = parameter_index(*parameter)},
                             .passes_on_parameter = true});
      } else {
        arguments.push_back({.place = expressions_.evaluate(argument)});
      }
    }
    emitter_.call(span, path, std::move(arguments));
  }

  void compile(const tree::RunCommand& run, Span span) {
    const RegisterCounts first = emitter_.in_use();
    std::vector<std::pair<const Expression*, Register>> results;
    for (std::size_t i = 0; i < run.operands.size(); ++i) {
      const Expression& operand = run.operands[i];
      switch (run.command->operands[i]) {
        case Operand::Text: expressions_.print_into(emitter_.allocate(Type::String), operand); break;
        case Operand::NumberVariable:
          expressions_.spring_trap(operand);
          results.emplace_back(&operand, emitter_.allocate(Type::Number));
          break;
        default: expressions_.evaluate_into(emitter_.allocate(analysis_.of(operand).type), operand);
      }
    }
    emitter_.emit(span, Op::Command, static_cast<std::int32_t>(run.command->id), first.numbers, first.objects);
    for (const auto& [variable, result] : results) store(*variable, result);
  }

  const Analysis& analysis_;
  Emitter& emitter_;
  ExpressionCompiler expressions_;
  Label* loop_exit_ = nullptr;
};

}  // namespace

Chunk compile(const Source& source, const tree::Tree& tree, std::span<const Type> parameters) {
  const Analysis analysis = check_for_call(source, tree, parameters);
  Chunk chunk{.source = &source};
  Emitter emitter(chunk);
  StatementCompiler(source, analysis, emitter).compile(tree.top);
  emitter.emit({}, Op::Return);
  return chunk;
}

}  // namespace sindarin
