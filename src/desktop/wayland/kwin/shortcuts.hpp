#pragma once

#include <linux/input-event-codes.h>

#include <atomic>

#include "desktop/wayland/kwin/global_shortcuts.hpp"
#include "desktop/wayland/kwin/keyboard_state.hpp"

namespace sindarin::wayland::kwin {

// Hardly any keyboard has it, and programs do nothing with it.
inline constexpr std::uint32_t probe_code = KEY_SHOP;

class Shortcuts final : public ShortcutPort {
 public:
  Shortcuts(GlobalShortcuts& global, KeyboardState& keyboard);
  ~Shortcuts() override { global_.stop_listening(); }
  Shortcuts(const Shortcuts&) = delete;
  Shortcuts& operator=(const Shortcuts&) = delete;

  void bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) override;
  bool is_taken(const Shortcut& shortcut) override;

  // Those of this run's that the key could set off.
  QtKeys keys_on(xkb::KeyCode code);
  bool is_for_stopping(const QtKeys& keys);
  // Makes the probe key a shortcut under any modifiers.
  void bind_probe();

  // These two are for any thread.
  bool hears_stop_under(xkb::Modifiers modifiers);
  // The modifiers under which KWin took the probe key that `press` sends for a shortcut, if it did.
  std::optional<xkb::Modifiers> probe(const std::function<void()>& press);

 private:
  struct Bound {
    std::multimap<QtKey, Shortcut> keys;
    Handler handler;
  };

  QtKeys keys_for(const Shortcut& shortcut, xkb::Modifiers modifiers, Purpose purpose);
  QtKeys hold_all();
  void hear(QtKey key, bool is_down);

  GlobalShortcuts& global_;
  KeyboardState& keyboard_;
  QtKeys probes_;
  std::mutex mutex_;
  std::map<Purpose, Bound> bound_;
  std::set<xkb::Modifiers> hearing_stop_;
  QtKey down_ = 0;
  std::atomic<QtKey> probe_heard_ = 0;
};

}  // namespace sindarin::wayland::kwin
