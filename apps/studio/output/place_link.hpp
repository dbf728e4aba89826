#pragma once

#include <QVariant>
#include <functional>

#include "base/diagnostics/source.hpp"

namespace sindarin::studio {

using PlaceHandler = std::function<void(const Place&)>;

// A place in a script, as a row or a line of text carries it.
QVariant link_to(const Place& place);
// False for an empty value, and for a place with no line.
bool leads_somewhere(const QVariant& link);
void follow_link(const QVariant& link, const PlaceHandler& go_to);

}  // namespace sindarin::studio
