#include "language/compile/compiler.hpp"

#include <utility>

#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/check/steadiness.hpp"
#include "language/compile/assignment_compiler.hpp"
#include "language/compile/debug_marks.hpp"
#include "language/compile/handler_compiler.hpp"
#include "language/compile/messages.hpp"
#include "language/syntax/walk.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

using tree::as;
using tree::Expression;

class StatementCompiler {
 public:
  StatementCompiler(const Source& source, const Analysis& analysis, Chunk& chunk, Emitter& emitter,
                    CompileOptions options)
      : source_(source),
        analysis_(analysis),
        emitter_(emitter),
        options_(options),
        expressions_(source, analysis, emitter),
        assignments_(analysis, emitter, expressions_),
        handlers_(analysis, emitter, expressions_),
        steadiness_(analysis),
        marks_(chunk, emitter, options.is_for_debugger) {}

  void compile_script(const tree::Block& top, Chunk& chunk) {
    place_top_level_variables(top, chunk);
    std::size_t tests_seen = 0;
    const tree::Test* test = nullptr;
    tree::for_each_top_statement(top, [&](const tree::Statement& statement) {
      if (as<tree::Test>(statement) != nullptr && tests_seen++ == options_.test) test = as<tree::Test>(statement);
      if (!options_.test || is_in_force_in_tests(statement)) compile(statement);
    });
    if (test != nullptr) compile(test->body);
    emitter_.emit({}, Op::EndScript);
    chunk.top = emitter_.end_routine();

    expressions_.leave_top_level();
    for (const FunctionFacts& function : analysis_.functions) chunk.routines.push_back(compile_function(function));
    for (const tree::Task* task : analysis_.tasks) chunk.routines.push_back(compile_task(*task));
    for (const tree::Declarator* field : analysis_.computed_fields)
      chunk.routines.push_back(compile_first_value(*field));
    for (const auto& [handler, span, is_condition] : handlers_.routines())
      chunk.routines.push_back(is_condition ? compile_condition(*handler) : compile_handler(*handler, span));
    for (FunctionCall& call : chunk.function_calls) call.routine = chunk.routines[call.function];
  }

 private:
  struct Loop {
    Label next_pass;
    Label exit;
    std::size_t guards_outside = 0;
  };

  [[nodiscard]] bool is_in_force_in_tests(const tree::Statement& statement) const {
    if (const auto* run = as<tree::RunCommand>(statement)) return run->command->id == CommandId::Attach;
    const auto* call = as<tree::CallStatement>(statement);
    if (call == nullptr) return tree::is_definition(statement);
    const NodeFacts& facts = analysis_.of(*call->call);
    return facts.referent == Referent::Builtin && analysis_.builtins[facts.target].check_file != nullptr;
  }

  // They have registers of their own from the start, since a function or a task may run before their declarations.
  void place_top_level_variables(const tree::Block& top, Chunk& chunk) {
    std::int32_t cells = 0;
    tree::for_each_top_statement(top, [&](const tree::Statement& statement) {
      const auto* declaration = as<tree::Declaration>(statement);
      if (declaration == nullptr) return;
      for (const tree::Declarator& declarator : declaration->declarators) {
        const Expression& name = declarator.name;
        const Register place =
            declaration->is_persistent ? Register{.index = cells++} : emitter_.allocate(analysis_.of(name).type);
        expressions_.bind(name, place.index);
        if (declaration->setting) {
          chunk.settings.push_back(place);
        } else if (is_object(place.type) &&
                   analysis_.functions.size() + analysis_.tasks.size() + analysis_.computed_fields.size() > 0) {
          emitter_.load_default(name.span, place);
        }
      }
    });
  }

  Register declare(const Expression& name) {
    const Register place = emitter_.allocate(analysis_.of(name).type);
    expressions_.bind(name, place.index);
    return place;
  }

  void reveal(const Expression& name) {
    marks_.reveal(name.span, expressions_.locate(name), analysis_.of(name).referent == Referent::Local);
  }

  // A body with variables of its own, which have been declared.
  void compile_with(std::span<const Expression> variables, const tree::Block& body) {
    const std::size_t scope = marks_.open_scope();
    for (const Expression& variable : variables) reveal(variable);
    compile(body);
    marks_.close_scope(scope);
  }

  Routine compile_function(const FunctionFacts& function) {
    const tree::Function::Header& header = *function.node->header;
    marks_.name_routine(header.name.span);
    for (const auto& [type, name] : header.parameters) {
      declare(name);
      reveal(name);
    }
    compile(function.node->body);
    marks_.close_scope(0);
    if (function.result == Type::Nothing) {
      emitter_.emit(header.name.span, Op::Return, Type::Nothing, 0);
    } else {
      emitter_.fail(header.name.span,
                    Failure(msg::did_not_return(in_quotes(source_.text(header.name.span)), describe(function.result)),
                            msg::add_a_return()));
    }
    return emitter_.end_routine();
  }

  Routine compile_first_value(const tree::Declarator& field) {
    marks_.name_routine(field.name.span);
    const Register value = emitter_.allocate(analysis_.of(field.name).type);
    give_first_value(value, field);
    emitter_.emit(field.name.span, Op::Return, value.type, 0, value.index);
    return emitter_.end_routine();
  }

  void give_first_value(Register place, const tree::Declarator& declarator) {
    if (declarator.value) {
      expressions_.evaluate_into(place, *declarator.value);
    } else {
      expressions_.load_first_value(place, declarator.name.span);
    }
  }

  Routine compile_handler(const tree::Handler& handler, Span span) {
    const std::uint32_t body_start =
        handler.body.statements.empty() ? span.end : handler.body.statements.front().span.begin;
    marks_.name_routine(
        {.begin = span.begin, .end = handler.body.span.end != 0 ? handler.body.span.begin : body_start});
    const TriggerId id = handler.trigger->id;
    Label again;
    Label past_block;
    if (id == TriggerId::Text || id == TriggerId::Error || id == TriggerId::When) {
      const Register value = handlers_.begin(past_block, span);
      if (handler.variable() != nullptr) expressions_.bind(*handler.variable(), value.index);
    }
    emitter_.place(again);
    if (id == TriggerId::When) compile_wait(true, *handler.operand, nullptr, nullptr, span);
    compile_leavable(handler.variable(), handler.body);
    if (id == TriggerId::Text) emitter_.request(handler.operand->span, Request::EndHandler);
    emitter_.place(past_block);
    if (id == TriggerId::When) {
      compile_wait(false, *handler.operand, nullptr, nullptr, span);
      emitter_.jump(span, Op::Jump, again);
    }
    emitter_.emit(span, Op::EndTask);
    return emitter_.end_routine();
  }

  Routine compile_condition(const tree::Handler& handler) {
    marks_.name_routine(handler.options->condition->span);
    handlers_.answer_for_ever(*handler.options->condition);
    return emitter_.end_routine();
  }

  Routine compile_task(const tree::Task& task) {
    marks_.name_routine(task.name->span);
    compile_leavable(nullptr, task.body);
    emitter_.emit(task.name->span, Op::EndTask);
    return emitter_.end_routine();
  }

  void compile_leavable(const Expression* variable, const tree::Block& body) {
    Label end;
    end_of_routine_ = &end;
    compile_with({variable, variable != nullptr ? 1U : 0U}, body);
    end_of_routine_ = nullptr;
    emitter_.place(end);
  }

  // These loops have theirs where they decide on each pass, which is the first thing that they do.
  [[nodiscard]] bool is_step(const tree::Statement& statement) const {
    return as<tree::Block>(statement) == nullptr && as<tree::Function>(statement) == nullptr &&
           as<tree::Test>(statement) == nullptr && as<tree::Handler>(statement) == nullptr &&
           as<tree::Task>(statement) == nullptr && as<tree::Record>(statement) == nullptr &&
           as<tree::While>(statement) == nullptr && as<tree::Repeat>(statement) == nullptr &&
           as<tree::ForEach>(statement) == nullptr && (options_.runs_asserts || as<tree::Assert>(statement) == nullptr);
  }

  void compile(const tree::Statement& statement) {
    const RegisterCounts before = emitter_.in_use();
    if (is_step(statement)) marks_.step(statement.span);
    std::visit([&](const auto& node) { compile(node, statement.span); }, statement.node);
    if (as<tree::Declaration>(statement) == nullptr) emitter_.release(before);
  }

  void compile(const tree::Block& block, Span /*span*/ = {}) {
    const RegisterScope scope(emitter_);
    const std::size_t variables = marks_.open_scope();
    for (const tree::Statement& statement : block.statements) compile(statement);
    marks_.close_scope(variables);
  }

  // In the next register, or `absent` if there is none.
  void push_number(const Expression* operand, std::int64_t absent, Span span) {
    const Register place = emitter_.allocate(Type::Number);
    if (operand != nullptr) {
      expressions_.evaluate_into(place, *operand);
    } else {
      emitter_.load(span, place, absent);
    }
  }

  static void compile(tree::Broken /*node*/, Span /*span*/) {}
  static void compile(const tree::Function& /*node*/, Span /*span*/) {}
  static void compile(const tree::Task& /*node*/, Span /*span*/) {}
  void compile(const tree::Handler& handler, Span span) { handlers_.arm(handler, span); }
  static void compile(const tree::Record& /*node*/, Span /*span*/) {}
  static void compile(const tree::Test& /*node*/, Span /*span*/) {}
  static void compile(const tree::Include& /*node*/, Span /*span*/) {}
  void compile(const tree::Assignment& assignment, Span /*span*/) { assignments_.compile(assignment); }
  void compile(const tree::CallStatement& statement, Span /*span*/) { expressions_.evaluate(*statement.call); }

  void compile(const tree::Declaration& declaration, Span /*span*/) {
    for (const tree::Declarator& declarator : declaration.declarators) {
      const Expression& name = declarator.name;
      const NodeFacts& facts = analysis_.of(name);
      if (declaration.is_persistent) initialise_persistent(declarator);
      if (declaration.is_persistent || declaration.setting) {
        reveal(name);
        continue;
      }
      const Register place =
          facts.referent == Referent::Local ? declare(name) : Register{facts.type, expressions_.locate(name).index};
      give_first_value(place, declarator);
      reveal(name);
    }
  }

  void initialise_persistent(const tree::Declarator& declarator) {
    const RegisterScope scope(emitter_);
    const Expression& name = declarator.name;
    const Slot cell = expressions_.locate(name);
    Label done;
    emitter_.jump(name.span, Op::JumpIfStored, done, cell.index);
    if (declarator.value || has_computed_fields(cell.type)) {
      const Register value = emitter_.allocate(cell.type);
      give_first_value(value, declarator);
      store(emitter_, name.span, cell, value);
    }
    emitter_.jump(name.span, Op::JumpIfStored, done, cell.index, 1);
    emitter_.place(done);
  }

  void compile(const tree::If& chain, Span span) {
    Label done;
    for (const tree::Branch& branch : chain.branches) {
      Label next;
      if (&branch != &chain.branches.front()) marks_.step(branch.condition.span);
      expressions_.jump_if(false, branch.condition, next);
      compile(branch.body);
      if (&branch != &chain.branches.back() || !chain.otherwise.statements.empty()) emitter_.jump(span, Op::Jump, done);
      emitter_.place(next);
    }
    compile(chain.otherwise);
    emitter_.place(done);
  }

  // The test comes after the body, so that a pass costs one jump.
  template <typename EmitTest>
  void compile_passes(Loop& loop, std::span<const Expression> variables, const tree::Block& body, Span span,
                      EmitTest emit_test) {
    Label again;
    emitter_.place(again);
    loop.guards_outside = guards_.size();
    Loop* const outer = std::exchange(loop_, &loop);
    compile_with(variables, body);
    loop_ = outer;
    emitter_.place(loop.next_pass);
    marks_.step(span);
    emit_test(again);
    emitter_.place(loop.exit);
  }

  template <typename EmitTest>
  void compile_loop(std::span<const Expression> variables, const tree::Block& body, Span span, EmitTest emit_test) {
    Loop loop;
    emitter_.jump(span, Op::Jump, loop.next_pass);
    compile_passes(loop, variables, body, span, emit_test);
  }

  void compile(const tree::While& loop, Span span) {
    compile_loop({}, loop.body, span, [&](Label& again) { expressions_.jump_if(true, *loop.condition, again); });
  }

  void compile(const tree::Repeat& loop, Span span) {
    const Register remaining = emitter_.allocate(Type::Number);
    expressions_.evaluate_into(remaining, *loop.count);
    compile_loop({}, loop.body, span,
                 [&](Label& again) { emitter_.jump(span, Op::CountDown, again, remaining.index); });
  }

  void compile(const tree::ForRange& range, Span span) {
    const std::int32_t first = emitter_.in_use().numbers;
    for (std::size_t i = 1; i <= 3; ++i) push_number(i < range.parts.size() ? &range.parts[i] : nullptr, 1, span);
    declare(range.parts.front());
    Loop loop;
    emitter_.jump(range.parts.back().span, Op::EnterRange, loop.exit, first);
    compile_passes(loop, std::span(range.parts).first(1), range.body, span,
                   [&](Label& again) { emitter_.jump(span, Op::NextInRange, again, first); });
  }

  void compile(const tree::ForEach& loop, Span span) {
    const Register list = emitter_.allocate(analysis_.of(*loop.list).type);
    expressions_.evaluate_into(list, *loop.list);
    const std::int32_t position = emitter_.in_use().numbers;
    push_number(nullptr, 0, span);
    const bool has_keys = is_map(list.type);
    if (has_keys) push_number(nullptr, 0, span);
    for (const Expression& variable : loop.variables) declare(variable);
    const Type held = has_keys ? value_of(list.type) : item_of(list.type);
    if (has_keys && loop.variables.size() == 1) emitter_.allocate(held);
    compile_loop(loop.variables, loop.body, span, [&](Label& again) {
      emitter_.jump(span, has_keys ? Op::NextEntry : Op::NextItem, again, list.index, position, held);
    });
  }

  void compile(tree::Break /*node*/, Span span) {
    close_guards(loop_->guards_outside, span);
    emitter_.jump(span, Op::Jump, loop_->exit);
  }

  void compile(tree::Continue /*node*/, Span span) {
    close_guards(loop_->guards_outside, span);
    emitter_.jump(span, Op::Jump, loop_->next_pass);
  }

  void compile(const tree::Return& leave, Span span) {
    const Register value = leave.value ? expressions_.evaluate(*leave.value) : Register{.type = Type::Nothing};
    close_guards(0, span);
    if (end_of_routine_ != nullptr) {
      emitter_.jump(span, Op::Jump, *end_of_routine_);
      return;
    }
    emitter_.emit(span, is_one_number(value.type) ? Op::ReturnNumber : Op::Return, value.type, 0, value.index);
  }

  void compile(const tree::Exit& exit, Span span) {
    const RegisterCounts first = emitter_.in_use();
    push_number(exit.status.get(), 0, span);
    emitter_.request(span, Request::Exit, first);
  }

  void compile(const tree::Fail& fail, Span span) {
    const RegisterCounts first = emitter_.in_use();
    expressions_.print_into(emitter_.allocate(Type::String), *fail.reason);
    emitter_.request(span, Request::Fail, first);
  }

  // Without forgetting them, since the code after a jump out is still inside.
  void close_guards(std::size_t kept, Span span) {
    for (std::size_t guard = guards_.size(); guard-- > kept;) {
      if (guards_[guard]) emitter_.request(span, Request::LeaveBlock);
      emitter_.emit(span, Op::Unguard);
    }
  }

  template <typename EmitBody>
  void compile_guarded(bool is_hosted, Span span, EmitBody emit_body) {
    guards_.push_back(is_hosted);
    emit_body();
    close_guards(guards_.size() - 1, span);
    guards_.pop_back();
  }

  void compile(const tree::Try& attempt, Span span) {
    Label rescue;
    Label done;
    emitter_.jump(span, Op::Try, rescue, 0, declare(*attempt.variable).index);
    compile_guarded(false, span, [&] { compile(attempt.body); });
    emitter_.jump(span, Op::Jump, done);
    emitter_.place(rescue);
    compile_with({attempt.variable.get(), 1}, attempt.rescue);
    emitter_.place(done);
  }

  void enter_hosted_block(Request request, const Expression* limit, Label& after, Span span) {
    const RegisterCounts first = emitter_.in_use();
    push_number(limit, forever.count(), span);
    emitter_.jump(span, Op::Guard, after);
    emitter_.request(span, request, first);
  }

  void compile(const tree::Guarded& guarded, Span span) {
    Label after;
    enter_hosted_block(guarded.limit ? Request::EnterWithin : Request::EnterExclusive, guarded.limit.get(), after,
                       span);
    compile_guarded(true, span, [&] { compile(guarded.body); });
    emitter_.place(after);
  }

  void compile(const tree::WaitUntil& wait, Span span) {
    compile_wait(true, *wait.condition, wait.timeout.get(), wait.otherwise.get(), span);
  }

  // A time-out unwinds to the guard.
  void compile_wait(bool truth, const Expression& condition, const Expression* timeout, const tree::Block* otherwise,
                    Span span) {
    const RegisterScope scope(emitter_);
    Label look;
    Label holds;
    Label timed_out;
    Label done;
    enter_hosted_block(Request::EnterWait, timeout, timed_out, span);
    compile_guarded(true, span, [&] {
      emitter_.place(look);
      expressions_.jump_if(truth, condition, holds);
      const RegisterCounts first = emitter_.in_use();
      push_number(nullptr, steadiness_.is_steady(condition) ? 1 : 0, span);
      emitter_.request(span, Request::LookAgain, first);
      emitter_.jump(span, Op::Jump, look);
      emitter_.place(holds);
    });
    emitter_.jump(span, Op::Jump, done);
    emitter_.place(timed_out);
    if (otherwise != nullptr) {
      compile(*otherwise);
    } else {
      emitter_.fail(condition.span, Failure(msg::timed_out(), msg::add_an_else()));
    }
    emitter_.place(done);
  }

  void compile(const tree::Assert& assertion, Span /*span*/) {
    if (!options_.runs_asserts) return;
    const Expression& condition = *assertion.condition;
    const auto* chain = as<tree::Chain>(tree::without_brackets(condition));
    std::vector<Register> sides;
    Label holds;
    if (chain != nullptr && chain->links.size() == 2 && tree::is_comparison(chain->links[1].op)) {
      sides = {expressions_.evaluate(chain->links[0].operand, true), expressions_.evaluate(chain->links[1].operand)};
      const Register truth = emitter_.allocate(Type::Number);
      expressions_.compare(truth, chain->links[1].op, condition.span, sides[0], sides[1]);
      emitter_.jump(condition.span, Op::JumpIfNotZero, holds, truth.index);
    } else {
      expressions_.jump_if(true, condition, holds);
    }
    const RegisterCounts first = emitter_.in_use();
    push_number(nullptr, std::ssize(sides), condition.span);
    for (const Register side : sides) {
      push_number(nullptr, side.type == Type::String ? 1 : 0, condition.span);
      emitter_.print(condition.span, emitter_.allocate(Type::String), side);
    }
    emitter_.request(condition.span, Request::AssertFailed, first);
    emitter_.place(holds);
  }

  void compile(const tree::CallScript& call, Span span) {
    using Home = ScriptCall::Argument::Home;
    const Register path = expressions_.evaluate(*call.path, true);
    ScriptCall site{.is_from_top = expressions_.is_top_level()};
    for (const Expression& argument : call.arguments) {
      // The called script gets a copy, since it may change its parameters.
      if (analysis_.is_setting(tree::without_brackets(argument))) {
        site.arguments.push_back({.place = emitter_.allocate(analysis_.of(argument).type)});
        expressions_.evaluate_into(site.arguments.back().place, argument);
        continue;
      }
      if (!analysis_.of(argument).is_variable() && as<tree::Parameter>(argument) == nullptr) {
        site.arguments.push_back({.place = expressions_.evaluate(argument)});
        continue;
      }
      expressions_.spring_trap(argument);
      const Slot slot = expressions_.locate(argument);
      const Home elsewhere = slot.kind == Slot::Kind::Cell ? Home::Cell : Home::Global;
      site.arguments.push_back(
          {.home = slot.kind == Slot::Kind::Local ? Home::Local : elsewhere, .place = {slot.type, slot.index}});
    }
    site.in_use = emitter_.in_use();
    emitter_.call(span, path, std::move(site));
  }

  // Some are chosen by the type of their operand, which the parser cannot know.
  [[nodiscard]] const Command& form_of(const tree::RunCommand& run) const {
    const auto is = [&](CommandId id, Type type) {
      return run.command->id == id && analysis_.of(run.operands[0]).type == type;
    };
    if (is(CommandId::Attach, Type::Window)) return command(CommandId::AttachWindow);
    return is(CommandId::Highlight, Type::Location) ? command(CommandId::HighlightPoint) : *run.command;
  }

  void compile(const tree::RunCommand& run, Span span) {
    const RegisterCounts first = emitter_.in_use();
    const Command& form = form_of(run);
    std::vector<std::pair<const Expression*, Register>> results;
    for (std::size_t i = 0; i < run.operands.size(); ++i) {
      const Expression& operand = run.operands[i];
      switch (form.operands[i]) {
        case Operand::Text: expressions_.print_into(emitter_.allocate(Type::String), operand); break;
        case Operand::NumberVariable: results.emplace_back(&operand, emitter_.allocate(Type::Number)); break;
        default: expressions_.evaluate_into(emitter_.allocate(analysis_.of(operand).type), operand);
      }
    }
    emitter_.command(span, form, first);
    for (const auto& [variable, result] : results) assignments_.assign(*variable, result);
  }

  const Source& source_;
  const Analysis& analysis_;
  Emitter& emitter_;
  CompileOptions options_;
  ExpressionCompiler expressions_;
  AssignmentCompiler assignments_;
  HandlerCompiler handlers_;
  Steadiness steadiness_;
  DebugMarks marks_;
  std::vector<bool> guards_;  // For each open block, whether the machine's owner knows of it.
  Loop* loop_ = nullptr;
  Label* end_of_routine_ = nullptr;  // In a handler or a task.
};

}  // namespace

Chunk compile(const ParsedScript& script, std::span<const Type> parameters, CompileOptions options) {
  const Analysis analysis = check_for_call(script, parameters);
  Chunk chunk{.source = &script.source, .persistents = analysis.persistents};
  Emitter emitter(chunk);
  StatementCompiler(script.source, analysis, chunk, emitter, options).compile_script(script.tree.top, chunk);
  return chunk;
}

}  // namespace sindarin
