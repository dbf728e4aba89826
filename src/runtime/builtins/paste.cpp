#include "runtime/builtins/paste.hpp"

#include <thread>

#include "base/failure.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {
namespace {

class CueReader {
 public:
  PasteCue read(std::string_view event, std::string_view subject) {
    // A menu acts on the release.
    if (event == "press" || event == "release") return PasteCue::MayPaste;
    const bool is_down = event == "keydown";
    if (subject == "ctrl" || subject == "rctrl") {
      has_ctrl_ = is_down;
    } else if (subject == "shift" || subject == "rshift") {
      has_shift_ = is_down;
    } else if (is_down) {
      return (has_ctrl_ && subject == "v") || (has_shift_ && subject == "insert") ? PasteCue::Pastes
                                                                                  : PasteCue::MayPaste;
    }
    return PasteCue::None;
  }

 private:
  bool has_ctrl_ = false;
  bool has_shift_ = false;
};

void await_earlier_pastes(Clipboard& clipboard, Timeline& timeline) {
  timeline.await([&] { return clipboard.may_be_replaced(); }, forever);
}

// Ctrl+V cannot be taken back, and with the clipboard given back too soon it would paste what the user had copied.
// The keys are up by now, and the timeline refuses any further pause.
void let_paste_finish(Clipboard& clipboard) {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::milliseconds(1500);
  while (!clipboard.may_be_replaced() && std::chrono::steady_clock::now() < give_up)
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

void hold_input_until_change_is_known(Clipboard& clipboard, Attachment& attachment) {
  attachment.hold_input_until([&clipboard] { return clipboard.is_change_known(); });
}

}  // namespace

void report_paste_cues(Trace& trace, Clipboard& clipboard, Attachment& attachment) {
  trace.overhear([&clipboard, &attachment, reader = CueReader(), is_text_new = false](
                     Duration /*time*/, std::string_view event, std::string_view subject) mutable {
    is_text_new = is_text_new || event == "set_clipboard";
    if (event != "keydown" && event != "keyup" && event != "press" && event != "release") return;
    const PasteCue cue = reader.read(event, subject);
    clipboard.note_cue(cue);
    // A program reads on while it waits for the text, so an Enter or a Tab would overtake it.
    if (cue == PasteCue::Pastes && std::exchange(is_text_new, false))
      attachment.hold_input_until([&clipboard] { return clipboard.may_be_replaced(); });
  });
}

void replace_clipboard(Clipboard& clipboard, std::string_view text, Timeline& timeline, Attachment& attachment) {
  await_earlier_pastes(clipboard, timeline);
  clipboard.write_clipboard(text);
  hold_input_until_change_is_known(clipboard, attachment);
}

void paste(const Commands::Context& context, std::string_view text, Duration gap) {
  constexpr Manner untraced{.is_traced = false};
  Clipboard& clipboard = context.desktop.clipboard;
  Timeline& timeline = context.timeline;
  await_earlier_pastes(clipboard, timeline);
  // The user keeps the clipboard for as long as the script is suspended.
  context.attachment.await_active();
  const std::unique_ptr<Loan> loan = clipboard.borrow();
  timeline.await([&] { return loan->try_to_put(text); }, forever);
  hold_input_until_change_is_known(clipboard, context.attachment);

  context.trace.text_event(timeline.elapsed(), "paste", text);
  const std::uint64_t first_press = context.hands.press_count();
  const bool was_ctrl_down = context.hands.is_down(Key::Ctrl);
  context.hands.press(Key::Ctrl, untraced);
  clipboard.note_cue(PasteCue::None);
  timeline.pause(gap);
  if (loan->is_lost()) throw Failure(msg::paste_displaced());
  context.hands.press(Key{U'v'}, untraced);
  clipboard.note_cue(PasteCue::Pastes);
  try {
    context.hands.release(Key{U'v'}, untraced);
    timeline.pause(gap);
    if (!was_ctrl_down) context.hands.release(Key::Ctrl, untraced);
    timeline.await([&] { return loan->is_taken() || loan->is_lost(); }, std::chrono::seconds(2));
    if (!loan->is_taken())
      throw loan->is_lost() ? Failure(msg::paste_displaced())
                            : Failure(msg::paste_not_taken(), msg::paste_needs_a_field());
    await_earlier_pastes(clipboard, timeline);
  } catch (const Interrupted&) {
    context.hands.release_all();
    let_paste_finish(clipboard);
    throw;
  } catch (const TimeUp&) {
    context.hands.release_since(first_press);
    let_paste_finish(clipboard);
    throw;
  }
  loan->give_back();
  hold_input_until_change_is_known(clipboard, context.attachment);
}

}  // namespace sindarin
