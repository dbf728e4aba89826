#include "studio/window/main_window.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>
#include <QToolBar>

#include "studio/kit/preferences.hpp"
#include "studio/kit/theme.hpp"
#include "studio/settings/messages.hpp"
#include "studio/starters/gallery.hpp"
#include "studio/starters/new_macro.hpp"
#include "studio/window/export_dialog.hpp"
#include "studio/window/messages.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/saving.hpp"
#include "system/installation.hpp"
#include "tooling/assist/stored_files.hpp"

namespace sindarin::studio {

MainWindow::MainWindow(const QString& worker_program)
    : settings_(load_and_apply_settings()),
      camera_(*this, desktop_, [this] { return attached_title(); }),
      workspace_(new Workspace(settings_)),
      helpers_(new HelperTabs(*workspace_, camera_, desktop_, settings_)),
      find_bar_(new FindBar([this]() -> CodeView& { return workspace_->current(); })),
      output_(new OutputPanes([this](const Place& place) { go_to(place); })),
      room_panel_(new RoomPanel(*workspace_, output_->console())),
      settings_pane_(new SettingsPane({camera_, desktop_})),
      runs_({*this, *workspace_, *output_, camera_, desktop_, settings_, worker_program,
             [this] { return helpers_->chosen_title(); }}) {
  setWindowIcon(icon_of(Icon::Program));
  add_steps_view();
  lay_out();
  build_menus();
  save_at_each_change(settings_, *this);
  // At a logoff, Windows may end the program without closing its window.
  connect(qApp, &QGuiApplication::commitDataRequest, this, [this] {
    workspace_->drafts().keep();
    workspace_->remember_open_files();
    settings_.geometry = saveGeometry();
    settings_.save_now();
  });
  workspace_->on_change = [this] {
    show_document();
    steps_pane_->follow_cursor();
  };
  workspace_->on_checked = [this] {
    output_->show_problems(workspace_->current().checked()->diagnostics());
    helpers_->refresh();
    room_panel_->refresh();
    settings_pane_->follow(workspace_->current());
    show_views();
    show_document();
    enable_actions();
  };
  workspace_->on_breakpoints_changed = [this] {
    runs_.send_breakpoints();
    steps_pane_->refresh_marks();
  };
  workspace_->on_note = [this](const Message& note) { output_->console().note(note); };
  workspace_->drafts().on_written = [this](const Message& fault) {
    drafts_fault_ = fault;
    show_drafts_fault();
  };
  room_panel_->on_play_started = [this] { output_->setCurrentIndex(static_cast<int>(OutputPanes::Pane::Console)); };
  // A form needs all the height beside the floor.
  room_panel_->on_form_changed = [this] {
    for (QWidget* pane : std::initializer_list<QWidget*>{text_and_settings_, output_})
      pane->setVisible(room_panel_->form() == nullptr);
    enable_actions();
  };
  runs_.on_change = [this] { show_run_state(); };
  runs_.on_ended = [this](const Message& summary) {
    status_->say(summary);
    if (runs_.is_idle() && std::exchange(is_closing_, false)) QTimer::singleShot(0, this, &QWidget::close);
  };
  localise(this, [this] {
    workspace_->on_checked();
    show_run_state();
    show_drafts_fault();
  });
  if (!restoreGeometry(settings_.geometry))
    resize(QSize(1080, 800).boundedTo(screen()->availableSize() - QSize(16, 48)));
}

// The widgets use the members, so they go first.
MainWindow::~MainWindow() {
  workspace_->on_change = workspace_->on_checked = [] {};
  delete takeCentralWidget();
}

void MainWindow::add_steps_view() {
  auto* gallery = new StarterGallery;
  gallery->on_chosen = [this](std::optional<starters::Starter> starter) {
    if (starter) {
      ask_starter({*this, *workspace_, desktop_, settings_}, *starter);
    } else {
      steps_pane_->start_from_nothing();
    }
  };
  steps_pane_ = new StepsPane(*workspace_, {camera_, desktop_}, gallery);
  steps_pane_->on_try = [this](ScriptText text) {
    if (commit_settings()) runs_.try_step(workspace_->current(), std::move(text));
  };
  view_switch_ = new ViewSwitch(settings_, [this] {
    show_views();
    show_document();
    enable_actions();
  });
  workspace_->set_other_view(steps_pane_, view_switch_);
}

void MainWindow::show_views() {
  const bool is_room = workspace_->current().is_room();
  helpers_->setVisible(!runs_.is_debugging() && !is_room && view_switch_->wants_helpers());
  view_switch_->setVisible(!is_room);
  workspace_->show_view(view_switch_->view_for(is_room));
  steps_pane_->refresh();
}

void MainWindow::lay_out() {
  drafts_warning_->setObjectName("drafts_warning");
  drafts_warning_->setTextFormat(Qt::PlainText);
  drafts_warning_->setWordWrap(true);
  drafts_warning_->setAutoFillBackground(true);
  drafts_warning_->setMargin(7);
  auto* upper = new QWidget;
  auto* column = new QVBoxLayout(upper);
  column->setContentsMargins(0, 4, 0, 0);
  column->setSpacing(2);
  column->addWidget(helpers_);
  column->addWidget(runs_.rows());
  column->addWidget(drafts_warning_);
  auto* room_and_text = new QSplitter(Qt::Vertical);
  room_and_text->addWidget(room_panel_->side());
  text_and_settings_->addWidget(workspace_);
  text_and_settings_->addWidget(settings_pane_);
  text_and_settings_->setChildrenCollapsible(false);
  text_and_settings_->setStretchFactor(0, 1);
  room_and_text->addWidget(text_and_settings_);
  room_and_text->setChildrenCollapsible(false);
  room_and_text->setSizes({6800, 3200});
  column->addWidget(room_and_text, 1);
  column->addWidget(find_bar_);
  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->addWidget(upper);
  splitter->addWidget(output_);
  splitter->setChildrenCollapsible(false);
  splitter->setSizes({7300, 2700});
  auto* floor_and_rest = new QSplitter;
  floor_and_rest->addWidget(room_panel_);
  floor_and_rest->addWidget(splitter);
  floor_and_rest->setChildrenCollapsible(false);
  floor_and_rest->setSizes({6400, 3600});
  setCentralWidget(floor_and_rest);
  setStatusBar(status_);
}

void MainWindow::begin(const QStringList& files) {
  for (const QString& file : files.isEmpty() ? settings_.open_files : files) {
    if (!files.isEmpty() || assist::is_stored(file.toStdString())) workspace_->open(file);
  }
  settings_.has_started_before = true;
  settings_.save_now();
  try_or_show(this, system::require_whole_installation);
  workspace_->drafts().offer_abandoned();
  workspace_->current().setFocus();
}

// Not in a dialog, which the next key that is typed would dismiss.
void MainWindow::show_drafts_fault() {
  QPalette colors = palette();
  colors.setColor(QPalette::Window, tint(Hue::Amber));
  drafts_warning_->setPalette(colors);
  drafts_warning_->setText(drafts_fault_.empty() ? QString() : tr_text(msg::ui_no_drafts(drafts_fault_)));
  drafts_warning_->setVisible(!drafts_fault_.empty());
}

std::string MainWindow::attached_title() const {
  // The last check may be of an earlier text.
  const assist::CheckedText checked(workspace_->text_of(workspace_->current()));
  return checked.window_title().value_or(helpers_->chosen_title());
}

void MainWindow::show_document() {
  const Document& document = workspace_->current();
  // "[*]" is Qt's place for the mark of unsaved changes.
  setWindowTitle(document.title().replace("[*]", "[*][*]") + "[*] — Sindarin Studio");
  setWindowModified(document.is_modified());
  status_->show_cursor_of(document, shows_text());
}

bool MainWindow::shows_text() const {
  return view_switch_->view_for(workspace_->current().is_room()) != ScriptView::Steps;
}

void MainWindow::show_run_state() {
  const bool is_idle = runs_.is_idle();
  if (!is_idle) status_->say({});
  helpers_->setEnabled(is_idle);
  show_views();
  settings_pane_->form().set_locked(!is_idle);
  room_panel_->setEnabled(is_idle);
  room_panel_->side()->setEnabled(is_idle);
  step_bar_->setVisible(runs_.is_debugging());
  enable_actions();
}

void MainWindow::start_run(worker::Mode mode, Debugger::Move first_move) {
  if (workspace_->current().is_room()) {
    room_panel_->toggle_play();
  } else if (commit_settings()) {
    runs_.start(mode, first_move);
  }
}

bool MainWindow::commit_settings() {
  const bool is_committed = settings_pane_->form().commit() || settings_pane_->isHidden();
  if (!is_committed) status_->say(msg::ui_mend_setting());
  return is_committed;
}

void MainWindow::export_current() {
  Document& document = workspace_->current();
  if (document.is_room()) {
    show_failure(this, Failure(msg::ui_rooms_are_not_exported()));
    return;
  }
  if (document.path().isEmpty() &&
      (ask_user(this, msg::ui_save_before_export(), {msg::ui_save(), msg::ui_cancel()}) != 0 ||
       !save(*workspace_, document)))
    return;
  ExportDialog(*this, workspace_->text_of(document), [this](const Place& place) { go_to(place); }).exec();
}

void MainWindow::go_to(const Place& place) {
  // The timeline and the debugger are read row by row, so they keep the keyboard.
  Document* const document = workspace_->show_place(place);
  if (document != nullptr && output_->currentIndex() <= static_cast<int>(OutputPanes::Pane::Problems))
    document->setFocus();
}

void MainWindow::focus_next_pane() {
  const QWidget* const focused = QApplication::focusWidget();
  if (room_panel_->form() != nullptr) {
    (focused == room_panel_->floor() ? room_panel_->form() : room_panel_->floor())->setFocus();
    return;
  }
  if (workspace_->isAncestorOf(focused) && settings_pane_->isVisible()) settings_pane_->form().focus_first();
  if (QApplication::focusWidget() != focused) return;
  if (workspace_->isAncestorOf(focused) || settings_pane_->isAncestorOf(focused)) {
    output_->setFocus();
  } else if (output_->isAncestorOf(focused) && helpers_->isEnabled() &&
             (helpers_->isVisible() || room_panel_->isVisible())) {
    QWidget* const upper = helpers_->isVisible() ? static_cast<QWidget*>(helpers_) : room_panel_;
    upper->setFocus();
  } else if (room_panel_->isAncestorOf(focused)) {
    room_panel_->side()->currentWidget()->setFocus();
  } else {
    workspace_->current().setFocus();
  }
}

void MainWindow::changeEvent(QEvent* event) {
  QMainWindow::changeEvent(event);
  if (event->type() != QEvent::PaletteChange || step_bar_ == nullptr) return;
  show_drafts_fault();
}

// A question asked during a run could be answered by a macro's own keys, so the runs end first.
void MainWindow::closeEvent(QCloseEvent* event) {
  if (!runs_.is_idle()) {
    event->ignore();
    is_closing_ = true;
    runs_.stop_all();
    return;
  }
  settings_pane_->form().commit();
  event->setAccepted(workspace_->prepare_to_quit());
  settings_.geometry = saveGeometry();
  settings_.save_now();
}

}  // namespace sindarin::studio
