#include "language/check/warnings.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/check/press_periods.hpp"
#include "language/check/stuck_toggles.hpp"
#include "language/check/surprises.hpp"
#include "language/syntax/flow.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

using tree::as;
using tree::Block;
using tree::Expression;
using tree::Statement;

bool is_command(const Statement& statement, CommandId id) {
  const auto* run = as<tree::RunCommand>(statement);
  return run != nullptr && run->command->id == id;
}

class SlipFinder {
 public:
  SlipFinder(const ParsedScript& script, const Analysis& analysis, FaultList& warnings, FaultList& notes)
      : script_(script), analysis_(analysis), warnings_(warnings), notes_(notes), is_read_(analysis.nodes.size()) {}

  void find_all() {
    const Block& top = script_.tree.top;
    tree::for_each_statement(top, [this](const Statement& statement) { learn(statement); });
    // A file of definitions alone is there to be included, and its variables to be used elsewhere.
    const bool is_library = std::ranges::all_of(top.statements, [](const Statement& statement) {
      return (tree::is_definition(statement) && as<tree::Handler>(statement) == nullptr) ||
             as<tree::Test>(statement) != nullptr;
    });
    const bool has_functions = !analysis_.functions.empty() || !analysis_.records.empty();
    inspect(top, {.exports_variables = is_library && has_functions});
  }

 private:
  struct Context {
    bool exports_variables = false;
    bool is_bounded = false;  // In a block that something else can end, which also releases its keys.
    bool may_assert = false;
  };

  void learn(const Expression& expression) {
    const NodeFacts& facts = analysis_.of(expression);
    if (facts.is_variable()) is_read_[facts.target] = true;
    if (facts.referent == Referent::Builtin) note_effect(expression, analysis_.builtins[facts.target].effect);
    tree::for_each_part(expression, [this](const Expression& part) { learn(part); });
  }

  void note_effect(const Expression& call, Effect effect) {
    if (effect == Effect::StartsProgram) notes_.add(call.span, msg::note_starts_program());
    if (effect == Effect::WritesFile) notes_.add(call.span, msg::note_writes_file());
    if (effect == Effect::ReadsClipboard) notes_.add(call.span, msg::note_reads_clipboard());
  }

  void learn(const Statement& statement) {
    const auto* assignment = as<tree::Assignment>(statement);
    const bool only_stores = assignment != nullptr && assignment->op == tree::Operator::None &&
                             as<tree::Name>(*assignment->target) != nullptr;
    tree::for_each_part(
        statement,
        [&](const Expression& part) {
          if (!only_stores || &part != assignment->target.get()) learn(part);
        },
        [](const Block&) {});

    if (const auto* handler = as<tree::Handler>(statement);
        handler != nullptr && handler->trigger->id == TriggerId::Text && !std::exchange(has_noted_typing_, true))
      notes_.add(handler->operand->span, msg::note_watches_typing());
    sets_delay_ = sets_delay_ || is_command(statement, CommandId::IoDelay);
    may_release_anything_ = may_release_anything_ || as<tree::CallScript>(statement) != nullptr;
    if (is_command(statement, CommandId::KeyRelease) || is_command(statement, CommandId::PushKey)) {
      const std::optional<Chord> chord = literal_chord(as<tree::RunCommand>(statement)->operands[0]);
      released_ = std::move(released_) + chord.value_or(Chord());
      may_release_anything_ = may_release_anything_ || !chord;
    }
  }

  void inspect(const Block& block, Context context) {
    bool is_reached = true;
    bool has_warned = false;
    for (const Statement& statement : block.statements) {
      const bool never_runs_here = as<tree::Function>(statement) != nullptr || as<tree::Test>(statement) != nullptr ||
                                   as<tree::Include>(statement) != nullptr || as<tree::Task>(statement) != nullptr ||
                                   as<tree::Record>(statement) != nullptr;
      // A closing `exit` is a habit, not a slip.
      if (!is_reached && !never_runs_here && as<tree::Exit>(statement) == nullptr && !std::exchange(has_warned, true)) {
        warnings_.add(statement.span, msg::never_reached());
      }
      is_reached = is_reached && can_end(statement);
      inspect(statement, context);
    }
  }

  void inspect(const Statement& statement, Context context) {
    if (const auto* declaration = as<tree::Declaration>(statement)) inspect(*declaration, context);
    if (const auto* loop = as<tree::While>(statement); loop != nullptr && !context.is_bounded) inspect(*loop);
    if (is_command(statement, CommandId::KeyPress) && !context.is_bounded)
      inspect_press(as<tree::RunCommand>(statement)->operands[0]);
    if (as<tree::Assert>(statement) != nullptr && !context.may_assert)
      warnings_.add(statement.span, msg::assert_outside_test());

    const auto* guarded = as<tree::Guarded>(statement);
    const bool is_test = as<tree::Test>(statement) != nullptr;
    const auto* handler = as<tree::Handler>(statement);
    const bool can_be_cancelled =
        as<tree::Task>(statement) != nullptr || (handler != nullptr && handler->trigger->id == TriggerId::Hold);
    const Context inner{
        .exports_variables = as<tree::Include>(statement) != nullptr || as<tree::Record>(statement) != nullptr,
        .is_bounded = context.is_bounded || is_test || can_be_cancelled || (guarded != nullptr && guarded->limit),
        .may_assert = context.may_assert || is_test || tree::is_definition(statement)};
    tree::for_each_part(statement, [](const Expression&) {}, [&](const Block& body) { inspect(body, inner); });
  }

  void inspect(const tree::Declaration& declaration, Context context) {
    if (declaration.is_persistent || context.exports_variables) return;
    for (const tree::Declarator& declarator : declaration.declarators) {
      const Expression& name = declarator.name;
      if (!is_read_[name.id]) warnings_.add(name.span, msg::never_used(in_quotes(script_.source.text(name.span))));
    }
  }

  void inspect(const tree::While& loop) {
    if (sets_delay_ || !is_endless(loop)) return;
    bool may_pause_or_leave = false;
    tree::for_each_statement(loop.body, [&](const Statement& statement) {
      may_pause_or_leave = may_pause_or_leave || is_command(statement, CommandId::Wait) ||
                           as<tree::WaitUntil>(statement) != nullptr || as<tree::CallScript>(statement) != nullptr ||
                           as<tree::Exit>(statement) != nullptr || as<tree::Return>(statement) != nullptr ||
                           as<tree::Fail>(statement) != nullptr || as<tree::While>(statement) != nullptr;
      tree::for_each_part(
          statement,
          [&](const Expression& part) { may_pause_or_leave = may_pause_or_leave || analysis_.of(part).runs_code; },
          [](const Block&) {});
    });
    // Input under an `if` may well be rare.
    const bool always_sends = std::ranges::any_of(loop.body.statements, [](const Statement& statement) {
      const auto* run = as<tree::RunCommand>(statement);
      return run != nullptr && run->command->sends == Sends::Input && run->command->id != CommandId::Glide &&
             run->command->id != CommandId::GlideBy;
    });
    if (always_sends && !may_pause_or_leave)
      warnings_.add(loop.condition->span, msg::input_without_pause(), msg::add_a_wait());
  }

  void inspect_press(const Expression& keys) {
    // A script with parameters is called, and its caller may do the releasing.
    if (may_release_anything_ || analysis_.highest_parameter > 0) return;
    const std::optional<Chord> chord = literal_chord(keys);
    const bool is_left_down = chord ? !(*chord - released_).keys().empty() : released_.keys().empty();
    if (!is_left_down) return;
    const std::string which = chord ? to_text(*chord - released_) : in_quotes(script_.source.text(keys.span));
    warnings_.add(keys.span, msg::never_released(which), msg::use_pushkey());
  }

  const ParsedScript& script_;
  const Analysis& analysis_;
  FaultList& warnings_;
  FaultList& notes_;
  std::vector<bool> is_read_;
  Chord released_;
  bool may_release_anything_ = false;
  bool sets_delay_ = false;
  bool has_noted_typing_ = false;
};

}  // namespace

void look_for_slips(const ParsedScript& script, const Analysis& analysis, FaultList& warnings, FaultList& notes) {
  SlipFinder(script, analysis, warnings, notes).find_all();
  look_for_surprises(script, analysis, warnings);
  look_for_short_periods(script, warnings);
  look_for_stuck_toggles(script, analysis, warnings);
}

}  // namespace sindarin
