#pragma once

#include <linux/input-event-codes.h>

#include <atomic>

#include "desktop/wayland/kwin/fake_input.hpp"
#include "desktop/wayland/kwin/global_shortcuts.hpp"
#include "desktop/wayland/kwin/keyboard_state.hpp"
#include "desktop/wayland/kwin/xwayland_ear.hpp"

namespace sindarin::wayland::kwin {

// Hardly any keyboard has it, and programs do nothing with it.
inline constexpr std::uint32_t probe_code = KEY_SHOP;

// They are KDE's global shortcuts. Where those miss the stop key or the pause key, it may be overheard in Xwayland.
class Shortcuts final : public ShortcutPort {
 public:
  // What decides where a key goes.
  struct Situation {
    bool is_inhibited = false;
    bool is_x11_in_front = false;
  };
  using Date = std::chrono::system_clock::time_point;

  Shortcuts(GlobalShortcuts& global, KeyboardState& keyboard, bool is_kwin_6);
  ~Shortcuts() override { global_.stop_listening(); }
  Shortcuts(const Shortcuts&) = delete;
  Shortcuts& operator=(const Shortcuts&) = delete;

  void bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) override;
  bool is_stop_always_heard() override;
  bool is_taken(const Shortcut& shortcut) override;

  // Those of this run's that the key could set off.
  QtKeys keys_on(xkb::KeyCode code);
  bool is_for_stopping(const QtKeys& keys);
  // The run is about to press it, which is not to count if it is overheard.
  void discount(xkb::KeyCode code);
  // Makes the probe key a shortcut under any modifiers.
  void bind_probe();

  // The rest are for any thread.
  [[nodiscard]] const XwaylandEar& ear() const { return ear_; }
  // It takes for granted that the ear works, if told to.
  bool hears_stop_under(xkb::Modifiers modifiers, Situation situation, bool trusts_ear = false);
  // The modifiers under which KWin took the probe key that `press` sends for a shortcut, if it did.
  std::optional<xkb::Modifiers> probe(const std::function<void()>& press);
  bool is_probe_overheard_within(std::chrono::milliseconds time);
  // When the user opened the window switcher, unless a probe has been heard since.
  std::optional<Date> switcher_opened();

 private:
  using Time = std::chrono::steady_clock::time_point;
  enum class Way : std::uint8_t { Shortcut, Overheard };
  struct Bound {
    std::multimap<QtKey, Shortcut> keys;
    Handler handler;
    Way last_way = Way::Shortcut;
    Time last_time;
  };
  // Of the stop key, under some modifiers.
  struct Fate {
    bool is_ours = true;
    bool is_anothers = false;
    bool types_nothing = true;
  };

  QtKeys keys_for(const Shortcut& shortcut, xkb::Modifiers modifiers, Purpose purpose);
  QtKeys hold_all();
  void note_fates(const std::vector<Shortcut>& stop_keys, const QtKeys& refused);
  void hear(QtKey key, bool is_down);
  void overhear(xkb::KeyCode code);
  void set_off(Bound& bound, const Shortcut& shortcut, Way way) const;

  GlobalShortcuts& global_;
  KeyboardState& keyboard_;
  bool is_kwin_6_;
  Eavesdropping eavesdropping_;
  QtKeys probes_;
  std::mutex mutex_;
  std::condition_variable news_;
  std::map<Purpose, Bound> bound_;
  std::map<xkb::Modifiers, Fate> fates_;
  std::multimap<xkb::KeyCode, Time> own_presses_;  // With when each is no longer expected.
  QtKey down_ = 0;
  std::atomic<QtKey> probe_heard_ = 0;
  std::atomic<bool> is_probe_overheard_ = false;
  std::optional<Date> switcher_opened_;
  XwaylandEar ear_{[this](xkb::KeyCode code) { overhear(code); }};
};

}  // namespace sindarin::wayland::kwin
