#pragma once

#include <QColor>
#include <QFont>

#include "studio/kit/settings.hpp"

namespace sindarin::studio {

void apply_theme(Palette theme);

enum class Hue : std::uint8_t { Red, Amber, Green, Teal, Blue, Violet, Grey };
// As text on the palette in use, light or dark.
QColor ink(Hue hue);
// As a background for ordinary text.
QColor tint(Hue hue);

QFont code_font();

}  // namespace sindarin::studio
