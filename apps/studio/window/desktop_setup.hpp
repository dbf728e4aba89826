#pragma once

#include <QWidget>

namespace sindarin::studio {

// What `sindarin setup` does, in dialogs: installs what the desktop lacks, or else offers to remove it. Throws a
// Failure.
void offer_desktop_setup(QWidget* parent);

}  // namespace sindarin::studio
