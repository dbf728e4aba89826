#include "language/check/handler_checker.hpp"

#include <algorithm>

#include "base/values/local_time.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

template <typename Judge>
void judge_written(const tree::Expression& culprit, CheckState& state, const Judge& judge) {
  try {
    judge();
  } catch (const Failure& failure) {
    state.errors.add(culprit.span, failure.message(), failure.hint());
  }
}

void judge_written_trigger(const tree::Handler& handler, CheckState& state) {
  const tree::Expression& operand = tree::without_brackets(*handler.operand);
  const TriggerId id = handler.trigger->id;
  if (const auto* word = tree::as<tree::TextLiteral>(operand); word != nullptr && id == TriggerId::Text)
    judge_written(operand, state, [word] { to_typed_word(word->value); });

  const std::optional<Chord> keys = literal_chord(operand);
  if (!keys || handler.trigger->type != Type::Macrokey) return;
  judge_written(operand, state, [&] {
    (id == TriggerId::Release || id == TriggerId::Hold ? to_held_hotkey : to_hotkey)(*keys);
    const tree::Handler::Options& options = *handler.options;
    if (options.stand_in && !options.tapped)
      require_change(*keys, literal_chord(tree::without_brackets(*options.stand_in)).value_or(Chord()));
  });
}

// The user's key waits for the answer, so it must come at once, and be the same until a variable changes.
void require_only_variables(const tree::Expression& expression, CheckState& state) {
  const NodeFacts& facts = state.analysis.of(expression);
  const auto* unary = tree::as<tree::Unary>(expression);
  bool reads_more = facts.referent == Referent::Function || (facts.referent == Referent::Record && facts.runs_code) ||
                    (unary != nullptr && unary->op == tree::Operator::ReadColor);
  if (facts.referent == Referent::Builtin) {
    const Builtin& builtin = state.analysis.builtins[facts.target];
    reads_more = builtin.effect != Effect::None || builtin.look_again != LookAgain::Never;
  }
  if (reads_more) {
    state.errors.add(expression.span, msg::only_if_reads_variables(), msg::keep_it_in_a_variable());
    return;
  }
  tree::for_each_part(expression, [&state](const tree::Expression& part) { require_only_variables(part, state); });
}

}  // namespace

void check_trigger(const tree::Handler& handler, CheckState& state, ExpressionChecker& expressions) {
  const std::string name = handler.trigger->name();
  if (handler.operand && handler.variable() == nullptr)
    expressions.require(*handler.operand, handler.trigger->type, name);
  if (handler.trigger->id == TriggerId::Time) {
    if (const auto* time = tree::as<tree::TextLiteral>(tree::without_brackets(*handler.operand)))
      judge_written(*handler.operand, state, [time] { to_time_of_day(time->value); });
  }
  if (!handler.options) return;

  const tree::Handler::Options& options = *handler.options;
  for (const auto* keys : {options.stand_in.get(), options.tapped.get()}) {
    if (keys != nullptr) expressions.require(*keys, Type::Macrokey, name);
  }
  judge_written_trigger(handler, state);
  if (options.window) {
    if (const Type given = expressions.check(*options.window, Type::String);
        !fits(given, Type::String) && given != Type::Window) {
      state.reject(*options.window, options.window->span, msg::only_in_needs_window(describe(given)),
                   expressions.hint_for_mismatch(*options.window, Type::String));
    }
    if (const auto* title = tree::as<tree::TextLiteral>(*options.window); title != nullptr && title->value.empty())
      state.errors.add(options.window->span, msg::only_in_empty_title());
  }
  if (options.condition) {
    expressions.require(*options.condition, Type::Number, "only if");
    require_only_variables(*options.condition, state);
  }
}

}  // namespace sindarin
