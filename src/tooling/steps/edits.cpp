#include "tooling/steps/edits.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "tooling/steps/messages.hpp"
#include "tooling/steps/naming.hpp"

namespace sindarin::steps {
namespace {

template <typename... Nodes>
bool is_one_of(const Row& row) {
  return row.statement != nullptr && (... || (tree::as<Nodes>(*row.statement) != nullptr));
}

bool belongs_at_top(const Row& row) {
  const auto* declaration = row.statement != nullptr ? tree::as<tree::Declaration>(*row.statement) : nullptr;
  return is_one_of<tree::Handler, tree::Task, tree::Function, tree::Record, tree::Test, tree::Include>(row) ||
         (declaration != nullptr && (declaration->is_persistent || declaration->setting));
}

// After the declarations that the script starts with, or else after its heading, and never after that row.
RowIndex place_for_declarations(const Outline& outline, RowIndex latest) {
  RowIndex place = 0;
  for (RowIndex row = 0; row < latest; row = outline[row].next) {
    const Row& found = outline[row];
    const Span below{found.whole.end, outline[found.next].whole.begin};
    const bool ends_heading = place == 0 && std::ranges::count(outline.page().text(below), '\n') > 1;
    if (found.kind != Row::Kind::Note && !is_one_of<tree::Declaration, tree::Record, tree::Include>(found)) break;
    if (found.kind != Row::Kind::Note || ends_heading) place = found.next;
  }
  return place;
}

// Gives how many rows that adds.
std::size_t declare_fresh(Rewrite& rewrite, RowIndex place, const Term& term) {
  std::size_t count = 0;
  if (term.kind == Term::Kind::Name) return count;
  for (const Term& part : term.parts) count += declare_fresh(rewrite, place, part);
  if (term.kind != Term::Kind::Fresh) return count;
  rewrite.put_before(place, type_name(term.type) + " " + term.code + " = " + code_of(term.parts.front()));
  return count + 1;
}

std::string lines_of_step(const Term& term) {
  if (term.kind != Term::Kind::Note)
    return term.kind == Term::Kind::Formed ? code_of(term) : std::string(trim(term.code));
  std::string lines = "// ";
  for (const char32_t character : to_utf32(trim(term.code))) {
    if (character == '\n') {
      lines += "\n// ";
    } else {
      append_utf8(lines, is_control(character) ? U' ' : character);
    }
  }
  return lines;
}

// An `else` that is added or taken away here could otherwise be taken for that of the step round it.
void shield(Rewrite& rewrite, const Outline& outline, RowIndex step) {
  rewrite.give_braces(outline[step].parent);
}

Edit add_branch(const Outline& outline, RowIndex place, const Term& term) {
  const std::optional<RowIndex> step = step_to_continue(outline, place, *term.form);
  if (!step) throw Failure(msg::step_goes_on_from_nothing());
  // It goes after the last clause that has a condition.
  RowIndex last = *step;
  RowIndex row = last + 1;
  for (; row < outline[*step].next; ++row) {
    const Row& found = outline[row];
    if (found.kind != Row::Kind::Branch || found.owner != *step) continue;
    if (found.clause == tree::as<tree::If>(*found.statement)->branches.size()) break;
    last = row;
  }
  Rewrite rewrite(outline);
  const std::size_t declared = declare_fresh(rewrite, place_for_declarations(outline, outline.outermost(*step)), term);
  shield(rewrite, outline, *step);
  rewrite.give_braces(last);
  const bool gets_braces = outline[last].block != nullptr && !outline[last].has_braces();
  const Span closer = outline[row - 1].head;
  const std::uint32_t end = gets_braces ? outline.page().trail_end(closer.end) : closer.end;
  rewrite.append(row - 1, end, " " + code_of(term) + " {\n" + rewrite.indent_of(*step) + "}");
  return {rewrite.finish(), row + declared};
}

Span span_of(const Outline& outline, Run run) {
  return {outline[run.first].whole.begin, outline.page().trail_end(outline[outline[run.next].previous].whole.end)};
}

bool has_steps(const Outline& outline, Run run) {
  return std::ranges::count(std::span(outline.rows()).subspan(run.first, run.next - run.first), Row::Kind::Step,
                            &Row::kind) > 0;
}

void put_marks(Rewrite& rewrite, const Outline& outline, RowIndex row) {
  const Page& page = outline.page();
  const Span span = span_of(outline, {row, outline[row].next});
  const auto indent = static_cast<std::uint32_t>(rewrite.indent_of(row).size());
  rewrite.give_own_lines(row);
  for (std::uint32_t at = span.begin; at < span.end;) {
    const std::size_t line_end = std::min(page.text().find('\n', at), page.text().size());
    rewrite.replace({at, at}, std::string(off_mark) + (at == line_end ? "" : " "));
    const auto start = static_cast<std::uint32_t>(line_end + 1);
    at = start >= span.end ? span.end : std::min(page.after_spaces(start), start + indent);
  }
}

void take_marks_off(Rewrite& rewrite, const Outline& outline, RowIndex row) {
  const Page& page = outline.page();
  const Span span = span_of(outline, {row, outline[row].next});
  for (const std::uint32_t mark : outline[row].is_off ? page.marks_in(span) : std::span(&span.begin, 1)) {
    const std::uint32_t end = mark + static_cast<std::uint32_t>(off_mark.size());
    rewrite.replace({mark, page.text().substr(end).starts_with(' ') ? end + 1 : end}, "");
  }
}

}  // namespace

std::optional<Run> run_round(const Outline& outline, RowIndex one, RowIndex other) {
  const auto whole_step = [&](RowIndex row) {
    const Row& found = outline[outline[row].owner];
    if (found.kind != Row::Kind::End) return found.owner;
    return found.parent == no_row ? no_row : outline[found.parent].owner;
  };
  RowIndex first = whole_step(std::min(one, other));
  RowIndex last = whole_step(std::max(one, other));
  if (first == no_row || last == no_row) return std::nullopt;
  while (outline[first].parent != outline[last].parent) {
    RowIndex& deeper = outline[first].depth >= outline[last].depth ? first : last;
    deeper = outline[outline[deeper].parent].owner;
  }
  return Run{std::min(first, last), outline[std::max(first, last)].next};
}

std::string text_of(const Outline& outline, Run run) {
  return reindented(outline.page().text(span_of(outline, run)), Rewrite(outline).indent_of(run.first), "");
}

bool is_place(const Outline& outline, RowIndex row) {
  return row < outline.rows().size() && outline[row].owner == row && outline.script() != nullptr;
}

std::optional<RowIndex> step_to_continue(const Outline& outline, RowIndex place, const Form& branch) {
  const auto can_go_on = [&](const Row& row) {
    if (row.statement == nullptr || row.is_off || row.is_garbled) return false;
    if (const auto* wait = tree::as<tree::WaitUntil>(*row.statement))
      return branch.follows.starts_with("wait") && wait->timeout && !wait->otherwise;
    const auto* chain = tree::as<tree::If>(*row.statement);
    return chain != nullptr && branch.follows.starts_with("if") &&
           (!branch.slots.empty() || count_clauses(*row.statement) == chain->branches.size());
  };
  const RowIndex before = outline[place].previous;
  if (before != no_row && can_go_on(outline[before])) return before;
  const RowIndex round = outline[place].parent == no_row ? no_row : outline[outline[place].parent].owner;
  return round != no_row && can_go_on(outline[round]) ? std::optional(round) : std::nullopt;
}

Edit add_step(const Outline& outline, RowIndex place, const Term& term) {
  const Form::Use use = term.kind == Term::Kind::Formed ? term.form->use : Form::Use::Step;
  if (use == Form::Use::Branch) return add_branch(outline, place, term);
  if (use == Form::Use::TopStep && outline[place].parent != no_row) place = outline[outline.outermost(place)].next;
  Rewrite rewrite(outline);
  const std::size_t declared = declare_fresh(rewrite, place_for_declarations(outline, outline.outermost(place)), term);
  if (term.kind != Term::Kind::Note) name_values_from(rewrite, outline, place);
  rewrite.put_before(place, lines_of_step(term) + (term.kind == Term::Kind::Formed ? term.form->block : ""));
  return {rewrite.finish(), place + declared};
}

Edit change_step(const Outline& outline, RowIndex row, const Term& term) {
  const Row& found = outline[row];
  const Term old = outline.term_of(row);
  const std::string lines = lines_of_step(term);
  if (term.kind == old.kind && code_of(term) == old.code) return {.row = row};
  Rewrite rewrite(outline);
  std::size_t added = declare_fresh(rewrite, place_for_declarations(outline, outline.outermost(row)), term);
  if (term.kind == Term::Kind::Formed) {
    // A comment in the middle of what is written afresh goes above it.
    for (const Span comment : outline.page().comments_in(found.head)) {
      if (lines.find(outline.page().text(comment)) != std::string::npos) continue;
      rewrite.put_before(found.owner, outline.page().text(comment));
      ++added;
    }
    if (is_one_of<tree::WaitUntil>(found)) shield(rewrite, outline, found.owner);
    rename_uses(rewrite, outline, row, old, term);
  } else if (found.block == nullptr && found.next == row + 1) {
    rewrite.give_own_lines(row);  // It may end in a comment.
  }
  const std::string indent = rewrite.indent_of(row);
  rewrite.replace(found.head, term.kind == Term::Kind::Note ? reindented(lines, "", indent) : lines);
  return {rewrite.finish(), row + added};
}

Edit remove_steps(const Outline& outline, Run run) {
  Rewrite rewrite(outline);
  if (has_steps(outline, run)) name_values_from(rewrite, outline, run.first, span_of(outline, run));
  rewrite.remove(run.first, run.next);
  return {rewrite.finish(), run.first};
}

Edit remove_branch(const Outline& outline, RowIndex row) {
  const Row& found = outline[row];
  const Page& page = outline.page();
  Rewrite rewrite(outline);
  shield(rewrite, outline, found.owner);
  // The comments that trail the clause before it stay, and so does the line end that one of them may need.
  const std::uint32_t before = page.tokens_in({0, found.head.begin}).back().span.end;
  const bool follows_comment = !page.comments_in({before, found.head.begin}).empty();
  rewrite.replace({follows_comment ? found.head.begin : before, found.whole.end}, "");
  return {rewrite.finish(), found.owner};
}

bool can_move(const Outline& outline, Run run, RowIndex place) {
  if (!is_place(outline, place) || (place >= run.first && place <= run.next)) return false;
  for (RowIndex row = run.first; row < run.next; row = outline[row].next) {
    if (outline[place].parent != no_row && belongs_at_top(outline[row])) return false;
    // A field stays a field, and nothing else becomes one.
    const bool changes_kind = (outline.record_round(row) == nullptr) != (outline.record_round(place) == nullptr);
    if (changes_kind && outline[row].kind != Row::Kind::Note) return false;
  }
  return true;
}

Edit move_steps(const Outline& outline, Run run, RowIndex place) {
  if (!can_move(outline, run, place)) return {.row = run.first};
  Rewrite rewrite(outline);
  if (has_steps(outline, run)) {
    name_values_from(rewrite, outline, std::min(run.first, place), span_of(outline, run));
    if (outline[run.first].parent != outline[place].parent)
      name_values_from(rewrite, outline, std::max(run.first, place), span_of(outline, run));
  }
  rewrite.put_before(place, text_of(outline, run));
  rewrite.remove(run.first, run.next);
  return {rewrite.finish(), place > run.first ? place - (run.next - run.first) : place};
}

Edit duplicate_steps(const Outline& outline, Run run) {
  const Span span = span_of(outline, run);
  std::vector<Splice> names = new_names_for_copy(outline, run.first, run.next);
  for (Splice& name : names) name.span = {name.span.begin - span.begin, name.span.end - span.begin};
  Rewrite rewrite(outline);
  if (has_steps(outline, run)) name_values_from(rewrite, outline, run.next);
  rewrite.put_before(run.next, spliced(outline.page().text(span), names), rewrite.indent_of(run.first));
  return {rewrite.finish(), run.next};
}

bool can_switch_on(const Outline& outline, RowIndex row) {
  const Row& found = outline[row];
  return found.is_off ||
         (found.kind == Row::Kind::Note && outline.page().text(found.head).starts_with(std::string(off_mark) + ' '));
}

Edit switch_steps(const Outline& outline, Run run, bool is_on) {
  Rewrite rewrite(outline);
  if (has_steps(outline, run)) name_values_from(rewrite, outline, run.first);
  for (RowIndex row = run.first; row < run.next; row = outline[row].next) {
    if (can_switch_on(outline, row) != is_on || (outline[row].kind == Row::Kind::Note && !is_on)) continue;
    is_on ? take_marks_off(rewrite, outline, row) : put_marks(rewrite, outline, row);
  }
  return {.splices = rewrite.finish(), .row = run.first, .may_show_errors = is_on};
}

std::shared_ptr<const Outline> outline_after(const Outline& outline, const Edit& edit) {
  ScriptText text = outline.source();
  text.text = spliced(outline.page().text(), edit.splices);
  auto after = std::make_shared<const Outline>(std::move(text));
  if (edit.may_show_errors) return after;
  std::multiset<std::string_view> known;
  for (const Diagnostic& fault : outline.checked()->diagnostics()) known.insert(fault.message.english);
  for (const Diagnostic& fault : after->checked()->diagnostics()) {
    // The count of the errors that are not shown has no line.
    const bool counts = fault.severity == Severity::Error && (fault.place.line > 0 || after->script() == nullptr);
    if (!counts) continue;
    const auto same = known.find(fault.message.english);
    if (same == known.end()) throw Failure(fault.message, fault.hint);
    known.erase(same);
  }
  return after;
}

}  // namespace sindarin::steps
