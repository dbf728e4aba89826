// The virtual machine. It only computes: for anything else it suspends, and its owner acts and resumes it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/work.hpp"
#include "language/bytecode.hpp"
#include "language/registers.hpp"

namespace sindarin {

// Finds and compiles the scripts that are called.
class Linker {
 public:
  virtual ~Linker() = default;
  // The chunk lives as long as the linker. Throws a Failure.
  virtual const Chunk& link(const Source& caller, const std::string& path, std::span<const Type> parameters) = 0;
};

struct Suspension {
  enum class Reason : std::uint8_t {
    Finished,
    Command,
    SliceOver,  // It has computed for some milliseconds at most: the owner's chance to stop it.
  };
  Reason reason = Reason::Finished;
  CommandId command{};
  Operands operands;  // Valid until the machine is resumed.
  Work work;
};

struct CodePlace {
  const Source* source;
  Span span;
};

class Machine {
 public:
  // `main` must have been compiled for the types of `arguments`.
  Machine(Linker& linker, const Chunk& main, std::span<const Value> arguments);

  // Throws a Failure at a run-time error.
  Suspension resume();
  // Where it is suspended or has failed, and then each call that led there.
  [[nodiscard]] std::vector<CodePlace> call_chain() const;

 private:
  struct Parameter {
    Type type;
    Registers place;
  };
  // Its registers never move, since the parameters of deeper frames point to them.
  struct Frame {
    const Chunk* chunk = nullptr;
    const Instruction* current = nullptr;
    const Instruction* next = nullptr;
    std::vector<std::int64_t> numbers;
    std::vector<Shared> objects;
    std::vector<Parameter> parameters;

    Registers registers() { return {.numbers = numbers.data(), .objects = objects.data()}; }
  };

  void enter(const Chunk& chunk, std::vector<Parameter> parameters);
  void call_script(const Instruction& call);
  // The instructions that are not plain sums or jumps. Gives the number of bytes gone through.
  static std::size_t run_on_objects(Frame& frame, const Instruction& instruction);

  Linker& linker_;
  Frame arguments_;
  std::vector<Frame> frames_;
};

}  // namespace sindarin
