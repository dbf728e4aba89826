// The virtual machine: one for each task. It only computes; for anything else it suspends, and its owner acts and
// resumes it. machine.cpp has its frames and stacks, interpreter.cpp and seldom.cpp its instructions, and
// inspection.cpp what a debugger sees.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/memory_limit.hpp"
#include "base/work.hpp"
#include "language/syntax/commands.hpp"
#include "language/vm/builtin.hpp"
#include "language/vm/request.hpp"

namespace sindarin {

struct CodePlace {
  const Source* source;
  Span span;
};

// Finds and compiles the scripts that are called.
class Linker {
 public:
  virtual ~Linker() = default;
  // The chunk lives as long as the linker. Throws a Failure.
  virtual const Chunk& link(CodePlace caller, const std::string& path, std::span<const Type> parameters) = 0;
};

// What the machines of one run share.
struct World {
  Linker& linker;
  Workspace workspace;
  // The same variable each time for one name of one script. Throws a Failure.
  std::function<Variable&(const Source&, const PersistentName&)> find_persistent;
  // The values of a script's settings, in their order. Throws a Failure.
  std::function<std::span<const Value>(const Source&)> find_settings;
};

struct Suspension {
  enum class Reason : std::uint8_t {
    Finished,
    Command,
    Request,
    Builtin,
    SliceOver,  // It has computed for some milliseconds at most: the owner's chance to stop it.
  };
  Reason reason = Reason::Finished;
  Request request{};
  const Command* command = nullptr;
  const BuiltinCall* builtin = nullptr;
  Registers registers;  // The operands, or a built-in's frame. Valid until the machine is resumed.
  Work work;
};

// One call in a suspended machine, as a debugger shows it.
struct FrameView {
  struct Binding {
    std::string name;
    std::string type;
    std::string value;  // Clipped if it is long.
  };

  std::string name;  // Of the function or handler; empty for a script's top-level code.
  Place place;
  std::vector<Binding> variables;
};

class Machine {
 public:
  // For the top-level code. `main` must have been compiled for the types of `arguments`.
  Machine(World& world, const Chunk& main, std::span<const Value> arguments);
  // For one of the main script's handlers, which shares its variables.
  Machine(const Machine& main, std::size_t routine);

  // Throws a Failure at a run-time error.
  Suspension resume();
  // Where it is suspended or has failed, and then each call that led there.
  [[nodiscard]] std::vector<CodePlace> call_chain() const;
  [[nodiscard]] CodePlace place() const { return place_of(current_, scripts_.size() - 1); }

  [[nodiscard]] std::size_t depth() const { return depth_; }
  // The innermost calls first. The code must have been compiled for a debugger.
  [[nodiscard]] std::vector<FrameView> inspect(std::size_t most) const;

  // The open blocks that it can be unwound to are numbered from 0, the outermost.
  [[nodiscard]] std::size_t guard_count() const { return guards_.size(); }
  [[nodiscard]] std::optional<std::size_t> innermost_try() const;
  // Closes that block and all inside it, and goes on after it. A `try` gets the message.
  void unwind(std::size_t guard, std::string_view message = {});

 private:
  static constexpr std::size_t effort_per_object = 64;

  struct Cell {
    Type type;
    Registers place;
    Variable* persistent = nullptr;
  };
  // One running script. Its registers never move, since other tasks and deeper scripts point to them.
  struct Activation {
    const Chunk* chunk = nullptr;
    MemoryShare share;
    std::vector<std::int64_t> numbers;
    std::vector<Shared> objects;
    std::vector<Cell> cells;
    std::vector<std::unique_ptr<Variable>> arguments;  // Of the main script.

    Registers globals() { return {.numbers = numbers.data(), .objects = objects.data()}; }
  };
  struct RunningScript {
    std::shared_ptr<Activation> activation;
    RegisterCounts stack_base;  // Where the frames of its functions start.
  };
  // What to go back to after a call.
  struct Frame {
    const Instruction* call;
    Registers registers;
  };
  struct OpenGuard {
    const Instruction* instruction;
    std::size_t depth;
    std::size_t scripts;
  };

  void enter_script(const Chunk& chunk, const std::vector<Cell>& parameters, RegisterCounts stack_base);
  void call_script(const Instruction& call);
  void leave_script();
  // Makes room for one more frame, and for registers up to `needed`. It may move the stacks.
  void grow(RegisterCounts needed);
  [[nodiscard]] RegisterCounts stack_position(Registers registers) const;
  [[nodiscard]] CodePlace place_of(const Instruction* instruction, std::size_t script) const;
  [[nodiscard]] FrameView inspect(const Instruction* instruction, Registers registers, std::size_t script) const;
  // The instructions for which a call's time does not matter.
  void run_seldom(const Instruction& instruction);
  // Those of maps, where the interpreter has no short cut.
  void run_on_map(const Instruction& instruction, MapObject& map);

  World& world_;
  const Instruction* current_ = nullptr;
  const Instruction* next_ = nullptr;
  Registers registers_;
  std::vector<RunningScript> scripts_;
  std::vector<Frame> frames_;  // The first `depth_` are in use.
  std::size_t depth_ = 0;
  MemoryShare stack_share_;
  std::vector<std::int64_t> number_stack_;
  std::vector<Shared> object_stack_;
  std::vector<OpenGuard> guards_;
};

}  // namespace sindarin
