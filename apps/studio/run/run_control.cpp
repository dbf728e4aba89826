#include "studio/run/run_control.hpp"

#include <QBuffer>
#include <QDir>
#include <QGuiApplication>
#include <QInputDialog>

#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "recorder/script_writer.hpp"
#include "studio/capture/focus.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/run/messages.hpp"
#include "system/files/writing.hpp"

namespace sindarin::studio {

using worker::Mode;

namespace {

// It shows the prompt as plain text.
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
  if (run_) return;
  document_ = &parts_.workspace.current();
  std::optional<std::string> own_title;
  const bool is_ready = try_or_show(&parts_.window, [&] {
    work_ = assignment_for(mode, parts_.workspace.text_of(*document_), parts_.settings, parts_.window.winId());
    // The last check may be of an earlier text.
    const assist::CheckedText checked(work_.script);
    own_title = mode == Mode::Record ? checked.window_title() : checked.attaches_to();
  });
  if (!is_ready) return;
  work_.breakpoints = breakpoints();
  work_.first_move = first_move;

  // The script's own `attach` goes before the Control tab's, whose window is not on a private desktop. A recording
  // brings an `attach` of its own.
  if (mode == Mode::Record) {
    work_.attach = parts_.chosen_title().empty() ? own_title.value_or("") : parts_.chosen_title();
  } else if (!own_title && mode != Mode::PrivateRun) {
    work_.attach = parts_.chosen_title();
  }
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
  if (run_ || work_.mode != Mode::DryRun) return;
  const bool is_ready = try_or_show(&parts_.window, [&] {
    const QString path = scratch_.emplace().filePath("screen.bmp");
    work_.screen = path.toStdString();
    if (!scratch_->isValid())
      throw Failure(msg::cannot_write(in_quotes(QDir::tempPath().toStdString()), describe_system_error(errno)));
    QBuffer picture;
    scene.shot.picture.save(&picture, "BMP");
    system::replace_file(work_.screen, std::string_view(picture.data().begin(), picture.data().end()));
    Windows& windows = parts_.desktop.windows();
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
  recording_.clear();
  report_.emplace(parts_.output, work_.mode);
  run_ = std::make_unique<LiveRun>(
      parts_.worker_program, work_,
      LiveRun::Listener{
          .notice =
              [this](const worker::Notice& notice) { std::visit([this](const auto& body) { handle(body); }, notice); },
          .changed = [this] { on_change(); },
          .gone = [this] { wind_up(); }});
  parts_.workspace.set_locked(true);
  on_change();
}

RunControl::State RunControl::state() const {
  if (!run_) return State::Idle;
  if (halt_) return State::Halted;
  return run_->can_resume() ? State::Paused : State::Busy;
}

Message RunControl::activity() const {
  if (halt_) return msg::ui_halted(PlaceList::label_of(*halt_).toStdString());
  return run_ ? run_->activity() : Message{};
}

void RunControl::stop() {
  if (run_) run_->stop();
}

void RunControl::pause() {
  if (can_pause()) run_->pause();
}

void RunControl::resume() {
  if (run_) run_->resume();
}

void RunControl::leave_halt() {
  halt_.reset();
  parts_.output.show_calls({});
  for (Document* document : parts_.workspace.documents()) document->show_halt(0);
}

void RunControl::go(Debugger::Move move) {
  if (!is_debugging()) return;
  run_->send(worker::Go{move});
  leave_halt();
  on_change();
}

void RunControl::send_breakpoints() {
  if (is_debugging()) run_->send(worker::SetBreakpoints{breakpoints()});
}

void RunControl::handle(const Diagnostic& diagnostic) {
  report_->add(diagnostic);
  if (!halt_ && diagnostic.severity == Severity::Note && diagnostic.place.line == 0)
    parts_.output.bring_up(OutputPanes::Pane::Console);
}

void RunControl::handle(const worker::Halted& halted) {
  const Place& place = halted.calls.front().place;
  halt_ = place;
  on_change();
  parts_.output.show_calls(halted.calls);
  parts_.output.bring_up(OutputPanes::Pane::Debugger);
  if (Document* document = parts_.workspace.show_place(place)) document->show_halt(place.line);
  bring_to_front(parts_.window, parts_.desktop);
}

void RunControl::handle(const worker::Recorded& recorded) {
  recording_ = recorded.script;
  const auto title = work_.attach.empty() ? std::nullopt : std::optional(work_.attach);
  parts_.workspace.drafts().keep_recording(to_qt(recorder::with_attach(recording_, title)));
}

void RunControl::wind_up() {
  scratch_.reset();
  // The last keys that the macro sent must meet a locked editor.
  QGuiApplication::sync();
  run_.reset();
  leave_halt();
  parts_.workspace.set_locked(false);
  on_change();

  const Message summary = report_->finish(!recording_.empty());
  if (const std::optional<Place>& error = report_->first_error()) parts_.workspace.show_place(*error);
  if (!recording_.empty() && !document_.isNull()) {
    parts_.workspace.insert_in_window(*document_, recording_, work_.attach);
    bring_to_front(parts_.window, parts_.desktop);
  }
  parts_.workspace.drafts().keep_recording({});
  on_ended(summary);
}

}  // namespace sindarin::studio
