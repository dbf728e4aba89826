// The instructions that do so much that a call adds little to their time.
#include "base/values/duration.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"
#include "language/vm/arithmetic.hpp"
#include "language/vm/machine.hpp"

namespace sindarin {
namespace {

// `earlier` is the value that the variable had before its tail was worked out, which a function may have changed since.
std::size_t join_to(Shared& variable, Shared* earlier, const Shared& tail) {
  if (earlier != nullptr && !earlier->is_same_object(variable)) return variable.set_joined(*earlier, tail);
  if (earlier != nullptr) *earlier = {};
  return variable.set_joined(variable, tail);
}

}  // namespace

void Machine::run_seldom(const Instruction& instruction) {
  const auto [op, layout, type_number, a, b, c] = instruction;
  const auto [n, o] = registers_;
  Activation& script = *scripts_.back().activation;
  const Type type = script.chunk->types[type_number];
  const auto at = [&](std::int32_t index) { return registers_.from(index, instruction.layout); };
  const auto cell = [&](std::int32_t index) { return script.cells[static_cast<std::size_t>(index)].place; };
  const auto holder = [&]() -> Shared& { return b < 0 ? script.globals().objects[~b] : o[b]; };
  std::size_t& effort = world_.workspace.effort;
  effort += effort_per_object;
  switch (op) {
    case Op::ToDuration: {
      const std::chrono::milliseconds unit(c);
      n[a] = (type == Type::Decimal ? scale(Decimal{n[b]}, unit) : scale(n[b], unit)).count();
      break;
    }
    case Op::AddKeys: o[a] = Shared::make_chord(o[b].chord() + o[c].chord()); break;
    case Op::SubtractKeys: o[a] = Shared::make_chord(o[b].chord() - o[c].chord()); break;
    case Op::GetCell: at(a).copy_from(cell(b), layout); break;
    case Op::SetCell: cell(a).copy_from(at(b), layout); break;
    case Op::JoinToLocal: effort += join_to(o[a], b < 0 ? nullptr : o + b, o[c]); break;
    case Op::JoinToGlobal: effort += join_to(script.globals().objects[a], b < 0 ? nullptr : o + b, o[c]); break;
    case Op::JoinToCell: effort += join_to(*cell(a).objects, b < 0 ? nullptr : o + b, o[c]); break;
    case Op::JoinToItem: {
      ListObject& list = holder().list();
      if (static_cast<std::uint64_t>(n[c]) >= list.size) fail_index(n[c], list);
      effort += join_to(list.objects()[n[c]], o + a, o[a + 1]);
      list.is_changed = true;
      break;
    }
    case Op::JoinToField:
      effort += join_to(*as_object(holder().record().words() + c), o + a, o[a + 1]);
      holder().record().is_changed = true;
      break;
    case Op::MakeFirst:
      at(a).write_first_value(type);
      effort += bytes_of_first_value(type);
      break;
    case Op::Guard:
    case Op::Try: guards_.push_back({.instruction = &instruction, .depth = depth_, .scripts = scripts_.size()}); break;
    case Op::Unguard: guards_.pop_back(); break;
    case Op::MakeList:
      o[a] = Shared::make_list(item_of(type));
      o[a].list().reserve(static_cast<std::size_t>(b));
      break;
    case Op::SameText:
    case Op::Same: {
      Stint stint;
      n[a] = at(b).equals(at(c), type, stint) ? 1 : 0;
      effort += stint.total();
      break;
    }
    case Op::ToText: {
      std::string text;
      at(b).print(text, type);
      effort += text.size();
      o[a].set_text(text);
      break;
    }
    default: throw Failure(script.chunk->failures[static_cast<std::size_t>(a)]);
  }
}

void Machine::run_on_map(const Instruction& instruction, MapObject& map) {
  const Registers key = registers_.from(instruction.c, map.key_layout());
  const Registers own = registers_.from(instruction.a, instruction.layout);
  Stint stint;
  switch (instruction.op) {
    case Op::SetEntry: map.put(key, own, stint); break;
    case Op::HasEntry: *own.numbers = map.find(key, stint) != nullptr ? 1 : 0; break;
    case Op::GetOrAddEntry: own.copy_from(value_in(map.find_or_add(key, stint)), instruction.layout); break;
    case Op::AddToEntry: {
      std::int64_t& held = *map.find_or_add(key, stint);
      std::int64_t sum = 0;
      if (__builtin_add_overflow(held, *own.numbers, &sum)) arithmetic::fail_overflow(value_of(map.type()));
      held = sum;
      map.is_changed = true;
      break;
    }
    case Op::JoinToEntry:
      world_.workspace.effort += join_to(*as_object(map.find_or_add(key, stint)), own.objects, own.objects[1]);
      map.is_changed = true;
      break;
    default:
      if (std::int64_t* const found = map.find(key, stint)) {
        own.copy_from(value_in(found), instruction.layout);
      } else if (instruction.op == Op::GetEntry) {
        map.fail_to_find(key);
      }
  }
  world_.workspace.effort += stint.total();
}

}  // namespace sindarin
