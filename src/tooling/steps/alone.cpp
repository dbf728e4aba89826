#include "tooling/steps/alone.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"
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

class Extract {
 public:
  explicit Extract(const Outline& outline)
      : outline_(outline), all_on_(outline.script()->source.main_file().text), text_(all_on_) {
    std::ranges::replace_if(text_, [](char byte) { return byte != '\n'; }, ' ');
  }

  // The steps inside it that are off stay off.
  void keep(RowIndex row, Span span) {
    text_.replace(span.begin, span.end - span.begin, all_on_, span.begin, span.end - span.begin);
    for (const std::uint32_t mark : outline_.page().marks_in(span)) {
      if (!outline_[row].is_off) text_.replace(mark, off_mark.size(), off_mark);
    }
    for (const Token& token : outline_.page().tokens_in(span)) {
      if (token.kind == TokenKind::Word) words_.insert(fold_case(outline_.page().text(token.span)));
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
    if (const auto* function = tree::as<tree::Function>(statement)) return is_used(function->header->name);
    const auto* declaration = tree::as<tree::Declaration>(statement);
    return declaration != nullptr && std::ranges::any_of(declaration->declarators, is_used, &tree::Declarator::name);
  }

  // What is kept from run to run must not be counted once more.
  [[nodiscard]] bool changes_a_word(const Row& row) const {
    const tree::Expression* target = nullptr;
    if (const auto* assignment = tree::as<tree::Assignment>(*row.statement)) target = assignment->target.get();
    const auto* statement = tree::as<tree::CallStatement>(*row.statement);
    const auto* call = statement != nullptr ? tree::as<tree::Call>(*statement->call) : nullptr;
    const Analysis& analysis = outline_.script()->analysis;
    if (call != nullptr && !call->arguments.empty()) {
      const NodeFacts& facts = analysis.of(*statement->call);
      if (facts.referent == Referent::Builtin && analysis.builtins[facts.target].group == Group::Lists)
        target = &call->arguments.front();
    }
    while (target != nullptr && tree::as<tree::Name>(*target) == nullptr) {
      const tree::Expression* whole = nullptr;
      tree::for_each_part(*target,
                          [&whole](const tree::Expression& part) { whole = whole != nullptr ? whole : &part; });
      target = whole;
    }
    return target != nullptr && analysis.of(*target).referent != Referent::Persistent &&
           words_.contains(fold_case(outline_.page().text(target->span)));
  }

  const Outline& outline_;
  const std::string& all_on_;
  std::string text_;
  std::set<std::string> words_;
};

bool runs_later(const tree::Statement& statement) {
  return tree::as<tree::Handler>(statement) != nullptr || tree::as<tree::Task>(statement) != nullptr ||
         tree::as<tree::Function>(statement) != nullptr;
}

// The steps before it in each block that it is in, and the tasks and functions after it. What runs later does so once
// all the top level has.
std::vector<RowIndex> rows_in_reach(const Outline& outline, RowIndex first, RowIndex next, bool is_later) {
  std::vector<RowIndex> rows;
  for (RowIndex at = first; at != no_row;
       at = outline[at].parent == no_row ? no_row : outline[outline[at].parent].owner) {
    for (RowIndex before = outline[at].previous; before != no_row; before = outline[before].previous)
      rows.push_back(before);
  }
  for (RowIndex row = 0; row + 1 < outline.rows().size(); row = outline[row].next) {
    const Row& found = outline[row];
    if (row >= next && found.statement != nullptr && (is_later || runs_later(*found.statement))) rows.push_back(row);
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
    does_something = true;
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
