#pragma once

#include <atomic>
#include <optional>
#include <thread>

#include "desktop/x11/connection/connection.hpp"
#include "desktop/xkb/keymap.hpp"

namespace sindarin::wayland::kwin {

// Hears the keys that KWin passes to Xwayland, which no inhibitor can prevent. It keeps no record of any.
class XwaylandEar {
 public:
  // On its own thread.
  using OnPress = std::function<void(xkb::KeyCode)>;

  // It hears nothing if there is no Xwayland.
  explicit XwaylandEar(OnPress on_press);
  ~XwaylandEar();
  XwaylandEar(const XwaylandEar&) = delete;
  XwaylandEar& operator=(const XwaylandEar&) = delete;

  [[nodiscard]] bool is_listening() const { return is_listening_; }
  // It is listening, and some key has shown that it is KWin's Xwayland.
  [[nodiscard]] bool is_proven() const { return is_listening_ && has_heard_; }
  // As X11 programs see them.
  [[nodiscard]] xkb::Modifiers modifiers() const { return modifiers_; }

 private:
  void connect();
  void listen();

  OnPress on_press_;
  std::optional<x11::Connection> connection_;
  std::atomic<bool> is_listening_ = false;
  std::atomic<bool> has_heard_ = false;
  std::atomic<xkb::Modifiers> modifiers_ = 0;
  std::thread thread_;
};

// Which keys Xwayland gets while a native window has the focus, by the user's choice in "Legacy X11 App Support".
struct Eavesdropping {
  bool has_keys_that_type_nothing = false;
  bool has_combinations = false;  // With Ctrl, Alt or Meta.
  bool has_all = false;
};
Eavesdropping read_eavesdropping(bool is_kwin_6);

}  // namespace sindarin::wayland::kwin
