#include "desktop/win32/listening/win32_user.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "desktop/messages.hpp"
#include "desktop/win32/access/access.hpp"
#include "desktop/win32/access/coordinates.hpp"
#include "desktop/win32/keys/keys.hpp"

namespace sindarin::win32 {
namespace {

UINT modifier_flags(const Chord& modifiers) {
  UINT flags = 0;
  for (const Key key : modifiers.keys()) {
    if (either_side(key) == Key::Shift) flags |= MOD_SHIFT;
    if (either_side(key) == Key::Ctrl || key == Key::AltGr) flags |= MOD_CONTROL;
    if (either_side(key) == Key::Alt || key == Key::AltGr) flags |= MOD_ALT;
    if (either_side(key) == Key::Super) flags |= MOD_WIN;
  }
  return flags;
}

// It cannot stay registered, since it would then take the script's own presses too.
bool is_registered_elsewhere(UINT flags, UINT code) {
  if (code == VK_F12) return false;  // Windows keeps it for debuggers, but lets a hook have it.
  if (RegisterHotKey(nullptr, 1, flags, code) == 0) return GetLastError() == ERROR_HOTKEY_ALREADY_REGISTERED;
  UnregisterHotKey(nullptr, 1);
  return false;
}

}  // namespace

Win32User::Win32User(Key stop_key, Stop& stop)
    : stop_key_(stop_key),
      stop_(stop),
      hooks_(stop_key_.codes(), [this](const Hooks::Heard& heard, const Hooks& hooks) { return hear(heard, hooks); }) {}

Point Win32User::pointer() {
  const std::optional<Point> place = pointer_now();
  if (!place) require_unlocked();
  return place.value_or(Point{});
}

bool Win32User::is_pressing(Key key) {
  return std::ranges::any_of(codes_of(key, layout_in_use()),
                             [this](UINT code) { return hooks_.is_user_holding(code); });
}

void Win32User::add_hotkey(const Hotkey& hotkey) {
  HKL layout = layout_in_use();
  const std::string name = to_text(hotkey.modifiers + Chord(hotkey.trigger));
  const std::optional<Stroke> stroke = stroke_of(hotkey.trigger, layout);
  if (!stroke) throw Failure(msg::hotkey_absent(name), msg::choose_another_hotkey());
  Chord modifiers = hotkey.modifiers;
  for (const Key needed : stroke->modifiers) modifiers = modifiers + Chord(needed);

  Binding binding{.trigger = codes_of(hotkey.trigger, layout), .is_button = is_mouse_button(hotkey.trigger)};
  for (const Key key : modifiers.keys()) binding.modifiers.push_back(codes_of(key, layout));
  if (!binding.is_button) {
    // Of two runs with the same hotkey, only the later would hear it.
    const UINT flags = modifier_flags(modifiers);
    const UINT code = stroke->input(true).ki.wVk;
    const std::wstring claim = L"Sindarin hotkey " + std::to_wstring(flags) + L" " + std::to_wstring(code);
    binding.claim.reset(CreateMutexW(nullptr, TRUE, claim.c_str()));
    if (!is_set(binding.claim.get()) || is_registered_elsewhere(flags, code))
      throw Failure(msg::hotkey_taken(name), msg::choose_another_hotkey());
  }
  const std::scoped_lock lock(mutex_);
  bindings_.push_back(std::move(binding));
}

bool Win32User::Binding::is_set_off_by(UINT code, const Hooks& hooks) const {
  const auto is_held = [&hooks](UINT modifier) { return hooks.is_user_holding(modifier); };
  const auto is_unwanted = [&](UINT modifier) {
    return modifier != code && is_held(modifier) && std::ranges::none_of(modifiers, [modifier](const Codes& codes) {
             return std::ranges::count(codes, modifier) > 0;
           });
  };
  return std::ranges::count(trigger, code) > 0 && std::ranges::none_of(modifier_codes, is_unwanted) &&
         std::ranges::all_of(modifiers, [&](const Codes& codes) { return std::ranges::any_of(codes, is_held); });
}

bool Win32User::hear(const Hooks::Heard& heard, const Hooks& hooks) {
  if (stop_key_.is_pressed_in(heard)) {
    stop_.request(StopCause::User);
    return StopKey::must_be_swallowed();
  }
  if (heard.kind != UserEvent::Kind::Down || heard.is_repeat) return false;
  const std::scoped_lock lock(mutex_);
  bool swallows = false;
  for (std::size_t i = 0; i < bindings_.size() && are_hotkeys_on_; ++i) {
    if (!bindings_[i].is_set_off_by(heard.code, hooks)) continue;
    presses_.push_back(i);
    stop_.ring();
    swallows = !bindings_[i].is_button;
  }
  return swallows;
}

std::optional<std::size_t> Win32User::take_hotkey() {
  const std::scoped_lock lock(mutex_);
  if (presses_.empty()) return std::nullopt;
  const std::size_t oldest = presses_.front();
  presses_.pop_front();
  return oldest;
}

void Win32User::enable_hotkeys(bool enabled) {
  const std::scoped_lock lock(mutex_);
  are_hotkeys_on_ = enabled;
  if (!enabled) presses_.clear();
}

}  // namespace sindarin::win32
