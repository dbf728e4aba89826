// Typed register bytecode. A frame has two banks of registers, neither with type tags:
//   n[]  64-bit numbers: a Number or a packed Color takes one, a Location two in a row;
//   o[]  shared objects: Strings and Macrokeys.
#pragma once

#include <cstdint>
#include <vector>

#include "base/failure.hpp"
#include "base/source.hpp"
#include "language/shared.hpp"
#include "language/type.hpp"

namespace sindarin {

// A jump goes `a` instructions on from itself. One that goes back is a loop pass, where the machine can be stopped.
enum class Op : std::uint8_t {
  LoadNumber,  // n[a] = b + (c << 32)
  LoadObject,  // o[a] = objects[b]
  MoveNumber,  // n[a] = n[b]
  MoveObject,  // o[a] = o[b]

  Negate,  // n[a] = -n[b]
  Add,     // n[a] = n[b] op n[c]
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Less,
  LessOrEqual,
  Equal,
  NotEqual,
  IsZero,  // n[a] = n[b] == 0

  MakeLocation,  // n[a..] = [n[b], n[c]]
  AddLocations,  // n[a..] = n[b..] op n[c..]
  SubtractLocations,
  SameLocation,  // n[a] = n[b..] == n[c..]
  MakeColor,     // n[a] = [n[b], n[b+1], n[b+2]]
  AddColors,     // n[a] = n[b] op n[c]
  SubtractColors,
  AddKeys,  // o[a] = o[b] op o[c]
  SubtractKeys,
  SameKeys,    // n[a] = o[b] == o[c]
  ToText,      // o[a] = the printed form of register b, which has type c
  Join,        // o[a] = o[b] + o[c], in place where it can be
  SameText,    // n[a] = o[b] == o[c]
  ToDuration,  // n[a] = n[b] units of c microseconds, saturating

  Jump,
  JumpIfZero,  // n[b]
  JumpIfNotZero,
  JumpIfLess,  // n[b] op n[c]
  JumpIfLessOrEqual,
  JumpIfEqual,
  JumpIfNotEqual,
  CountDown,  // Jumps while n[b]-- > 0.

  LoadParameter,    // register a = parameter b
  StoreParameter,   // parameter a = register b
  JoinToParameter,  // parameter a += o[b]
  CallScript,       // The script at path o[b], with the arguments calls[a].
  Command,          // Suspends for command a, whose operands and results start at n[b] and o[c].
  Fail,             // Raises failures[a].
  Return,
  Exit,
};

struct Instruction {
  Op op;
  std::int32_t a = 0;
  std::int32_t b = 0;
  std::int32_t c = 0;
};

constexpr bool is_object(Type type) {
  return type == Type::String || type == Type::Macrokey;
}
// In registers of its bank.
constexpr std::int32_t width_of(Type type) {
  return type == Type::Location ? 2 : 1;
}

struct Register {
  Type type = Type::Unknown;
  std::int32_t index = 0;

  friend bool operator==(Register, Register) = default;
};

struct RegisterCounts {
  std::int32_t numbers = 0;
  std::int32_t objects = 0;
};

// Always by reference; a value is first put in a spare register.
struct CallArgument {
  Register place;
  bool passes_on_parameter = false;  // Then `place.index` is the caller's parameter.
};

// One script, compiled for one list of parameter types.
struct Chunk {
  const Source* source = nullptr;
  std::vector<Instruction> code;
  std::vector<Span> spans;  // One for each instruction.
  std::vector<Shared> objects;
  std::vector<std::vector<CallArgument>> calls;
  std::vector<Failure> failures;
  RegisterCounts registers;
};

}  // namespace sindarin
