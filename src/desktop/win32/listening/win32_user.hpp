#pragma once

#include <deque>
#include <mutex>

#include "desktop/driver.hpp"
#include "desktop/user.hpp"
#include "desktop/win32/listening/stop_key.hpp"
#include "system/stop.hpp"

namespace sindarin::win32 {

// The stop key works from the moment this exists.
class Win32User final : public User, public StopListener {
 public:
  Win32User(Key stop_key, Stop& stop);

  Point pointer() override;
  bool is_pressing(Key key) override;
  void add_hotkey(const Hotkey& hotkey) override;
  std::optional<std::size_t> take_hotkey() override;
  void enable_hotkeys(bool enabled) override;

  [[nodiscard]] Hooks& hooks() { return hooks_; }

 private:
  using Codes = std::vector<UINT>;  // Any of them will do.
  struct Binding {
    Codes trigger;
    std::vector<Codes> modifiers;
    bool is_button = false;
    Handle claim;

    [[nodiscard]] bool is_set_off_by(UINT code, const Hooks& hooks) const;
  };

  bool hear(const Hooks::Heard& heard, const Hooks& hooks);

  StopKey stop_key_;
  Stop& stop_;
  std::mutex mutex_;
  std::vector<Binding> bindings_;
  std::deque<std::size_t> presses_;
  bool are_hotkeys_on_ = true;
  Hooks hooks_;  // Last, since its thread uses the rest.
};

}  // namespace sindarin::win32
