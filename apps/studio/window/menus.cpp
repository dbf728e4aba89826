#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBlock>
#include <QToolBar>

#include "studio/capture/desktop_setup.hpp"
#include "studio/capture/messages.hpp"
#include "studio/editor/completer.hpp"
#include "studio/kit/preferences.hpp"
#include "studio/output/messages.hpp"
#include "studio/starters/new_macro.hpp"
#include "studio/window/examples.hpp"
#include "studio/window/main_window.hpp"
#include "studio/window/messages.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/names_at_cursor.hpp"
#include "studio/workspace/saving.hpp"

namespace sindarin::studio {

using worker::Mode;
using Move = Debugger::Move;

QMenu* MainWindow::add_menu(const char* id, Phrase<0> title) {
  QMenu* menu = menuBar()->addMenu(QString());
  menu->setObjectName(id);
  localise(menu, [menu, title] { menu->setTitle(tr_text(title())); });
  return menu;
}

QAction* MainWindow::add_action(QMenu* menu, const ActionSpec& spec) {
  QAction* action = menu->addAction(QString());
  action->setObjectName(spec.id);
  action->setShortcut(spec.keys);
  if (spec.icon) action->setIcon(icon_of(*spec.icon));
  localise(action, [action, text = spec.text, short_text = spec.short_text] {
    action->setText(tr_text(text()));
    action->setIconText(tr_text(short_text()));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(tr_text(text()).remove('&') + (keys.isEmpty() ? "" : " (" + keys + ")"));
  });
  connect(action, &QAction::triggered, this, spec.run);
  actions_.emplace_back(action, spec.time);
  return action;
}

void MainWindow::enable_actions() {
  const bool is_idle = runs_.is_idle();
  const bool is_halted = runs_.is_halted();
  const bool can_join = runs_.has_room_for_a_macro() && !workspace_->current().is_room();
  const std::array by_time = {true,
                              is_idle,
                              !is_idle,
                              is_idle || is_halted,
                              is_halted,
                              is_idle || runs_.is_debugging(),
                              runs_.can_pause(),
                              runs_.has_room_for_a_macro(),
                              is_idle || can_join || is_halted || (runs_.is_debugging() && runs_.is_paused()),
                              is_idle && shows_text(),
                              (is_idle || is_halted) && shows_text()};
  for (const auto& [action, time] : actions_) action->setEnabled(by_time.at(static_cast<std::size_t>(time)));
  // A room's form hides the text, which must not be changed unseen.
  for (QAction* action : room_panel_->form() != nullptr ? edit_menu_->actions() : QList<QAction*>()) {
    if (!action->isSeparator()) action->setEnabled(false);
  }
  const bool are_several = runs_.count() > 1;
  pause_->setIconText(are_several ? tr_text(msg::ui_pause_all()) : QString());
  stop_->setIconText(are_several ? tr_text(msg::ui_stop_all()) : QString());
}

void MainWindow::build_menus() {
  setContextMenuPolicy(Qt::NoContextMenu);
  for (QToolBar** bar : {&tool_bar_, &step_bar_}) {
    if (bar == &step_bar_) addToolBarBreak();
    *bar = addToolBar(QString());
    (*bar)->setMovable(false);
    (*bar)->setIconSize({20, 20});
    (*bar)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  }
  name_widget(tool_bar_, "tool_bar", msg::ui_tool_bar);
  name_widget(step_bar_, "step_bar", msg::ui_debugger);
  build_file_menu();
  build_edit_menu();
  build_run_menu();
  build_view_menu();
  build_help_menus();
}

void MainWindow::build_file_menu() {
  using enum Time;
  QMenu* menu = add_menu("file_menu", msg::ui_menu_file);
  const auto ask = [this] { ask_for_new_macro({*this, *workspace_, desktop_, settings_}); };
  tool_bar_->addAction(add_action(menu, {"new", msg::ui_new, {}, Idle, ask, Icon::New}));
  add_action(menu, {"new_empty", msg::ui_new_empty, {"Ctrl+N"}, Idle, [this] { workspace_->add_new(); }});
  add_action(menu,
             {"new_room", msg::ui_new_room, {"Ctrl+Shift+N"}, Idle, [this] { workspace_->add_new({}, ".wired"); }});
  const auto load = [this] { runs_.with_macros_held([this] { workspace_->ask_to_open(); }); };
  tool_bar_->addAction(add_action(menu, {"load", msg::ui_load, {"Ctrl+O"}, Joinable, load, Icon::Load}));
  QMenu* recent = add_submenu(*menu, "recent_menu", msg::ui_recent);
  actions_.emplace_back(recent->menuAction(), Joinable);
  connect(recent, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const QString& path : settings_.recent_files)
      recent->addAction(as_caption(QDir::toNativeSeparators(path)), this, [this, path] {
        if (runs_.is_users_own_input()) workspace_->open(path);
      });
    if (recent->isEmpty()) recent->addAction(tr_text(msg::ui_no_recent()))->setEnabled(false);
  });
  menu->addSeparator();
  tool_bar_->addAction(add_action(
      menu,
      {"save", msg::ui_save, {"Ctrl+S"}, Idle, [this] { save(*workspace_, workspace_->current()); }, Icon::Save}));
  add_action(menu, {"save_as", msg::ui_save_as, {"Ctrl+Shift+S"}, Idle, [this] {
                      save_as(*workspace_, workspace_->current());
                    }});
  add_action(menu, {"export", msg::ui_export, {"Ctrl+Shift+E"}, Idle, [this] { export_current(); }, Icon::Export});
  menu->addSeparator();
  add_action(menu,
             {"close", msg::ui_close, {"Ctrl+W"}, Idle, [this] { workspace_->close_document(workspace_->current()); }});
  add_action(menu, {"quit", msg::ui_quit, {"Ctrl+Q"}, Idle, [this] { close(); }});
  tool_bar_->addSeparator();
}

void MainWindow::build_edit_menu() {
  using enum Time;
  QMenu* menu = edit_menu_ = add_menu("edit_menu", msg::ui_menu_edit);
  const auto in_editor = [this](void (QPlainTextEdit::*edit)(), const std::function<void(StepEditor&)>& in_steps = {}) {
    return [=, this] {
      in_steps && steps_pane_->has_the_keyboard() ? in_steps(steps_pane_->editor()) : (workspace_->current().*edit)();
      steps_pane_->refresh();
    };
  };
  add_action(menu, {"undo", msg::ui_undo, {"Ctrl+Z"}, Idle, in_editor(&QPlainTextEdit::undo)});
  add_action(menu, {"redo", msg::ui_redo, {"Ctrl+Y"}, Idle, in_editor(&QPlainTextEdit::redo)});
  menu->addSeparator();
  add_action(menu, {"cut", msg::ui_cut, {"Ctrl+X"}, Idle, in_editor(&QPlainTextEdit::cut, &StepEditor::cut)});
  add_action(menu, {"copy", msg::ui_copy, {"Ctrl+C"}, Always, in_editor(&QPlainTextEdit::copy, &StepEditor::copy)});
  add_action(menu, {"paste", msg::ui_paste, {"Ctrl+V"}, Idle, in_editor(&QPlainTextEdit::paste, &StepEditor::paste)});
  menu->addSeparator();
  add_action(menu, {"find", msg::ui_find, {"Ctrl+F"}, IdleOrHalted, [this] { find_bar_->open(false); }});
  add_action(menu, {"find_again", msg::ui_find_next, {"F3"}, IdleOrHalted, [this] { find_bar_->find_next(); }});
  add_action(menu, {"replace", msg::ui_replace, {"Ctrl+H"}, Idle, [this] { find_bar_->open(true); }});
  menu->addSeparator();
  add_name_actions(menu);
  add_action(menu, {"complete", msg::ui_complete, {"Ctrl+Space"}, Idle, [this] {
                      if (workspace_->current().isVisible()) workspace_->current().completer().update(true);
                    }});
  add_action(menu, {"format", msg::ui_format, {"Ctrl+Shift+F"}, Idle, [this] { workspace_->format_current(); }});
}

void MainWindow::add_name_actions(QMenu* menu) {
  using enum Time;
  auto* const names = new NamesAtCursor(*workspace_);
  // Not F12, which is offered as a stop key: at a halt it would end the macro.
  QAction* const definition = add_action(
      menu,
      {"definition", msg::ui_go_to_definition, {"Ctrl+B"}, TextIdleOrHalted, [names] { names->go_to_definition(); }});
  workspace_->add_text_action(definition);
  workspace_->add_text_action(
      add_action(menu, {"rename", msg::ui_rename, {"F2"}, TextIdle, [names] { names->rename(); }}));
  workspace_->on_ctrl_click = [definition] { definition->trigger(); };
  names->on_no_definition = [this] { status_->say(msg::ui_no_definition()); };
  menu->addSeparator();
}

void MainWindow::build_run_menu() {
  using enum Time;
  QMenu* menu = add_menu("run_menu", msg::ui_menu_run);
  const auto start = [this](Mode mode) { return [this, mode] { start_run(mode, Move::Continue); }; };
  // From a halt they go on; otherwise they start a run.
  const auto move = [this](Mode mode, Move how) {
    return [=, this] { runs_.is_debugging() ? runs_.go(how) : start_run(mode, how); };
  };
  const auto add_to = [&](QToolBar* bar, const ActionSpec& spec) {
    QAction* const action = add_action(menu, spec);
    bar->addAction(action);
    return action;
  };
  // A paused macro goes on by Run, and not by Pause, on which an auto-clicker would pause itself again.
  const auto run = [this] { runs_.is_halted() ? runs_.go(Move::Continue) : start_run(Mode::Run, Move::Continue); };
  add_to(tool_bar_, {"run", msg::ui_run, {"F5"}, Runnable, run, Icon::Run});
  pause_ = add_to(tool_bar_, {"pause", msg::ui_pause, {}, Pausable, [this] { runs_.pause_all(); }, Icon::Pause});
  stop_ = add_to(tool_bar_, {"stop", msg::ui_stop, {"Shift+F5"}, Running, [this] { runs_.stop_all(); }, Icon::Stop});
  if (UsersDesktop::has_private_desktops())
    add_action(menu, {"private_run", msg::ui_private_run, {}, Idle, start(Mode::PrivateRun)});
  menu->addSeparator();
  tool_bar_->addSeparator();
  add_to(tool_bar_, {"dry_run", msg::ui_dry_run, {"F7"}, Idle, start(Mode::DryRun), Icon::DryRun});
  add_to(tool_bar_, {"run_tests", msg::ui_run_tests, {"Ctrl+T"}, Idle, start(Mode::Test), Icon::Tests, msg::ui_tests});
  add_to(tool_bar_, {"record", msg::ui_record, {"Ctrl+R"}, Idle, start(Mode::Record), Icon::Record});
  if (UsersDesktop::has_private_desktops())
    add_action(menu, {"private_record", msg::ui_private_record, {}, Idle, start(Mode::PrivateRecord)});
  menu->addSeparator();
  add_to(tool_bar_, {"debug", msg::ui_debug, {"Ctrl+F5"}, Idle, start(Mode::Debug), Icon::Debug});
  add_to(step_bar_, {"continue", msg::ui_continue, {}, Halted, move(Mode::Debug, Move::Continue), Icon::Run});
  add_to(step_bar_,
         {"step_over", msg::ui_step_over, {"F10"}, IdleOrHalted, move(Mode::Debug, Move::StepOver), Icon::StepOver});
  add_to(step_bar_, {"step_in", msg::ui_step_in, {"F11"}, IdleOrHalted, move(Mode::Debug, Move::StepIn), Icon::StepIn});
  add_to(step_bar_,
         {"step_out", msg::ui_step_out, {"Shift+F11"}, Halted, move(Mode::Debug, Move::StepOut), Icon::StepOut});
  add_action(menu, {"breakpoint", msg::ui_breakpoint, {"F9"}, IdleOrDebugging, [this] {
                      workspace_->current().toggle_breakpoint(workspace_->current().textCursor().block());
                    }});
}

void MainWindow::build_view_menu() {
  using enum Time;
  QMenu* menu = add_menu("view_menu", msg::ui_menu_view);
  view_switch_->add_to(*menu);
  for (QAction* choice : add_language_and_colours(*menu, settings_)) actions_.emplace_back(choice, Idle);
  QAction* settings = add_action(menu, {"show_settings", msg::ui_show_settings, {}, Idle, [] {}});
  settings->setCheckable(true);
  settings->setChecked(true);
  connect(settings, &QAction::toggled, settings_pane_, &SettingsPane::set_wanted);
  actions_.emplace_back(add_label_switch(*menu, settings_), Idle);
  menu->addSeparator();
  const auto zoom = [this](int step) {
    return [this, step] {
      settings_.font_size = std::clamp(settings_.font_size + step, 6, 40);
      workspace_->apply_font_size();
      steps_pane_->refresh();
    };
  };
  add_action(menu, {"larger", msg::ui_larger, {"Ctrl++"}, IdleOrHalted, zoom(1)});
  add_action(menu, {"smaller", msg::ui_smaller, {"Ctrl+-"}, IdleOrHalted, zoom(-1)});
  const auto turn = [this](int step) { return [this, step] { workspace_->turn(step); }; };
  add_action(menu, {"next_file", msg::ui_next_file, {"Ctrl+Tab"}, Always, turn(1)});
  add_action(menu, {"previous_file", msg::ui_previous_file, {"Ctrl+Shift+Tab"}, Always, turn(-1)});
  add_action(menu, {"next_pane", msg::ui_next_pane, {"F6"}, Always, [this] { focus_next_pane(); }});
}

void MainWindow::build_help_menus() {
  QMenu* examples = add_menu("examples_menu", msg::ui_menu_examples);
  for (const QString& name : example_names()) {
    const auto open = [this, name] {
      if (runs_.is_users_own_input()) try_or_show(this, [&] { workspace_->open(copy_examples_for(name)); });
    };
    actions_.emplace_back(examples->addAction(as_caption(name), this, open), Time::Joinable);
  }
  if (examples->isEmpty()) {
    QAction* const lack = examples->addAction(QString());
    lack->setEnabled(false);
    localise(lack, [lack] { lack->setText(as_caption(tr_text(msg::ui_no_examples(examples_folder())))); });
  }
  QMenu* menu = add_menu("help_menu", msg::ui_menu_help);
  add_action(menu, {"explain", msg::ui_explain, {"F1"}, Time::IdleOrHalted, [this] {
                      output_->show_help(workspace_->current().word_at_cursor());
                    }});
  add_action(menu, {"set_up_desktop", msg::ui_set_up_desktop, {}, Time::Idle, [this] {
                      try_or_show(this, [this] { offer_desktop_setup(this); });
                    }});
  add_action(menu, {"about", msg::ui_about, {}, Time::Idle, [this] {
                      QMessageBox::about(this, "Sindarin Studio",
                                         tr_text(msg::ui_about_text(SINDARIN_VERSION, qVersion())));
                    }});
}

}  // namespace sindarin::studio
