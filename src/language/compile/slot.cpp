#include "language/compile/slot.hpp"

namespace sindarin {
namespace {

Op by_type(Type type, Op for_one_number, Op for_object, Op for_wide) {
  if (is_object(type)) return for_object;
  return width_of(type) == 1 ? for_one_number : for_wide;
}

}  // namespace

void load(Emitter& emitter, Span span, Register target, const Slot& from) {
  const Type type = from.type;
  switch (from.kind) {
    case Slot::Kind::Local: emitter.move(span, target, {.type = type, .index = from.index}); break;
    case Slot::Kind::Global:
      emitter.emit(span, by_type(type, Op::GetGlobalNumber, Op::GetGlobal, Op::GetGlobal), type, target.index,
                   from.index);
      break;
    case Slot::Kind::Cell: emitter.emit(span, Op::GetCell, type, target.index, from.index); break;
    case Slot::Kind::Item:
      emitter.emit(span, by_type(type, Op::GetNumberItem, Op::GetObjectItem, Op::GetItem), type, target.index,
                   from.index, from.item);
      break;
    case Slot::Kind::Field:
      emitter.emit(span, by_type(type, Op::GetNumberField, Op::GetObjectField, Op::GetField), type, target.index,
                   from.index, from.item);
      break;
    case Slot::Kind::Entry: emitter.emit(span, Op::GetEntry, type, target.index, from.index, from.item);
  }
}

void store(Emitter& emitter, Span span, const Slot& to, Register value) {
  const Type type = to.type;
  switch (to.kind) {
    case Slot::Kind::Local: emitter.move(span, {.type = type, .index = to.index}, value); break;
    case Slot::Kind::Global:
      emitter.emit(span, by_type(type, Op::SetGlobalNumber, Op::SetGlobal, Op::SetGlobal), type, to.index, value.index);
      break;
    case Slot::Kind::Cell: emitter.emit(span, Op::SetCell, type, to.index, value.index); break;
    case Slot::Kind::Item:
      emitter.emit(span, by_type(type, Op::SetNumberItem, Op::SetObjectItem, Op::SetItem), type, value.index, to.index,
                   to.item);
      break;
    case Slot::Kind::Field:
      emitter.emit(span, by_type(type, Op::SetNumberField, Op::SetObjectField, Op::SetField), type, value.index,
                   to.index, to.item);
      break;
    case Slot::Kind::Entry: emitter.emit(span, Op::SetEntry, type, value.index, to.index, to.item);
  }
}

}  // namespace sindarin
