#pragma once

#include <QCursor>

namespace sindarin::studio {

// Returns once the desktop has done all that Qt has asked of it. QGuiApplication::sync would also obey the next orders,
// in the middle of this one.
inline void let_desktop_catch_up() {
  QCursor::pos();
}

}  // namespace sindarin::studio
