#include "desktop/wayland/parts/shortcut_user.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/wayland/parts/messages.hpp"

namespace sindarin::wayland {
namespace {

// No keycode is as high. Whatever is spelt so is refused when it is claimed.
constexpr KeyId unheard_key = 256;

}  // namespace

Point ShortcutUser::pointer() {
  Compositor& compositor = session_.compositor();
  return compositor.monitors().to_point(compositor.pointer().position());
}

std::optional<bool> ShortcutUser::look_at(Key key) {
  Compositor& compositor = session_.compositor();
  if (key >= Key::MouseLeft && key <= Key::MouseMiddle)
    return compositor.pointer().is_held_by_user(static_cast<Button>(steps_between(Key::MouseLeft, key)));
  if (!is_modifier(key) || either_side(key) != key) return std::nullopt;
  const std::optional<xkb::Modifiers> held = compositor.keys().users_modifiers();
  if (!held) return std::nullopt;
  const std::shared_ptr<xkb::CompiledKeymap> keymap = compositor.keys().state().keymap;
  return (*held & keymap->layout().keymap().modifiers_held_by(xkb::modifier_codes(keymap->layout(), key))) != 0;
}

bool ShortcutUser::is_pressing(Key key) {
  if (const std::optional<bool> is_down = look_at(key)) return *is_down;
  throw Failure(msg::wayland_hides_key(in_quotes(key_name(key))), way_round());
}

std::optional<Spelling> ShortcutUser::spell(Key key) {
  return is_on_mouse(key) ? Spelling{.keys = {unheard_key}} : xkb::spell_on(keymap_->layout(), key);
}

std::optional<Spelling> ShortcutUser::spell_stand_in(Key /*key*/) {
  return Spelling{.keys = {unheard_key}};
}

KeySource::Nature ShortcutUser::nature_of(KeyId key) {
  return keymap().meaning(static_cast<xkb::KeyCode>(key), {}).held != 0 ? Nature::Modifier : Nature::Key;
}

Duration ShortcutUser::now() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

Shortcut ShortcutUser::shortcut_of(const Binding& binding, KeyId trigger) const {
  xkb::KeyCodes modifiers;
  for (const Spelling::Choice& choice : binding.modifiers) modifiers.set(choice.front());
  const auto code = static_cast<xkb::KeyCode>(trigger);
  return {
      .code = code, .keysym = keymap().meaning(code, {}).keysym, .modifiers = keymap().modifiers_held_by(modifiers)};
}

void ShortcutUser::claim(const Rule& rule, const Binding& binding) {
  if (rule.kind == Rule::Kind::Text) throw Failure(msg::wayland_hides_typing(), way_round());
  if (rule.kind != Rule::Kind::Press) throw Failure(msg::wayland_hides_releases(), way_round());
  const Hotkey& keys = rule.keys;
  const bool names_a_side = std::ranges::any_of(keys.modifiers.keys(), [](Key key) { return either_side(key) != key; });
  if (keys.lead || names_a_side || is_on_mouse(keys.trigger) || is_modifier(keys.trigger) || !rule.keeps(keys.trigger))
    throw Failure(msg::wayland_lacks_hotkey(to_text(keys.keys())), way_round());
  for (const KeyId trigger : binding.triggers) {
    if (session_.compositor().shortcuts().is_taken(shortcut_of(binding, trigger)))
      throw Failure(msg::hotkey_taken(to_text(keys.keys())), msg::choose_another_hotkey());
  }
}

void ShortcutUser::hear(KeyFilter& filter, const Shortcut& pressed) {
  const auto known = known_.find(pressed);
  if (known == known_.end()) return;
  std::vector<KeyId> chord;
  for (const Spelling::Choice& choice : filter.book()[known->second].binding.modifiers) chord.push_back(choice.front());
  chord.push_back(pressed.code);
  for (const KeyId key : chord) filter.hear({.key = key, .is_down = true});
  for (const KeyId key : chord | std::views::reverse) filter.hear({.key = key});
}

void ShortcutUser::bind_what_applies(RuleBook& book) {
  std::set<Shortcut> wanted;
  for (const RuleId rule : book.key_rules()) {
    if (!filter_->is_enabled() || !book.applies(rule)) continue;
    for (const KeyId trigger : book[rule].binding.triggers) {
      const Shortcut shortcut = shortcut_of(book[rule].binding, trigger);
      wanted.insert(shortcut);
      known_[shortcut] = rule;
    }
  }
  if (std::ranges::equal(wanted, bound_)) return;
  bound_.assign(wanted.begin(), wanted.end());
  const auto on_press = [presses = presses_, &news = session_.stop()](const Shortcut& pressed) {
    const std::scoped_lock lock(presses->mutex);
    presses->unheard.push_back(pressed);
    news.ring();
  };
  session_.compositor().shortcuts().bind(ShortcutPort::Purpose::Hotkeys, bound_, on_press);
}

void ShortcutUser::use_filter(const std::function<void(KeyFilter&)>& use) {
  if (!filter_) {
    keymap_ = session_.compositor().keys().state().keymap;
    filter_.emplace(static_cast<KeySource&>(*this), session_.stop_key());
  }
  std::vector<Shortcut> presses;
  {
    const std::scoped_lock lock(presses_->mutex);
    presses.swap(presses_->unheard);
  }
  for (const Shortcut& pressed : presses) hear(*filter_, pressed);
  FirstFailure failure;
  failure.attempt([&] { use(*filter_); });
  // Programs have had the modifiers already.
  filter_->outlet().take_deliveries();
  bind_what_applies(filter_->book());
  if (filter_->has_firings()) session_.stop().ring();
  failure.rethrow();
}

}  // namespace sindarin::wayland
