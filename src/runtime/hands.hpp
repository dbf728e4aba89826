#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "desktop/input.hpp"
#include "runtime/timeline.hpp"
#include "runtime/trace.hpp"

namespace sindarin {

// The only way from a script to the mouse and keyboard: it traces each event and remembers what is held.
class Hands {
 public:
  using Holdable = std::variant<Key, Button>;

  Hands(Input& input, Timeline& timeline, const Trace& trace) : input_(input), timeline_(timeline), trace_(trace) {}

  void move(Point point);
  // Pressing what is still held, or releasing what is not, sends nothing.
  void press(Holdable what);
  void release(Holdable what);
  // With a pause after each character. The trace shows only what was typed before any interruption.
  // Throws a Failure, having typed nothing, if no keyboard can give one of the characters.
  void type(std::string_view text, Duration pause);
  void end_typing() { input_.end_typing(); }
  void beep();

  // Last pressed first, with no pauses. One failure does not keep the rest held; it is thrown at the end.
  void release_all();

 private:
  void record(Holdable what, bool down) const;
  void require_typable(std::string_view text) const;

  Input& input_;
  Timeline& timeline_;
  const Trace& trace_;
  std::vector<Holdable> held_;
};

}  // namespace sindarin
