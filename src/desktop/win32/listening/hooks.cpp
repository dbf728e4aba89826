#include "desktop/win32/listening/hooks.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "desktop/unavailable.hpp"
#include "desktop/win32/access/coordinates.hpp"
#include "desktop/win32/access/front_guard.hpp"
#include "desktop/win32/keys/caps_lock.hpp"
#include "desktop/win32/keys/keys.hpp"
#include "desktop/win32/listening/messages.hpp"

namespace sindarin::win32 {
namespace {

using Kind = UserEvent::Kind;

constexpr UINT wants_idle_tap = WM_APP;
constexpr UINT wants_catching_up = WM_APP + 1;
constexpr UINT wants_turn = WM_APP + 2;

// A hook is given no pointer of its own, but runs on the thread that set it.
thread_local Hooks* threads_hooks = nullptr;

Kind kind_of(const KBDLLHOOKSTRUCT& event) {
  return (event.flags & LLKHF_UP) != 0 ? Kind::Up : Kind::Down;
}

// For a key of the number pad that has come under another name; otherwise 0.
UINT numpad_code_in(const KBDLLHOOKSTRUCT& event) {
  return event.vkCode <= VK_DELETE && (event.flags & LLKHF_EXTENDED) == 0 ? numpad_code_of(event.scanCode) : 0;
}

Hooks::Heard key_news(const KBDLLHOOKSTRUCT& event) {
  const UINT numpad = numpad_code_in(event);
  const UINT code = event.vkCode == VK_RETURN && (event.flags & LLKHF_EXTENDED) != 0 ? numpad_enter_code : event.vkCode;
  return {.kind = kind_of(event), .code = numpad != 0 ? numpad : code, .scan = event.scanCode};
}

INPUT key_again(const KBDLLHOOKSTRUCT& event) {
  const DWORD way = kind_of(event) == Kind::Up ? KEYEVENTF_KEYUP : 0;
  if (event.vkCode == VK_PACKET) return key_input(0, event.scanCode, way | KEYEVENTF_UNICODE);
  return key_input(event.vkCode, event.scanCode,
                   way | ((event.flags & LLKHF_EXTENDED) != 0 ? KEYEVENTF_EXTENDEDKEY : 0));
}

std::optional<Hooks::Heard> button_news(WPARAM message, const MSLLHOOKSTRUCT& event) {
  const UINT side_button = HIWORD(event.mouseData) == XBUTTON1 ? VK_XBUTTON1 : VK_XBUTTON2;
  switch (message) {
    case WM_LBUTTONDOWN: return {{Kind::Down, VK_LBUTTON}};
    case WM_LBUTTONUP: return {{Kind::Up, VK_LBUTTON}};
    case WM_RBUTTONDOWN: return {{Kind::Down, VK_RBUTTON}};
    case WM_RBUTTONUP: return {{Kind::Up, VK_RBUTTON}};
    case WM_MBUTTONDOWN: return {{Kind::Down, VK_MBUTTON}};
    case WM_MBUTTONUP: return {{Kind::Up, VK_MBUTTON}};
    case WM_XBUTTONDOWN: return {{Kind::Down, side_button}};
    case WM_XBUTTONUP: return {{Kind::Up, side_button}};
    default: return std::nullopt;
  }
}

}  // namespace

Hooks::Hooks(std::vector<UINT> urgent, Handler handler) : handler_(std::move(handler)), witness_(std::move(urgent)) {
  is_caps_locked();  // So that this thread learns of it along with the new one.
  std::promise<DWORD> installed;
  std::future<DWORD> outcome = installed.get_future();
  thread_ = std::jthread(&Hooks::listen, this, std::move(installed));
  if (const DWORD error = outcome.get()) throw DesktopUnavailable(msg::hook_refused(describe_error(error)));
}

Hooks::~Hooks() {
  PostThreadMessageW(thread_id_, WM_QUIT, 0, 0);
}

void Hooks::listen(std::promise<DWORD> installed) {
  threads_hooks = this;
  thread_id_ = GetCurrentThreadId();
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
  MSG message{};
  PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE);  // Gives the thread its queue.
  DWORD error = witness_.start();
  if (error == 0) error = set_hooks();
  HWINEVENTHOOK desktop = SetWinEventHook(EVENT_SYSTEM_DESKTOPSWITCH, EVENT_SYSTEM_DESKTOPSWITCH, nullptr,
                                          on_desktop_switch, 0, 0, WINEVENT_OUTOFCONTEXT);
  for (UINT code = VK_LBUTTON; code <= VK_OEM_CLEAR; ++code) {
    holds_.at(code) = code != numpad_enter_code && is_down_now(code) ? Hold::Seen : Hold::No;
    is_by_hand_.at(code) = true;
  }
  leave_caps_lock_in_sight();
  installed.set_value(error);
  while (error == 0 && GetMessageW(&message, nullptr, 0, 0) > 0) {
    if (message.message == wants_idle_tap) SendInput(2, idle_tap().data(), sizeof(INPUT));
    if (message.message == wants_catching_up) SetEvent(caught_up_.get());
    if (message.message == wants_turn || (message.message == WM_TIMER && message.hwnd == nullptr)) give_turn();
    const std::vector<HookWitness::Event> missed = witness_.examine(message);
    if (!missed.empty()) set_hooks();
    for (const HookWitness::Event& event : missed) hear_late(event);
    DispatchMessageW(&message);
  }
  UnhookWinEvent(desktop);
  if (foreground_ != nullptr) UnhookWinEvent(foreground_);
  UnhookWindowsHookEx(mouse_);
  UnhookWindowsHookEx(keyboard_);
  witness_.stop();
}

// In place of any earlier ones. Gives the error code, or 0.
DWORD Hooks::set_hooks() {
  const auto replace = [](HHOOK& hook, int kind, HOOKPROC procedure) {
    HHOOK fresh = SetWindowsHookExW(kind, procedure, GetModuleHandleW(nullptr), 0);
    if (fresh != nullptr) UnhookWindowsHookEx(std::exchange(hook, fresh));
    return fresh != nullptr;
  };
  DWORD error = 0;
  number_ = order_.number([&] {
    if (!replace(keyboard_, WH_KEYBOARD_LL, on_key) || !replace(mouse_, WH_MOUSE_LL, on_mouse)) error = GetLastError();
  });
  return error;
}

void Hooks::intercept_with(Interceptor& interceptor) {
  interceptor_ = &interceptor;
  ask_for_turn();
}

void Hooks::ask_for_turn() const {
  PostThreadMessageW(thread_id_, wants_turn, 0, 0);
}

void Hooks::give_turn() {
  Interceptor* const interceptor = interceptor_;
  if (interceptor == nullptr) return;
  if (foreground_ == nullptr) {
    foreground_ = SetWinEventHook(EVENT_SYSTEM_FOREGROUND, EVENT_SYSTEM_FOREGROUND, nullptr, on_foreground, 0, 0,
                                  WINEVENT_OUTOFCONTEXT);
  }
  const std::optional<Duration> left = interceptor->take_turn();
  if (turn_timer_ != 0) KillTimer(nullptr, std::exchange(turn_timer_, 0));
  if (!left) return;
  turn_timer_ =
      SetTimer(nullptr, 0, static_cast<UINT>(std::chrono::ceil<std::chrono::milliseconds>(*left).count()), nullptr);
}

// What a run with newer hooks relays is all that this one hears of the user, as its own relays are all that programs
// do.
Sender Hooks::sender_here(ULONG_PTR mark) const {
  const Sender sender = sender_of(mark);
  if ((sender != Sender::Relay && sender != Sender::Echo) || hooks_of_relay(mark) < number_) return sender;
  return hooks_of_relay(mark) > number_ ? Sender::User : Sender::Relay;
}

void Hooks::intercept(HookedEvent event, ULONG_PTR mark, const std::function<void()>& let_through) {
  event.sender = sender_here(mark);
  const bool is_known = event.sender == Sender::ThisRun || event.sender == Sender::Borrower ||
                        event.sender == Sender::Echo ||
                        (event.sender == Sender::Relay && hooks_of_relay(mark) == number_);
  Interceptor* const interceptor = interceptor_;
  if (interceptor == nullptr || is_known) {
    let_through();
  } else {
    interceptor->examine(event, let_through);
  }
}

Hooks::Fate Hooks::hear_hooked(const Heard& heard, const INPUT& input, ULONG_PTR mark, Hold hold) {
  Fate fate = Fate::Kept;
  intercept({.code = heard.code, .is_down = heard.kind == Kind::Down, .input = input}, mark, [&] {
    // Other runs heard the press, and would go on believing that the user holds it.
    if (heard.kind == Kind::Up && is_borrowed(heard.code)) fate = Fate::OnlyForHooks;
    if (!hear(heard, sender_here(mark), hold)) fate = Fate::Passed;
  });
  return fate;
}

void Hooks::hear_late(const HookWitness::Event& event) {
  Heard heard = key_news(event.details);
  if (!event.is_key) heard.pointer = pointer_now().value_or(Point{});
  const Hold hold = numpad_code_in(event.details) != 0 ? Hold::Renamed : Hold::Seen;
  const bool is_down = heard.kind == Kind::Down;
  const INPUT input = event.is_key ? key_again(event.details) : input_of(heard.code, is_down, nullptr);
  const ULONG_PTR mark = event.details.dwExtraInfo;
  intercept({.code = heard.code, .is_down = is_down, .input = input, .has_arrived = true}, mark, [&] {
    // Programs have had the press, so they must get its release.
    if (hear(heard, sender_here(mark), hold) && is_down) holds_.at(heard.code) = hold;
  });
}

bool Hooks::is_user_holding(UINT code) const {
  const Hold hold = holds_.at(code);
  if (hold != Hold::Seen) return hold != Hold::No;
  // Windows learns of a press only after every hook, and a hotkey's handler may be quicker.
  return may_be_down(code) || steady_now() < pressed_at_.at(code).load() + std::chrono::seconds(1);
}

bool Hooks::will_user_release(UINT code) const {
  return holds_.at(code) == Hold::Seen && is_by_hand_.at(code);
}

bool Hooks::borrow(UINT code) {
  Hold hold = holds_.at(code);
  const bool is_held = hold == Hold::Unseen || (hold == Hold::Seen && may_be_down(code));
  return is_held && holds_.at(code).compare_exchange_strong(hold, Hold::Borrowed);
}

bool Hooks::give_back(UINT code) {
  Hold before = Hold::Borrowed;
  return holds_.at(code).compare_exchange_strong(before, Hold::Seen);
}

void Hooks::pin_pointer(Point point, Duration longest) {
  pin_ = from_point(point);
  pinned_until_ = steady_now() + longest;
  // A motion may have been let through just before. All input waits for that thread, so this holds up nothing more.
  ResetEvent(caught_up_.get());
  PostThreadMessageW(thread_id_, wants_catching_up, 0, 0);
  is_set(caught_up_.get(), 1000);
  pinned_until_ = steady_now() + longest;
}

bool Hooks::is_pinned_against(const MSLLHOOKSTRUCT& motion) const {
  return sender_of(motion.dwExtraInfo) == Sender::User && steady_now() < pinned_until_.load() &&
         to_point(motion.pt) != to_point(pin_);
}

void Hooks::hear_own(const Heard& heard, Sender sender) {
  std::atomic<Hold>& state = holds_.at(heard.code);
  const auto change = [&state](Hold from, Hold to) { state.compare_exchange_strong(from, to); };
  if (state == Hold::Seen && sender != Sender::Echo && !may_be_down(heard.code)) change(Hold::Seen, Hold::No);
  // A typist releases only what it has pressed, which was perhaps down as this run began.
  if (heard.kind == Kind::Up) change(Hold::Seen, sender == Sender::Typist ? Hold::No : Hold::Unseen);
  if (heard.kind == Kind::Down) change(Hold::Unseen, Hold::Seen);
}

bool Hooks::hear(Heard heard, Sender sender, Hold hold) {
  const bool is_by_hand = sender == Sender::User || sender == Sender::Relay;
  if (!is_by_hand && sender != Sender::AnotherRun) {
    hear_own(heard, sender);
    return false;
  }
  std::atomic<Hold>& state = holds_.at(heard.code);
  const bool is_down = heard.kind == Kind::Down;
  heard.is_repeat = is_down && is_user_holding(heard.code);
  if (is_down) pressed_at_.at(heard.code) = steady_now();
  if (is_down && !heard.is_repeat) state = hold;
  const bool is_taken = sender != Sender::Relay && handler_(heard, *this);
  const Hold before = heard.kind == Kind::Up ? state.exchange(Hold::No) : state.load();
  if (before == Hold::Swallowed || before == Hold::Borrowed) return true;
  if (is_taken && would_release_be_a_shortcut()) PostThreadMessageW(thread_id_, wants_idle_tap, 0, 0);
  if (!is_down) return is_taken;

  const bool is_guarded = is_typing_ && is_by_hand;
  if (is_guarded && heard.is_repeat) return true;
  const bool is_kept_back = is_guarded && std::ranges::count(modifier_codes, heard.code) > 0;
  if (is_kept_back) hold = Hold::Borrowed;
  if (!heard.is_repeat || is_by_hand) is_by_hand_.at(heard.code) = is_by_hand;
  // If it was borrowed since it was read, it stays so.
  Hold expected = before;
  return !state.compare_exchange_strong(expected, is_taken ? Hold::Swallowed : hold) || is_taken || is_kept_back;
}

// Windows presses a left Ctrl of its own along with AltGr, and lifts Shift for the number pad.
bool Hooks::hear_made_up(const KBDLLHOOKSTRUCT& event) {
  const bool is_down = kind_of(event) == Kind::Down;
  const bool is_for_user = (event.flags & LLKHF_INJECTED) == 0;
  Interceptor* const interceptor = interceptor_;
  if (is_for_user && interceptor != nullptr && interceptor->takes_made_up(event.vkCode, is_down)) return true;
  if (std::atomic<Hold>& state = holds_.at(event.vkCode); state == Hold::Seen && is_down_now(event.vkCode))
    state = Hold::Unseen;
  return is_down && is_for_user && is_borrowed(event.vkCode == VK_LCONTROL ? VK_RMENU : event.vkCode);
}

Hooks::Fate Hooks::hear_key(WPARAM message, KBDLLHOOKSTRUCT event) {
  // Wine leaves this out for a character that has no key.
  if (message == WM_KEYUP || message == WM_SYSKEYUP) event.flags |= LLKHF_UP;
  witness_.note_call(true, event.time);
  if (event.vkCode >= holds_.size()) return Fate::Passed;
  const Sender sender = sender_of(event.dwExtraInfo);
  const bool is_own_press = kind_of(event) == Kind::Down && (sender == Sender::ThisRun || sender == Sender::Typist);
  if (is_own_press && FrontGuard::of_process().has_front_changed()) return Fate::Kept;
  constexpr DWORD made_up = 0x200;
  if (event.vkCode != VK_PACKET && (event.scanCode & made_up) != 0)
    return hear_made_up(event) ? Fate::Kept : Fate::Passed;
  return hear_hooked(key_news(event), key_again(event), event.dwExtraInfo,
                     numpad_code_in(event) != 0 ? Hold::Renamed : Hold::Seen);
}

Hooks::Fate Hooks::hear_wheel(const MSLLHOOKSTRUCT& event, bool is_upright) {
  const std::array ways =
      is_upright ? std::array{Direction::Down, Direction::Up} : std::array{Direction::Left, Direction::Right};
  const int distance = static_cast<SHORT>(HIWORD(event.mouseData));
  const Direction way = ways.at(distance > 0 ? 1 : 0);
  Fate fate = Fate::Kept;
  const HookedEvent turn{.code = wheel_code(way), .is_down = true, .input = wheel_input(way, std::abs(distance))};
  intercept(turn, event.dwExtraInfo, [&] {
    fate = Fate::Passed;
    const Heard notch{.kind = Kind::Scroll, .pointer = to_point(event.pt), .direction = way};
    int& turned = part_notches_.at(is_upright ? 0 : 1);
    for (turned += distance; std::abs(turned) >= WHEEL_DELTA; turned -= distance > 0 ? WHEEL_DELTA : -WHEEL_DELTA)
      hear(notch, sender_here(event.dwExtraInfo), Hold::No);
  });
  return fate;
}

Hooks::Fate Hooks::hear_mouse(WPARAM message, const MSLLHOOKSTRUCT& event) {
  witness_.note_call(false, event.time);
  if (message == WM_MOUSEMOVE) return is_pinned_against(event) ? Fate::Kept : Fate::Passed;
  if (message == WM_MOUSEWHEEL || message == WM_MOUSEHWHEEL) return hear_wheel(event, message == WM_MOUSEWHEEL);
  std::optional<Heard> heard = button_news(message, event);
  if (!heard) return Fate::Passed;
  heard->pointer = to_point(event.pt);
  return hear_hooked(*heard, input_of(heard->code, heard->kind == Kind::Down, nullptr), event.dwExtraInfo, Hold::Seen);
}

LRESULT Hooks::carry_out(Fate fate, int stage, WPARAM message, LPARAM details) {
  if (fate == Fate::Kept) return 1;
  const LRESULT answer = CallNextHookEx(nullptr, stage, message, details);
  return fate == Fate::Passed ? answer : 1;
}

LRESULT CALLBACK Hooks::on_key(int stage, WPARAM message, LPARAM details) {
  const auto* event = std::bit_cast<const KBDLLHOOKSTRUCT*>(details);
  return carry_out(stage == HC_ACTION ? threads_hooks->hear_key(message, *event) : Fate::Passed, stage, message,
                   details);
}

LRESULT CALLBACK Hooks::on_mouse(int stage, WPARAM message, LPARAM details) {
  const auto* event = std::bit_cast<const MSLLHOOKSTRUCT*>(details);
  return carry_out(stage == HC_ACTION ? threads_hooks->hear_mouse(message, *event) : Fate::Passed, stage, message,
                   details);
}

// What is let go of on the lock screen, or after Ctrl+Alt+Del, is never heard, and must not be given back.
void CALLBACK Hooks::on_desktop_switch(HWINEVENTHOOK /*hook*/, DWORD /*event*/, HWND /*window*/, LONG /*object*/,
                                       LONG /*child*/, DWORD /*thread*/, DWORD /*time*/) {
  for (std::atomic<Hold>& hold : threads_hooks->holds_) hold = Hold::No;
  if (Interceptor* const interceptor = threads_hooks->interceptor_) interceptor->note_other_desktop();
}

void CALLBACK Hooks::on_foreground(HWINEVENTHOOK /*hook*/, DWORD /*event*/, HWND /*window*/, LONG /*object*/,
                                   LONG /*child*/, DWORD /*thread*/, DWORD /*time*/) {
  threads_hooks->interceptor_.load()->note_other_window();
}

}  // namespace sindarin::win32
