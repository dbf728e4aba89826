// Builds a chunk: instructions, jumps, constants and registers. It knows nothing of the tree.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "language/syntax/commands.hpp"
#include "language/types/value.hpp"
#include "language/vm/bytecode.hpp"
#include "language/vm/request.hpp"

namespace sindarin {

// A place in the code. It can be jumped to before or after it is placed.
struct Label {
  std::int32_t position = -1;
  std::vector<std::int32_t> waiting_jumps;
};

class Emitter {
 public:
  explicit Emitter(Chunk& chunk) : chunk_(chunk) {}

  void emit(Span span, Op op, std::int32_t a = 0, std::int32_t b = 0, std::int32_t c = 0);
  void emit(Span span, Op op, Type type, std::int32_t a, std::int32_t b = 0, std::int32_t c = 0);
  void jump(Span span, Op op, Label& target, std::int32_t b = 0, std::int32_t c = 0, Type type = Type::Unknown);
  void place(Label& label);

  void load(Span span, Register target, const Value& value);
  void move(Span span, Register target, Register source);
  void print(Span span, Register text, Register value);
  void fail(Span span, const Failure& failure);
  void load_default(Span span, Register target);
  void append(Span span, std::int32_t list, Register item);
  // The operands of these two are the registers taken since `first`.
  void command(Span span, const Command& command, RegisterCounts first);
  void request(Span span, Request request, RegisterCounts first = {});
  void call(Span span, Register path, ScriptCall call);
  void call(Span span, Op op, Register result, FunctionCall call);
  void call(Span span, BuiltinCall call);
  // The code since the last routine is one.
  Routine end_routine();

  // Registers are a stack: `release` frees all that were taken since `in_use` gave that mark.
  Register allocate(Type type);
  [[nodiscard]] RegisterCounts in_use() const { return in_use_; }
  void release(RegisterCounts mark) { in_use_ = mark; }

 private:
  Chunk& chunk_;
  std::map<Type, std::size_t> type_numbers_;
  RegisterCounts in_use_;
  Routine routine_;
};

// Frees the registers taken during its life.
class RegisterScope {
 public:
  explicit RegisterScope(Emitter& emitter) : emitter_(emitter), mark_(emitter.in_use()) {}
  ~RegisterScope() { emitter_.release(mark_); }
  RegisterScope(const RegisterScope&) = delete;
  RegisterScope& operator=(const RegisterScope&) = delete;

 private:
  Emitter& emitter_;
  RegisterCounts mark_;
};

}  // namespace sindarin
