#include "desktop/win32/listening/hooks.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "desktop/unavailable.hpp"
#include "desktop/win32/access/coordinates.hpp"
#include "desktop/win32/keys/keys.hpp"
#include "desktop/win32/listening/messages.hpp"

namespace sindarin::win32 {
namespace {

using Kind = UserEvent::Kind;

constexpr UINT wants_idle_tap = WM_APP;
constexpr UINT wants_catching_up = WM_APP + 1;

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
  installed.set_value(error);
  while (error == 0 && GetMessageW(&message, nullptr, 0, 0) > 0) {
    if (message.message == wants_idle_tap) SendInput(2, idle_tap().data(), sizeof(INPUT));
    if (message.message == wants_catching_up) SetEvent(caught_up_.get());
    const std::vector<HookWitness::Event> missed = witness_.examine(message);
    if (!missed.empty()) set_hooks();
    for (const HookWitness::Event& event : missed) hear_late(event);
    DispatchMessageW(&message);
  }
  UnhookWinEvent(desktop);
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
  return replace(keyboard_, WH_KEYBOARD_LL, on_key) && replace(mouse_, WH_MOUSE_LL, on_mouse) ? 0 : GetLastError();
}

void Hooks::hear_late(const HookWitness::Event& event) {
  Heard heard = key_news(event.details);
  if (!event.is_key) heard.pointer = pointer_now().value_or(Point{});
  const Hold hold = numpad_code_in(event.details) != 0 ? Hold::Renamed : Hold::Seen;
  // Programs have had the press, so they must get its release.
  if (hear(heard, sender_of(event.details.dwExtraInfo), hold) && heard.kind == Kind::Down) holds_.at(heard.code) = hold;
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
  if (state == Hold::Seen && !may_be_down(heard.code)) change(Hold::Seen, Hold::No);
  // A typist releases only what it has pressed, which was perhaps down as this run began.
  if (heard.kind == Kind::Up) change(Hold::Seen, sender == Sender::Typist ? Hold::No : Hold::Unseen);
  if (heard.kind == Kind::Down) change(Hold::Unseen, Hold::Seen);
}

bool Hooks::hear(Heard heard, Sender sender, Hold hold) {
  if (sender != Sender::User && sender != Sender::AnotherRun) {
    hear_own(heard, sender);
    return false;
  }
  std::atomic<Hold>& state = holds_.at(heard.code);
  const bool is_down = heard.kind == Kind::Down;
  heard.is_repeat = is_down && is_user_holding(heard.code);
  if (is_down && !heard.is_repeat) {
    pressed_at_.at(heard.code) = steady_now();
    state = hold;
  }
  const bool is_taken = handler_(heard, *this);
  const Hold before = heard.kind == Kind::Up ? state.exchange(Hold::No) : state.load();
  if (before == Hold::Swallowed || before == Hold::Borrowed) return true;
  if (is_taken && would_release_be_a_shortcut()) PostThreadMessageW(thread_id_, wants_idle_tap, 0, 0);
  if (!is_down) return is_taken;

  const bool is_guarded = is_typing_ && sender == Sender::User;
  if (is_guarded && heard.is_repeat) return true;
  const bool is_kept_back = is_guarded && std::ranges::count(modifier_codes, heard.code) > 0;
  if (is_kept_back) hold = Hold::Borrowed;
  if (!heard.is_repeat || sender == Sender::User) is_by_hand_.at(heard.code) = sender == Sender::User;
  // If it was borrowed since it was read, it stays so.
  Hold expected = before;
  return !state.compare_exchange_strong(expected, is_taken ? Hold::Swallowed : hold) || is_taken || is_kept_back;
}

bool Hooks::hear_key(const KBDLLHOOKSTRUCT& event) {
  witness_.note_call(true, event.time);
  if (event.vkCode >= holds_.size()) return false;
  // Windows presses a left Ctrl of its own along with AltGr, and lifts Shift for the number pad.
  constexpr DWORD made_up = 0x200;
  if (event.vkCode != VK_PACKET && (event.scanCode & made_up) != 0) {
    if (std::atomic<Hold>& state = holds_.at(event.vkCode); state == Hold::Seen && is_down_now(event.vkCode))
      state = Hold::Unseen;
    return kind_of(event) == Kind::Down && (event.flags & LLKHF_INJECTED) == 0 &&
           holds_.at(event.vkCode == VK_LCONTROL ? VK_RMENU : event.vkCode) == Hold::Borrowed;
  }
  const Heard heard = key_news(event);
  return hear(heard, sender_of(event.dwExtraInfo), numpad_code_in(event) != 0 ? Hold::Renamed : Hold::Seen);
}

void Hooks::hear_wheel(const MSLLHOOKSTRUCT& event, bool is_upright) {
  int& turned = part_notches_.at(is_upright ? 0 : 1);
  for (turned += static_cast<SHORT>(HIWORD(event.mouseData)); std::abs(turned) >= WHEEL_DELTA;) {
    const bool is_forward = turned > 0;
    turned -= is_forward ? WHEEL_DELTA : -WHEEL_DELTA;
    const std::array ways =
        is_upright ? std::array{Direction::Down, Direction::Up} : std::array{Direction::Left, Direction::Right};
    hear({.kind = Kind::Scroll, .pointer = to_point(event.pt), .direction = ways.at(is_forward ? 1 : 0)},
         sender_of(event.dwExtraInfo), Hold::No);
  }
}

LRESULT CALLBACK Hooks::on_key(int stage, WPARAM message, LPARAM details) {
  if (stage == HC_ACTION && threads_hooks->hear_key(*std::bit_cast<const KBDLLHOOKSTRUCT*>(details))) return 1;
  return CallNextHookEx(nullptr, stage, message, details);
}

LRESULT CALLBACK Hooks::on_mouse(int stage, WPARAM message, LPARAM details) {
  if (stage != HC_ACTION) return CallNextHookEx(nullptr, stage, message, details);
  const auto& event = *std::bit_cast<const MSLLHOOKSTRUCT*>(details);
  threads_hooks->witness_.note_call(false, event.time);
  if (message == WM_MOUSEMOVE && threads_hooks->is_pinned_against(event)) return 1;
  if (message == WM_MOUSEWHEEL || message == WM_MOUSEHWHEEL) threads_hooks->hear_wheel(event, message == WM_MOUSEWHEEL);
  if (std::optional<Heard> heard = button_news(message, event)) {
    heard->pointer = to_point(event.pt);
    if (threads_hooks->hear(*heard, sender_of(event.dwExtraInfo), Hold::Seen)) return 1;
  }
  return CallNextHookEx(nullptr, stage, message, details);
}

// What is let go of on the lock screen, or after Ctrl+Alt+Del, is never heard, and must not be given back.
void CALLBACK Hooks::on_desktop_switch(HWINEVENTHOOK /*hook*/, DWORD /*event*/, HWND /*window*/, LONG /*object*/,
                                       LONG /*child*/, DWORD /*thread*/, DWORD /*time*/) {
  for (std::atomic<Hold>& hold : threads_hooks->holds_) hold = Hold::No;
}

}  // namespace sindarin::win32
