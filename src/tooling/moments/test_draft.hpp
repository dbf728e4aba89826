// From a moment to a `test` block that fails for the same reason, and passes once the step has been repaired.
#pragma once

#include "system/stop.hpp"
#include "tooling/moments/moment.hpp"
#include "tooling/script_text.hpp"

namespace sindarin::moments {

struct TestDraft {
  enum class Bond : std::uint8_t {
    OwnStep,  // It runs the script's own code, so it follows any repair.
    Copy,     // It has a copy of the step, with the script's variables in it.
    Frozen,   // It has a copy of the step's values.
  };

  std::string block;
  Bond bond = Bond::OwnStep;
  Message explanation;
};

// `picture` is the moment's file, as the script would write it. Throws a Failure if no such test can be made, and gives
// nothing after a stop.
std::optional<TestDraft> draft_test(const ScriptText& script, const Circumstances& moment, const std::string& picture,
                                    Language language, Stop& stop);
// After an empty line.
std::string with_test(std::string text, const std::string& block);

}  // namespace sindarin::moments
