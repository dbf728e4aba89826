#pragma once

#include <QTextCursor>

namespace sindarin::studio {

// Each line of the selection, as one undoable edit.
void shift_lines(const QTextCursor& selection, bool inwards);

}  // namespace sindarin::studio
