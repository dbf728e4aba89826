#pragma once

#include <set>
#include <span>

#include "desktop/wayland/wire/display.hpp"

namespace sindarin::wayland::kwin {

// The kernel's codes, of keys and buttons alike.
using Codes = std::set<std::uint32_t>;
inline constexpr std::uint32_t xkb_offset = 8;

// Or a later one. It is false for a program that has not been granted input.
bool offers_kwin_6(wire::Display& display);

// A keyboard and a mouse in one. Each call returns once KWin has dealt with it, or there is no time left to wait.
class FakeInput {
 public:
  struct Change {
    std::uint32_t code;
    bool is_down;
  };
  // It is told what may be down, before a press and after a release.
  using Witness = std::function<void(const Codes&)>;

  FakeInput(wire::Display& display, Witness witness);

  void change(std::span<const Change> changes);
  void release(const Codes& codes);
  // Any of the protocol's requests that leaves nothing down.
  void request(std::string_view name, wire::Arguments arguments);
  [[nodiscard]] const Codes& held() const { return held_; }
  // False while KWin may not have had a release.
  [[nodiscard]] bool is_all_up() const { return maybe_down_.empty(); }

  // From then on KWin heeds a release only from the device that pressed, and a modifier alone can be a shortcut.
  [[nodiscard]] bool is_kwin_6() const { return is_kwin_6_; }

  // For any thread, and for a key that no witness needs to know of.
  void tap(std::uint32_t code);
  // For any thread.
  void catch_up() { display_.sync(); }

 private:
  void tell_witness(const Codes& codes);

  wire::Display& display_;
  Witness witness_;
  wire::Proxy device_;
  bool is_kwin_6_;
  Codes held_;
  Codes maybe_down_;
};

}  // namespace sindarin::wayland::kwin
