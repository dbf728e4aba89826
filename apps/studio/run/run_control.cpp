#include "studio/run/run_control.hpp"

#include <QGuiApplication>
#include <QInputDialog>
#include <QShortcut>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/run/mending.hpp"
#include "studio/run/messages.hpp"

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

RunControl::RunControl(Parts parts)
    : parts_(std::move(parts)), rows_(new RunRows([this] { return is_users_own_input(); })), origin_([this] {
        for (const auto& run : runs_) run->live().catch_up();
      }) {
  // A window manager holds each click back for a moment, so some are on their way when a macro has paused.
  held_timer_.setSingleShot(true);
  held_timer_.setInterval(300);
  connect(&held_timer_, &QTimer::timeout, this, &RunControl::act_while_held);
  parts_.output.why().on_make_test = std::bind_front(&RunControl::draft_test, this);
  parts_.output.why().on_save_picture = std::bind_front(&RunControl::save_picture, this);
  parts_.output.problems().on_fix = [this](const Diagnostic& fault) {
    run_fix(parts_.workspace, parts_.output, fault);
  };
  auto* const fix = new QShortcut(QKeySequence("Ctrl+."), &parts_.window);
  connect(fix, &QShortcut::activated, this, [this] { run_nearest_fix(parts_.workspace, parts_.output); });
}

Debugger::Breakpoints RunControl::breakpoints() const {
  Debugger::Breakpoints all;
  for (Document* document : parts_.workspace.documents()) all[document->id().toStdString()] = document->breakpoints();
  return all;
}

bool RunControl::is_users_own_input() {
  const std::optional<InputOrigin::Device> doubt = is_idle() ? std::nullopt : origin_.doubt();
  if (doubt) rows_->say(doubt == InputOrigin::Device::Mouse ? msg::ui_macro_is_clicking() : msg::ui_macro_is_typing());
  return !doubt;
}

void RunControl::start(Mode mode, Debugger::Move first_move) {
  if (is_debugging()) {
    if (is_paused() && is_users_own_input()) runs_.front()->live().resume();
    return;
  }
  Document& document = parts_.workspace.current();
  begin({.document = &document}, mode, parts_.workspace.text_of(document), first_move);
}

void RunControl::try_step(Document& document, ScriptText text) {
  begin({.document = &document, .is_one_step = true}, Mode::Run, std::move(text), Debugger::Move::Continue);
}

void RunControl::begin(MacroRun::Plan plan, Mode mode, ScriptText text, Debugger::Move first_move) {
  if (!is_idle() && (mode != Mode::Run || !has_room_for_a_macro() || !is_users_own_input())) return;
  if (const auto same = std::ranges::find(runs_, plan.document.data(), &MacroRun::document); same != runs_.end()) {
    if ((*same)->live().can_resume() && !plan.is_one_step) {
      (*same)->live().resume();
    } else {
      rows_->say(msg::ui_already_running(plan.document->quoted_name()));
    }
    return;
  }
  const bool is_ready = try_or_show(&parts_.window, [&] {
    plan.work = assignment_for(mode, std::move(text), parts_.settings, parts_.window.winId());
    choose_window(plan);
  });
  if (!is_ready) return;
  plan.work.breakpoints = breakpoints();
  plan.work.first_move = first_move;
  plan.work.is_watched = true;
  plan.own_text = parts_.workspace.text_of(*plan.document);
  if (mode == Mode::DryRun) {
    parts_.camera.shoot([this, plan](const Scene& scene) { start_dry_run(plan, scene); }, false);
  } else if (!is_private(mode) || ask_what_to_launch(plan.work)) {
    launch(std::move(plan));
  }
}

// The script's own `attach` goes before the Control tab's, whose window is not on a private desktop, nor in a test. A
// recording brings an `attach` of its own.
void RunControl::choose_window(MacroRun::Plan& plan) const {
  worker::Assignment& work = plan.work;
  if (is_private(work.mode) || work.mode == Mode::Test) return;
  work.attach = parts_.chosen_title();
  // The last check may be of an earlier text.
  if (work.mode == Mode::Record) {
    if (work.attach.empty()) work.attach = assist::CheckedText(work.script).window_title().value_or("");
  } else if (!work.attach.empty() && assist::CheckedText(work.script).attaches_to()) {
    work.attach.clear();
  }
}

bool RunControl::ask_what_to_launch(worker::Assignment& work) {
  const std::unique_ptr<QInputDialog> dialog(make_prompt(
      parts_.window, tr_text(is_recording(work.mode) ? msg::ui_what_to_record() : msg::ui_what_to_launch())));
  dialog->setTextValue(parts_.settings.launch);
  if (dialog->exec() != QDialog::Accepted) return false;
  parts_.settings.launch = dialog->textValue().trimmed();
  work.launch = parts_.settings.launch.toStdString();
  return true;
}

void RunControl::start_dry_run(MacroRun::Plan plan, const Scene& scene) {
  if (!is_idle() || plan.document.isNull()) return;
  worker::Assignment& work = plan.work;
  const bool is_ready = try_or_show(&parts_.window, [&] {
    work.screen = Image::opaque_copy(scene.view(scene.bounds()));
    Windows& windows = parts_.desktop.windows();
    for (const auto& [id, title] : windows.list()) {
      const std::optional<Region> area = windows.client_area(id);
      if (area && id != work.studio_window) work.windows.push_back({.title = title, .area = *area});
    }
  });
  if (!is_ready) return;
  parts_.output.timeline().start(scene.shot.picture);
  launch(std::move(plan));
}

void RunControl::save_picture(const WhyPane::Review& review, const moments::Moment& moment) const {
  if (const auto picture = keep_picture_of(parts_.workspace, static_cast<Document&>(*review.owner), moment))
    parts_.output.why().tell(Hue::Green, msg::ui_seen_saved(in_quotes(*picture)));
}

void RunControl::draft_test(const WhyPane::Review& review, const moments::Moment& moment) {
  MacroRun::Plan plan{.document = static_cast<Document*>(review.owner)};
  const std::optional<std::string> picture = keep_picture_of(parts_.workspace, *plan.document, moment);
  if (!picture || !is_idle()) return;
  // It may have been given a file, or another, since that run.
  ScriptText script = parts_.workspace.text_of(*plan.document);
  script.text = review.script.text;
  if (!try_or_show(&parts_.window, [&] { plan.work = assignment_for(Mode::DraftTest, script, parts_.settings, 0); }))
    return;
  plan.work.picture = *picture;
  plan.work.moment = moment.circumstances;
  for (Place* place : {&plan.work.moment.call, &plan.work.moment.error}) {
    if (place->file == review.script.name) place->file = script.name;
  }
  launch(std::move(plan));
}

void RunControl::launch(MacroRun::Plan plan) {
  if (is_idle() && plan.work.mode != Mode::DraftTest) parts_.output.console().reset();
  if (is_for_real(plan.work.mode)) parts_.output.why().forget(plan.document);
  runs_.push_back(std::make_unique<MacroRun>(
      MacroRun::Parts{parts_.window, parts_.workspace, parts_.output, parts_.desktop, parts_.worker_program},
      std::move(plan),
      MacroRun::Listener{
          .changed = [this] { note_change(); },
          .sending =
              [this](const worker::Sending& input) {
                origin_.note_macro_at(input.is_click ? InputOrigin::Device::Mouse : InputOrigin::Device::Keyboard);
              },
          .hotkey = [this](MacroRun& run, const worker::HotkeyWanted& hotkey) { warn_of_shared_hotkey(run, hotkey); },
          .gone = [this](MacroRun& run) { wind_up(run); }}));
  for (const auto& run : runs_) {
    if (runs_.size() > 1) run->sign_output();
  }
  parts_.workspace.set_locked(true);
  rows_->say({});
  note_change();
}

void RunControl::note_change() {
  std::vector<MacroRun*> all;
  all.reserve(runs_.size());
  for (const auto& run : runs_) all.push_back(run.get());
  rows_->show_runs(all);
  parts_.output.problems().allow_fixes(is_idle());
  parts_.output.why().set_running(!is_idle(), !is_idle() && is_for_real(runs_.front()->mode()));
  keep_holding();
  on_change();
}

bool RunControl::can_pause() const {
  return std::ranges::any_of(runs_, &MacroRun::can_pause);
}

void RunControl::stop_all() {
  held_action_ = nullptr;
  for (const auto& run : runs_) run->live().stop();
}

void RunControl::pause_all() {
  for (const auto& run : runs_) {
    if (run->can_pause()) run->live().pause();
  }
}

void RunControl::with_macros_held(std::function<void()> action) {
  if (is_idle()) {
    action();
  } else if (!is_acting_ && is_users_own_input()) {
    held_action_ = std::move(action);
    keep_holding();
  }
}

// One that is still counting down is paused as it begins, and one that the pause key sets going is paused again.
void RunControl::keep_holding() {
  if (!held_action_ && !is_acting_) return;
  bool are_all_still = true;
  for (const auto& run : runs_) {
    LiveRun& live = run->live();
    are_all_still = are_all_still && live.can_resume();
    if (!live.can_pause() || live.is_pausing()) continue;
    held_.emplace_back(&live);
    live.pause();
  }
  if (are_all_still && held_action_ && !held_timer_.isActive()) held_timer_.start();
}

void RunControl::act_while_held() {
  if (!held_action_) return;
  is_acting_ = true;
  std::exchange(held_action_, nullptr)();
  is_acting_ = false;
  for (const QPointer<LiveRun>& live : std::exchange(held_, {})) {
    if (!live.isNull()) live->resume();
  }
}

void RunControl::go(Debugger::Move move) {
  if (is_debugging()) runs_.front()->go(move);
}

void RunControl::send_breakpoints() {
  if (is_debugging()) runs_.front()->live().send(worker::SetBreakpoints{breakpoints()});
}

void RunControl::warn_of_shared_hotkey(MacroRun& run, const worker::HotkeyWanted& hotkey) {
  for (const auto& other : runs_) {
    if (other.get() == &run || !other->has_hotkey(hotkey)) continue;
    const Message warning = msg::ui_shared_hotkey(run.quoted_name(), other->quoted_name(), readable_hotkey(hotkey));
    parts_.output.console().note(warning);
    rows_->say(warning);
  }
}

void RunControl::wind_up(MacroRun& run) {
  // The last keys that the macro sent must meet a locked editor.
  QGuiApplication::sync();
  const auto place = std::ranges::find(runs_, &run, &std::unique_ptr<MacroRun>::get);
  const std::unique_ptr<MacroRun> ended = std::move(*place);
  runs_.erase(place);
  parts_.workspace.set_locked(!is_idle());
  note_change();
  const Message summary = ended->finish();
  const std::function<void(const Message&)> tell = on_ended;
  tell(summary);
}

}  // namespace sindarin::studio
