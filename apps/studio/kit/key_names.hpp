#pragma once

#include "base/values/chord.hpp"

namespace sindarin::studio {

// As it is printed on a keyboard, and not as a script writes it: "Page Up", "Ctrl + F1".
Message readable_name(Key key);
Message readable_name(const Chord& chord);

}  // namespace sindarin::studio
