#pragma once

#include <QFont>

namespace sindarin::espacios {

// The pixel letters as a font, so that Qt's own menus and dialogs can use them. They are 16 pixels high, and 16 or 8
// wide, as in the Amstrad's modes of 40 and 80 columns.
enum class Pitch : std::uint8_t { Narrow, Wide };
QFont pixel_font(Pitch pitch);

}  // namespace sindarin::espacios
