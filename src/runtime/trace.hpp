#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "base/duration.hpp"
#include "base/text_sink.hpp"

namespace sindarin {

// Writes the lines of a trace: whole milliseconds, the event, and what it is about.
class Trace {
 public:
  explicit Trace(std::vector<TextSink*> sinks) : sinks_(std::move(sinks)) {}

  void event(Duration time, std::string_view name, std::string_view subject = {}) const;
  // The text is written as a JSON string.
  void text_event(Duration time, std::string_view name, std::string_view text) const;

 private:
  std::vector<TextSink*> sinks_;
};

}  // namespace sindarin
