#include "desktop/wayland/kwin/shortcuts.hpp"

#include <algorithm>
#include <ranges>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr QtKey probe_key = 0x010000BE;

[[noreturn]] void refuse_shortcut(ShortcutPort::Purpose purpose, const Shortcut& shortcut) {
  const std::optional<Key> key = xkb::key_of(shortcut.keysym);
  const Message why = msg::kwin_key_unbindable(in_quotes(key ? key_name(*key) : "?"));
  if (purpose == ShortcutPort::Purpose::Hotkeys) throw Failure(why, msg::choose_another_hotkey());
  throw DesktopUnavailable(why, purpose == ShortcutPort::Purpose::Stop
                                    ? by_audience(msg::choose_stop_key(), msg::choose_stop_key_in_terminal())
                                    : by_audience(msg::choose_pause_key(), msg::choose_pause_key_in_terminal()));
}

bool shares_a_key(const QtKeys& some, const QtKeys& others) {
  return std::ranges::any_of(some, [&](QtKey key) { return others.contains(key); });
}

}  // namespace

Shortcuts::Shortcuts(GlobalShortcuts& global, KeyboardState& keyboard, bool is_kwin_6)
    : global_(global), keyboard_(keyboard), is_kwin_6_(is_kwin_6), eavesdropping_(read_eavesdropping(is_kwin_6)) {
  try {
    global_.listen([this](QtKey key, bool is_down) { hear(key, is_down); },
                   [this] {
                     const std::scoped_lock lock(mutex_);
                     switcher_opened_ = std::chrono::system_clock::now();
                   });
  } catch (...) {
    global_.stop_listening();
    throw;
  }
}

// One for each of the user's layouts, or none if any is lacking.
QtKeys Shortcuts::keys_for(const Shortcut& shortcut, xkb::Modifiers modifiers, Purpose purpose) {
  const std::shared_ptr<xkb::CompiledKeymap> compiled = keyboard_.keymap();
  const xkb::Keymap& keymap = compiled->layout().keymap();
  QtKeys keys;
  for (std::uint8_t group = 0; group < keymap.group_count(); ++group) {
    const QtKey key = to_qt_key(keymap, shortcut.code, {group, modifiers}).value_or(0);
    // To KWin 5, modifiers alone stand for every key that Qt has no name for, which is a price worth paying only for a
    // stop. To KWin 6 they stand for a tap of those modifiers.
    const bool is_nameless = (key & ~qt_modifier_bits) == 0;
    if (key == 0 || (is_nameless && (is_kwin_6_ || purpose != Purpose::Stop))) return {};
    keys.insert(key);
  }
  return keys;
}

QtKeys Shortcuts::hold_all() {
  QtKeys wanted = probes_;
  for (const Bound& each : bound_ | std::views::values) {
    for (const QtKey key : each.keys | std::views::keys) wanted.insert(key);
  }
  const QtKeys refused = global_.hold(wanted);
  const std::scoped_lock lock(mutex_);
  for (Bound& each : bound_ | std::views::values) {
    for (const QtKey key : refused) each.keys.erase(key);
  }
  return refused;
}

void Shortcuts::bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) {
  Bound bound{.handler = std::move(handler)};
  for (const Shortcut& shortcut : shortcuts) {
    QtKeys keys;
    for (const xkb::Modifiers modifiers : shortcut.modifiers ? std::vector{*shortcut.modifiers} : every_combination())
      keys.merge(keys_for(shortcut, modifiers, purpose));
    for (const QtKey key : keys) bound.keys.emplace(key, shortcut);
  }
  {
    const std::scoped_lock lock(mutex_);
    bound_[purpose] = std::move(bound);
  }
  const QtKeys refused = hold_all();
  for (const Shortcut& shortcut : shortcuts) {
    const QtKeys keys = keys_for(shortcut, shortcut.modifiers.value_or(0), purpose);
    if (keys.empty() || shares_a_key(keys, refused)) refuse_shortcut(purpose, shortcut);
  }
  if (purpose == Purpose::Stop) note_fates(shortcuts, refused);
}

void Shortcuts::note_fates(const std::vector<Shortcut>& stop_keys, const QtKeys& refused) {
  std::map<xkb::Modifiers, Fate> fates;
  for (const xkb::Modifiers modifiers : every_combination()) {
    Fate& fate = fates[modifiers];
    for (const Shortcut& shortcut : stop_keys) {
      const QtKeys keys = keys_for(shortcut, modifiers, Purpose::Stop);
      fate.is_anothers |= shares_a_key(keys, refused);
      fate.is_ours &= !keys.empty() && !fate.is_anothers;
      fate.types_nothing &= !keys.empty() && std::ranges::all_of(keys, types_nothing);
    }
  }
  const std::scoped_lock lock(mutex_);
  fates_ = std::move(fates);
}

bool Shortcuts::is_taken(const Shortcut& shortcut) {
  const QtKeys keys = keys_for(shortcut, shortcut.modifiers.value_or(0), Purpose::Hotkeys);
  if (keys.empty()) refuse_shortcut(Purpose::Hotkeys, shortcut);
  return std::ranges::any_of(keys, [this](QtKey key) { return global_.is_taken(key); });
}

QtKeys Shortcuts::keys_on(xkb::KeyCode code) {
  QtKeys keys;
  for (const Bound& each : bound_ | std::views::values) {
    for (const auto& [key, shortcut] : each.keys) {
      if (shortcut.code == code) keys.insert(key);
    }
  }
  return keys;
}

bool Shortcuts::is_for_stopping(const QtKeys& keys) {
  const auto stop = bound_.find(Purpose::Stop);
  return stop != bound_.end() && std::ranges::any_of(keys, [&](QtKey key) { return stop->second.keys.contains(key); });
}

void Shortcuts::discount(xkb::KeyCode code) {
  // Whether it reaches Xwayland depends on the focus.
  constexpr std::chrono::seconds longest_way(1);
  const Time now = std::chrono::steady_clock::now();
  const std::scoped_lock lock(mutex_);
  std::erase_if(own_presses_, [&](const auto& press) { return press.second < now; });
  own_presses_.emplace(code, now + longest_way);
}

bool Shortcuts::hears_stop_under(xkb::Modifiers modifiers, Situation situation, bool trusts_ear) {
  modifiers = modifiers_of(to_qt_modifiers(modifiers));
  const std::scoped_lock lock(mutex_);
  if (!fates_.contains(modifiers)) return false;
  const Fate& fate = fates_.at(modifiers);
  if (!situation.is_inhibited && (fate.is_ours || fate.is_anothers)) return fate.is_ours;
  if (!(trusts_ear ? ear_.is_listening() : ear_.is_proven())) return false;
  return situation.is_x11_in_front || eavesdropping_.has_all ||
         (eavesdropping_.has_combinations && (modifiers & ~xkb::shift_mask) != 0) ||
         (eavesdropping_.has_keys_that_type_nothing && fate.types_nothing);
}

bool Shortcuts::is_stop_always_heard() {
  return std::ranges::all_of(every_combination(), [this](xkb::Modifiers modifiers) {
    return hears_stop_under(modifiers, {.is_inhibited = true}, true);
  });
}

void Shortcuts::bind_probe() {
  if (!probes_.empty()) return;
  for (const xkb::Modifiers modifiers : every_combination()) probes_.insert(probe_key | to_qt_modifiers(modifiers));
  try {
    // Or each probe would set off whatever has it.
    if (shares_a_key(hold_all(), probes_)) throw FatalFailure(msg::kwin_probe_taken());
  } catch (...) {
    probes_.clear();
    throw;
  }
}

std::optional<xkb::Modifiers> Shortcuts::probe(const std::function<void()>& press) {
  probe_heard_ = 0;
  is_probe_overheard_ = false;
  press();
  global_.catch_up();
  const QtKey heard = probe_heard_;
  return heard != 0 ? std::optional(modifiers_of(heard)) : std::nullopt;
}

bool Shortcuts::is_probe_overheard_within(std::chrono::milliseconds time) {
  std::unique_lock lock(mutex_);
  if (!news_.wait_for(lock, time, [this] { return is_probe_overheard_.load(); })) return false;
  switcher_opened_.reset();
  return true;
}

std::optional<Shortcuts::Date> Shortcuts::switcher_opened() {
  const std::scoped_lock lock(mutex_);
  return switcher_opened_;
}

// KWin 5 may pass on to Xwayland a press that it also takes for a shortcut.
void Shortcuts::set_off(Bound& bound, const Shortcut& shortcut, Way way) const {
  constexpr std::chrono::milliseconds same_press(150);
  const Time now = std::chrono::steady_clock::now();
  if (!is_kwin_6_ && way != bound.last_way && now < std::exchange(bound.last_time, {}) + same_press) return;
  bound.last_way = way;
  bound.last_time = now;
  bound.handler(shortcut);
}

void Shortcuts::hear(QtKey key, bool is_down) {
  const std::scoped_lock lock(mutex_);
  const bool is_repeat = std::exchange(down_, is_down ? key : 0) == key;
  if (!is_down) return;
  if ((key & ~qt_modifier_bits) == probe_key) {
    probe_heard_ = key;
    // KWin tells of the switcher's shortcut a moment before it takes the keys.
    constexpr std::chrono::milliseconds time_to_open(500);
    if (switcher_opened_ < std::chrono::system_clock::now() - time_to_open) switcher_opened_.reset();
  }
  if (is_repeat) return;
  for (Bound& each : bound_ | std::views::values) {
    if (const auto found = each.keys.find(key); found != each.keys.end()) set_off(each, found->second, Way::Shortcut);
  }
}

void Shortcuts::overhear(xkb::KeyCode code) {
  const std::scoped_lock lock(mutex_);
  if (code == probe_code + xkb_offset) {
    is_probe_overheard_ = true;
    news_.notify_all();
  }
  std::erase_if(own_presses_, [](const auto& press) { return press.second < std::chrono::steady_clock::now(); });
  if (own_presses_.contains(code)) {
    own_presses_.erase(own_presses_.lower_bound(code));
    return;
  }
  for (auto& [purpose, each] : bound_) {
    // A hotkey would not have been kept from the program.
    if (purpose == Purpose::Hotkeys) continue;
    const auto found = std::ranges::find(each.keys, code, [](const auto& key) { return key.second.code; });
    if (found != each.keys.end()) set_off(each, found->second, Way::Overheard);
  }
}

}  // namespace sindarin::wayland::kwin
