#include "language/check/stuck_toggles.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/flow.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

class ToggleFinder {
 public:
  ToggleFinder(const Analysis& analysis, const tree::Block& body) : analysis_(analysis) {
    tree::for_each_statement(body, [this](const tree::Statement& statement) { note_flip(statement); });
    if (!flipped_.empty()) look_in(body);
  }

  const tree::While* stuck = nullptr;

 private:
  using Variables = std::set<tree::NodeId>;

  void add_reads(const tree::Expression& expression, Variables& read) const {
    if (analysis_.of(expression).is_variable()) read.insert(analysis_.of(expression).target);
    tree::for_each_part(expression, [&](const tree::Expression& part) { add_reads(part, read); });
  }

  // `on = not on`, `on = 1 - on`, or true in one place and false in another under an `if on`.
  void note_flip(const tree::Statement& statement) {
    if (const auto* chain = tree::as<tree::If>(statement)) add_reads(chain->branches.front().condition, tested_);
    const auto* assignment = tree::as<tree::Assignment>(statement);
    if (assignment == nullptr || assignment->op != tree::Operator::None) return;
    const NodeFacts& target = analysis_.of(*assignment->target);
    if (!target.is_variable() || target.referent == Referent::Local) return;
    const tree::Expression& value = tree::without_brackets(*assignment->value);
    if (const auto* number = tree::as<tree::NumberLiteral>(value)) {
      std::set<bool>& truths = given_[target.target];
      truths.insert(number->value != 0);
      if (truths.size() == 2 && tested_.contains(target.target)) flipped_.insert(target.target);
      return;
    }
    Variables read;
    add_reads(value, read);
    const auto* sum = tree::as<tree::Chain>(value);
    const bool negates = tree::as<tree::Unary>(value) != nullptr ||
                         (sum != nullptr && tree::as<tree::NumberLiteral>(sum->links[0].operand) != nullptr &&
                          sum->links[1].op == tree::Operator::Subtract);
    if (negates && read.contains(target.target)) flipped_.insert(target.target);
  }

  void look_at(const tree::While& loop) {
    Variables ending;
    add_reads(*loop.condition, ending);
    Variables changed;
    tree::for_each_statement(loop.body, [&](const tree::Statement& statement) {
      if (const auto* assignment = tree::as<tree::Assignment>(statement)) add_reads(*assignment->target, changed);
      const auto* chain = tree::as<tree::If>(statement);
      if (chain != nullptr && !can_end(chain->branches.front().body))
        add_reads(chain->branches.front().condition, ending);
    });
    const auto waits_for = [&](tree::NodeId flag) { return ending.contains(flag) && !changed.contains(flag); };
    if (stuck == nullptr && std::ranges::any_of(flipped_, waits_for)) stuck = &loop;
  }

  void look_in(const tree::Block& block) {
    tree::for_each_statement(block, [this](const tree::Statement& statement) {
      if (const auto* loop = tree::as<tree::While>(statement)) look_at(*loop);
      const auto* call = tree::as<tree::CallStatement>(statement);
      if (call == nullptr || analysis_.of(*call->call).referent != Referent::Function) return;
      const std::uint32_t function = analysis_.of(*call->call).target;
      tree::for_each_statement(analysis_.functions[function].node->body, [this](const tree::Statement& inner) {
        if (const auto* loop = tree::as<tree::While>(inner)) look_at(*loop);
      });
    });
  }

  const Analysis& analysis_;
  Variables tested_;
  std::map<tree::NodeId, std::set<bool>> given_;
  Variables flipped_;
};

}  // namespace

void look_for_stuck_toggles(const ParsedScript& script, const Analysis& analysis, FaultList& warnings) {
  tree::for_each_top_statement(script.tree.top, [&](const tree::Statement& statement) {
    const auto* handler = tree::as<tree::Handler>(statement);
    if (handler == nullptr || (handler->trigger->id != TriggerId::Key && handler->trigger->id != TriggerId::Release))
      return;
    const tree::While* const loop = ToggleFinder(analysis, handler->body).stuck;
    if (loop == nullptr) return;
    const std::string_view keys = script.source.text(handler->operand->span);
    warnings.add(loop->condition->span, msg::toggle_is_stuck(clipped(keys, 60)),
                 msg::toggle_a_task(handler->trigger->name(), clipped(keys, 60)));
  });
}

}  // namespace sindarin
