#pragma once

#include "studio/settings/setting_editor.hpp"
#include "studio/steps/step_list.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// Keeps a list showing the current script, and carries out what is asked of its steps as edits of that script's text.
class StepEditor {
 public:
  StepEditor(Workspace& workspace, CaptureTools tools, StepList& list)
      : workspace_(workspace), tools_(tools), list_(list) {}

  // Checks the text first, if that has changed since its last check.
  void catch_up();
  // Null until the first `catch_up`.
  [[nodiscard]] const std::shared_ptr<const steps::Outline>& outline() const { return outline_; }
  // The selected step and the text's cursor keep together.
  void follow_cursor();
  void lead_cursor();
  [[nodiscard]] bool is_editing() const { return is_leading_; }

  // These do nothing while the script is locked, and say why if they are refused.
  void add();
  void open(steps::RowIndex row);
  void move(steps::Run run, steps::RowIndex place);
  // To the next place up or down, which may be inside another step.
  void shift(int direction);
  void duplicate();
  void switch_on_or_off();
  void remove();
  void mend(steps::RowIndex row);
  void cut();
  void copy() const;
  void paste();
  // Nothing, having said why, if the selected steps cannot run by themselves.
  std::optional<ScriptText> selected_alone();

 private:
  bool can_edit();
  std::optional<steps::Run> run_to_edit();
  [[nodiscard]] steps::RowIndex place_after_selection() const;
  void add_at(steps::RowIndex place);
  void change(steps::RowIndex row);
  // `rows` is how many are selected afterwards.
  bool apply(const steps::Edit& edit, std::size_t rows = 1);
  bool apply_from_form(const steps::Outline& as_it_was, const steps::Edit& edit);
  void present(std::shared_ptr<const steps::Outline> outline);

  Workspace& workspace_;
  CaptureTools tools_;
  StepList& list_;
  std::shared_ptr<const steps::Outline> outline_;
  bool is_leading_ = false;
};

}  // namespace sindarin::studio
