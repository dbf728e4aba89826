#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/memory_limit.hpp"
#include "base/text/text_sink.hpp"
#include "base/values/duration.hpp"

namespace sindarin {

// Writes the lines of a trace: whole milliseconds, the event, and what it is about. Each event needs its form in
// trace_recognition.cpp.
class Trace {
 public:
  Trace(std::vector<TextSink*> sinks, bool remembers) : sinks_(std::move(sinks)), remembers_(remembers) {}

  // It is told of each event in its parts.
  using Observer = std::function<void(Duration time, std::string_view name, std::string_view subject)>;
  void observe(Observer observer) { observer_ = std::move(observer); }

  [[nodiscard]] bool is_wanted() const { return !sinks_.empty() || remembers_ || observer_; }
  [[nodiscard]] bool remembers() const { return remembers_; }
  // Without their times, and only if it remembers.
  [[nodiscard]] const std::vector<std::string>& events() const { return events_; }

  void event(Duration time, std::string_view name, std::string_view subject = {});
  // The text is written as a JSON string.
  void text_event(Duration time, std::string_view name, std::string_view text);

 private:
  std::vector<TextSink*> sinks_;
  bool remembers_;
  Observer observer_;
  std::vector<std::string> events_;
  MemoryShare events_share_;
};

}  // namespace sindarin
