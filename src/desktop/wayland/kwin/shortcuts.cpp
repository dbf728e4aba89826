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

Shortcuts::Shortcuts(GlobalShortcuts& global, KeyboardState& keyboard) : global_(global), keyboard_(keyboard) {
  try {
    global_.listen([this](QtKey key, bool is_down) { hear(key, is_down); });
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
    // Modifiers alone stand for every key that Qt has no name for, which is a price worth paying only for a stop.
    const bool is_nameless = (key & ~qt_modifier_bits) == 0;
    if (key == 0 || (is_nameless && purpose != Purpose::Stop)) return {};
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
  const auto is_heard = [&](const Shortcut& shortcut, xkb::Modifiers modifiers) {
    const QtKeys keys = keys_for(shortcut, modifiers, purpose);
    return !keys.empty() && !shares_a_key(keys, refused);
  };
  for (const Shortcut& shortcut : shortcuts) {
    if (!is_heard(shortcut, shortcut.modifiers.value_or(0))) refuse_shortcut(purpose, shortcut);
  }
  if (purpose != Purpose::Stop) return;
  std::set<xkb::Modifiers> hearing;
  for (const xkb::Modifiers modifiers : every_combination()) {
    if (std::ranges::all_of(shortcuts, [&](const Shortcut& each) { return is_heard(each, modifiers); }))
      hearing.insert(modifiers);
  }
  const std::scoped_lock lock(mutex_);
  hearing_stop_ = std::move(hearing);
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

bool Shortcuts::hears_stop_under(xkb::Modifiers modifiers) {
  const std::scoped_lock lock(mutex_);
  return hearing_stop_.contains(modifiers_of(to_qt_modifiers(modifiers)));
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
  press();
  global_.catch_up();
  const QtKey heard = probe_heard_;
  return heard != 0 ? std::optional(modifiers_of(heard)) : std::nullopt;
}

void Shortcuts::hear(QtKey key, bool is_down) {
  const std::scoped_lock lock(mutex_);
  const bool is_repeat = std::exchange(down_, is_down ? key : 0) == key;
  if (!is_down) return;
  if ((key & ~qt_modifier_bits) == probe_key) probe_heard_ = key;
  if (is_repeat) return;
  for (const Bound& each : bound_ | std::views::values) {
    if (const auto found = each.keys.find(key); found != each.keys.end()) each.handler(found->second);
  }
}

}  // namespace sindarin::wayland::kwin
