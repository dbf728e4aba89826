#pragma once

#include <QWidget>

namespace sindarin::studio {

// Whether there is anything to install or to remove.
bool has_desktop_setup();
// What `sindarin setup` does, in dialogs: installs what the desktop lacks, or else offers to remove it. Throws a
// Failure.
void offer_desktop_setup(QWidget* parent);

}  // namespace sindarin::studio
