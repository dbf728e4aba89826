// Typed register bytecode. A frame has two banks of registers, neither with type tags:
//   n[]  64-bit numbers, of which a value takes as many in a row as its layout is wide;
//   o[]  counted objects, such as Strings and lists.
// r[] is whichever bank the instruction's type lives in, and g[] is the frame of the script's top-level code.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/diagnostics/source.hpp"
#include "base/failure.hpp"
#include "language/types/registers.hpp"

// A jump goes `a` instructions on from itself. One that goes back is a loop pass, where the machine can be stopped.
// A K at the end of a name means that c is a constant. The register b of a list, a map or a record is ~index
// when that is in g[]. The sums of Numbers serve Decimals too, which are their millionths; the instruction's type then
// says so.
// clang-format off
#define SINDARIN_OPS(OP) \
  OP(LoadNumber)      /* n[a] = b + (c << 32) */ \
  OP(LoadObject)      /* o[a] = objects[b] */ \
  OP(MoveNumber)      /* n[a] = n[b] */ \
  OP(MoveObject)      /* o[a] = o[b] */ \
  OP(DropObject)      /* o[a] = nothing */ \
  OP(Move)            /* r[a] = r[b] */ \
  \
  OP(Add) OP(Subtract) OP(Multiply) OP(Divide) OP(Remainder)   /* n[a] = n[b] op n[c] */ \
  OP(BitAnd) OP(BitOr) OP(BitXor) OP(ShiftLeft) OP(ShiftRight) OP(Minimum) OP(Maximum) \
  OP(Less) OP(LessOrEqual) OP(Equal) OP(NotEqual) \
  OP(AddK) OP(MultiplyK) \
  OP(DivideK) OP(RemainderK)                                   /* The next instruction only holds the Reciprocal of c. */ \
  OP(Negate) OP(IsZero)                                        /* n[a] = op n[b] */ \
  OP(SameLocation) OP(SameText) OP(Same)                       /* n[a] = r[b] == r[c] */ \
  OP(ToDuration)      /* n[a] = n[b] units of c milliseconds, saturating */ \
  \
  OP(MultiplyDecimals) OP(DivideDecimals) OP(MultiplyDecimalK) /* n[a] = n[b] op n[c] */ \
  OP(DivideDecimal) OP(DivideDecimalK)                         /* The same, by a Number. */ \
  OP(CompareDecimal)  /* n[a] = -1, 0 or 1, as the Decimal n[b] is below, at or above the Number n[c] */ \
  \
  OP(MakeLocation)    /* n[a..] = [n[b], n[c]] */ \
  OP(AddLocations) OP(SubtractLocations)                       /* n[a..] = n[b..] op n[c..] */ \
  OP(MultiplyLocation) OP(DivideLocation)                      /* n[a..] = n[b..] op n[c] */ \
  OP(Coordinate)      /* n[a] = n[b + c], of a Location that is not nowhere */ \
  OP(MakeColor)       /* n[a] = [n[b], n[b + 1], n[b + 2]] */ \
  OP(AddColors) OP(SubtractColors)                             /* n[a] = n[b] op n[c] */ \
  OP(Channel)         /* n[a] = channel c of n[b] */ \
  OP(SetChannel)      /* channel c of n[a] = n[b] */ \
  OP(ImageSide)       /* n[a] = the width of o[b], or its height if c is 1 */ \
  OP(AddKeys) OP(SubtractKeys)                                 /* o[a] = o[b] op o[c] */ \
  OP(NumberToText) OP(ToText)                                  /* o[a] = the printed form of r[b] */ \
  OP(Join)            /* o[a] = o[b] + o[c], in place where it can be */ \
  OP(JoinToLocal) OP(JoinToGlobal) OP(JoinToCell)              /* a += o[c]; from its earlier value o[b], if b >= 0 */ \
  OP(JoinToItem)      /* list b [n[c]] = o[a] + o[a + 1], in place if it still is o[a] */ \
  OP(JoinToField) OP(JoinToEntry)                              /* The same for a record or a map. */ \
  \
  OP(MakeList)        /* o[a] = {}, with room for b items */ \
  OP(Length)          /* n[a] = the length of list b */ \
  OP(AppendNumber) OP(Append)                                  /* adds r[c] to list b */ \
  OP(GetNumberItem) OP(GetObjectItem) OP(GetItem)              /* r[a] = list b [n[c]] */ \
  OP(SetNumberItem) OP(SetObjectItem) OP(SetItem)              /* list b [n[c]] = r[a] */ \
  \
  OP(MakeFirst)       /* o[a] = the first value of the type */ \
  OP(MakeRecord)      /* o[a] = a record of n[b..] and o[c..], which it takes away */ \
  OP(GetNumberField) OP(GetObjectField) OP(GetField)           /* r[a] = word c of record b */ \
  OP(SetNumberField) OP(SetObjectField) OP(SetField)           /* word c of record b = r[a] */ \
  OP(AddToField)      /* word c of record b += n[a] */ \
  \
  OP(HasEntry)        /* n[a] = whether map b has key c, which is in the bank of its keys */ \
  OP(GetEntry)        /* r[a] = map b [c] */ \
  OP(GetEntryIfAny)   /* The same, but a missing key leaves r[a] alone. */ \
  OP(GetOrAddEntry)   /* The same, but a missing key is added. */ \
  OP(SetEntry)        /* map b [c] = r[a] */ \
  OP(AddToEntry)      /* map b [c] += n[a] */ \
  \
  OP(GetGlobalNumber) OP(GetGlobal)                            /* r[a] = g[b] */ \
  OP(SetGlobalNumber) OP(SetGlobal)                            /* g[a] = r[b] */ \
  OP(GetCell)         /* r[a] = cell b */ \
  OP(SetCell)         /* cell a = r[b] */ \
  \
  OP(Jump) \
  OP(JumpIfZero) OP(JumpIfNotZero)                             /* n[b] */ \
  OP(JumpIfLess) OP(JumpIfLessOrEqual) OP(JumpIfEqual) OP(JumpIfNotEqual)   /* n[b] op n[c] */ \
  OP(JumpIfLessK) OP(JumpIfLessOrEqualK) OP(JumpIfEqualK) OP(JumpIfNotEqualK) \
  OP(JumpIfGreaterK) OP(JumpIfGreaterOrEqualK) \
  OP(JumpIfStored)    /* If persistent variable b has a value; c says that it has now. */ \
  OP(CountDown)       /* Jumps while n[b]-- > 0. */ \
  OP(EnterRange)      /* n[b..] = first, last, step, variable. Jumps if the range is empty. */ \
  OP(NextInRange)     /* Jumps if there is another value. */ \
  OP(NextItem)        /* Jumps if list o[b] has an item n[c]++, which goes to o[b + 1] or n[c + 1..]. */ \
  OP(NextEntry)       /* The same for map o[b], with its cursor in n[c], n[c + 1]. The key and the value come next. */ \
  \
  OP(Call)            /* r[a] = function_calls[b] */ \
  OP(CallFromTop)     /* The same from top-level code, whose registers are not on the stack. */ \
  OP(ReturnNumber) OP(Return)                                  /* Gives r[b], and clears c object registers. */ \
  OP(CallBuiltin)     /* builtin_calls[b] */ \
  OP(CallHost)        /* Suspends for builtin_calls[b]. */ \
  OP(CallScript)      /* The script at path o[b], with script_calls[a]. */ \
  OP(EndScript) \
  OP(EndTask) \
  OP(Command)         /* Suspends for all_commands()[a], whose operands and results start at n[b] and o[c]. */ \
  OP(Request)         /* The same for Request a. */ \
  OP(Guard)           /* Opens a block that the machine can be unwound to, at a. */ \
  OP(Try)             /* The same for a `try`, which has its message in o[c]. */ \
  OP(Unguard) \
  OP(Fail)            /* Raises failures[a]. */
// clang-format on

namespace sindarin {

struct Builtin;

enum class Op : std::uint8_t {
#define SINDARIN_OP_NAME(name) name,
  SINDARIN_OPS(SINDARIN_OP_NAME)
#undef SINDARIN_OP_NAME
};

struct Instruction {
  Op op;
  Layout layout;           // Of r[].
  std::uint16_t type = 0;  // Of r[], in the chunk's types.
  std::int32_t a = 0;
  std::int32_t b = 0;
  std::int32_t c = 0;
};
static_assert(sizeof(Instruction) == 16, "a wider one slows every script");

// The top-level code, a function, a task, a handler or the first value of a field.
struct Routine {
  std::int32_t entry = 0;
  RegisterCounts registers;
};

// The callee's frame starts at its arguments, which are the caller's last registers.
struct FunctionCall {
  std::uint32_t function = 0;
  Routine routine;
  RegisterCounts first_argument;
  RegisterCounts arguments;
};

struct BuiltinCall {
  const Builtin* builtin = nullptr;
  std::vector<Register> operands;
  Register result;
};

struct ScriptCall {
  // Always by reference; a value is first put in a spare register.
  struct Argument {
    enum class Home : std::uint8_t { Local, Global, Cell };
    Home home = Home::Local;
    Register place;
  };
  std::vector<Argument> arguments;
  RegisterCounts in_use;
  bool is_from_top = false;
};

struct PersistentName {
  std::string name;
  Type type = Type::Unknown;
  Span span;
};

// A variable, for a debugger. It is in scope from one instruction up to another.
struct NamedVariable {
  Span name;
  ScriptCall::Argument home;
  std::size_t first = 0;
  std::size_t end = SIZE_MAX;
};

// One script, compiled for one list of parameter types. Its cells are the variables that live outside its frames: its
// persistent variables, and then its parameters.
struct Chunk {
  const Source* source = nullptr;
  std::vector<Instruction> code;
  std::vector<Span> spans;  // One for each instruction.
  Routine top;
  std::vector<Routine> routines;  // The functions, the tasks, the computed fields, and then the handlers.
  std::vector<Type> types;
  std::vector<Shared> objects;
  std::vector<FunctionCall> function_calls;
  std::vector<BuiltinCall> builtin_calls;
  std::vector<ScriptCall> script_calls;
  std::vector<PersistentName> persistents;
  std::vector<Register> settings;  // Top-level variables that have their values before any code runs.
  std::vector<Failure> failures;
  // These two are only in code compiled for a debugger.
  std::vector<NamedVariable> variables;
  std::vector<Span> routine_names;
};

}  // namespace sindarin
