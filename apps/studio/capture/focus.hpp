#pragma once

#include <QWidget>

#include "studio/capture/users_desktop.hpp"

namespace sindarin::studio {

// Asks for the keys for one of the Studio's windows. This is in place of QWidget::activateWindow, after which Qt shows
// a cursor at once, while what is typed still goes to the game. A failure is shown.
void bring_to_front(QWidget& window, UsersDesktop& desktop);

}  // namespace sindarin::studio
