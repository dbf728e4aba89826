// The instructions. Each jumps straight to the next one's code, which predicts far better than one shared switch.
#include <algorithm>

#include "base/values/bits.hpp"
#include "base/values/decimal.hpp"
#include "language/types/map.hpp"
#include "language/types/messages.hpp"
#include "language/types/record.hpp"
#include "language/vm/arithmetic.hpp"
#include "language/vm/machine.hpp"
#include "language/vm/messages.hpp"
#include "language/vm/reciprocal.hpp"

namespace sindarin {
namespace {

using Reason = Suspension::Reason;

// A pass runs each instruction once at most, so a script with much code gets fewer passes to a slice.
std::int64_t passes_per_slice(const Chunk& chunk) {
  constexpr std::int64_t most_instructions = 2'000'000;
  return std::clamp<std::int64_t>(most_instructions / std::ssize(chunk.code), 1, 4000);
}

constexpr std::size_t effort_per_slice = std::size_t{1} << 20U;
constexpr std::size_t effort_per_step = 16;
constexpr std::int64_t steps_per_pass = 4;
constexpr std::int64_t steps_per_script_call = 200;

std::int64_t number_in(const Instruction& instruction) {
  return (std::int64_t{instruction.c} << 32) | static_cast<std::uint32_t>(instruction.b);
}

Reciprocal reciprocal_in(const Instruction& instruction) {
  return {.factor = number_in(instruction), .shift = instruction.a};
}

bool is_nowhere(const std::int64_t* location) {
  return location[0] == nowhere.x && location[1] == nowhere.y;
}

// How many more values follow the first, which is `range[0]`. False if there is none at all.
bool count_range(std::int64_t* range) {
  const auto first = static_cast<std::uint64_t>(range[0]);
  const auto last = static_cast<std::uint64_t>(range[1]);
  const auto step = static_cast<std::uint64_t>(range[2]);
  if (range[2] > 0 ? range[0] > range[1] : range[0] < range[1]) return false;
  range[1] = static_cast<std::int64_t>(range[2] > 0 ? (last - first) / step : (first - last) / (0 - step));
  return true;
}

Shared record_of(Type type, const std::int64_t* numbers, Shared* objects) {
  Shared made = Shared::make_blank_record(type);
  const RegisterCounts size = type->record->size;
  std::int64_t* const words = made.record().words();
  for (std::int32_t i = 0; i < size.objects; ++i) *as_object(words + i) = std::move(objects[i]);
  for (std::int32_t i = 0; i < size.numbers; ++i) words[size.objects + i] = numbers[i];
  return made;
}

// The key and then the value go to the registers after the map's or its cursor's.
bool take_next_entry(Shared* objects, std::int64_t* numbers, Layout of_value) {
  const MapObject& map = objects->map();
  MapObject::Cursor cursor{.arrival = numbers[0], .position = numbers[1]};
  std::int64_t* const key = map.next(cursor);
  if (key == nullptr) return false;
  numbers[0] = cursor.arrival;
  numbers[1] = cursor.position;
  const Layout of_key = map.key_layout();
  Registers{.numbers = numbers + 2, .objects = objects + 1}.copy_from(value_in(key), of_key);
  Registers{.numbers = numbers + 2 + (of_key.is_object ? 0 : of_key.width),
            .objects = objects + (of_key.is_object ? 2 : 1)}
      .copy_from(value_in(map.value_after(key)), of_value);
  return true;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): labels and statements cannot take them.
#define ADDRESS_OF(name) &&name,
#define DISPATCH goto* addresses[static_cast<std::size_t>(at->op)]
#define NEXT \
  ++at;      \
  DISPATCH
#define JUMP_IF(condition)                     \
  if (condition) {                             \
    if (at->a > 0 || --fuel != 0) [[likely]] { \
      at += at->a;                             \
      DISPATCH;                                \
    }                                          \
    goto out_of_fuel;                          \
  }                                            \
  NEXT
#define CHECKED(operation, left, right, target)                              \
  {                                                                          \
    std::int64_t result;                                                     \
    if (__builtin_##operation##_overflow(left, right, &result)) [[unlikely]] \
      goto overflow;                                                         \
    target = result;                                                         \
  }
#define NEXT_AFTER_EFFORT(bytes)               \
  effort += (bytes) + effort_per_object;       \
  if (effort >= effort_per_slice) [[unlikely]] \
    goto out_of_effort;                        \
  NEXT
#define HOLDER (at->b < 0 ? g.objects[~at->b] : o[at->b])
#define LIST HOLDER.list()
#define FIND_ENTRY(Kind)                                               \
  Kind& map = HOLDER.map();                                            \
  const Registers key = Registers{n, o}.from(at->c, map.key_layout()); \
  if (!map.is_quick(key)) goto on_map;                                 \
  std::int64_t* const found = map.find_quickly(key)
#define CHECKED_LIST(Kind)                                         \
  Kind& list = LIST;                                               \
  const std::int64_t index = n[at->c];                             \
  if (static_cast<std::uint64_t>(index) >= list.size) [[unlikely]] \
  goto bad_index
// Before anything that can throw or that looks at the machine.
#define SAVE                                 \
  current_ = at;                             \
  registers_ = {.numbers = n, .objects = o}; \
  depth_ = static_cast<std::size_t>(frame - frames_.data())
// NOLINTEND(bugprone-macro-parentheses)

// A computed goto runs no destructors, so no instruction may keep an object alive across NEXT.
// NOLINTNEXTLINE(readability-function-*): one flat block for each instruction.
Suspension Machine::resume() {
  static const std::array addresses{SINDARIN_OPS(ADDRESS_OF)};
  Activation& script = *scripts_.back().activation;
  const Chunk& chunk = *script.chunk;
  const Registers g = script.globals();
  std::size_t& effort = world_.workspace.effort = 0;
  const std::int64_t full_tank = passes_per_slice(chunk);
  std::int64_t fuel = full_tank;
  const Instruction* at = next_;
  std::int64_t* n = registers_.numbers;
  Shared* o = registers_.objects;
  Frame* frame = frames_.data() + depth_;
  Suspension suspension{.reason = Reason::SliceOver};
  DISPATCH;

  // clang-format off
LoadNumber: n[at->a] = number_in(*at); NEXT;
LoadObject: o[at->a] = chunk.objects[static_cast<std::size_t>(at->b)]; NEXT;
MoveNumber: n[at->a] = n[at->b]; NEXT;
MoveObject: o[at->a] = o[at->b]; NEXT;
DropObject: o[at->a] = {}; NEXT;
Move: for (int i = 0; i < at->layout.width; ++i) n[at->a + i] = n[at->b + i]; NEXT;

Add: CHECKED(add, n[at->b], n[at->c], n[at->a]) NEXT;
Subtract: CHECKED(sub, n[at->b], n[at->c], n[at->a]) NEXT;
Multiply: CHECKED(mul, n[at->b], n[at->c], n[at->a]) NEXT;
Negate: CHECKED(sub, std::int64_t{0}, n[at->b], n[at->a]) NEXT;
AddK: CHECKED(add, n[at->b], std::int64_t{at->c}, n[at->a]) NEXT;
MultiplyK: CHECKED(mul, n[at->b], std::int64_t{at->c}, n[at->a]) NEXT;
  // The processor traps on the lowest Number and -1. A constant divisor is 2 or more.
Divide:
  if (n[at->c] == 0) goto division_by_zero;
  if (n[at->c] == -1) goto Negate;
  n[at->a] = n[at->b] / n[at->c]; NEXT;
Remainder:
  if (n[at->c] == 0) goto division_by_zero;
  n[at->a] = n[at->c] == -1 ? 0 : n[at->b] % n[at->c]; NEXT;
DivideK: n[at->a] = reciprocal_in(at[1]).divide(n[at->b]); ++at; NEXT;
RemainderK: n[at->a] = n[at->b] - (reciprocal_in(at[1]).divide(n[at->b]) * at->c); ++at; NEXT;
BitAnd: n[at->a] = bits::bit_and(n[at->b], n[at->c]); NEXT;
BitOr: n[at->a] = bits::bit_or(n[at->b], n[at->c]); NEXT;
BitXor: n[at->a] = bits::bit_xor(n[at->b], n[at->c]); NEXT;
ShiftLeft: n[at->a] = bits::shift_left(n[at->b], n[at->c]); NEXT;
ShiftRight: n[at->a] = bits::shift_right(n[at->b], n[at->c]); NEXT;
Minimum: n[at->a] = std::min(n[at->b], n[at->c]); NEXT;
Maximum: n[at->a] = std::max(n[at->b], n[at->c]); NEXT;
Less: n[at->a] = n[at->b] < n[at->c] ? 1 : 0; NEXT;
LessOrEqual: n[at->a] = n[at->b] <= n[at->c] ? 1 : 0; NEXT;
Equal: n[at->a] = n[at->b] == n[at->c] ? 1 : 0; NEXT;
NotEqual: n[at->a] = n[at->b] != n[at->c] ? 1 : 0; NEXT;
IsZero: n[at->a] = n[at->b] == 0 ? 1 : 0; NEXT;

MultiplyDecimals: if (!millionths::multiply(n[at->b], n[at->c], n[at->a])) goto overflow; NEXT;
MultiplyDecimalK: if (!millionths::multiply(n[at->b], at->c, n[at->a])) goto overflow; NEXT;
DivideDecimals:
  if (n[at->c] == 0) goto division_by_zero;
  if (!millionths::divide(n[at->b], Decimal::one, n[at->c], n[at->a])) goto overflow;
  NEXT;
DivideDecimal:
  if (n[at->c] == 0) goto division_by_zero;
  if (!millionths::divide(n[at->b], 1, n[at->c], n[at->a])) goto overflow;
  NEXT;
DivideDecimalK: if (!millionths::divide(n[at->b], 1, at->c, n[at->a])) goto overflow; NEXT;
CompareDecimal: n[at->a] = millionths::compare_with_number(n[at->b], n[at->c]); NEXT;

MakeLocation: { const std::int64_t y = n[at->c]; n[at->a] = n[at->b]; n[at->a + 1] = y; } NEXT;
AddLocations: {
  if (is_nowhere(n + at->b) || is_nowhere(n + at->c)) goto sum_with_nowhere;
  std::int64_t y = 0;
  CHECKED(add, n[at->b + 1], n[at->c + 1], y) CHECKED(add, n[at->b], n[at->c], n[at->a])
  n[at->a + 1] = y;
} NEXT;
SubtractLocations: {
  if (is_nowhere(n + at->b) || is_nowhere(n + at->c)) goto sum_with_nowhere;
  std::int64_t y = 0;
  CHECKED(sub, n[at->b + 1], n[at->c + 1], y) CHECKED(sub, n[at->b], n[at->c], n[at->a])
  n[at->a + 1] = y;
} NEXT;
MultiplyLocation: {
  if (is_nowhere(n + at->b)) goto sum_with_nowhere;
  std::int64_t y = 0;
  CHECKED(mul, n[at->b + 1], n[at->c], y) CHECKED(mul, n[at->b], n[at->c], n[at->a])
  n[at->a + 1] = y;
} NEXT;
DivideLocation: {
  if (is_nowhere(n + at->b)) goto sum_with_nowhere;
  if (n[at->c] == 0) goto division_by_zero;
  if (n[at->c] == -1) goto MultiplyLocation;
  const std::int64_t y = n[at->b + 1] / n[at->c];
  n[at->a] = n[at->b] / n[at->c];
  n[at->a + 1] = y;
} NEXT;
Coordinate: if (is_nowhere(n + at->b)) goto sum_with_nowhere; n[at->a] = n[at->b + at->c]; NEXT;
MakeColor: n[at->a] = Color::clamped(n[at->b], n[at->b + 1], n[at->b + 2]).packed(); NEXT;
AddColors: n[at->a] = (Color::unpack(n[at->b]) + Color::unpack(n[at->c])).packed(); NEXT;
SubtractColors: n[at->a] = (Color::unpack(n[at->b]) - Color::unpack(n[at->c])).packed(); NEXT;
Channel: n[at->a] = (n[at->b] >> (16 - (8 * at->c))) & 0xFF; NEXT;
SetChannel: {
  const int shift = 16 - (8 * at->c);
  n[at->a] = (n[at->a] & ~(std::int64_t{0xFF} << shift)) | (std::clamp<std::int64_t>(n[at->b], 0, 0xFF) << shift);
} NEXT;
ImageSide: n[at->a] = at->c == 0 ? o[at->b].image()->width : o[at->b].image()->height; NEXT;

Join: SAVE; NEXT_AFTER_EFFORT(o[at->a].set_joined(o[at->b], o[at->c]));
NumberToText: SAVE; o[at->a].set_text(n[at->b]); NEXT;
SameLocation: n[at->a] = n[at->b] == n[at->c] && n[at->b + 1] == n[at->c + 1] ? 1 : 0; NEXT;
SameText:
  if (o[at->b].text().size() != o[at->c].text().size()) { n[at->a] = 0; NEXT_AFTER_EFFORT(0); }
  if (o[at->b].text().size() >= stretch_bytes) goto seldom;
  n[at->a] = o[at->b].text() == o[at->c].text() ? 1 : 0; NEXT_AFTER_EFFORT(o[at->b].text().size() / 8);

Length: n[at->a] = LIST.size; NEXT;
AppendNumber: {
  ListObject& list = LIST;
  if (list.size == list.capacity) goto Append;
  list.numbers()[list.size++] = n[at->c];
  list.is_changed = true;
} NEXT;
Append: SAVE; append_item(LIST, Registers{n, o}.from(at->c, at->layout)); NEXT;
GetNumberItem: { CHECKED_LIST(const ListObject); n[at->a] = list.numbers()[index]; } NEXT;
SetNumberItem: { CHECKED_LIST(ListObject); list.numbers()[index] = n[at->a]; list.is_changed = true; } NEXT;
GetObjectItem: { CHECKED_LIST(const ListObject); o[at->a] = list.objects()[index]; } NEXT;
SetObjectItem: { CHECKED_LIST(ListObject); list.objects()[index] = o[at->a]; list.is_changed = true; } NEXT;
GetItem: {
  CHECKED_LIST(const ListObject);
  const int width = at->layout.width;
  for (int i = 0; i < width; ++i) n[at->a + i] = list.numbers()[(index * width) + i];
} NEXT;
SetItem: {
  CHECKED_LIST(ListObject);
  const int width = at->layout.width;
  for (int i = 0; i < width; ++i) list.numbers()[(index * width) + i] = n[at->a + i];
  list.is_changed = true;
} NEXT;

MakeRecord: SAVE; o[at->a] = record_of(chunk.types[at->type], n + at->b, o + at->c); NEXT_AFTER_EFFORT(0);
GetNumberField: n[at->a] = HOLDER.record().words()[at->c]; NEXT;
GetObjectField: o[at->a] = *as_object(HOLDER.record().words() + at->c); NEXT;
GetField: Registers{.numbers = n + at->a}.copy_from(value_in(HOLDER.record().words() + at->c), at->layout); NEXT;
SetNumberField: { RecordObject& record = HOLDER.record(); record.words()[at->c] = n[at->a]; record.is_changed = true; } NEXT;
SetObjectField: SetField: {
  RecordObject& record = HOLDER.record();
  record.is_changed = true;
  value_in(record.words() + at->c).copy_from(Registers{n, o}.from(at->a, at->layout), at->layout);
} NEXT;
AddToField: {
  RecordObject& record = HOLDER.record();
  CHECKED(add, record.words()[at->c], n[at->a], record.words()[at->c])
  record.is_changed = true;
} NEXT;

HasEntry: { FIND_ENTRY(const MapObject); n[at->a] = found != nullptr ? 1 : 0; } NEXT;
GetEntry: GetEntryIfAny: {
  FIND_ENTRY(const MapObject);
  if (found != nullptr) Registers{n, o}.from(at->a, at->layout).copy_from(value_in(found), at->layout);
  else if (at->op == Op::GetEntry) goto on_map;
} NEXT;
SetEntry: {
  FIND_ENTRY(MapObject);
  if (found == nullptr) goto add_entry;
  map.is_changed = true;
  value_in(found).copy_from(Registers{n, o}.from(at->a, at->layout), at->layout);
} NEXT;
AddToEntry: {
  FIND_ENTRY(MapObject);
  if (found == nullptr) goto add_entry;
  CHECKED(add, *found, n[at->a], *found)
  map.is_changed = true;
} NEXT;
add_entry: {
  SAVE;
  MapObject& map = HOLDER.map();
  Stint stint;
  map.add(Registers{n, o}.from(at->c, map.key_layout()), Registers{n, o}.from(at->a, at->layout), stint);
  effort += stint.total();
} NEXT_AFTER_EFFORT(0);
GetOrAddEntry: JoinToEntry:
on_map: SAVE; run_on_map(*at, HOLDER.map()); NEXT_AFTER_EFFORT(0);

GetGlobalNumber: n[at->a] = g.numbers[at->b]; NEXT;
SetGlobalNumber: g.numbers[at->a] = n[at->b]; NEXT;
GetGlobal: Registers{n, o}.from(at->a, at->layout).copy_from(g.from(at->b, at->layout), at->layout); NEXT;
SetGlobal: g.from(at->a, at->layout).copy_from(Registers{n, o}.from(at->b, at->layout), at->layout); NEXT;

Jump: JUMP_IF(true);
JumpIfZero: JUMP_IF(n[at->b] == 0);
JumpIfNotZero: JUMP_IF(n[at->b] != 0);
JumpIfLess: JUMP_IF(n[at->b] < n[at->c]);
JumpIfLessOrEqual: JUMP_IF(n[at->b] <= n[at->c]);
JumpIfEqual: JUMP_IF(n[at->b] == n[at->c]);
JumpIfNotEqual: JUMP_IF(n[at->b] != n[at->c]);
JumpIfLessK: JUMP_IF(n[at->b] < at->c);
JumpIfLessOrEqualK: JUMP_IF(n[at->b] <= at->c);
JumpIfEqualK: JUMP_IF(n[at->b] == at->c);
JumpIfNotEqualK: JUMP_IF(n[at->b] != at->c);
JumpIfGreaterK: JUMP_IF(n[at->b] > at->c);
JumpIfGreaterOrEqualK: JUMP_IF(n[at->b] >= at->c);
JumpIfStored: {
  bool& is_initialised = script.cells[static_cast<std::size_t>(at->b)].persistent->is_initialised;
  is_initialised = is_initialised || at->c != 0;
  JUMP_IF(is_initialised);
}
CountDown: if (n[at->b] <= 0) { NEXT; } --n[at->b]; goto Jump;
EnterRange:
  if (n[at->b + 2] == 0) goto step_of_zero;
  n[at->b + 3] = n[at->b];
  JUMP_IF(!count_range(n + at->b));
NextInRange: {
  std::int64_t* const range = n + at->b;
  const auto left = static_cast<std::uint64_t>(range[1]);
  if (left != 0) { range[1] = static_cast<std::int64_t>(left - 1); range[3] = range[0] += range[2]; }
  JUMP_IF(left != 0);
}
NextItem: {
  const ListObject& list = o[at->b].list();
  const std::int64_t index = n[at->c]++;
  const bool has_item = index < list.size;
  if (has_item && at->layout.is_object) o[at->b + 1] = list.objects()[index];
  const int width = has_item && !at->layout.is_object ? at->layout.width : 0;
  for (int i = 0; i < width; ++i) n[at->c + 1 + i] = list.numbers()[(index * width) + i];
  JUMP_IF(has_item);
}
NextEntry: JUMP_IF(take_next_entry(o + at->b, n + at->c, at->layout));
  // clang-format on

Call: {
  const FunctionCall& call = chunk.function_calls[static_cast<std::size_t>(at->b)];
  const RegisterCounts end{.numbers = call.first_argument.numbers + call.routine.registers.numbers,
                           .objects = call.first_argument.objects + call.routine.registers.objects};
  if (frame == frames_.data() + frames_.size() || end.numbers >= number_stack_.data() + number_stack_.size() - n ||
      end.objects >= object_stack_.data() + object_stack_.size() - o) [[unlikely]] {
    SAVE;
    const RegisterCounts base = stack_position(registers_);
    grow({.numbers = base.numbers + end.numbers, .objects = base.objects + end.objects});
    n = registers_.numbers;
    o = registers_.objects;
    frame = frames_.data() + depth_;
  }
  *frame++ = {.call = at, .registers = {.numbers = n, .objects = o}};
  n += call.first_argument.numbers;
  o += call.first_argument.objects;
  at = chunk.code.data() + call.routine.entry;
  if (--fuel == 0) goto out_of_fuel_in_call;
  DISPATCH;
}
CallFromTop: {
  const FunctionCall& call = chunk.function_calls[static_cast<std::size_t>(at->b)];
  const RegisterCounts base = scripts_.back().stack_base;
  const RegisterCounts end{.numbers = base.numbers + call.routine.registers.numbers,
                           .objects = base.objects + call.routine.registers.objects};
  if (frame == frames_.data() + frames_.size() || end.numbers >= std::ssize(number_stack_) ||
      end.objects >= std::ssize(object_stack_)) [[unlikely]] {
    SAVE;
    grow(end);
    frame = frames_.data() + depth_;
  }
  *frame++ = {.call = at, .registers = g};
  n = number_stack_.data() + base.numbers;
  o = object_stack_.data() + base.objects;
  for (int i = 0; i < call.arguments.numbers; ++i) n[i] = g.numbers[call.first_argument.numbers + i];
  for (int i = 0; i < call.arguments.objects; ++i) o[i] = std::move(g.objects[call.first_argument.objects + i]);
  at = chunk.code.data() + call.routine.entry;
  if (--fuel == 0) goto out_of_fuel_in_call;
  DISPATCH;
}
ReturnNumber:
  frame[-1].registers.numbers[frame[-1].call->a] = n[at->b];
  goto leave_function;
Return:
  if (at->layout.is_object) {
    frame[-1].registers.objects[frame[-1].call->a] = std::move(o[at->b]);
  } else {
    for (int i = 0; i < at->layout.width; ++i) frame[-1].registers.numbers[frame[-1].call->a + i] = n[at->b + i];
  }
leave_function:
  for (int i = 0; i < at->c; ++i) o[i] = {};
  --frame;
  at = frame->call;
  n = frame->registers.numbers;
  o = frame->registers.objects;
  NEXT;

CallBuiltin: {
  SAVE;
  const BuiltinCall& call = chunk.builtin_calls[static_cast<std::size_t>(at->b)];
  call.builtin->run({.registers = {.numbers = n, .objects = o}, .call = call, .workspace = world_.workspace});
  NEXT_AFTER_EFFORT(0);
}
CallHost:
  suspension = {.reason = Reason::Builtin,
                .builtin = &chunk.builtin_calls[static_cast<std::size_t>(at->b)],
                .registers = {.numbers = n, .objects = o}};
  goto suspend;
Command:
  suspension = {.reason = Reason::Command,
                .command = &all_commands()[static_cast<std::size_t>(at->a)],
                .registers = {.numbers = n + at->b, .objects = o + at->c}};
  goto suspend;
Request:
  suspension = {.reason = Reason::Request,
                .request = static_cast<Request>(at->a),
                .registers = {.numbers = n + at->b, .objects = o + at->c}};
  goto suspend;
CallScript:
  SAVE;
  call_script(*at);
  suspension.work = {.passes = 1, .steps = steps_per_script_call};
  goto count_work;
EndScript:
  SAVE;
  if (scripts_.size() == 1) goto EndTask;
  leave_script();
  goto count_work;
EndTask:
  suspension.reason = Reason::Finished;
  goto suspend;

  // clang-format off
ToDuration: AddKeys: SubtractKeys: GetCell: SetCell: JoinToLocal: JoinToGlobal: JoinToCell: JoinToItem: JoinToField:
MakeList: MakeFirst: Same: ToText: Guard: Try: Unguard: Fail:
seldom: SAVE; run_seldom(*at); NEXT_AFTER_EFFORT(0);

overflow: SAVE; arithmetic::fail_overflow(chunk.types[at->type]);
division_by_zero: SAVE; throw Failure(msg::division_by_zero());
sum_with_nowhere: SAVE; throw NowhereFailure(msg::sum_with_nowhere(), msg::compare_with_nowhere());
step_of_zero: SAVE; throw Failure(msg::step_of_zero());
bad_index: SAVE; fail_index(n[at->c], LIST);
  // clang-format on

out_of_fuel:
  // The loop that ends the slice stands for all that ran in it.
  suspension.work.steps = full_tank * -at->a;
  at += at->a;
out_of_fuel_in_call:
  SAVE;
  next_ = at;
  goto count_work;
out_of_effort:
suspend:
  SAVE;
  next_ = at + 1;
count_work:
  suspension.work.passes += full_tank - fuel;
  suspension.work.steps += ((full_tank - fuel) * steps_per_pass) + static_cast<std::int64_t>(effort / effort_per_step);
  return suspension;
}

#undef ADDRESS_OF
#undef DISPATCH
#undef NEXT
#undef JUMP_IF
#undef CHECKED
#undef NEXT_AFTER_EFFORT
#undef HOLDER
#undef LIST
#undef FIND_ENTRY
#undef CHECKED_LIST
#undef SAVE

}  // namespace sindarin
