#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "base/text/text_sink.hpp"
#include "base/values/duration.hpp"
#include "language/vm/machine.hpp"

namespace sindarin {

class Debugger;
class Face;
class Onlooker;
class Pause;
class SettingValues;
class Sights;
class Storage;

// A line of the trace, with the statement that caused it.
struct TraceEvent {
  Duration time;
  std::string_view name;
  std::string_view subject;
  std::optional<CodePlace> place;  // None for what the end of the run does.
};

struct RunSettings {
  std::vector<Value> arguments;
  std::optional<std::string> attach;  // As if the script began by attaching to this.
  Duration max_time = forever;
  std::optional<std::uint64_t> seed;
  Language language = Language::English;
  std::optional<std::size_t> test;          // Which of the script's tests to run, instead of the script.
  Storage* storage = nullptr;               // Without one, nothing is stored.
  SettingValues* setting_values = nullptr;  // Without them, settings have their first values.
  Face* face = nullptr;                     // Without one, nothing is shown and nobody is asked.
  const Pause* pause = nullptr;
  std::optional<Key> pause_key;
  TextSink* printed = nullptr;  // Where `print` goes, apart from the trace.
  std::vector<TextSink*> traces;
  std::function<void(const TraceEvent&)> on_event;
  Debugger* debugger = nullptr;
  Onlooker* onlooker = nullptr;
  Sights* sights = nullptr;  // Without them, nothing that is seen is kept. They need an onlooker too.
  std::function<void(const Diagnostic&)> report;
  bool allows_sleep = false;
};

}  // namespace sindarin
