#pragma once

#include <mutex>
#include <optional>

#include "desktop/filter/key_filter.hpp"
#include "desktop/wayland/parts/session.hpp"

namespace sindarin::wayland {

// A compositor tells of no key but the shortcuts that it has been given. So a hotkey is one for as long as its rule
// applies, and the filter hears each press of it as a whole chord, on the run's own thread.
class ShortcutUser final : public User, private KeySource {
 public:
  ShortcutUser(Session& session, Windows& windows) : session_(session), windows_(windows) {}

  Point pointer() override;
  bool is_pressing(Key key) override;
  bool tells_of(Key key) override { return look_at(key).has_value(); }
  void use_filter(const std::function<void(KeyFilter&)>& use) override;
  [[nodiscard]] bool is_listening() const override { return filter_.has_value(); }

 private:
  // Shared with the port's thread.
  struct Presses {
    std::mutex mutex;
    std::vector<Shortcut> unheard;
  };

  std::optional<Spelling> spell(Key key) override;
  std::optional<Spelling> spell_stand_in(Key key) override;
  Nature nature_of(KeyId key) override;
  Typed typed_by(KeyId /*key*/, const KeyIds& /*modifiers*/) override { return {}; }
  Duration repeat_delay() override { return forever; }
  Duration now() override;
  // The compositor then sets off no shortcut.
  bool is_screen_locked() override { return false; }
  WindowId focus() override { return 0; }
  Windows& windows() override { return windows_; }
  void claim(const Rule& rule, const Binding& binding) override;

  std::optional<bool> look_at(Key key);
  [[nodiscard]] const xkb::Keymap& keymap() const { return keymap_->layout().keymap(); }
  [[nodiscard]] Shortcut shortcut_of(const Binding& binding, KeyId trigger) const;
  void hear(KeyFilter& filter, const Shortcut& pressed);
  void bind_what_applies(RuleBook& book);

  Session& session_;
  Windows& windows_;
  std::shared_ptr<xkb::CompiledKeymap> keymap_;
  std::optional<KeyFilter> filter_;
  std::map<Shortcut, RuleId> known_;  // All that were ever bound, since a press may come just after.
  std::vector<Shortcut> bound_;
  std::shared_ptr<Presses> presses_ = std::make_shared<Presses>();
};

}  // namespace sindarin::wayland
