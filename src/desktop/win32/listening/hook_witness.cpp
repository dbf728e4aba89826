#include "desktop/win32/listening/hook_witness.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace sindarin::win32 {
namespace {

using RawEvents = std::vector<HookWitness::Event>;

constexpr UINT_PTR grace_timer = 1;
// Under Wine raw input comes first, and the hooks may still be waiting behind another program's.
constexpr UINT grace_ms = 250;
// The two ways may stamp an event a little differently.
constexpr DWORD same_event_ms = 50;

// These times wrap round, and a dropped hook's last call may be weeks old.
bool is_shortly_before(DWORD time, DWORD other) {
  constexpr DWORD longest_backlog_ms = 60'000;
  return other - time < longest_backlog_ms;
}

RawEvents raw_key_events(const RAWKEYBOARD& key, DWORD time) {
  constexpr USHORT filler = 0xFF;  // The second half of Pause, and the Shifts that a keyboard makes up.
  constexpr USHORT right_shift_scan = 0x36;
  if (key.VKey == 0 || key.VKey >= filler) return {};
  const bool is_extended = (key.Flags & RI_KEY_E0) != 0;
  DWORD code = key.VKey;
  if (code == VK_SHIFT) code = key.MakeCode == right_shift_scan ? VK_RSHIFT : VK_LSHIFT;
  if (code == VK_CONTROL) code = is_extended ? VK_RCONTROL : VK_LCONTROL;
  if (code == VK_MENU) code = is_extended ? VK_RMENU : VK_LMENU;
  const int flags = (is_extended ? LLKHF_EXTENDED : 0) | ((key.Flags & RI_KEY_BREAK) != 0 ? LLKHF_UP : 0);
  return {{.is_key = true,
           .details = {.vkCode = code,
                       .scanCode = key.MakeCode,
                       .flags = static_cast<DWORD>(flags),
                       .time = time,
                       .dwExtraInfo = key.ExtraInformation}}};
}

// Each button has two bits, for down and for up. They go by where it is, and a hook by what it means.
RawEvents raw_button_events(const RAWMOUSE& mouse, DWORD time) {
  if (mouse.usButtonFlags == 0) return {};
  std::array<DWORD, 5> codes = {VK_LBUTTON, VK_RBUTTON, VK_MBUTTON, VK_XBUTTON1, VK_XBUTTON2};
  if (GetSystemMetrics(SM_SWAPBUTTON) != 0) std::swap(codes[0], codes[1]);
  RawEvents events;
  for (unsigned bit = 0; bit < 2 * codes.size(); ++bit) {
    if ((mouse.usButtonFlags & (1U << bit)) == 0) continue;
    events.push_back({.details = {.vkCode = codes.at(bit / 2),
                                  .flags = bit % 2 == 0 ? 0 : DWORD{LLKHF_UP},
                                  .time = time,
                                  .dwExtraInfo = mouse.ulExtraInformation}});
  }
  return events;
}

RawEvents raw_events(const MSG& message) {
  RAWINPUT raw{};
  UINT size = sizeof raw;
  if (message.message != WM_INPUT ||
      GetRawInputData(std::bit_cast<HRAWINPUT>(message.lParam), RID_INPUT, &raw, &size, sizeof raw.header) > sizeof raw)
    return {};
  return raw.header.dwType == RIM_TYPEKEYBOARD ? raw_key_events(raw.data.keyboard, message.time)
                                               : raw_button_events(raw.data.mouse, message.time);
}

}  // namespace

DWORD HookWitness::start() {
  key_call_ = mouse_call_ = GetTickCount() - (2 * same_event_ms);
  window_ = CreateWindowExW(0, L"STATIC", L"", 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr);
  if (window_ == nullptr) return GetLastError();
  devices_ = {{.usUsagePage = 1, .usUsage = 6, .dwFlags = RIDEV_INPUTSINK, .hwndTarget = window_}};
  // A process has one listener for each kind of device, and a recording needs the mouse's.
  UINT taken = 0;
  GetRegisteredRawInputDevices(nullptr, &taken, sizeof(RAWINPUTDEVICE));
  if (taken == 0)
    devices_.push_back({.usUsagePage = 1, .usUsage = 2, .dwFlags = RIDEV_INPUTSINK, .hwndTarget = window_});
  const auto count = static_cast<UINT>(devices_.size());
  return RegisterRawInputDevices(devices_.data(), count, sizeof(RAWINPUTDEVICE)) != 0 ? 0 : GetLastError();
}

void HookWitness::stop() {
  for (const RAWINPUTDEVICE& device : devices_) {
    const RAWINPUTDEVICE gone{.usUsagePage = device.usUsagePage, .usUsage = device.usUsage, .dwFlags = RIDEV_REMOVE};
    RegisterRawInputDevices(&gone, 1, sizeof gone);
  }
  DestroyWindow(window_);
}

void HookWitness::note_call(bool is_key, DWORD time) {
  // The user's events and injected ones may come out of order.
  DWORD& latest = is_key ? key_call_ : mouse_call_;
  if (!is_shortly_before(time, latest)) latest = time;
}

bool HookWitness::was_heard(const Event& event) const {
  return is_shortly_before(event.details.time, (event.is_key ? key_call_ : mouse_call_) + same_event_ms);
}

RawEvents HookWitness::examine(const MSG& message) {
  bool is_due = message.message == WM_TIMER && message.hwnd == window_;
  for (const Event& event : raw_events(message)) {
    if (was_heard(event)) continue;
    if (unheard_.empty()) SetTimer(window_, grace_timer, grace_ms, nullptr);
    unheard_.push_back(event);
    is_due = is_due || std::ranges::count(urgent_, event.details.vkCode) > 0;
  }
  std::erase_if(unheard_, [this](const Event& event) { return was_heard(event); });
  if (!is_due) return {};
  KillTimer(window_, grace_timer);
  return std::exchange(unheard_, {});
}

}  // namespace sindarin::win32
