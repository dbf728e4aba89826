// How a box is shown wherever it is listed.
#pragma once

#include <QIcon>

#include "studio/kit/theme.hpp"
#include "wired/format/boxes.hpp"

namespace sindarin::studio {

Hue hue_of_box(wired::BoxKind kind);
QIcon icon_of_box(wired::BoxKind kind);
// "Effect: Teleport"
Message title_of(const wired::BoxType& type);

}  // namespace sindarin::studio
