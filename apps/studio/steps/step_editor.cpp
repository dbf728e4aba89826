#include "studio/steps/step_editor.hpp"

#include <QApplication>
#include <QClipboard>
#include <QScopedValueRollback>
#include <QTextBlock>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/steps/messages.hpp"
#include "studio/steps/palette.hpp"
#include "studio/steps/step_dialog.hpp"
#include "tooling/assist/fixes.hpp"
#include "tooling/steps/alone.hpp"
#include "tooling/user_settings.hpp"

namespace sindarin::studio {
namespace {

// Someone who changes a setting's first value here wants the macro to use it, whatever was chosen before.
void follow_new_first_value(const steps::Outline& after, const steps::Term& before, const steps::Term& now) {
  if (now.form == nullptr || now.form != before.form || !now.form->keyword().starts_with("setting")) return;
  const assist::CheckedText& checked = *after.checked();
  if (steps::code_of(now.parts.at(1)) == steps::code_of(before.parts.at(1)) || !checked.is_sound_script()) return;
  for (const UserSetting& setting : settings_of(*checked.library(), *checked.script())) {
    if (setting.name == now.parts.front().code && setting.chosen)
      store_setting(*checked.library(), *checked.script(), setting.name, {});
  }
}

}  // namespace

void StepEditor::present(std::shared_ptr<const steps::Outline> outline) {
  // Freeing a long script takes a while, so it waits until the new one has been drawn.
  QTimer::singleShot(20, &list_, [spent = std::exchange(outline_, std::move(outline))] {});
  list_.present(outline_);
}

void StepEditor::catch_up() {
  const Document& document = workspace_.current();
  if (document.is_checked() && outline_ && outline_->checked() == document.checked()) return;
  ScriptText text = workspace_.text_of(document);
  const bool is_another = !outline_ || outline_->source().name != text.name;
  const bool is_same = !is_another && outline_->source().text == text.text;
  if (is_same && !document.is_checked()) return;
  present(
      std::make_shared<const steps::Outline>(std::move(text), document.is_checked() ? document.checked() : nullptr));
  if (!is_same) follow_cursor();
  if (is_another && document.textCursor().atStart() && !document.isVisible()) list_.scroll_to_first_action();
}

void StepEditor::follow_cursor() {
  const Document& document = workspace_.current();
  // While the user types, the rows are those of an earlier text.
  if (is_leading_ || !outline_ ||
      std::cmp_not_equal(document.blockCount(), std::ranges::count(outline_->page().text(), '\n') + 1))
    return;
  const QTextCursor cursor = document.textCursor();
  const std::uint32_t offset = outline_->offset_of(static_cast<std::size_t>(cursor.blockNumber()) + 1,
                                                   static_cast<std::size_t>(cursor.positionInBlock()) + 1);
  const steps::RowIndex row = outline_->row_at(outline_->page().after_spaces(offset));
  const QScopedValueRollback leading(is_leading_, true);
  list_.select(row, row + 1);
}

void StepEditor::lead_cursor() {
  if (is_leading_ || !outline_) return;
  const QScopedValueRollback leading(is_leading_, true);
  const std::uint32_t offset = (*outline_)[list_.current_row()].head.begin;
  const std::string_view before = outline_->page().text({outline_->page().line_start(offset), offset});
  workspace_.current().go_to(outline_->line_of(list_.current_row()), count_characters(before) + 1);
}

bool StepEditor::can_edit() {
  catch_up();
  return !workspace_.current().isReadOnly() && outline_->script() != nullptr;
}

std::optional<steps::Run> StepEditor::run_to_edit() {
  return can_edit() ? list_.selected_run() : std::nullopt;
}

bool StepEditor::apply(const steps::Edit& edit, std::size_t rows) {
  if (edit.splices.empty()) return true;
  std::shared_ptr<const steps::Outline> after;
  try {
    after = steps::outline_after(*outline_, edit);
  } catch (const Failure& failure) {
    show_failure(&list_, Failure(msg::ui_step_refused(failure.message())));
    return false;
  }
  {
    const QScopedValueRollback leading(is_leading_, true);
    workspace_.current().replace_text(to_qt(after->source().text));
    present(std::move(after));
    list_.select(edit.row, edit.row + rows);
  }
  lead_cursor();
  list_.on_selection();
  return true;
}

bool StepEditor::apply_from_form(const steps::Outline& as_it_was, const steps::Edit& edit) {
  if (can_edit() && outline_->source().text == as_it_was.source().text) return apply(edit);
  show_failure(&list_, Failure(msg::ui_step_outdated()));
  return false;
}

// At the end of a step's block if it has one, since that is where a new trigger or loop needs its steps.
steps::RowIndex StepEditor::place_after_selection() const {
  const steps::Outline& outline = *outline_;
  steps::RowIndex row = list_.current_row();
  if (outline[row].is_off) return outline[outline[row].owner].next;
  if (outline[row].kind == steps::Row::Kind::End) return row;
  if (outline[row].block == nullptr) return outline[outline[row].owner].next;
  for (++row; outline[row].kind != steps::Row::Kind::End;) row = outline[row].next;
  return row;
}

void StepEditor::add() {
  if (can_edit()) add_at(place_after_selection());
}

void StepEditor::add_at(steps::RowIndex place) {
  FormContext context{
      .workspace = workspace_, .document = workspace_.current(), .tools = tools_, .outline = outline_, .row = place};
  // It owns the forms of the script's functions.
  const std::shared_ptr<const steps::Outline> as_it_was = outline_;
  const std::optional<steps::Term> term =
      choose_offer(list_, (as_it_was->record_round(place) != nullptr ? msg::ui_step_add_field : msg::ui_step_add)(),
                   steps::steps_on_offer(*as_it_was, place, language()), context.look());
  if (!term) return;
  const auto make_edit = [&](const steps::Term& filled) { return steps::add_step(*context.outline, place, filled); };
  const bool has_no_blanks = term->kind == steps::Term::Kind::Formed && term->parts.empty();
  const std::optional<steps::Edit> edit =
      has_no_blanks ? make_edit(*term) : ask_for_step(list_, context, *term, {}, make_edit);
  if (edit) apply_from_form(*as_it_was, *edit);
}

void StepEditor::change(steps::RowIndex row) {
  const std::shared_ptr<const steps::Outline> as_it_was = outline_;
  FormContext context{
      .workspace = workspace_, .document = workspace_.current(), .tools = tools_, .outline = outline_, .row = row};
  const steps::Term before = as_it_was->term_of(row);
  if (before.code.empty() && before.kind == steps::Term::Kind::Code) return;  // A bare block.
  steps::Term now;
  const std::optional<steps::Edit> edit = ask_for_step(list_, context, before, before, [&](const steps::Term& filled) {
    now = filled;
    return steps::change_step(*as_it_was, row, filled);
  });
  if (edit && apply_from_form(*as_it_was, *edit))
    try_or_show(&list_, [&] { follow_new_first_value(*outline_, before, now); });
}

void StepEditor::open(steps::RowIndex row) {
  if (!can_edit() || row >= outline_->rows().size()) return;
  const steps::Row& found = (*outline_)[row];
  if (found.is_off) {
    show_failure(&list_, Failure(msg::ui_step_enable_first()));
  } else if (found.kind == steps::Row::Kind::End) {
    add_at(row);
  } else {
    change(row);
  }
}

void StepEditor::move(steps::Run run, steps::RowIndex place) {
  const std::shared_ptr<const steps::Outline> as_it_was = outline_;
  if (!can_edit() || outline_->source().text != as_it_was->source().text) return;
  const bool is_one_step = (*outline_)[run.first].next == run.next;
  apply(steps::move_steps(*outline_, run, place), is_one_step ? 1 : run.next - run.first);
}

void StepEditor::shift(int direction) {
  const std::optional<steps::Run> run = run_to_edit();
  if (!run) return;
  // Going up from the first row wraps round to past the last.
  for (steps::RowIndex place = direction < 0 ? run->first : run->next; place < outline_->rows().size();
       direction < 0 ? --place : ++place) {
    if (!steps::can_move(*outline_, *run, place)) continue;
    move(*run, place);
    return;
  }
}

void StepEditor::duplicate() {
  if (const std::optional<steps::Run> run = run_to_edit()) apply(steps::duplicate_steps(*outline_, *run));
}

void StepEditor::switch_on_or_off() {
  const std::optional<steps::Run> run = run_to_edit();
  if (!run) return;
  const bool is_one_step = (*outline_)[run->first].next == run->next;
  apply(steps::switch_steps(*outline_, *run, steps::can_switch_on(*outline_, run->first)),
        is_one_step ? 1 : run->next - run->first);
}

void StepEditor::remove() {
  const std::optional<steps::Run> run = run_to_edit();
  if (!run) return;
  const steps::Row& current = (*outline_)[list_.current_row()];
  const bool is_only_a_branch = current.kind == steps::Row::Kind::Branch && !current.is_off &&
                                list_.selectionModel()->selectedIndexes().size() == 1;
  apply(is_only_a_branch ? steps::remove_branch(*outline_, list_.current_row()) : steps::remove_steps(*outline_, *run));
}

void StepEditor::mend(steps::RowIndex row) {
  const Diagnostic* const fault =
      can_edit() && row < outline_->rows().size() ? list_.painter().mendable_fault_of(row) : nullptr;
  if (fault == nullptr || !fault->fix) return;
  if (const std::optional<std::string> text = assist::apply_fix(outline_->source().text, *fault->fix))
    workspace_.current().replace_text(to_qt(*text));
  catch_up();
}

void StepEditor::cut() {
  const std::optional<steps::Run> run = run_to_edit();
  if (!run) return;
  copy();
  apply(steps::remove_steps(*outline_, *run));
}

void StepEditor::copy() const {
  if (const std::optional<steps::Run> run = list_.selected_run())
    QApplication::clipboard()->setText(to_qt(steps::text_of(*outline_, *run) + '\n'));
}

void StepEditor::paste() {
  const QString text = QApplication::clipboard()->text().replace("\r\n", "\n");
  if (can_edit() && !text.trimmed().isEmpty())
    apply(steps::add_step(*outline_, place_after_selection(),
                          {.kind = steps::Term::Kind::Code, .code = text.toStdString()}));
}

std::optional<ScriptText> StepEditor::selected_alone() {
  catch_up();
  const std::optional<steps::Run> run = list_.selected_run();
  std::optional<ScriptText> text;
  if (run) try_or_show(&list_, [&] { text = steps::steps_alone(*outline_, run->first, run->next); });
  return text;
}

}  // namespace sindarin::studio
