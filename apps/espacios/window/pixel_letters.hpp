// The characters of the cpc theme, of 8 by 8 dots.
#pragma once

#include <QPainter>
#include <map>

namespace sindarin::espacios {

// Each character's dots, joined into runs along its rows.
const std::map<char16_t, std::vector<QRect>>& pixel_letters();

// `size` is that of a dot.
void print_pixels(QPainter& painter, const QString& text, QPoint corner, QColor color, int size = 1);

}  // namespace sindarin::espacios
