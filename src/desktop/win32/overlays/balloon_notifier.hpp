#pragma once

#include "desktop/overlays.hpp"
#include "system/win32/api.hpp"

#include <shellapi.h>

namespace sindarin::win32 {

// A notification belongs to an icon in the tray, and goes with it. So one is kept there for a while.
class BalloonNotifier final : public Notifier {
 public:
  BalloonNotifier() = default;
  ~BalloonNotifier() override;
  BalloonNotifier(const BalloonNotifier&) = delete;
  BalloonNotifier& operator=(const BalloonNotifier&) = delete;

  void show(const std::string& title, const std::string& text) override;
  State poll() override;

 private:
  void remove_icon();

  NOTIFYICONDATAW icon_{.cbSize = sizeof icon_};
  bool has_icon_ = false;
  bool is_refused_ = false;
  Duration shown_at_{};
};

}  // namespace sindarin::win32
