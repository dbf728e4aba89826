#pragma once

#include "desktop/view.hpp"
#include "desktop/win32/screen/gdi_screen.hpp"
#include "desktop/win32/windows/top_windows.hpp"

namespace sindarin::win32 {

class Win32View final : public DesktopView {
 public:
  Screen& screen() override { return screen_; }
  Windows& windows() override { return windows_; }
  void put_aside(WindowId window) override;
  void spread(WindowId window, const Region& region) override;
  std::optional<Key> key_of(const NativeKey& pressed) override;
  std::unique_ptr<Overlays> open_overlays() override;
  std::unique_ptr<Notifier> open_notifier() override;

 private:
  Stop never_;
  GdiScreen screen_;
  TopWindows windows_{never_};
};

}  // namespace sindarin::win32
