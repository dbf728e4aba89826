#include "studio/panel/panel_window.hpp"

#include <QCloseEvent>
#include <QDir>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

#include "studio/capture/focus.hpp"
#include "studio/capture/run_keys.hpp"
#include "studio/kit/preferences.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/panel/macro_card.hpp"
#include "studio/panel/messages.hpp"
#include "studio/panel/options_menu.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {

PanelWindow::PanelWindow(const QString& file, QString worker_program)
    : file_(QFileInfo(file).absoluteFilePath()),
      worker_program_(std::move(worker_program)),
      settings_(load_and_apply_settings()),
      camera_(*this, desktop_, [this] { return macro_.checked()->window_title().value_or(""); }),
      macro_(file_),
      form_(new SettingsForm(LabelPlace::Beside, {camera_, desktop_})),
      buttons_(new RunButtons(orders())),
      guard_(*this, [this] { show_state(); }),
      watch_([this] { look_at_disk(); }),
      tray_(*this, name_of_macro(file_),
            {.orders = orders(),
             .shown =
                 [this] {
                   look_at_disk();
                   take_keys();
                 },
             .came_or_went = [this] { show_state(); }}) {
  setObjectName("panel");
  setWindowIcon(icon_of(Icon::Program));
  // "[*]" is Qt's place for the mark of unsaved changes.
  setWindowTitle(name_of_macro(file_).replace("[*]", "[*][*]") + " — Sindarin");
  save_at_each_change(settings_, *this);
  lay_out();
  (new QShortcut(Qt::Key_F5, this, this, [this] { start(); }))->setAutoRepeat(false);
  take_up(macro_);
  localise(this, [this] {
    messages_->setPlaceholderText(tr_text(msg::ui_no_messages_yet()));
    describe_macro(*about_, macro_);
    show_state();
  });
}

// It uses the members, so it goes first.
PanelWindow::~PanelWindow() {
  form_->widget()->removeEventFilter(this);
  delete form_;
}

RunOrders PanelWindow::orders() {
  return {.start = [this] { start(); },
          .pause =
              [this] {
                if (run_) run_->pause();
              },
          .stop =
              [this] {
                if (run_) run_->stop();
              }};
}

QLayout* PanelWindow::make_heading() {
  QLabel* name = make_plain_label("name");
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(large.pointSizeF() * 1.5);
  name->setFont(large);
  name->setText(name_of_macro(file_));
  name->setToolTip(as_tooltip(QDir::toNativeSeparators(file_)));
  to_tray_ = make_icon_button("to_tray", msg::ui_to_tray, Icon::Tray, [this] { tray_.hide_window(); });
  options_ = make_button("options", msg::ui_options, [] {}, Icon::Options);
  options_->setMenu(make_options_menu(*this, settings_, file_, worker_program_));
  auto* row = new QHBoxLayout;
  row->setSpacing(6);
  row->addWidget(name, 1);
  row->addWidget(to_tray_);
  row->addWidget(options_);
  return row;
}

void PanelWindow::lay_out() {
  auto* keys = new QHBoxLayout(keys_);
  keys->setContentsMargins({});
  add_run_key_lists(keys, settings_);
  keys->insertStretch(2);
  name_widget(messages_, "console", msg::ui_messages);
  messages_->setFrameShape(QFrame::StyledPanel);
  messages_->setMinimumHeight(fontMetrics().height() * 5);
  messages_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  form_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  // Room for two lines, so that the buttons keep their place as it changes.
  strip_->setMinimumHeight((fontMetrics().height() * 2) + 22);
  form_->widget()->installEventFilter(this);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(14, 12, 14, 14);
  column->setSpacing(10);
  column->addLayout(make_heading());
  column->addWidget(about_);
  column->addWidget(form_, 1000);
  column->addWidget(buttons_);
  column->addWidget(strip_);
  column->addWidget(keys_);
  column->addWidget(messages_, 1);
}

// The form gets what it needs, as far as the screen allows, and the messages get the rest.
void PanelWindow::fit_to_macro() {
  constexpr int frame_height = 48;
  const QSize room = screen()->availableSize() - QSize(16, frame_height);
  const int wide = isVisible() ? width() : std::min(fontMetrics().averageCharWidth() * 82, room.width());
  const QMargins margins = layout()->contentsMargins();
  const int form_height = form_->is_empty() ? 0 : form_->full_height(wide - margins.left() - margins.right());
  form_->setVisible(!form_->is_empty());
  form_->setMinimumHeight(std::min(form_height, fontMetrics().height() * 6));
  form_->setMaximumHeight(form_height);
  layout()->activate();
  // The layout counts neither of the two.
  const int wanted = layout()->totalHeightForWidth(wide) + form_height + messages_->minimumHeight();
  resize(wide, std::max(std::min(wanted, room.height()), isVisible() ? height() : 0));
}

void PanelWindow::begin(bool in_tray) {
  // Never Start, which a key that was meant for another window would press.
  setFocus();
  form_->focus_first();
  if (!in_tray || !tray_.is_there() || !macro_.can_run()) show();
}

// A window that has come back can be given them only once the window manager knows it.
void PanelWindow::take_keys() {
  if (windowHandle()->isExposed()) {
    windowHandle()->removeEventFilter(this);
    bring_to_front(*this, desktop_);
  } else {
    windowHandle()->installEventFilter(this);
  }
}

bool PanelWindow::eventFilter(QObject* watched, QEvent* event) {
  if (watched == form_->widget()) {
    if (event->type() == QEvent::LayoutRequest && isVisible()) fit_to_macro();
  } else if (event->type() == QEvent::Expose && windowHandle()->isExposed()) {
    take_keys();
  }
  return false;
}

void PanelWindow::take_up(OpenedMacro macro) {
  macro_ = std::move(macro);
  watch_.watch(macro_.files());
  form_->present(macro_.checked()->library(), macro_.can_run() ? macro_.checked()->script() : nullptr);
  describe_macro(*about_, macro_);
  if (!macro_.can_run()) {
    messages_->reset();
    for (const Diagnostic& error : macro_.errors()) messages_->report(error);
  }
  fit_to_macro();
  show_state();
}

void PanelWindow::look_at_disk() {
  // The notes must be about what runs, and what the user has seen of them is what a start compares with.
  if (run_ || isHidden()) return;
  watch_.watch(macro_.files());
  if (!macro_.has_changed_on_disk()) return;
  if (!macro_.can_run()) messages_->reset();
  verdict_ = {};
  take_up(OpenedMacro(file_));
  if (macro_.can_run()) messages_->note(msg::ui_macro_changed());
}

bool PanelWindow::get_ready() {
  // The worker reads the other files for itself, so they must be as they were shown.
  OpenedMacro now(file_);
  const bool does_more = now.can_do_more_than(macro_);
  take_up(std::move(now));
  if (!macro_.can_run()) return false;
  if (does_more) {
    verdict_ = {.text = msg::ui_macro_does_more(), .is_fault = true};
  } else if (!form_->commit() || form_->point_out_misfit()) {
    verdict_ = {.text = msg::ui_mend_setting(), .is_fault = true};
  } else {
    return true;
  }
  return false;
}

void PanelWindow::start() {
  if (guard_.is_up()) return;
  if (run_) {
    run_->resume();
    return;
  }
  worker::Assignment work;
  const bool is_ready = get_ready() && try_or_show(this, [&] {
                          work = assignment_for(worker::Mode::Run, macro_.text(), settings_, winId());
                        });
  if (is_ready) {
    setFocus();
    messages_->reset();
    run_ = std::make_unique<LiveRun>(worker_program_, work,
                                     LiveRun::Listener{.notice = [this](const worker::Notice& notice) { take(notice); },
                                                       .changed = [this] { show_state(); },
                                                       .gone = [this] { wind_up(); }});
  } else if (isHidden()) {
    tray_.show_window();
  }
  show_state();
}

void PanelWindow::take(const worker::Notice& notice) {
  if (const auto* printed = std::get_if<worker::Printed>(&notice)) messages_->print(to_qt(printed->text));
  if (const auto* diagnostic = std::get_if<Diagnostic>(&notice)) messages_->report(*diagnostic);
  if (const auto* ended = std::get_if<worker::Ended>(&notice)) {
    const bool is_fine = ended->ending == Ending::Finished || ended->ending == Ending::Stopped;
    verdict_ = {.text = describe_ending(*ended), .is_fault = !is_fine};
  }
}

void PanelWindow::wind_up() {
  run_.reset();
  if (closes_after_run_) {
    close();
    return;
  }
  const Verdict verdict = verdict_;
  // Or a macro in the tray would die unnoticed.
  if (verdict.is_fault && isHidden()) tray_.show_window();
  look_at_disk();
  verdict_ = verdict;
  show_state();
}

void PanelWindow::show_state() {
  const bool is_paused = run_ && run_->can_resume();
  if (run_ && !is_paused) {
    guard_.raise();
  } else {
    guard_.lower_soon();
  }
  const bool is_free = !guard_.is_up();
  const RunChoices choices{.can_start = is_free && (is_paused || macro_.can_run()),
                           .is_paused = run_ && run_->is_paused(),
                           .can_pause = run_ && run_->can_pause(),
                           .can_stop = run_ != nullptr};
  buttons_->offer(choices);
  form_->set_locked(run_ || !is_free);
  keys_->setEnabled(!run_ && is_free);
  options_->setEnabled(!run_ && is_free);
  to_tray_->setEnabled(is_free);
  to_tray_->setVisible(tray_.is_there());

  tray_.offer(choices, fill_strip());
}

QString PanelWindow::fill_strip() {
  if (run_) {
    QString activity = tr_text(run_->activity());
    const bool is_paused = run_->is_paused();
    strip_->present(is_paused ? Hue::Amber : Hue::Green, is_paused ? Icon::Pause : Icon::Run, run_->status(), activity);
    return activity;
  }
  Verdict verdict = verdict_.text.empty() ? Verdict{.text = msg::ui_ready()} : verdict_;
  if (!macro_.can_run()) verdict = {.text = msg::ui_cannot_start()};
  strip_->present(verdict.is_fault ? Hue::Red : Hue::Grey, verdict.is_fault ? Icon::Error : Icon::Note, {},
                  tr_text(verdict.text));
  return tr_text(verdict.text);
}

// The macro's `on stop` is given its time, and its keys come up, before the window goes.
void PanelWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(!run_);
  if (run_) {
    closes_after_run_ = true;
    run_->stop();
  } else {
    form_->commit();
    on_closed();
  }
}

}  // namespace sindarin::studio
