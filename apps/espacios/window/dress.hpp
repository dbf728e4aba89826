// Gives menus, buttons and dialogs the look of a theme.
#pragma once

#include <QDialog>

#include "espacios/window/pixel_font.hpp"
#include "espacios/window/theme.hpp"

namespace sindarin::espacios {

void dress_window(QWidget& window, const Theme& theme, Pitch pitch);
// Once it has all its parts. Its colours come from its window.
void dress_dialog(QDialog& dialog, const Theme& theme);

}  // namespace sindarin::espacios
