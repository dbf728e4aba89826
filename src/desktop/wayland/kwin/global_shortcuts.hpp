#pragma once

#include "desktop/wayland/kwin/claims.hpp"
#include "desktop/wayland/kwin/kwin_bus.hpp"

namespace sindarin::wayland::kwin {

// kglobalaccel gives a key to one action only, but tells everyone when it is pressed. So all macros share one action
// for each key, which is there while any of them claims it.
class GlobalShortcuts {
 public:
  // It is called as a KwinBus::Listener is, for any macro's keys.
  using OnKey = std::function<void(QtKey key, bool is_down)>;
  enum class Ending : std::uint8_t { Orderly, Abrupt };

  GlobalShortcuts(KwinBus& bus, Claims claims) : bus_(bus), claims_(std::move(claims)) {}

  [[nodiscard]] const Claims& claims() const { return claims_; }
  // The second is called likewise, when the user opens the window switcher.
  void listen(const OnKey& on_key, const std::function<void()>& on_switcher);
  void stop_listening();
  // Returns once every press so far has been passed on. From any thread.
  void catch_up();

  // In place of those that it holds. Gives those that belong to something else, which keeps them.
  QtKeys hold(const QtKeys& wanted);
  bool is_taken(QtKey key);
  // Programs get those keys while it sends.
  void let_through(const QtKeys& keys, const std::function<void()>& send);
  // No program gets the presses of the keys that `send` is given, which are those that no shortcut has.
  void swallow(const QtKeys& keys, const std::function<void(const QtKeys&)>& send);
  // No other macro swallows keys while it sends.
  void in_turn(const std::function<void()>& send) {
    const Claims::Turn turn(claims_, bus_.patience());
    send();
  }
  // Lets go of all, and removes whatever no other macro claims.
  void leave(Ending ending);

 private:
  Ticket put_in_force(QtKey key);
  Ticket unregister(QtKey key);

  KwinBus& bus_;
  Claims claims_;
  QtKeys held_;
};

}  // namespace sindarin::wayland::kwin
