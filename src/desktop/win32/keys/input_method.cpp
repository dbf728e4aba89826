#include "desktop/win32/keys/input_method.hpp"

#include <imm.h>

#include <algorithm>
#include <bit>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/win32/access/window_facts.hpp"
#include "desktop/win32/keys/keys.hpp"
#include "desktop/win32/keys/messages.hpp"

namespace sindarin::win32 {
namespace {

using Answer = InputMethodOrder::Answer;

// What WM_IME_CONTROL can be asked, which the headers leave out.
enum class Control : std::uint8_t { GetMode = 1, SetMode = 2, GetOpen = 5, SetOpen = 6 };

constexpr DWORD_PTR composing_modes = IME_CMODE_NATIVE | IME_CMODE_FULLSHAPE;

int language_of(HKL layout) {
  return PRIMARYLANGID(LOWORD(std::bit_cast<std::uintptr_t>(layout)));
}

// Asking takes as long as a game's frame, which the other languages are spared.
bool may_have_input_method(HKL layout) {
  constexpr std::array languages = {LANG_CHINESE,  LANG_JAPANESE,  LANG_KOREAN,  LANG_VIETNAMESE, LANG_AMHARIC,
                                    LANG_TIGRIGNA, LANG_YI,        LANG_HINDI,   LANG_BENGALI,    LANG_GUJARATI,
                                    LANG_KANNADA,  LANG_MALAYALAM, LANG_MARATHI, LANG_ORIYA,      LANG_PUNJABI,
                                    LANG_TAMIL,    LANG_TELUGU};
  return std::ranges::count(languages, language_of(layout)) > 0;
}

// Nothing if its program is too busy to answer.
std::optional<DWORD_PTR> control(HWND window, Control what, DWORD_PTR value = 0) {
  DWORD_PTR answer = 0;
  const LRESULT is_answered = SendMessageTimeoutW(window, WM_IME_CONTROL, static_cast<WPARAM>(what),
                                                  static_cast<LPARAM>(value), SMTO_ABORTIFHUNG, 250, &answer);
  return is_answered != 0 ? std::optional(answer) : std::nullopt;
}

}  // namespace

bool InputMethodPause::is_out_of_the_way() {
  HWND window = may_have_input_method(layout_in_use()) ? input_method_window_of(focused_window()) : nullptr;
  const bool is_answered = order_.answered == order_.asked;
  if (window == nullptr || (asking_since_ && is_answered && order_.answer == Answer::Off && order_.window == window)) {
    asking_since_.reset();
    return true;
  }
  // A program may be busy for a while, and a method may take a moment to obey.
  const std::chrono::seconds patience(is_answered && order_.answer == Answer::StillOn ? 1 : 10);
  if (asking_since_ && steady_now() > *asking_since_ + patience) {
    end();
    throw Failure(msg::input_method_stays_on(in_quotes(title_of(GetForegroundWindow()))), msg::turn_input_method_off());
  }
  if (is_answered || !asking_since_) {
    asking_since_ = asking_since_.value_or(steady_now());
    order_.window = window;
    order_.is_typing = true;
    ++order_.asked;
    nudge_();
  }
  return false;
}

void InputMethodPause::end() {
  asking_since_.reset();
  order_.is_typing = false;
}

void InputMethodSwitch::attend() {
  if (off_ && IsWindow(off_->window) == 0) off_.reset();
  if (const std::uint32_t asked = order_.asked; asked != order_.answered) {
    order_.answer = turn_off(order_.window);
    order_.answered = asked;
    calm_rounds_ = 0;
  } else if (off_ && !order_.is_typing) {
    // A message overtakes the keys that are still queued. A program that goes on answering has read them.
    calm_rounds_ = control(off_->window, Control::GetOpen) ? calm_rounds_ + 1 : 0;
    if (calm_rounds_ == 3) turn_on();
  }
}

Answer InputMethodSwitch::turn_off(HWND window) {
  if (off_ && off_->window != window) turn_on();
  // Some say that they are open even when they only pass keys on. The Japanese one composes in every mode.
  const bool has_plain_mode =
      language_of(GetKeyboardLayout(GetWindowThreadProcessId(window, nullptr))) != LANG_JAPANESE;
  for (int step = 0;; ++step) {
    const std::optional<DWORD_PTR> is_open = control(window, Control::GetOpen);
    if (is_open == 0U) return Answer::Off;
    const std::optional<DWORD_PTR> mode = is_open ? control(window, Control::GetMode) : std::nullopt;
    if (!mode) return Answer::Silent;
    if ((*mode & composing_modes) == 0 && (has_plain_mode || step > 0)) return Answer::Off;
    if (step == 2) return Answer::StillOn;
    if (!off_) off_ = {.window = window, .mode = *mode};
    if (step == 0) control(window, Control::SetOpen, FALSE);
    if (step == 1) control(window, Control::SetMode, *mode & ~composing_modes);
  }
}

void InputMethodSwitch::turn_on() {
  control(off_->window, Control::SetOpen, TRUE);
  control(off_->window, Control::SetMode, off_->mode);
  off_.reset();
}

}  // namespace sindarin::win32
