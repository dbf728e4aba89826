#pragma once

#include <deque>
#include <memory>

#include "studio/face/label.hpp"

namespace sindarin::studio {

// Gives the desktop one a second at most, and none twice in a row within some seconds. One that the desktop does not
// take is shown as a label.
class Notifications {
 public:
  Notifications(std::string macro, Overlays& overlays, DesktopView& desktop)
      : macro_(std::move(macro)), overlays_(overlays), desktop_(desktop) {}

  void add(const std::string& text, Duration now);
  void drop_those_waiting() { waiting_.clear(); }
  // False once there is no more to do.
  bool keep_up(Duration now);

 private:
  std::string macro_;
  Overlays& overlays_;
  DesktopView& desktop_;
  std::unique_ptr<Notifier> notifier_;
  std::unique_ptr<Label> stand_in_;
  std::deque<std::string> waiting_;
  std::string last_;
  Duration last_shown_at_ = -forever;
};

}  // namespace sindarin::studio
