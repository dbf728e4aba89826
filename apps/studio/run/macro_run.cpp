#include "studio/run/macro_run.hpp"

#include "base/text/text.hpp"
#include "recorder/script_writer.hpp"
#include "studio/capture/focus.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/texts.hpp"
#include "studio/run/mending.hpp"
#include "studio/run/messages.hpp"

namespace sindarin::studio {

Message readable_hotkey(const worker::HotkeyWanted& hotkey) {
  Chord chord;
  for (const Key key : hotkey.keys) chord = chord + Chord(key);
  return readable_name(chord);
}

MacroRun::MacroRun(Parts parts, Plan plan, Listener listener)
    : parts_(std::move(parts)),
      plan_(std::move(plan)),
      listener_(std::move(listener)),
      name_(plan_.document->title()),
      report_(parts_.output, mode()),
      live_(
          parts_.worker_program, plan_.work,
          {.notice =
               [this](const worker::Notice& notice) { std::visit([this](const auto& body) { handle(body); }, notice); },
           .changed = [this] { listener_.changed(); },
           .gone = [this, gone = listener_.gone] { gone(*this); }}) {}

std::string MacroRun::quoted_name() const {
  return in_quotes(name_.toStdString());
}

Message MacroRun::activity() const {
  if (halt_) return msg::ui_halted(PlaceList::label_of(*halt_).toStdString());
  return plan_.is_one_step ? msg::ui_trying_a_step(live_.activity()) : live_.activity();
}

void MacroRun::leave_halt() {
  if (!std::exchange(halt_, std::nullopt)) return;
  mark_lines(running_);
  parts_.output.show_calls({});
  for (Document* document : parts_.workspace.documents()) document->show_halt(0);
}

void MacroRun::go(Debugger::Move move) {
  live_.send(worker::Go{move});
  leave_halt();
  listener_.changed();
}

void MacroRun::mark_lines(const worker::Running& running) {
  std::vector<QPointer<Document>> left = std::exchange(marked_, {});
  for (const auto& [file, lines] : running.lines) {
    Document* const document = parts_.workspace.find_open(to_qt(file));
    if (document == nullptr) continue;
    document->show_running(lines);
    marked_.emplace_back(document);
    std::erase(left, document);
  }
  for (const QPointer<Document>& document : left) {
    if (!document.isNull()) document->show_running({});
  }
}

void MacroRun::handle(const Diagnostic& diagnostic) {
  report_.add(diagnostic);
  if (!halt_ && diagnostic.severity == Severity::Note && diagnostic.place.line == 0)
    parts_.output.bring_up(OutputPanes::Pane::Console);
}

void MacroRun::handle(const worker::Halted& halted) {
  const Place& place = halted.calls.front().place;
  halt_ = place;
  mark_lines({});  // Nothing runs, and the last news of what did may be late.
  listener_.changed();
  parts_.output.show_calls(halted.calls);
  parts_.output.bring_up(OutputPanes::Pane::Debugger);
  if (Document* document = parts_.workspace.show_place(place)) document->show_halt(place.line);
  bring_to_front(parts_.window, parts_.desktop);
}

void MacroRun::handle(const worker::Recorded& recorded) {
  recording_ = recorded.script;
  const std::string& title = plan_.work.attach;
  parts_.workspace.drafts().keep_recording(
      to_qt(recorder::with_attach(recording_, title.empty() ? std::nullopt : std::optional(title))));
}

void MacroRun::handle(const worker::HotkeyWanted& hotkey) {
  if (hotkeys_.insert(hotkey.keys).second) listener_.hotkey(*this, hotkey);
}

void MacroRun::offer_moments() {
  if (moments_.empty() || document() == nullptr) return;
  const bool explains_it = moments_.front().is_likely_cause;
  const std::optional<Diagnostic>& error = report_.first_error();
  parts_.output.why().add({.owner = document(),
                           .script = std::move(plan_.own_text),
                           .error = error ? error->message : Message{},
                           .moments = std::move(moments_)});
  report_.note(msg::ui_see_what_it_saw());
  if (explains_it) parts_.output.bring_up(OutputPanes::Pane::Why);
}

void MacroRun::finish_draft() {
  WhyPane& pane = parts_.output.why();
  if (const std::optional<Diagnostic>& error = report_.first_error()) {
    pane.tell(Hue::Amber, msg::ui_test_not_made(error->message, in_quotes(plan_.work.picture), error->hint));
  } else if (draft_ && document() != nullptr) {
    append_test(parts_.workspace, *document(), *draft_, plan_.work.script.text, pane);
  }
}

Message MacroRun::finish() {
  leave_halt();
  mark_lines({});
  Message summary = report_.finish(!recording_.empty(), plan_.is_one_step);
  if (const std::optional<Diagnostic>& error = report_.first_error()) parts_.workspace.show_place(error->place);
  offer_moments();
  if (mode() == worker::Mode::DraftTest) finish_draft();
  if (!recording_.empty() && document() != nullptr) {
    parts_.workspace.insert_in_window(*document(), recording_, plan_.work.attach);
    bring_to_front(parts_.window, parts_.desktop);
  }
  if (is_recording(mode())) parts_.workspace.drafts().keep_recording({});
  return summary;
}

}  // namespace sindarin::studio
