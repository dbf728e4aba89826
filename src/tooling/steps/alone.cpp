#include "tooling/steps/alone.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "tooling/steps/messages.hpp"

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

  // Until none is left that declares a word which is in use.
  void keep_what_is_needed(std::vector<RowIndex> rows) {
    for (std::size_t left = SIZE_MAX; std::exchange(left, rows.size()) != rows.size();) {
      std::erase_if(rows, [this](RowIndex row) {
        const bool is_needed = sets_the_scene(*outline_[row].statement) || declares_a_word(*outline_[row].statement);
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

  const Outline& outline_;
  const std::string& all_on_;
  std::string text_;
  std::set<std::string> words_;
};

bool runs_later(const tree::Statement& statement) {
  return tree::as<tree::Handler>(statement) != nullptr || tree::as<tree::Task>(statement) != nullptr ||
         tree::as<tree::Function>(statement) != nullptr;
}

// The steps before it in each block that it is in, and the tasks and functions after it.
std::vector<RowIndex> rows_in_reach(const Outline& outline, RowIndex first, RowIndex next) {
  std::vector<RowIndex> rows;
  for (RowIndex at = first; at != no_row;
       at = outline[at].parent == no_row ? no_row : outline[outline[at].parent].owner) {
    for (RowIndex before = outline[at].previous; before != no_row; before = outline[before].previous)
      rows.push_back(before);
  }
  for (RowIndex row = 0; row + 1 < outline.rows().size(); row = outline[row].next) {
    const Row& found = outline[row];
    if (row >= next && found.statement != nullptr && !sets_the_scene(*found.statement)) rows.push_back(row);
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
  extract.keep_what_is_needed(rows_in_reach(outline, first, next));

  ScriptText text = outline.source();
  text.text = extract.take();
  const assist::CheckedText checked(text);
  if (!checked.is_sound_script()) {
    const auto fault = std::ranges::find(checked.diagnostics(), Severity::Error, &Diagnostic::severity);
    throw outline.checked()->is_sound_script() ? Failure(msg::step_is_not_alone())
                                               : Failure(fault->message, fault->hint);
  }
  return text;
}

}  // namespace sindarin::steps
