#pragma once

#include <QString>

#include "espacios/grade.hpp"
#include "espacios/rules.hpp"
#include "system/terminal.hpp"

namespace sindarin::espacios {

inline QString shown(const Message& message) {
  return QString::fromStdString(message.in(system::users_language()));
}

Message title_of(Rules rules);
Message title_of(Grade grade);
// "3:07", "1:03:07"
std::string as_clock(std::int64_t seconds);
// By this computer's calendar.
Day today();

}  // namespace sindarin::espacios
