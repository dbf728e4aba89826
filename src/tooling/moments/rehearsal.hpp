#pragma once

#include <map>

#include "system/reading/text_reader.hpp"
#include "system/stop.hpp"
#include "tooling/script_text.hpp"

namespace sindarin::moments {

struct Outcome {
  bool is_sound = false;  // The script had no errors, and so it ran.
  bool has_passed = false;
  Diagnostic error;
  Duration length{};
  std::map<std::string, int> sent;  // How often each line of `sent()` came.
};

// Runs a test that is not in a script yet, as Run tests would.
class Rehearsal {
 public:
  explicit Rehearsal(Stop& stop) : stop_(stop) {}

  Outcome run(ScriptText script, const std::string& block);

 private:
  Stop& stop_;
  TextReader reader_;
};

}  // namespace sindarin::moments
