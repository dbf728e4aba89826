#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "language/builtins/date_pattern.hpp"
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"

namespace sindarin {
namespace {

using MaybeNumber = std::optional<std::int64_t>;

LocalTime make_moment(std::int64_t year, std::int64_t month, std::int64_t day, MaybeNumber hour, MaybeNumber minute,
                      MaybeNumber second) {
  return existing_time({year, month, day, hour.value_or(0), minute.value_or(0), second.value_or(0)});
}

template <std::int64_t Seconds>
LocalTime add_time(LocalTime time, std::int64_t amount) {
  constexpr std::int64_t past_any_calendar = 1'000'000'000'000;
  const LocalTime sum =
      time + std::chrono::seconds(std::clamp(amount, -past_any_calendar, past_any_calendar) * Seconds);
  if (!is_in_calendar(sum)) throw Failure(msg::outside_calendar());
  return sum;
}

std::int64_t seconds_between(LocalTime earlier, LocalTime later) {
  return (later - earlier).count();
}

template <std::int64_t TimeFields::* Part>
std::int64_t part_of(LocalTime time) {
  return fields_of(time).*Part;
}

std::string date_text(Workspace& workspace, LocalTime time, native::Name pattern) {
  workspace.effort += bytes_per_item * pattern.size();
  return write_date(time, pattern);
}

LocalTime to_moment(Workspace& workspace, native::Name text, native::Name pattern) {
  workspace.effort += bytes_per_item * pattern.size();
  return read_date(text, pattern);
}

}  // namespace

void declare_moment_builtins(const Declarations& declare) {
  declare.add<make_moment>(
      {"moment", "year, month, day, hour, minute, second", msg::help_moment, "moment(2026, 3, 9).weekday = 1"});
  declare.add<add_time<24 * 60 * 60>>(
      {"add_days", "moment, days", msg::help_add_days, "add_days(moment(2026, 1, 31), 1) = moment(2026, 2, 1)"});
  declare.add<add_time<1>>(
      {"add_seconds", "moment, seconds", msg::help_add_seconds, "add_seconds(moment(2026, 3, 9), 90).minute = 1"});
  declare.add<seconds_between>({"seconds_between", "earlier, later", msg::help_seconds_between,
                                "seconds_between(moment(2026, 3, 9), moment(2026, 3, 10)) = 86400"});
  declare.add<date_text>({"date_text", "moment, layout", msg::help_date_text,
                          R"(date_text(moment(2026, 3, 9), "dd/MM/yyyy HH:mm") = "09/03/2026 00:00")"});
  declare.add<to_moment>(
      {"to_moment", "text, layout", msg::help_to_moment, R"(to_moment("9/3/2026", "d/M/yyyy") = moment(2026, 3, 9))"});
  declare.add<part_of<&TimeFields::year>>({".year", "moment"});
  declare.add<part_of<&TimeFields::month>>({".month", "moment"});
  declare.add<part_of<&TimeFields::day>>({".day", "moment"});
  declare.add<part_of<&TimeFields::hour>>({".hour", "moment"});
  declare.add<part_of<&TimeFields::minute>>({".minute", "moment"});
  declare.add<part_of<&TimeFields::second>>({".second", "moment"});
  declare.add<weekday_of>({".weekday", "moment"});
}

}  // namespace sindarin
