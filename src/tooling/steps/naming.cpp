#include "tooling/steps/naming.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"
#include "tooling/assist/names.hpp"
#include "tooling/reference.hpp"

namespace sindarin::steps {
namespace {

// Where the script, as far as its own file goes, uses what that name declares.
std::vector<Span> uses_of(const Script& script, const tree::Statement& statement, const tree::Expression& name) {
  const Analysis& analysis = script.analysis;
  NodeFacts wanted{.target = name.id};
  if (const auto* task = tree::as<tree::Task>(statement)) {
    wanted = {.referent = Referent::Task,
              .target = static_cast<std::uint32_t>(std::ranges::find(analysis.tasks, task) - analysis.tasks.begin())};
  } else if (const auto* function = tree::as<tree::Function>(statement)) {
    const auto found = std::ranges::find(analysis.functions, function, &FunctionFacts::node);
    wanted = {.referent = Referent::Function, .target = static_cast<std::uint32_t>(found - analysis.functions.begin())};
  }
  std::vector<Span> uses;
  const std::function<void(const tree::Expression&)> visit = [&](const tree::Expression& expression) {
    const NodeFacts& facts = analysis.of(expression);
    const bool is_same = wanted.referent == Referent::None ? facts.is_variable() : facts.referent == wanted.referent;
    const auto* call = tree::as<tree::Call>(expression);
    const bool is_named = call != nullptr || tree::as<tree::Name>(expression) != nullptr;
    if (is_named && is_same && facts.target == wanted.target &&
        expression.span.end <= script.source.main_file().text.size())
      uses.push_back(call != nullptr ? call->name : expression.span);
    tree::for_each_part(expression, visit);
  };
  tree::for_each_statement(script.tree.top, [&](const tree::Statement& each) {
    tree::for_each_part(each, visit, [](const tree::Block&) {});
  });
  return uses;
}

std::vector<const tree::Expression*> names_beside(const tree::Statement& statement) {
  std::vector<const tree::Expression*> names;
  if (const auto* task = tree::as<tree::Task>(statement)) names.push_back(task->name.get());
  if (const auto* function = tree::as<tree::Function>(statement)) names.push_back(&function->header->name);
  if (const auto* declaration = tree::as<tree::Declaration>(statement)) {
    for (const tree::Declarator& declarator : declaration->declarators) names.push_back(&declarator.name);
  }
  return names;
}

std::string free_name_beside(const Outline& outline, const std::string& wanted, std::set<std::string>& taken) {
  if (taken.empty()) {
    for (const Token& token : outline.page().tokens()) {
      if (token.kind == TokenKind::Word) taken.insert(fold_case(outline.page().text(token.span)));
    }
    for (const assist::Word& word : outline.checked()->words()) taken.insert(word.folded);
  }
  std::string name = wanted;
  for (int number = 2; !topics_named(name).empty() || !taken.insert(fold_case(name)).second; ++number)
    name = wanted + std::to_string(number);
  return name;
}

}  // namespace

std::vector<Term> variables_at(const Outline& outline, RowIndex row) {
  std::vector<Term> terms;
  const Script* const script = outline.script();
  if (script == nullptr) return terms;
  // The rows before it whose variables are in sight: those of each block that it is in, and the heads of those.
  std::set<RowIndex> in_sight;
  for (RowIndex at = outline[row].kind == Row::Kind::Branch ? outline[row].owner : row; at != no_row;) {
    for (RowIndex before = outline[at].previous; before != no_row; before = outline[before].previous) {
      if (!outline[before].is_off && outline[before].block == nullptr) in_sight.insert(before);
    }
    if (outline[at].parent == no_row) break;
    in_sight.insert(outline[at].parent);
    at = outline[outline[at].parent].owner;
  }
  for (const VariableFacts& variable : script->analysis.variables) {
    const bool is_included = variable.name->span.begin > outline.page().size();
    if (is_included ? variable.block == nullptr : in_sight.contains(outline.row_at(variable.name->span.begin)))
      terms.push_back(outline.reader().variable(variable));
  }
  return terms;
}

std::vector<Term> tasks_of(const Outline& outline) {
  std::vector<Term> terms;
  const Script* const script = outline.checked()->script();
  if (script == nullptr) return terms;
  for (const tree::Task* task : script->analysis.tasks)
    terms.push_back(
        {.kind = Term::Kind::Name, .code = std::string(script->source.text(task->name->span)), .type = Type::TaskName});
  return terms;
}

std::string free_name(const Outline& outline, const std::string& wanted) {
  std::set<std::string> taken;
  return free_name_beside(outline, wanted, taken);
}

void rename_uses(Rewrite& rewrite, const Outline& outline, RowIndex row, const Term& before, const Term& after) {
  if (before.form != after.form || before.parts.empty() || before.form->slots.front().kind != Slot::Kind::NewName)
    return;
  const std::string& name = after.parts.front().code;
  if (name.empty() || before.parts.front().code.empty() || name == before.parts.front().code) return;
  const Row& found = outline[row];
  const Script& script = *outline.script();
  const Shape shape = shape_of(*found.statement, found.clause, script.source, script.analysis);
  for (const Span use : uses_of(script, *found.statement, *shape.parts.front().expression)) {
    if (use.begin < found.head.begin || use.begin >= found.head.end) rewrite.replace(use, name);
  }
}

std::vector<Splice> new_names_for_copy(const Outline& outline, RowIndex first, RowIndex next) {
  std::vector<Splice> splices;
  std::set<std::string> taken;
  for (RowIndex row = first; row < next; row = outline[row].next) {
    const tree::Statement* const statement = outline[row].statement;
    if (statement == nullptr || outline[row].is_garbled) continue;
    if (const auto* test = tree::as<tree::Test>(*statement)) {
      const Span quote = outline.page().tokens_in(test->name->span).front().span;
      const std::uint32_t inside = outline.page().text(quote).ends_with('"') ? quote.end - 1 : quote.begin;
      if (inside > quote.begin) splices.push_back({{inside, inside}, " 2"});
    }
    for (const tree::Expression* name : names_beside(*statement)) {
      const std::string fresh = free_name_beside(outline, std::string(outline.page().text(name->span)), taken);
      splices.push_back({name->span, fresh});
      for (const Span use : uses_of(*outline.script(), *statement, *name)) {
        const bool is_copied = use.begin >= outline[first].whole.begin && use.begin < outline[next].whole.begin;
        if (is_copied) splices.push_back({use, fresh});
      }
    }
  }
  std::ranges::sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
  return splices;
}

}  // namespace sindarin::steps
