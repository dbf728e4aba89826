#pragma once

#include <mutex>

#include "desktop/wayland/gnome/gnome_windows.hpp"
#include "desktop/wayland/ports/input_ports.hpp"
#include "desktop/wayland/xwayland/late_readers.hpp"

namespace sindarin::wayland::gnome {

// All keyboards share one state on GNOME, so the user's locks and modifiers bear on the script's keys.
class GnomeKeys final : public KeyPort {
 public:
  GnomeKeys(ExtensionLink& link, GnomeWindows& windows) : link_(link), windows_(windows) {}

  State state() override;
  std::size_t send(std::span<const Keystroke> strokes, const Demands& demands) override;
  void send_anyway(const Keystroke& stroke) override;
  void tap_as_user(xkb::KeyCode code) override { link_.ask({{"do", "tapAsUser"}, {"code", code}}); }
  bool bind(const xkb::Spares& spares) override;
  bool has_text_arrived() override { return late_readers_.have_caught_up(); }
  std::optional<xkb::Modifiers> users_modifiers() override { return state().in_the_way; }

 private:
  [[nodiscard]] xkb::Modifiers modifiers_of(const xkb::KeyCodes& codes) const;
  void note_sent(const Keystroke& stroke);

  ExtensionLink& link_;
  GnomeWindows& windows_;
  xkb::CompiledKeymap::Names names_;
  State state_;
  std::int64_t edition_ = 0;
  xkb::KeyCodes down_;
  LateReaders late_readers_;
};

class GnomePointer final : public PointerPort {
 public:
  GnomePointer(ExtensionLink& link, GnomeWindows& windows) : link_(link), windows_(windows) {}

  Spot position() override;
  void move_to(Spot spot) override { send({{"at", {spot.x, spot.y}}}); }
  void move_by(Point step) override { send({{"by", {step.x, step.y}}}); }
  void set_button(Button button, bool is_down, std::optional<Spot> at) override;
  void scroll(Direction direction) override { send({{"scroll", direction}}); }
  std::optional<bool> is_held_by_user(Button button) override;

 private:
  void send(Json order);

  ExtensionLink& link_;
  GnomeWindows& windows_;
};

class GnomeShortcuts final : public ShortcutPort {
 public:
  explicit GnomeShortcuts(ExtensionLink& link) : link_(link) {}

  void bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) override;
  bool is_taken(const Shortcut& shortcut) override;
  // On the link's thread.
  void hear(const Json& event);

 private:
  ExtensionLink& link_;
  std::mutex mutex_;
  std::map<std::string, std::pair<std::vector<Shortcut>, Handler>> by_purpose_;
};

}  // namespace sindarin::wayland::gnome
