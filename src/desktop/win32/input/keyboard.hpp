#pragma once

#include <map>
#include <set>

#include "desktop/input.hpp"
#include "desktop/win32/keys/caps_lock.hpp"
#include "desktop/win32/keys/layouts.hpp"
#include "desktop/win32/listening/hooks.hpp"
#include "desktop/win32/watchdog/watchdog.hpp"

namespace sindarin::win32 {

// The keyboard's half of Input, which has the contracts.
class Keyboard {
 public:
  Keyboard(Hooks& hooks, Watchdog& watchdog) : hooks_(hooks), watchdog_(watchdog) {}

  [[nodiscard]] bool press(Key key, const Gate& gate);
  void release(Key key);
  [[nodiscard]] bool holds(Key key) const;
  [[nodiscard]] std::size_t type(std::u32string_view text, std::size_t most, const Gate& gate);
  void end_typing();
  void set_aside(const Chord& modifiers);

 private:
  struct Batch {
    std::vector<INPUT> events;
    std::size_t characters = 0;
    bool has_packet = false;
    std::map<UINT, Stroke> tapped;
    std::map<UINT, Stroke> left_down;  // Since they were down before.

    void add_key(const Stroke& stroke);
    void add_packet(char32_t character);
  };

  [[nodiscard]] bool is_scripts(UINT code) const;
  [[nodiscard]] bool is_wanted(UINT code) const { return is_scripts(code) || hooks_.is_user_holding(code); }
  [[nodiscard]] bool may_send_packet() const { return steady_now() >= next_packet_; }
  Batch plan(std::u32string_view text);
  void send(const Batch& batch);
  void lift(UINT code);
  void give_back_modifiers();

  Hooks& hooks_;
  Watchdog& watchdog_;
  Layouts layouts_;
  CapsLockAccord caps_lock_;
  InputMethodPause input_method_{watchdog_.input_method(), [this] { watchdog_.nudge(); }};
  // Of all runs, one types at a time, or its Shift would change another's letters.
  Handle typing_turn_{CreateMutexW(nullptr, FALSE, L"Sindarin typing")};
  // The modifiers that each needed, and then itself.
  std::map<Key, std::vector<Stroke>> held_;
  std::set<UINT> lifted_;  // Modifiers that are up only for now.
  std::set<UINT> aside_;
  bool is_typing_ = false;
  Duration next_packet_{};
};

}  // namespace sindarin::win32
