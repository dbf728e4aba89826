#include "studio/run/mending.hpp"

#include "studio/kit/texts.hpp"
#include "studio/picture_tools/keeping.hpp"
#include "studio/run/messages.hpp"
#include "tooling/assist/fixes.hpp"

namespace sindarin::studio {

void run_fix(Workspace& workspace, OutputPanes& output, const Diagnostic& diagnostic) {
  Document* const document = workspace.find_open(to_qt(diagnostic.place.file));
  if (document == nullptr || workspace.is_locked()) return;
  const std::optional<std::string> mended = assist::apply_fix(document->text(), *diagnostic.fix);
  if (!mended) {
    output.console().note(msg::ui_fix_is_stale());
    output.bring_up(OutputPanes::Pane::Console);
    return;
  }
  document->replace_text(to_qt(*mended));
  document->go_to(diagnostic.place.line, diagnostic.place.column);
  document->setFocus();
}

void run_nearest_fix(Workspace& workspace, OutputPanes& output) {
  const Document& document = workspace.current();
  const std::shared_ptr<const assist::CheckedText> checked = document.checked();
  const Diagnostic* nearest = nullptr;
  const auto is_at_cursor = [line = document.textCursor().blockNumber() + 1](const Diagnostic& fault) {
    return std::cmp_equal(fault.place.line, line);
  };
  for (const Diagnostic& fault : checked->diagnostics()) {
    if (fault.fix && (nearest == nullptr || (is_at_cursor(fault) && !is_at_cursor(*nearest)))) nearest = &fault;
  }
  if (nearest != nullptr) run_fix(workspace, output, *nearest);
}

std::optional<std::string> keep_picture_of(Workspace& workspace, Document& document, const moments::Moment& moment) {
  return keep_new_picture(workspace, document, msg::ui_seen_file_name(moment.circumstances.call.line).in(language()),
                          moment.picture);
}

void append_test(Workspace& workspace, Document& document, const moments::TestDraft& draft,
                 const std::string& drafted_for, WhyPane& pane) {
  ScriptText script = workspace.text_of(document);
  const bool has_changed = script.text != drafted_for;
  script.text = moments::with_test(std::move(script.text), draft.block);
  if (has_changed && !assist::CheckedText(script).is_sound_script()) {
    pane.tell(Hue::Amber, msg::ui_test_does_not_fit());
    return;
  }
  document.replace_text(to_qt(script.text));
  workspace.make_current(document);
  // Its last line first, so that all of it comes into view.
  const auto last_line = static_cast<std::size_t>(std::ranges::count(script.text, '\n'));
  document.go_to(last_line);
  document.go_to(last_line + 1 - static_cast<std::size_t>(std::ranges::count(draft.block, '\n')));
  pane.tell(draft.bond == moments::TestDraft::Bond::OwnStep ? Hue::Green : Hue::Amber,
            (has_changed ? msg::ui_test_added_late : msg::ui_test_added)(draft.explanation));
}

}  // namespace sindarin::studio
