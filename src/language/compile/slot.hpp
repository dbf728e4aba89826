// Where a variable or a list's item is, and the instructions that read and write it. Internal to the compiler.
#pragma once

#include "language/compile/emitter.hpp"

namespace sindarin {

struct Slot {
  enum class Kind : std::uint8_t { Local, Global, Cell, Item };

  Kind kind = Kind::Local;
  Type type = Type::Unknown;
  std::int32_t index = 0;  // For an item, the list's register as instructions take it.
  std::int32_t item = 0;   // The register of an item's index.
};

void load(Emitter& emitter, Span span, Register target, const Slot& from);
void store(Emitter& emitter, Span span, const Slot& to, Register value);

}  // namespace sindarin
