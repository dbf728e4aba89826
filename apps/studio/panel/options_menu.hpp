#pragma once

#include <QMenu>

#include "studio/kit/settings.hpp"

namespace sindarin::studio {

// The panel's own options, for the macro in that file. `program` is the one that opens panels.
QMenu* make_options_menu(QWidget& window, Settings& settings, const QString& file, const QString& program);

}  // namespace sindarin::studio
