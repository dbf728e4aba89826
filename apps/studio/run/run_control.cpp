#include "studio/run/run_control.hpp"

#include <QBuffer>
#include <QDir>
#include <QGuiApplication>

#include "base/files/messages.hpp"
#include "studio/run/messages.hpp"
#include "system/files/writing.hpp"

#include "base/text/text.hpp"
#include "recorder/script_writer.hpp"
#include "studio/kit/widgets.hpp"

namespace sindarin::studio {
namespace {

using Pane = OutputPanes::Pane;

QInputDialog* make_prompt(QWidget& parent, const QString& prompt) {
  auto* dialog = new QInputDialog(&parent);
  dialog->setWindowTitle("Sindarin Studio");
  dialog->setLabelText(prompt);
  for (QLabel* label : dialog->findChildren<QLabel*>()) {
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setBuddy(nullptr);  // Or "&" would be a shortcut.
    label->setMinimumWidth(380);
  }
  return dialog;
}

}  // namespace

Debugger::Breakpoints RunControl::breakpoints() const {
  Debugger::Breakpoints all;
  for (Document* document : parts_.workspace.documents()) all[document->id().toStdString()] = document->breakpoints();
  return all;
}

void RunControl::start(Mode mode, Debugger::Move first_move) {
  if (state_ != State::Idle) return;
  document_ = &parts_.workspace.current();
  work_ = {.mode = mode,
           .script = parts_.workspace.text_of(*document_),
           .language = language(),
           .studio_window = parts_.window.winId(),
           .breakpoints = breakpoints(),
           .first_move = first_move};
  if (!try_or_show(&parts_.window,
                   [this] { work_.stop_key = Platform::stop_key_named(parts_.settings.stop_key.toStdString()); }))
    return;

  // The script's own `attach` goes before the Control tab's, whose window is not on a private desktop. A recording
  // brings an `attach` of its own.
  const std::optional<std::string> own_title = document_->checked()->attaches_to();
  if (mode == Mode::Record) {
    work_.attach = parts_.chosen_title().empty() ? own_title.value_or("") : parts_.chosen_title();
  } else if (!own_title && mode != Mode::PrivateRun) {
    work_.attach = parts_.chosen_title();
  }
  if (mode == Mode::Run || mode == Mode::Debug) work_.countdown = parts_.settings.countdown;
  if (mode == Mode::DryRun) {
    parts_.camera.shoot([this](const Scene& scene) { start_dry_run(scene); }, false);
  } else if (mode != Mode::PrivateRun || ask_what_to_launch()) {
    launch();
  }
}

bool RunControl::ask_what_to_launch() {
  const std::unique_ptr<QInputDialog> dialog(make_prompt(parts_.window, tr_text(msg::ui_what_to_launch())));
  dialog->setTextValue(parts_.settings.launch);
  if (dialog->exec() != QDialog::Accepted) return false;
  parts_.settings.launch = dialog->textValue().trimmed();
  work_.launch = parts_.settings.launch.toStdString();
  return true;
}

void RunControl::start_dry_run(const Scene& scene) {
  if (state_ != State::Idle || work_.mode != Mode::DryRun) return;
  const bool is_ready = try_or_show(&parts_.window, [&] {
    const QString path = scratch_.emplace().filePath("screen.bmp");
    work_.screen = path.toStdString();
    if (!scratch_->isValid())
      throw Failure(msg::cannot_write(in_quotes(QDir::tempPath().toStdString()), describe_system_error(errno)));
    QBuffer picture;
    scene.shot.picture.save(&picture, "BMP");
    system::replace_file(work_.screen, std::string_view(picture.data().begin(), picture.data().end()));
    Windows& windows = parts_.platform.windows();
    for (const auto& [id, title] : windows.list()) {
      const std::optional<Region> area = windows.client_area(id);
      if (area && id != work_.studio_window) work_.windows.push_back({.title = title, .area = *area});
    }
  });
  if (!is_ready) return;
  parts_.output.timeline().start(scene.shot.picture);
  launch();
}

void RunControl::launch() {
  ended_.reset();
  first_error_.reset();
  recording_.clear();
  passed_ = failed_ = 0;
  parts_.output.console().reset();
  if (work_.mode == Mode::Test) parts_.output.clear_tests();
  const Pane simulated = work_.mode == Mode::Test ? Pane::Tests : Pane::Timeline;
  parts_.output.bring_up(work_.mode == Mode::Test || work_.mode == Mode::DryRun ? simulated : Pane::Console);
  set_state(State::Busy,
            work_.mode == Mode::Test || work_.mode == Mode::DryRun ? msg::ui_simulating() : msg::ui_getting_ready());
  worker_ = std::make_unique<WorkerProcess>(
      parts_.worker_program, work_,
      WorkerProcess::Listener{
          .notice = [this](const Notice& notice) { std::visit([this](const auto& body) { handle(body); }, notice); },
          .gone = [this] { QTimer::singleShot(0, this, &RunControl::wind_up); }});
}

void RunControl::set_state(State state, Message activity) {
  state_ = state;
  activity_ = std::move(activity);
  parts_.workspace.set_locked(state != State::Idle);
  on_change();
}

void RunControl::stop() {
  if (worker_) worker_->stop();
}

void RunControl::leave_halt() {
  parts_.output.show_calls({});
  for (Document* document : parts_.workspace.documents()) document->show_halt(0);
}

void RunControl::go(Debugger::Move move) {
  if (!is_debugging() || !worker_) return;
  worker_->send(Go{move});
  leave_halt();
  handle(Countdown{});
}

void RunControl::send_breakpoints() {
  if (is_debugging() && worker_) worker_->send(SetBreakpoints{breakpoints()});
}

void RunControl::handle(const Printed& printed) const {
  parts_.output.console().print(to_qt(printed.text));
}

void RunControl::handle(const Diagnostic& diagnostic) {
  parts_.output.console().report(diagnostic);
  if (diagnostic.severity == Severity::Error && !first_error_) first_error_ = diagnostic.place;
  if (state_ == State::Busy && diagnostic.severity == Severity::Note && diagnostic.place.line == 0)
    parts_.output.bring_up(Pane::Console);
}

void RunControl::handle(const Countdown& countdown) {
  const Message key =
      work_.stop_key == Key::Pause ? msg::ui_pause_key() : to_message(in_quotes(key_name(work_.stop_key)));
  if (work_.mode == Mode::Record) {
    set_state(State::Busy, work_.attach.empty() ? msg::ui_recording_all(key)
                                                : msg::ui_recording_window(in_quotes(work_.attach), key));
  } else {
    set_state(State::Busy,
              countdown.seconds_left > 0 ? msg::ui_starting_in(countdown.seconds_left, key) : msg::ui_running(key));
  }
}

void RunControl::handle(const TimelineEvent& event) const {
  parts_.output.timeline().add(event);
}

void RunControl::handle(const TestResult& result) {
  ++(result.passed ? passed_ : failed_);
  parts_.output.add_test(result);
}

void RunControl::handle(const Halted& halted) {
  const Place& place = halted.calls.front().place;
  set_state(State::Halted, msg::ui_halted(PlaceList::label_of(place).toStdString()));
  parts_.output.show_calls(halted.calls);
  parts_.output.bring_up(Pane::Debugger);
  if (Document* document = parts_.workspace.show_place(place)) document->show_halt(place.line);
  try_or_show(&parts_.window, [this] { parts_.platform.windows().activate(work_.studio_window); });
}

// The window that had the keys gets them back before the macro goes on.
void RunControl::handle(const Asked& asked) {
  std::optional<WindowId> earlier;
  try_or_show(&parts_.window, [&] {
    if (const auto active = parts_.platform.windows().active()) earlier = active->id;
  });
  question_ = make_prompt(parts_.window, to_qt(asked.prompt));
  question_->setAttribute(Qt::WA_DeleteOnClose);
  // A window manager may put a new window under the game that has the focus.
  question_->setWindowFlag(Qt::WindowStaysOnTopHint);
  connect(question_, &QDialog::finished, this, [this, earlier](int result) {
    const Answer answer{.is_given = result == QDialog::Accepted, .text = question_->textValue().toStdString()};
    QTimer::singleShot(0, this, [this, answer, earlier] { answer_when_back(answer, earlier, 30); });
  });
  question_->show();
  question_->activateWindow();
}

void RunControl::answer_when_back(const Answer& answer, std::optional<WindowId> window, int tries_left) {
  if (!worker_) return;
  bool is_back = true;
  if (window && tries_left > 0) {
    QGuiApplication::sync();
    try_or_show(&parts_.window, [&] {
      is_back = parts_.platform.windows().has_focus(*window);
      if (!is_back) parts_.platform.windows().activate(*window);
    });
  }
  if (!is_back) {
    QTimer::singleShot(30, this, [=, this] { answer_when_back(answer, window, tries_left - 1); });
  } else if (worker_) {
    worker_->send(answer);
  }
}

void RunControl::handle(const Recorded& recorded) {
  recording_ = recorded.script;
  const auto title = work_.attach.empty() ? std::nullopt : std::optional(work_.attach);
  parts_.workspace.keep_recording(to_qt(recorder::with_attach(recording_, title)));
}

void RunControl::handle(const Ended& ended) {
  ended_ = ended;
}

Message RunControl::summary() const {
  switch (ended_->ending) {
    case Ending::Stopped: return msg::ui_ended_stopped();
    case Ending::OutOfTime: return msg::ui_ended_at_limit();
    case Ending::Finished: break;
    default: return msg::ui_ended_in_error();
  }
  if (work_.mode == Mode::Record) return recording_.empty() ? msg::ui_nothing_recorded() : msg::ui_recorded();
  if (work_.mode == Mode::Test)
    return passed_ + failed_ == 0 ? msg::ui_no_tests() : msg::ui_test_totals(passed_, failed_);
  return ended_->status == 0 ? msg::ui_ended() : msg::ui_ended_with_status(ended_->status);
}

void RunControl::wind_up() {
  if (!ended_ && worker_->was_stopped()) ended_ = {.ending = Ending::Stopped};
  if (!ended_) {
    handle(Diagnostic{.message = msg::ui_worker_died()});
    ended_ = {.ending = Ending::Failed};
  }
  worker_.reset();
  scratch_.reset();
  if (!question_.isNull()) question_->close();
  // The last keys that the macro sent must meet a locked editor.
  QGuiApplication::sync();
  leave_halt();
  set_state(State::Idle, {});

  parts_.output.console().note(summary());
  const bool is_only_result = (work_.mode == Mode::Test && passed_ + failed_ == 0) || work_.mode == Mode::Debug;
  if (first_error_ || is_only_result) parts_.output.bring_up(Pane::Console);
  if (first_error_) parts_.workspace.show_place(*first_error_);
  if (!recording_.empty() && !document_.isNull()) {
    parts_.workspace.insert_in_window(*document_, recording_, work_.attach);
    try_or_show(&parts_.window, [this] { parts_.platform.windows().activate(work_.studio_window); });
  }
  parts_.workspace.keep_recording({});
  on_ended(summary());
}

}  // namespace sindarin::studio
