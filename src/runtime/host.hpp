#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "desktop/desktop.hpp"
#include "language/machine.hpp"
#include "runtime/timeline.hpp"
#include "runtime/trace.hpp"

namespace sindarin {

// What a built-in can reach, for the length of one call.
class Host {
 public:
  const Desktop& desktop;
  Timeline& timeline;
  Trace& trace;
  CodePlace place;
  bool reads_are_free;
  std::unique_ptr<Job> job;  // Set by a built-in that gives a LaterText. Other tasks run until it is done.

  void note_read() const {
    if (!reads_are_free) desktop.clock.note_read();
  }
};

// Every built-in function of the language.
std::span<const Builtin> all_builtins();

}  // namespace sindarin
