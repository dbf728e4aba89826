// Where a variable, an item, a field or a map's value is, and the instructions that read and write it. Internal to the
// compiler.
#pragma once

#include "language/compile/emitter.hpp"

namespace sindarin {

struct Slot {
  enum class Kind : std::uint8_t { Local, Global, Cell, Item, Field, Entry };

  Kind kind = Kind::Local;
  Type type = Type::Unknown;
  std::int32_t index = 0;  // For the last three, the register of what holds it, as instructions take that.
  std::int32_t item = 0;   // The register of an index or a key, or a field's word.

  [[nodiscard]] bool is_variable() const { return kind < Kind::Item; }
};

void load(Emitter& emitter, Span span, Register target, const Slot& from);
void store(Emitter& emitter, Span span, const Slot& to, Register value);

}  // namespace sindarin
