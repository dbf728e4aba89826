#pragma once

#include <QVariantMap>
#include <string>

namespace sindarin::studio {

// As QSettings reads it. QSettings cannot be left to write, since on a full disk it empties the file and reports
// nothing.
std::string to_ini_text(const QVariantMap& values);

}  // namespace sindarin::studio
