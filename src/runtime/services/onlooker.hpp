#pragma once

#include <map>
#include <set>
#include <string>

#include "base/values/chord.hpp"

namespace sindarin {

// Whoever shows a run to the user as it goes.
class Onlooker {
 public:
  using Lines = std::map<std::string, std::set<std::size_t>>;  // By a file's path or a script's name.

  virtual ~Onlooker() = default;

  // Where the tasks are, a few times a second at most.
  virtual void on_running(const Lines& lines) = 0;
  // Before each press or piece of text that could reach any window, since the script is attached to none.
  virtual void before_loose_input(bool is_click) = 0;
  // Before the desktop is asked for it.
  virtual void before_hotkey(const Chord& keys) = 0;
};

}  // namespace sindarin
