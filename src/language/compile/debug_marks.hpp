// What the compiler adds for a debugger: places to stop, and where each variable is. Internal to the compiler.
#pragma once

#include "language/compile/emitter.hpp"
#include "language/compile/slot.hpp"

namespace sindarin {

// It does nothing unless it is enabled.
class DebugMarks {
 public:
  DebugMarks(Chunk& chunk, Emitter& emitter, bool is_enabled)
      : chunk_(chunk), emitter_(emitter), is_enabled_(is_enabled) {}

  void step(Span span) {
    if (is_enabled_) emitter_.request(span, Request::Step);
  }
  void name_routine(Span name) {
    if (is_enabled_) chunk_.routine_names.push_back(name);
  }

  // The variable has a value from here on. A local one lasts until the scope that it is in is closed.
  void reveal(Span name, Slot slot, bool is_local) {
    using Home = ScriptCall::Argument::Home;
    if (!is_enabled_) return;
    const Home outside = slot.kind == Slot::Kind::Cell ? Home::Cell : Home::Global;
    if (is_local) open_.push_back(chunk_.variables.size());
    chunk_.variables.push_back({.name = name,
                                .home = {is_local ? Home::Local : outside, {slot.type, slot.index}},
                                .first = chunk_.code.size()});
  }
  [[nodiscard]] std::size_t open_scope() const { return open_.size(); }
  void close_scope(std::size_t scope) {
    for (; open_.size() > scope; open_.pop_back()) chunk_.variables[open_.back()].end = chunk_.code.size();
  }

 private:
  Chunk& chunk_;
  Emitter& emitter_;
  bool is_enabled_;
  std::vector<std::size_t> open_;
};

}  // namespace sindarin
