#include "tooling/steps/alone.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "tooling/steps/messages.hpp"
#include "tooling/steps/naming.hpp"

namespace sindarin::steps {
namespace {

bool sets_the_scene(const tree::Statement& statement) {
  const auto* run = tree::as<tree::RunCommand>(statement);
  const auto* declaration = tree::as<tree::Declaration>(statement);
  constexpr std::array ids = {CommandId::Attach, CommandId::Detach, CommandId::IoDelay, CommandId::HoldTime};
  return (run != nullptr && std::ranges::count(ids, run->command->id) > 0) ||
         (declaration != nullptr && declaration->setting) || tree::as<tree::Include>(statement) != nullptr;
}

// The variable that a place such as `belt[0].lasts` is a part of. Null if it is no such place.
const tree::Expression* variable_round(const tree::Expression& bracketed) {
  const tree::Expression& place = tree::without_brackets(bracketed);
  if (const auto* item = tree::as<tree::Index>(place)) return variable_round(*item->list);
  if (const auto* part = tree::as<tree::Component>(place)) return variable_round(*part->whole);
  return tree::as<tree::Name>(place) != nullptr ? &place : nullptr;
}

// What it assigns to, or the list, map or record that it has a built-in change. Null if there is none.
const tree::Expression* place_changed_by(const tree::Statement& statement, const Analysis& analysis) {
  if (const auto* assignment = tree::as<tree::Assignment>(statement)) return assignment->target.get();
  const auto* step = tree::as<tree::CallStatement>(statement);
  const auto* call = step != nullptr ? tree::as<tree::Call>(*step->call) : nullptr;
  if (call == nullptr || call->arguments.empty()) return nullptr;
  const NodeFacts& facts = analysis.of(*step->call);
  const bool changes =
      facts.referent == Referent::Builtin && analysis.builtins[facts.target].effect == Effect::ChangesState;
  return changes && analysis.of(call->arguments.front()).type->depth > 0 ? &call->arguments.front() : nullptr;
}

class Extract {
 public:
  explicit Extract(const Outline& outline)
      : outline_(outline), all_on_(outline.script()->source.main_file().text), text_(all_on_) {
    std::ranges::replace_if(text_, [](char byte) { return byte != '\n'; }, ' ');
    for_each_expression_of(outline, [this](const tree::Expression& expression) {
      if (const auto* part = tree::as<tree::Component>(expression)) fields_.insert(part->name.begin);
      if (const auto* named = tree::as<tree::Named>(expression)) fields_.insert(named->name.begin);
    });
    for (const RecordFacts& record : outline.script()->analysis.records) {
      for (const tree::Declarator* field : record.fields) fields_.insert(field->name.span.begin);
    }
  }

  // The steps inside it that are off stay off.
  void keep(RowIndex row, Span span) {
    text_.replace(span.begin, span.end - span.begin, all_on_, span.begin, span.end - span.begin);
    for (const std::uint32_t mark : outline_.page().marks_in(span)) {
      if (!outline_[row].is_off) text_.replace(mark, off_mark.size(), off_mark);
    }
    for (const Token& token : outline_.page().tokens_in(span)) {
      if (token.kind == TokenKind::Word && !fields_.contains(token.span.begin))
        words_.insert(fold_case(outline_.page().text(token.span)));
    }
  }

  // Until none is left that declares or gives a value to a word which is in use.
  void keep_what_is_needed(std::vector<RowIndex> rows) {
    for (std::size_t left = SIZE_MAX; std::exchange(left, rows.size()) != rows.size();) {
      std::erase_if(rows, [this](RowIndex row) {
        const bool is_needed = sets_the_scene(*outline_[row].statement) || declares_a_word(*outline_[row].statement) ||
                               changes_a_word(outline_[row]);
        if (is_needed) keep(row, outline_[row].whole);
        return is_needed;
      });
    }
  }

  std::string take() { return std::move(text_); }

 private:
  [[nodiscard]] bool declares_a_word(const tree::Statement& statement) const {
    const auto is_used = [this](const tree::Expression& name) {
      return words_.contains(fold_case(outline_.page().text(name.span)));
    };
    if (const auto* task = tree::as<tree::Task>(statement)) return is_used(*task->name);
    if (const auto* record = tree::as<tree::Record>(statement)) return is_used(*record->name);
    if (const auto* function = tree::as<tree::Function>(statement)) return is_used(function->header->name);
    const auto* declaration = tree::as<tree::Declaration>(statement);
    return declaration != nullptr && std::ranges::any_of(declaration->declarators, is_used, &tree::Declarator::name);
  }

  // What is kept from run to run must not be counted once more.
  [[nodiscard]] bool changes_a_word(const Row& row) const {
    const Analysis& analysis = outline_.script()->analysis;
    const tree::Expression* const place = place_changed_by(*row.statement, analysis);
    if (place == nullptr) return false;
    const bool is_replaced =
        tree::as<tree::Assignment>(*row.statement) != nullptr && tree::as<tree::Name>(*place) != nullptr;
    bool is_used = false;
    for (const tree::Expression* name = variable_round(*place); name != nullptr;
         name = is_replaced ? nullptr : sharer_of(*name)) {
      if (analysis.of(*name).referent == Referent::Persistent) return false;
      is_used = is_used || words_.contains(fold_case(outline_.script()->source.text(name->span)));
    }
    return is_used;
  }

  // The variable that holds what this one was declared to share, as `belt` after `Flask first = belt[0]`.
  [[nodiscard]] const tree::Expression* sharer_of(const tree::Expression& name) const {
    const Analysis& analysis = outline_.script()->analysis;
    const NodeFacts& facts = analysis.of(name);
    if (!facts.is_variable() || facts.type->depth == 0) return nullptr;
    const auto declared =
        std::ranges::find(analysis.variables, facts.target, [](const VariableFacts& each) { return each.name->id; });
    return declared != analysis.variables.end() && declared->value != nullptr ? variable_round(*declared->value)
                                                                              : nullptr;
  }

  const Outline& outline_;
  const std::string& all_on_;
  std::string text_;
  std::set<std::string> words_;
  std::set<std::uint32_t> fields_;  // Where one is named, which is no use of a variable of that name.
};

bool runs_later(const tree::Statement& statement) {
  return tree::as<tree::Handler>(statement) != nullptr || tree::as<tree::Task>(statement) != nullptr ||
         tree::as<tree::Function>(statement) != nullptr;
}

// The steps before it in each block that it is in, and the tasks, functions and records after it. What runs later
// does so once all the top level has.
std::vector<RowIndex> rows_in_reach(const Outline& outline, RowIndex first, RowIndex next, bool is_later) {
  std::vector<RowIndex> rows;
  for (RowIndex at = first; at != no_row;
       at = outline[at].parent == no_row ? no_row : outline[outline[at].parent].owner) {
    for (RowIndex before = outline[at].previous; before != no_row; before = outline[before].previous)
      rows.push_back(before);
  }
  for (RowIndex row = 0; row + 1 < outline.rows().size(); row = outline[row].next) {
    const Row& found = outline[row];
    if (row < next || found.statement == nullptr) continue;
    if (is_later || runs_later(*found.statement) || tree::as<tree::Record>(*found.statement) != nullptr)
      rows.push_back(row);
  }
  std::erase_if(rows, [&](RowIndex row) { return outline[row].statement == nullptr || outline[row].is_off; });
  return rows;
}

}  // namespace

ScriptText steps_alone(const Outline& outline, RowIndex first, RowIndex next) {
  Extract extract(outline);
  bool does_something = false;
  for (RowIndex row = first; row < next; row = outline[row].next) {
    const Row& found = outline[row];
    const bool is_only_one = row == first && found.next == next;
    if (found.statement == nullptr || (found.is_off && !is_only_one) ||
        tree::as<tree::Test>(*found.statement) != nullptr)
      continue;
    if (is_only_one && runs_later(*found.statement)) {
      if (found.block == nullptr) continue;
      extract.keep(row, {found.head.end, found.whole.end});
    } else {
      extract.keep(row, {found.head.begin, found.whole.end});
    }
    does_something =
        does_something || (tree::as<tree::Record>(*found.statement) == nullptr && outline.record_round(row) == nullptr);
  }
  if (!does_something) throw Failure(msg::step_does_nothing_alone());
  const Row& outer = outline[outline.outermost(first)];
  const bool is_later = outer.statement != nullptr && runs_later(*outer.statement) && next <= outer.next;
  extract.keep_what_is_needed(rows_in_reach(outline, first, next, is_later));

  ScriptText text = outline.source();
  text.text = extract.take();
  if (is_later) {
    const std::string name = free_name(outline, "step_alone");
    text.text.insert(outer.whole.end, " }")
        .insert(outer.head.begin, "function " + name + "() { ")
        .append("\n" + name + "()\n");
  }
  const assist::CheckedText checked(text);
  if (!checked.is_sound_script()) {
    const auto fault = std::ranges::find(checked.diagnostics(), Severity::Error, &Diagnostic::severity);
    throw outline.checked()->is_sound_script() ? Failure(msg::step_is_not_alone())
                                               : Failure(fault->message, fault->hint);
  }
  return text;
}

}  // namespace sindarin::steps
