#include "runtime/timeline/trace.hpp"

#include <string>

#include "base/text/json_string.hpp"

namespace sindarin {

void Trace::event(Duration time, std::string_view name, std::string_view subject) {
  const auto add_event_to = [&](std::string line) {
    append_long(line.append(name).append(subject.empty() ? "" : " "), subject);
    return line;
  };
  if (remembers_) {
    events_share_.add((2 * sizeof(std::string)) + subject.size());
    events_.push_back(add_event_to({}));
  }
  if (observer_) observer_(time, name, subject);
  if (sinks_.empty()) return;
  const std::string line = add_event_to(std::to_string(time / std::chrono::milliseconds(1)) + " ") + "\n";
  for (TextSink* sink : sinks_) sink->write(line);
}

void Trace::text_event(Duration time, std::string_view name, std::string_view text) {
  if (is_wanted()) event(time, name, json_string(text));
}

}  // namespace sindarin
