#include "tooling/steps/naming.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"
#include "tooling/assist/mentions.hpp"
#include "tooling/assist/names.hpp"
#include "tooling/reference.hpp"

namespace sindarin::steps {
namespace {

// Where the script, as far as its own file goes, uses what that name declares.
std::vector<Span> uses_of(const Outline& outline, const tree::Expression& name) {
  const Script& script = *outline.script();
  std::vector<assist::Mention> mentions;
  assist::add_mentions(script, fold_case(script.source.text(name.span)), *outline.checked()->library()->files(),
                       {.at = [](const std::filesystem::path&) { return nullptr; }}, mentions);
  std::map<std::uint32_t, Span> uses;  // A script that calls itself is gone through more than once.
  for (const assist::Mention& mention : mentions) {
    const bool is_here =
        mention.site.file == &script.source.main_file() && mention.declaration.file == mention.site.file;
    if (is_here && mention.role == assist::Mention::Role::Use && mention.declaration.span.begin == name.span.begin)
      uses.emplace(mention.site.span.begin, mention.site.span);
  }
  const auto spans = uses | std::views::values;
  return {spans.begin(), spans.end()};
}

std::vector<const tree::Expression*> names_beside(const tree::Statement& statement) {
  std::vector<const tree::Expression*> names;
  if (const auto* task = tree::as<tree::Task>(statement)) names.push_back(task->name.get());
  if (const auto* record = tree::as<tree::Record>(statement)) names.push_back(record->name.get());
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

void for_each_expression_of(const Outline& outline, const std::function<void(const tree::Expression&)>& visit) {
  const tree::ExpressionVisitor go_into = [&](const tree::Expression& expression) {
    if (expression.span.end > outline.page().size()) return;
    visit(expression);
    tree::for_each_part(expression, go_into);
  };
  tree::for_each_statement(outline.script()->tree.top, [&](const tree::Statement& statement) {
    tree::for_each_part(statement, go_into, [](const tree::Block&) {});
  });
}

bool is_off(const Outline& outline, Span name) {
  return name.end <= outline.page().size() && outline.page().is_marked(name.begin);
}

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

std::vector<Type> records_of(const Outline& outline) {
  std::vector<Type> types;
  const Script* const script = outline.script();
  if (script == nullptr) return types;
  for (const RecordFacts& record : script->analysis.records) {
    if (is_record(record.type) && !is_off(outline, record.node->name->span)) types.push_back(record.type);
  }
  return types;
}

std::vector<Type> single_types_at(const Outline& outline, RowIndex row) {
  std::vector<Type> types = {Type::Number, Type::Decimal, Type::String, Type::Location, Type::Color, Type::Macrokey};
  std::ranges::copy_if(basic_types(), std::back_inserter(types),
                       [&types](Type type) { return std::ranges::count(types, type) == 0; });
  std::ranges::copy(records_of(outline), std::back_inserter(types));
  if (const tree::Record* const record = outline.record_round(row))
    std::erase(types, outline.script()->analysis.of(*record->name).type);
  return types;
}

std::string free_name(const Outline& outline, const std::string& wanted) {
  std::set<std::string> taken;
  return free_name_beside(outline, wanted, taken);
}

void rename_uses(Rewrite& rewrite, const Outline& outline, RowIndex row, const Term& before, const Term& after) {
  if (before.kind != Term::Kind::Formed ||
      (before.form != after.form && !(before.form->declares && after.form->declares)))
    return;
  const Row& found = outline[row];
  const Script& script = *outline.script();
  const Shape shape = shape_of(*found.statement, found.clause, script.source, script.analysis);
  for (std::size_t i = 0; i < before.parts.size() && before.form->slots[i].kind == Slot::Kind::NewName; ++i) {
    const std::string& name = after.parts[i].code;
    if (name.empty() || before.parts[i].code.empty() || name == before.parts[i].code) continue;
    for (const Span use : uses_of(outline, *shape.parts[i].expression)) {
      if (use.begin < found.head.begin || use.begin >= found.head.end) rewrite.replace(use, name);
    }
  }
}

void name_values_from(Rewrite& rewrite, const Outline& outline, RowIndex row, Span moved) {
  const tree::Record* const record = outline.record_round(row);
  if (record == nullptr) return;
  const Analysis& analysis = outline.script()->analysis;
  const auto facts = std::ranges::find(analysis.records, record, &RecordFacts::node);
  if (facts == analysis.records.end()) return;
  std::vector<Span> fields;
  for (const tree::Declarator* field : facts->fields) {
    if (!is_off(outline, field->name.span)) fields.push_back(field->name.span);
  }
  const auto first = static_cast<std::size_t>(
      std::ranges::lower_bound(fields, outline[row].whole.begin, {}, &Span::begin) - fields.begin());
  for_each_expression_of(outline, [&](const tree::Expression& expression) {
    const auto* call = tree::as<tree::Call>(expression);
    const NodeFacts& called = analysis.of(expression);
    const bool is_moved = expression.span.begin >= moved.begin && expression.span.begin < moved.end;
    if (call == nullptr || is_moved || called.referent != Referent::Record ||
        &analysis.records[called.target] != &*facts)
      return;
    for (std::size_t i = first; i < std::min(call->arguments.size(), fields.size()); ++i) {
      const std::uint32_t start = call->arguments[i].span.begin;
      if (tree::as<tree::Named>(call->arguments[i]) == nullptr)
        rewrite.replace({start, start}, std::string(outline.page().text(fields[i])) + ": ");
    }
  });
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
      for (const Span use : uses_of(outline, *name)) {
        const bool is_copied = use.begin >= outline[first].whole.begin && use.begin < outline[next].whole.begin;
        if (is_copied) splices.push_back({use, fresh});
      }
    }
  }
  std::ranges::sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
  return splices;
}

}  // namespace sindarin::steps
