#pragma once

#include "desktop/wayland/ports/bursts.hpp"
#include "desktop/wayland/ports/compositor.hpp"
#include "desktop/wayland/sway/user_keymap.hpp"
#include "desktop/wayland/sway/virtual_keyboard.hpp"
#include "desktop/wayland/sway/x11_keys.hpp"
#include "desktop/wayland/xwayland/late_readers.hpp"

namespace sindarin::wayland::sway {

class Keys final : public KeyPort {
 public:
  Keys(wire::Display& display, UserKeymap& users, Bindings& bindings, WindowPort& windows, Changes& changes)
      : display_(display), users_(users), bindings_(bindings), windows_(windows), changes_(changes) {}

  State state() override;
  std::size_t send(std::span<const Keystroke> strokes, const Demands& demands) override;
  void send_anyway(const Keystroke& stroke) override;
  bool bind(const xkb::Spares& spares) override;
  bool has_text_arrived() override;
  std::optional<xkb::Modifiers> users_modifiers() override { return std::nullopt; }

  // At the end of the run. False if there was no keyboard to take away.
  bool unplug();

 private:
  void plug_in();
  void bring_up_to_date();
  bool is_users_modifier_in_the_way(xkb::Modifiers unwanted);
  std::optional<WindowId> x11_receiver();
  [[nodiscard]] bool has_spare_key(std::span<const Keystroke> strokes) const;
  bool has_user_paused();

  wire::Display& display_;
  UserKeymap& users_;
  Bindings& bindings_;
  WindowPort& windows_;
  Changes& changes_;
  std::shared_ptr<xkb::CompiledKeymap> keymap_;
  xkb::Spares spares_;
  std::uint8_t users_group_ = 0;
  std::optional<VirtualKeyboard> device_;
  std::optional<std::uint64_t> keymap_sent_at_;
  std::optional<std::uint8_t> group_sent_;
  LateReaders late_readers_;
  UserKeymap::Time return_seen_;
  UserKeymap::Time quiet_at_;
  std::optional<UserKeymap::Time> unread_at_;  // When an X11 program was last known to have spare keys of text to read.
  X11Keys x11_keys_;
  Bursts bursts_;
};

}  // namespace sindarin::wayland::sway
