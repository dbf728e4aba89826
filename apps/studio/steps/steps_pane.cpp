#include "studio/steps/steps_pane.hpp"

#include <QApplication>

#include "studio/kit/widgets.hpp"
#include "studio/steps/messages.hpp"

namespace sindarin::studio {

StepsPane::StepsPane(Workspace& workspace, CaptureTools tools, QWidget* welcome)
    : workspace_(workspace), editor_(workspace, tools, *list_), welcome_(welcome) {
  setObjectName("steps_pane");
  name_widget(bar_, "steps_bar", msg::ui_steps);
  bar_->setIconSize({18, 18});
  pages_->addWidget(list_);
  pages_->addWidget(welcome);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(bar_);
  column->addWidget(pages_, 1);
  setFocusProxy(list_);
  add_actions();
  list_->setContextMenuPolicy(Qt::ActionsContextMenu);
  list_->on_selection = [this] {
    editor_.lead_cursor();
    enable_actions();
  };
  list_->on_open = [this](steps::RowIndex row) { editor_.open(row); };
  list_->on_mend = [this](steps::RowIndex row) { editor_.mend(row); };
  list_->on_drop = [this](steps::Run run, steps::RowIndex place) { editor_.move(run, place); };
  localise(this, [this] {
    enable_actions();
    fit_buttons();
  });
}

StepsPane::~StepsPane() {
  list_->on_selection = [] {};
  if (!followed_.isNull()) followed_->on_progress = [] {};
}

QAction* StepsPane::add_action(const char* id, Phrase<0> caption, Icon icon, const QKeySequence& keys,
                               const std::function<void()>& run) {
  auto* action = new QAction(icon_of(icon), {}, this);
  action->setObjectName(id);
  action->setShortcut(keys);
  action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  localise(action, [action, caption] { action->setText(tr_text(caption())); });
  connect(action, &QAction::triggered, this, [this, run] {
    list_->setFocus();
    run();
    refresh();
  });
  list_->addAction(action);
  return action;
}

void StepsPane::add_actions() {
  add_ = add_action("add_step", msg::ui_step_add, Icon::Add, {"Insert"}, [this] { editor_.add(); });
  change_ = add_action("change_step", msg::ui_step_change, Icon::Edit, {"F2"},
                       [this] { editor_.open(list_->current_row()); });
  const auto try_alone = [this] {
    if (std::optional<ScriptText> text = editor_.selected_alone()) on_try(std::move(*text));
  };
  on_a_run_ = {
      add_action("try_step", msg::ui_step_try, Icon::Run, {"Ctrl+Return"}, try_alone),
      add_action("duplicate_step", msg::ui_step_duplicate, Icon::Copy, {"Ctrl+D"}, [this] { editor_.duplicate(); }),
      switch_ = add_action("switch_step", msg::ui_step_disable, Icon::SwitchOff, {"Ctrl+E"},
                           [this] { editor_.switch_on_or_off(); }),
      add_action("delete_step", msg::ui_step_delete, Icon::Delete, {"Delete"}, [this] { editor_.remove(); }),
      add_action("step_up", msg::ui_step_up, Icon::Up, {"Ctrl+Up"}, [this] { editor_.shift(-1); }),
      add_action("step_down", msg::ui_step_down, Icon::Down, {"Ctrl+Down"}, [this] { editor_.shift(1); })};
  welcome_->addAction(add_);
  bar_->addAction(add_);
  bar_->addSeparator();
  bar_->addAction(change_);
  for (QAction* action : on_a_run_) bar_->addAction(action);
  mend_ = add_action("mend_step", msg::ui_step_mend, Icon::Mend, {}, [this] { editor_.mend(list_->current_row()); });
}

// Where room is short, only the first button keeps its words.
void StepsPane::fit_buttons() {
  int wanted = 0;
  for (const QAction* action : bar_->actions()) wanted += fontMetrics().horizontalAdvance(action->text()) + 40;
  for (QAction* action : bar_->actions()) {
    auto* button = qobject_cast<QToolButton*>(bar_->widgetForAction(action));
    if (button != nullptr)
      button->setToolButtonStyle(action == add_ || wanted <= width() ? Qt::ToolButtonTextBesideIcon
                                                                     : Qt::ToolButtonIconOnly);
  }
}

void StepsPane::enable_actions() {
  const std::shared_ptr<const steps::Outline>& outline = editor_.outline();
  const bool is_free = outline && !workspace_.current().isReadOnly();
  const std::optional<steps::Run> run = is_free ? list_->selected_run() : std::nullopt;
  add_->setEnabled(is_free);
  change_->setEnabled(run && !(*outline)[list_->current_row()].is_off);
  for (QAction* action : on_a_run_) action->setEnabled(run.has_value());
  switch_->setText(
      tr_text(run && steps::can_switch_on(*outline, run->first) ? msg::ui_step_enable() : msg::ui_step_disable()));
  mend_->setVisible(is_free && list_->painter().mendable_fault_of(list_->current_row()) != nullptr);
  for (QAction* action : list_->actions())
    action->setToolTip(action->text() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ")");
  welcome_->setEnabled(is_free);
}

void StepsPane::refresh() {
  if (!isVisible()) return;
  Document& document = workspace_.current();
  if (followed_ != &document) {
    if (!followed_.isNull()) followed_->on_progress = [] {};
    followed_ = &document;
    document.on_progress = [this] { refresh_marks(); };
  }
  QFont font = QApplication::font();
  font.setPointSize(std::max(document.font().pointSize(), 6));
  if (font != list_->font()) list_->setFont(font);
  editor_.catch_up();
  const bool had_the_keyboard = isAncestorOf(QApplication::focusWidget());
  QWidget* const page = document.is_untouched() && past_welcome_ != &document ? welcome_ : list_;
  setFocusProxy(page);
  if (page != pages_->currentWidget()) {
    pages_->setCurrentWidget(page);
    if (had_the_keyboard) setFocus();
  }
  refresh_marks();
}

void StepsPane::refresh_marks() {
  if (!isVisible()) return;
  Document& document = workspace_.current();
  list_->set_marks({.running_lines = document.running_lines(),
                    .breakpoints = document.breakpoints(),
                    .halt_line = document.halt_line(),
                    .is_locked = document.isReadOnly()});
  enable_actions();
}

void StepsPane::follow_cursor() {
  if (!isVisible()) return;
  // An undo, a fix or a recording has changed the text. Typing is left to the next check.
  if (followed_ != &workspace_.current() || !workspace_.current().hasFocus() ||
      workspace_.current().focusProxy() != nullptr) {
    if (editor_.is_editing()) return;
    refresh();
  }
  editor_.follow_cursor();
}

void StepsPane::start_from_nothing() {
  past_welcome_ = &workspace_.current();
  refresh();
  add_->trigger();
}

void StepsPane::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void StepsPane::resizeEvent(QResizeEvent* /*event*/) {
  fit_buttons();
}

}  // namespace sindarin::studio
