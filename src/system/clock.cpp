#include "system/clock.hpp"

#include <algorithm>
#include <ctime>

namespace sindarin {

LocalTime local_time_now() {
  const std::time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
  const std::tm fields = *std::localtime(&now);
  const int second = std::min(fields.tm_sec, 59);
  return time_of({fields.tm_year + 1900, fields.tm_mon + 1, fields.tm_mday, fields.tm_hour, fields.tm_min, second})
      .value_or(LocalTime{});
}

}  // namespace sindarin
