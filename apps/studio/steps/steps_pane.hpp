#pragma once

#include <QPointer>
#include <QStackedWidget>
#include <QToolBar>

#include "studio/steps/step_editor.hpp"

namespace sindarin::studio {

// The steps view: the list, and the buttons that work on it. For an empty script it shows `welcome` instead.
class StepsPane final : public QWidget {
 public:
  StepsPane(Workspace& workspace, CaptureTools tools, QWidget* welcome);
  ~StepsPane() override;
  StepsPane(const StepsPane&) = delete;
  StepsPane& operator=(const StepsPane&) = delete;

  // The current script, its text or its check has changed. Nothing is done while the pane is hidden.
  void refresh();
  // Its lock, its breakpoints or where it runs.
  void refresh_marks();
  void follow_cursor();
  // Puts the list in place of the welcome, and opens the palette.
  void start_from_nothing();
  [[nodiscard]] StepEditor& editor() { return editor_; }
  [[nodiscard]] bool has_the_keyboard() const { return list_->hasFocus(); }

  std::function<void(ScriptText)> on_try = [](const ScriptText&) {};

 private:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  QAction* add_action(const char* id, Phrase<0> caption, Icon icon, const QKeySequence& keys,
                      const std::function<void()>& run);
  void add_actions();
  void enable_actions();
  void fit_buttons();

  Workspace& workspace_;
  StepList* list_ = new StepList;
  StepEditor editor_;
  QToolBar* bar_ = new QToolBar;
  QStackedWidget* pages_ = new QStackedWidget;
  QWidget* welcome_;
  QPointer<Document> followed_;
  QPointer<Document> past_welcome_;
  QAction* add_ = nullptr;
  QAction* change_ = nullptr;
  QAction* switch_ = nullptr;
  QAction* mend_ = nullptr;
  std::vector<QAction*> on_a_run_;
};

}  // namespace sindarin::studio
