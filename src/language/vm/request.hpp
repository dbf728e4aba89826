#pragma once

#include <cstdint>

namespace sindarin {

// What statements and operators ask of the machine's owner, with the operands of each.
enum class Request : std::uint8_t {
  ReadColor,       // Location -> Color
  Exit,            // Number
  Fail,            // Text
  AssertFailed,    // Number of sides; for each, a Number that says whether it is a String, and a Text.
  AddHandler,      // Its TriggerId, its routine, and then the trigger's operand unless that is a condition.
  EnterExclusive,  // Each of the three follows an Op::Guard, and takes a Duration.
  EnterWithin,
  EnterWait,
  LookAgain,   // Number: whether the condition is steady. A time-out unwinds the machine to the guard.
  LeaveBlock,  // Comes before the Op::Unguard.
  Step,        // Comes before each statement, in code compiled for a debugger.
};

}  // namespace sindarin
