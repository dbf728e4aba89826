#pragma once

#include <QPointer>
#include <QWidget>
#include <vector>

#include "studio/capture/users_desktop.hpp"

namespace sindarin::studio {

// The modal dialog that has the keys, or else that widget.
QWidget& window_on_top(QWidget& otherwise);
bool is_own_window(WindowId window);
// On the screen, with their frames. Throws a Failure if there is no desktop.
std::vector<Region> areas_of_own_windows(UsersDesktop& desktop);

// A window and its open dialogs while they are out of the way. None is hidden, which would end a dialog's `exec`.
class OwnWindows {
 public:
  // Puts them aside. Throws a Failure if there is no desktop.
  OwnWindows(QWidget& main, UsersDesktop& desktop);

  // False if they have had to be put aside again.
  bool keep_aside();
  // False if the one that was on top has closed meanwhile.
  bool bring_back();

 private:
  UsersDesktop* desktop_;
  std::vector<QPointer<QWidget>> windows_;  // From the bottom up.
  std::vector<QPointer<QWidget>> curtains_;
  QPointer<QWidget> top_;
};

}  // namespace sindarin::studio
