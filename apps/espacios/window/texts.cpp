#include "espacios/window/texts.hpp"

#include <QDate>

#include "espacios/window/messages.hpp"

namespace sindarin::espacios {

Message title_of(Rules rules) {
  if (rules == Rules::Suited) return msg::gaps_name_suited();
  if (rules == Rules::Fixed) return msg::gaps_name_fixed();
  return to_message(rules == Rules::Amstrad ? "Amstrad" : "Montana");
}

Message title_of(Grade grade) {
  return std::array{msg::gaps_easy, msg::gaps_medium, msg::gaps_hard}.at(static_cast<std::size_t>(grade))();
}

std::string as_clock(std::int64_t seconds) {
  const auto two_digits = [](std::int64_t count) { return std::to_string(100 + (count % 60)).substr(1); };
  const std::int64_t minutes = seconds / 60;
  return (minutes < 60 ? std::to_string(minutes) : std::to_string(minutes / 60) + ":" + two_digits(minutes)) + ":" +
         two_digits(seconds);
}

Day today() {
  return std::max<Day>(QDate(1970, 1, 1).daysTo(QDate::currentDate()), 0);
}

}  // namespace sindarin::espacios
