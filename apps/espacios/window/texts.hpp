#pragma once

#include <QString>

namespace sindarin::espacios {

inline QString shown(const Message& message) {
  return QString::fromStdString(message.in(language_of_environment()));
}

}  // namespace sindarin::espacios
