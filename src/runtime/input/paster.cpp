#include "runtime/input/paster.hpp"

#include <thread>

#include "base/failure.hpp"
#include "runtime/input/messages.hpp"

namespace sindarin {

Paster::Paster(Clipboard& clipboard, Timeline& timeline, Trace& trace, Attachment& attachment, Hands& hands)
    : clipboard_(clipboard), timeline_(timeline), trace_(trace), attachment_(attachment), hands_(hands) {
  hands_.set_listener([this](Hands::Holdable what, bool is_down) { note_input(what, is_down); });
}

PasteCue Paster::cue_of(Hands::Holdable what, bool is_down) {
  const Key* const key = std::get_if<Key>(&what);
  if (key == nullptr) return PasteCue::MayPaste;  // Even a release, since a menu acts on that.
  if (either_side(*key) == Key::Ctrl) {
    has_ctrl_ = is_down;
  } else if (either_side(*key) == Key::Shift) {
    has_shift_ = is_down;
  } else if (is_down) {
    return (has_ctrl_ && *key == Key{U'v'}) || (has_shift_ && *key == Key::Insert) ? PasteCue::Pastes
                                                                                   : PasteCue::MayPaste;
  }
  return PasteCue::None;
}

void Paster::note_input(Hands::Holdable what, bool is_down) {
  const PasteCue cue = cue_of(what, is_down);
  clipboard_.note_cue(cue);
  // A program reads on while it waits for the text, so an Enter or a Tab would overtake it.
  if (cue == PasteCue::Pastes && std::exchange(is_text_new_, false))
    attachment_.hold_input_until(Attachment::Hindrance::Clipboard, [this] { return clipboard_.may_be_replaced(); });
}

void Paster::await_earlier_pastes() {
  timeline_.await([this] { return clipboard_.may_be_replaced(); }, forever);
}

// Ctrl+V cannot be taken back, and with the clipboard given back too soon it would paste what the user had copied.
// The keys are up by now, and the timeline refuses any further pause.
void Paster::let_paste_finish() {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::milliseconds(1500);
  while (!clipboard_.may_be_replaced() && std::chrono::steady_clock::now() < give_up)
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

void Paster::hold_input_until_change_is_known() {
  attachment_.hold_input_until(Attachment::Hindrance::Clipboard, [this] { return clipboard_.is_change_known(); });
}

void Paster::replace_clipboard(std::string_view text) {
  await_earlier_pastes();
  clipboard_.write_clipboard(text);
  hold_input_until_change_is_known();
  is_text_new_ = true;
}

void Paster::paste(std::string_view text, Duration gap) {
  constexpr Manner untraced{.is_traced = false};
  await_earlier_pastes();
  // The user keeps the clipboard for as long as the script is suspended.
  attachment_.await_active();
  const std::unique_ptr<Loan> loan = clipboard_.borrow();
  timeline_.await([&] { return loan->try_to_put(text); }, forever);
  hold_input_until_change_is_known();

  trace_.text_event(timeline_.elapsed(), "paste", text);
  const std::uint64_t first_press = hands_.press_count();
  const bool was_ctrl_down = hands_.is_down(Key::Ctrl);
  hands_.press(Key::Ctrl, untraced);
  clipboard_.note_cue(PasteCue::None);
  timeline_.pause(gap);
  if (loan->is_lost()) throw Failure(msg::paste_displaced());
  hands_.press(Key{U'v'}, untraced);
  clipboard_.note_cue(PasteCue::Pastes);
  try {
    hands_.release(Key{U'v'}, untraced);
    timeline_.pause(gap);
    if (!was_ctrl_down) hands_.release(Key::Ctrl, untraced);
    timeline_.await([&] { return loan->is_taken() || loan->is_lost(); }, std::chrono::seconds(2));
    if (!loan->is_taken())
      throw loan->is_lost() ? Failure(msg::paste_displaced())
                            : Failure(msg::paste_not_taken(), msg::paste_needs_a_field());
    await_earlier_pastes();
  } catch (const Interrupted&) {
    hands_.release_all();
    let_paste_finish();
    throw;
  } catch (const TimeUp&) {
    hands_.release_since(first_press);
    let_paste_finish();
    throw;
  }
  loan->give_back();
  hold_input_until_change_is_known();
}

}  // namespace sindarin
