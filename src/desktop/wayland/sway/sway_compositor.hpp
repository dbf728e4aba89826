#pragma once

#include "desktop/wayland/bell/bell.hpp"
#include "desktop/wayland/data_control/clipboard.hpp"
#include "desktop/wayland/sway/keys.hpp"
#include "desktop/wayland/sway/pointer.hpp"
#include "desktop/wayland/sway/pointer_eraser.hpp"
#include "desktop/wayland/sway/shortcuts.hpp"
#include "desktop/wayland/sway/tree_windows.hpp"

namespace sindarin::wayland::sway {

class SwayCompositor final : public Compositor {
 public:
  SwayCompositor(const std::string& socket, Stop& stop);
  ~SwayCompositor() override;
  SwayCompositor(const SwayCompositor&) = delete;
  SwayCompositor& operator=(const SwayCompositor&) = delete;

  const MonitorMap& monitors() override;
  KeyPort& keys() override { return keys_; }
  PointerPort& pointer() override;
  ShortcutPort& shortcuts() override { return shortcuts_; }
  ScreenPort& screen() override;
  WindowPort& windows() override { return windows_; }
  ClipboardPort& clipboard() override;
  void beep() override { bell_.ring(); }

 private:
  const wire::Outputs& outputs();
  void clear_up();

  Bell bell_;
  wire::Patience patience_;
  wire::Display display_{patience_};
  Ipc ipc_;
  Changes changes_;
  UserKeymap users_keymap_{display_, ipc_, changes_};
  Bindings bindings_;
  Shortcuts shortcuts_{bindings_};
  TreeWindows windows_;
  Keys keys_{display_, users_keymap_, bindings_, windows_, changes_};
  Watchdog watchdog_{bindings_.ledger().descriptor()};
  std::optional<EventListener> listener_;
  // These are made when the script first needs them.
  std::optional<wire::Outputs> outputs_;
  std::optional<MonitorMap> monitors_;
  std::optional<Pointer> pointer_;
  std::optional<PointerEraser> screen_;
  std::optional<data_control::DataControlClipboard> clipboard_;
};

}  // namespace sindarin::wayland::sway
