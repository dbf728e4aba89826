#include "tooling/assist/abilities.hpp"

#include "language/syntax/triggers.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin::assist {
namespace {

class AbilityFinder {
 public:
  AbilityFinder(const Script& script, std::map<Ability, Place>& found) : script_(script), found_(found) {}

  void look_at(const tree::Statement& statement) {
    const auto* handler = tree::as<tree::Handler>(statement);
    if (handler != nullptr && handler->trigger->id == TriggerId::Text) note(Ability::WatchesTyping, statement.span);
    const auto* call = tree::as<tree::CallScript>(statement);
    if (call != nullptr && !is_checked(*call)) note(Ability::CallsUnseenScripts, statement.span);
    tree::for_each_part(statement, [this](const tree::Expression& part) { look_at(part); }, [](const tree::Block&) {});
  }

 private:
  [[nodiscard]] bool is_checked(const tree::CallScript& call) const {
    return script_.literal_callees.contains(call.path->span.begin);
  }

  void look_at(const tree::Expression& expression) {
    const NodeFacts& facts = script_.analysis.of(expression);
    const Effect effect =
        facts.referent == Referent::Builtin ? script_.analysis.builtins[facts.target].effect : Effect::None;
    if (effect == Effect::StartsProgram) note(Ability::StartsPrograms, expression.span);
    if (effect == Effect::WritesFile) note(Ability::WritesFiles, expression.span);
    if (effect == Effect::ReadsClipboard) note(Ability::ReadsClipboard, expression.span);
    tree::for_each_part(expression, [this](const tree::Expression& part) { look_at(part); });
  }

  void note(Ability ability, Span span) {
    if (!found_.contains(ability)) found_.emplace(ability, script_.source.place(span));
  }

  const Script& script_;
  std::map<Ability, Place>& found_;
};

}  // namespace

std::map<Ability, Place> abilities_in(const Library& library) {
  std::map<Ability, Place> found;
  for (const auto& [source, script] : library.scripts()) {
    AbilityFinder finder(*script, found);
    tree::for_each_statement(script->tree.top,
                             [&finder](const tree::Statement& statement) { finder.look_at(statement); });
  }
  return found;
}

}  // namespace sindarin::assist
