#include "tooling/self_test/trial.hpp"

#include <algorithm>
#include <random>

#include "desktop/unavailable.hpp"
#include "runtime/attachment/attachment.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/run.hpp"
#include "system/messages.hpp"
#include "tooling/self_test/messages.hpp"
#include "tooling/self_test/scene.hpp"

namespace sindarin::self_test {
namespace {

using namespace std::chrono_literals;

bool holds_any(User& user, std::initializer_list<Key> keys) {
  return std::ranges::any_of(keys, [&user](Key key) { return user.is_seen_pressing(key); });
}

bool holds_a_button(User& user) {
  return holds_any(user, {Key::MouseLeft, Key::MouseRight, Key::MouseMiddle});
}

}  // namespace

class Trial::Lines final : public TextSink {
 public:
  explicit Lines(OnLine on_line) : on_line_(std::move(on_line)) {}

  void write(std::string_view text) override {
    for (const char byte : text) {
      if (byte != '\n') {
        unfinished_ += byte;
        continue;
      }
      all.push_back(std::exchange(unfinished_, {}));
      if (on_line_) on_line_(all.back());
    }
  }

  std::vector<std::string> all;

 private:
  OnLine on_line_;
  std::string unfinished_;
};

Trial::Trial(DesktopDriver& driver, system::ThisProcess& process, Key stop_key, Language language)
    : driver_(driver),
      process_(process),
      stop_key_(stop_key),
      language_(language),
      // So that no other window can be taken for it.
      title_(msg::trial_title(std::random_device()()).in(language)),
      prompts_(process.open_output(system::Stream::Errors, system::Output::Mode::Immediate)) {
  reopen_desktop();
}

Trial::~Trial() {
  process_.stop().note_progress();
  if (!pointers_place_ || !desktop_) return;
  try {
    const Desktop desktop = desktop_->get();
    // That would be a drag.
    if (holds_a_button(desktop.user)) return;
    desktop.input.move(*pointers_place_);
    desktop.input.finish();
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the check of clicks has met the same fault.
  }
}

void Trial::reopen_desktop() {
  desktop_.reset();
  desktop_ = driver_.open(process_, {.stop_key = stop_key_}, *prompts_, [](const Diagnostic&) {});
}

// The Enter that started the test may still be down.
void Trial::await_empty_hands() {
  const auto are_empty = [this] {
    User& user = desktop_->get().user;
    return !holds_a_button(user) &&
           !holds_any(user, {Key::Enter, Key::NumpadEnter, Key::Shift, Key::Ctrl, Key::Alt, Key::AltGr, Key::Super});
  };
  if (!await(are_empty)) throw Disturbed{msg::trial_key_pressed()};
}

void Trial::begin(const Message& step) {
  const bool is_first = !window_;
  if (is_first) {
    await_empty_hands();
    window_ = driver_.open_test_window(title_, process_.stop());
    reopen_desktop();  // Where the newest listener hears first, the window is to have the last word.
  }
  window_->show(scene_ = make_scene(step, stop_key_, language_));
  window_->forget_received();
  if (is_first) await_manager([this] { return !matching(desktop_->get().windows.list(), title_).empty(); });
  if (!is_first) require_peace();
}

std::vector<std::string> Trial::run(const std::string& script, const OnLine& on_line, std::vector<Value> arguments) {
  Library library = make_library();
  Script& parsed = library.add(script, "<self-test>");
  if (const std::vector<Diagnostic> faults = library.check(parsed); has_errors(faults))
    throw Failure(without_warnings(faults).front().message);

  // A run lets go of its keys only if it is ended in one of its own ways.
  std::optional<Disturbed> disturbance;
  Lines lines([&](const std::string& line) {
    try {
      if (on_line) on_line(line);
    } catch (const Disturbed& disturbed) {
      disturbance = disturbed;
      throw Interrupted{};
    }
  });
  std::optional<Failure> failure;
  const auto report = [&](const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Error && !failure) failure.emplace(diagnostic.message);
    // These scripts get a note only as they are suspended. They are not to wait for the user to come back.
    if (diagnostic.severity != Severity::Note || failure || disturbance) return;
    disturbance = {msg::trial_window_left()};
    throw Interrupted{};
  };
  sindarin::run(library, parsed, desktop_->get(),
                {.arguments = std::move(arguments),
                 .attach = title_,
                 .max_time = 20s,
                 .language = language_,
                 .printed = &lines,
                 .report = report,
                 .allows_sleep = true});
  heed_stop();
  if (disturbance) throw Disturbed(*disturbance);
  if (failure) throw Failure(*failure);
  return lines.all;
}

void Trial::heed_stop() {
  Stop& stop = process_.stop();
  if (stop.cause() == StopCause::DesktopLost) throw DesktopUnavailable(stop.why_desktop_is_lost());
  if (stop.requested() && !is_stop_expected_) throw Interrupted{};
  if (is_stop_expected_ && stop.withdraw() == StopCause::User) has_stop_key_worked_ = true;
  stop.note_progress();
}

bool Trial::wait_for(const std::function<bool()>& holds, Duration limit) {
  Clock& clock = process_.clock();
  const Duration give_up = clock.now() + limit;
  for (heed_stop(); !holds(); heed_stop()) {
    if (clock.now() >= give_up) return false;
    clock.sleep_until(clock.now() + 5ms);
  }
  return true;
}

bool Trial::await(const std::function<bool()>& holds) {
  return wait_for(holds, 3s);
}

void Trial::await_manager(const std::function<bool()>& holds) {
  wait_for(holds, 10s);
}

void Trial::linger() {
  wait_for([] { return false; }, 100ms);
}

void Trial::tap_as_user(Key key) {
  const std::function<void()> tap = window_->prepare_users_tap(key);
  require_peace();
  const Desktop desktop = desktop_->get();
  Timeline timeline(desktop.clock, desktop.stop, forever);
  Attachment guard(desktop, timeline, nullptr, [](const Message&) {});
  guard.set_listener({.left = [] {}, .returned = [](Duration) {}, .changed = [] {}});
  guard.attach(WindowInfo{.id = window_->id(), .title = title_});
  const bool is_lock = key == Key::CapsLock || key == Key::NumLock || key == Key::ScrollLock;
  const bool is_sent = guard.if_keys_may_go([&] {
    is_stop_expected_ = is_stop_expected_ || (key == stop_key_ && !desktop.stop.requested());
    tap();
    if (is_lock) tap();  // To leave it as it was.
  });
  if (!is_sent) throw Disturbed{msg::trial_window_left()};
}

void Trial::remember_pointer() {
  pointers_place_ = desktop_->get().user.pointer();
}

bool Trial::is_in_front() {
  return desktop_->get().windows.has_focus(window_->id());
}

void Trial::require_peace() {
  if (window_->log().has_user_pressed) {
    linger();  // It may have been the stop key, or the close button.
    wait_for([this] { return !holds_a_button(desktop_->get().user); }, 1s);
    linger();
    throw Disturbed{msg::trial_key_pressed()};
  }
  if (window_->log().has_had_focus && !is_in_front()) throw Disturbed{msg::trial_window_left()};
}

void Trial::require_no_excuse() {
  require_peace();
  if (received().has_user_moved) throw Disturbed{msg::trial_mouse_moved()};
  Windows& windows = desktop_->get().windows;
  const std::optional<Region> area = windows.client_area(window_->id());
  if (!area || !is_in_front()) return;
  for (const auto& [region, color] : swatches) {
    for (const Point point : {region.corner(), middle_of(region), Point{region.right(), region.bottom()}}) {
      if (!windows.is_under(window_->id(), area->corner() + point)) throw Disturbed{msg::trial_window_covered()};
    }
  }
}

}  // namespace sindarin::self_test
