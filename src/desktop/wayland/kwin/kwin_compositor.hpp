#pragma once

#include "desktop/wayland/bell/bell.hpp"
#include "desktop/wayland/data_control/clipboard.hpp"
#include "desktop/wayland/kwin/keys.hpp"
#include "desktop/wayland/kwin/pointer.hpp"
#include "desktop/wayland/kwin/screenshots.hpp"
#include "desktop/wayland/kwin/script_windows.hpp"
#include "desktop/wayland/kwin/watchdog.hpp"
#include "desktop/wayland/wire/outputs.hpp"

namespace sindarin::wayland::kwin {

class KwinCompositor final : public Compositor {
 public:
  // Throws NotSetUp.
  explicit KwinCompositor(Stop& stop);
  ~KwinCompositor() override;
  KwinCompositor(const KwinCompositor&) = delete;
  KwinCompositor& operator=(const KwinCompositor&) = delete;

  const MonitorMap& monitors() override;
  KeyPort& keys() override { return keys_; }
  PointerPort& pointer() override { return pointer_; }
  ShortcutPort& shortcuts() override { return shortcuts_; }
  ScreenPort& screen() override { return screen_ ? *screen_ : screen_.emplace(bus_, monitors()); }
  WindowPort& windows() override { return windows_; }
  ClipboardPort& clipboard() override {
    return clipboard_ ? *clipboard_ : clipboard_.emplace(display_, keyboard_.seat());
  }
  void beep() override { bell_.ring(); }

 private:
  void clear_up();

  Bell bell_;
  wire::Patience patience_;
  wire::Display display_{patience_};
  FakeInput input_;
  KwinBus bus_{patience_};
  KeyboardState keyboard_{display_, bus_};
  GlobalShortcuts global_{bus_, Claims()};
  Script script_{bus_};
  Watchdog watchdog_{global_.claims().descriptor(), script_.name()};
  Shortcuts shortcuts_{global_, keyboard_, input_.is_kwin_6()};
  Hearing hearing_{input_, keyboard_, shortcuts_, script_, patience_.stop()};
  Keys keys_{keyboard_, input_, global_, shortcuts_, hearing_};
  Pointer pointer_{input_, hearing_, script_, [this]() -> const MonitorMap& { return monitors(); }};
  ScriptWindows windows_{script_, [this]() -> const MonitorMap& { return monitors(); }};
  // These are made when the script first needs them.
  std::optional<wire::Outputs> outputs_;
  std::optional<MonitorMap> monitors_;
  std::optional<Screenshots> screen_;
  std::optional<data_control::DataControlClipboard> clipboard_;
};

}  // namespace sindarin::wayland::kwin
