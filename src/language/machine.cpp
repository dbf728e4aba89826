#include "language/machine.hpp"

#include <algorithm>
#include <ranges>

#include "base/catalogue/language.hpp"
#include "base/limits.hpp"
#include "language/arithmetic.hpp"

namespace sindarin {
namespace {

using Reason = Suspension::Reason;

// A pass runs each instruction once at most, so a script with much code gets fewer passes to a slice.
std::int64_t passes_per_slice(const Chunk& chunk) {
  constexpr std::int64_t most_instructions = 1'000'000;
  return std::clamp<std::int64_t>(most_instructions / std::ssize(chunk.code), 1, 1000);
}

constexpr std::size_t bytes_per_slice = std::size_t{1} << 20U;
constexpr std::size_t bytes_per_step = 16;
constexpr std::int64_t steps_per_pass = 4;
constexpr std::int64_t steps_per_call = 200;

std::size_t to_size(std::int32_t index) {
  return static_cast<std::size_t>(index);
}

}  // namespace

Machine::Machine(Linker& linker, const Chunk& main, std::span<const Value> arguments) : linker_(linker) {
  constexpr std::int32_t widest = width_of(Type::Location);
  arguments_.numbers.resize(arguments.size() * widest);
  arguments_.objects.resize(arguments.size() * widest);
  std::vector<Parameter> parameters;
  for (const Value& argument : arguments) {
    const Register place{.type = type_of(argument), .index = static_cast<std::int32_t>(parameters.size()) * widest};
    parameters.push_back({.type = place.type, .place = arguments_.registers().from(place)});
    parameters.back().place.write(argument);
  }
  enter(main, std::move(parameters));
}

void Machine::enter(const Chunk& chunk, std::vector<Parameter> parameters) {
  frames_.push_back({.chunk = &chunk,
                     .current = chunk.code.data(),
                     .next = chunk.code.data(),
                     .numbers = std::vector<std::int64_t>(to_size(chunk.registers.numbers)),
                     .objects = std::vector<Shared>(to_size(chunk.registers.objects)),
                     .parameters = std::move(parameters)});
}

void Machine::call_script(const Instruction& call) {
  if (frames_.size() > limits::call_depth) throw Failure(msg::calls_too_deep(), msg::calls_itself());
  Frame& caller = frames_.back();
  std::vector<Parameter> parameters;
  std::vector<Type> types;
  for (const auto& [place, passes_on_parameter] : caller.chunk->calls[to_size(call.a)]) {
    parameters.push_back(passes_on_parameter ? caller.parameters[to_size(place.index)]
                                             : Parameter{.type = place.type, .place = caller.registers().from(place)});
    types.push_back(place.type);
  }
  const auto& path = caller.objects[to_size(call.b)].as<std::string>();
  enter(linker_.link(*caller.chunk->source, path, types), std::move(parameters));
}

std::vector<CodePlace> Machine::call_chain() const {
  std::vector<CodePlace> chain;
  for (const Frame& frame : frames_ | std::views::reverse) {
    const Chunk& chunk = *frame.chunk;
    chain.push_back(
        {.source = chunk.source, .span = chunk.spans[static_cast<std::size_t>(frame.current - chunk.code.data())]});
  }
  return chain;
}

std::size_t Machine::run_on_objects(Frame& frame, const Instruction& instruction) {
  const Registers registers = frame.registers();
  const auto [n, o] = registers;
  const auto [op, a, b, c] = instruction;
  switch (op) {
    case Op::LoadObject: o[a] = frame.chunk->objects[to_size(b)]; break;
    case Op::MoveObject: o[a] = o[b]; break;
    case Op::AddKeys: o[a] = Shared::make(o[b].as<Chord>() + o[c].as<Chord>()); break;
    case Op::SubtractKeys: o[a] = Shared::make(o[b].as<Chord>() - o[c].as<Chord>()); break;
    case Op::SameKeys: n[a] = o[b].as<Chord>() == o[c].as<Chord>() ? 1 : 0; break;
    case Op::Join: return arithmetic::join(o[a], o[b], o[c]);
    case Op::SameText:
      n[a] = o[b].as<std::string>() == o[c].as<std::string>() ? 1 : 0;
      return std::min(o[b].as<std::string>().size(), o[c].as<std::string>().size());
    case Op::ToText: {
      const Register value{.type = static_cast<Type>(c), .index = b};
      o[a] = Shared::make(printed(registers.from(value).read(value.type)));
      break;
    }
    case Op::LoadParameter: {
      const auto [type, place] = frame.parameters[to_size(b)];
      registers.from({.type = type, .index = a}).copy_from(place, type);
      break;
    }
    case Op::StoreParameter: {
      const auto [type, place] = frame.parameters[to_size(a)];
      place.copy_from(registers.from({.type = type, .index = b}), type);
      break;
    }
    case Op::JoinToParameter: {
      Shared& text = *frame.parameters[to_size(a)].place.objects;
      return arithmetic::join(text, text, o[b]);
    }
    default: throw Failure(frame.chunk->failures[to_size(a)]);
  }
  return 0;
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): one flat case for each instruction.
Suspension Machine::resume() {
  namespace math = arithmetic;
  Frame& frame = frames_.back();
  std::int64_t* const n = frame.numbers.data();
  const std::int64_t allowed_passes = passes_per_slice(*frame.chunk);
  std::int64_t passes = 0;
  std::size_t bytes = 0;
  const auto suspend = [&](Reason reason, std::int64_t extra_steps = 0) {
    const std::int64_t steps = (passes * steps_per_pass) + static_cast<std::int64_t>(bytes / bytes_per_step);
    return Suspension{.reason = reason, .work = {.passes = passes, .steps = steps + extra_steps}};
  };

  for (const Instruction* at = frame.next;;) {
    const auto [op, a, b, c] = *at;
    frame.current = at++;
    bool jumps = false;
    switch (op) {
      case Op::LoadNumber: n[a] = (std::int64_t{c} << 32) | static_cast<std::uint32_t>(b); break;
      case Op::MoveNumber: n[a] = n[b]; break;
      case Op::Negate: n[a] = math::subtract(0, n[b]); break;
      case Op::Add: n[a] = math::add(n[b], n[c]); break;
      case Op::Subtract: n[a] = math::subtract(n[b], n[c]); break;
      case Op::Multiply: n[a] = math::multiply(n[b], n[c]); break;
      case Op::Divide: n[a] = math::divide(n[b], n[c]); break;
      case Op::Remainder: n[a] = math::remainder(n[b], n[c]); break;
      case Op::Less: n[a] = n[b] < n[c] ? 1 : 0; break;
      case Op::LessOrEqual: n[a] = n[b] <= n[c] ? 1 : 0; break;
      case Op::Equal: n[a] = n[b] == n[c] ? 1 : 0; break;
      case Op::NotEqual: n[a] = n[b] != n[c] ? 1 : 0; break;
      case Op::IsZero: n[a] = n[b] == 0 ? 1 : 0; break;
      case Op::MakeLocation: std::tie(n[a], n[a + 1]) = std::pair(n[b], n[c]); break;
      case Op::AddLocations:
        std::tie(n[a], n[a + 1]) = std::pair(math::add(n[b], n[c]), math::add(n[b + 1], n[c + 1]));
        break;
      case Op::SubtractLocations:
        std::tie(n[a], n[a + 1]) = std::pair(math::subtract(n[b], n[c]), math::subtract(n[b + 1], n[c + 1]));
        break;
      case Op::SameLocation: n[a] = n[b] == n[c] && n[b + 1] == n[c + 1] ? 1 : 0; break;
      case Op::MakeColor: n[a] = Color::clamped(n[b], n[b + 1], n[b + 2]).packed(); break;
      case Op::AddColors: n[a] = (Color::unpack(n[b]) + Color::unpack(n[c])).packed(); break;
      case Op::SubtractColors: n[a] = (Color::unpack(n[b]) - Color::unpack(n[c])).packed(); break;
      case Op::ToDuration: n[a] = scale(n[b], Duration(c)).count(); break;

      case Op::Jump: jumps = true; break;
      case Op::JumpIfZero: jumps = n[b] == 0; break;
      case Op::JumpIfNotZero: jumps = n[b] != 0; break;
      case Op::JumpIfLess: jumps = n[b] < n[c]; break;
      case Op::JumpIfLessOrEqual: jumps = n[b] <= n[c]; break;
      case Op::JumpIfEqual: jumps = n[b] == n[c]; break;
      case Op::JumpIfNotEqual: jumps = n[b] != n[c]; break;
      case Op::CountDown:
        jumps = n[b] > 0;
        n[b] -= jumps ? 1 : 0;
        break;

      case Op::Command: {
        frame.next = at;
        Suspension suspension = suspend(Reason::Command);
        suspension.command = static_cast<CommandId>(a);
        suspension.operands = Operands({.numbers = n + b, .objects = frame.objects.data() + c});
        return suspension;
      }
      case Op::CallScript:
        frame.next = at;
        call_script(*frame.current);
        ++passes;
        return suspend(Reason::SliceOver, steps_per_call);
      case Op::Return:
        if (frames_.size() == 1) return suspend(Reason::Finished);
        frames_.pop_back();
        return suspend(Reason::SliceOver);
      case Op::Exit: return suspend(Reason::Finished);

      default:
        bytes += run_on_objects(frame, *frame.current) + (4 * bytes_per_step);
        if (bytes < bytes_per_slice) break;
        frame.next = at;
        return suspend(Reason::SliceOver);
    }
    if (!jumps) continue;
    at = frame.current + a;
    if (a <= 0 && ++passes == allowed_passes) {
      frame.next = at;
      // The loop that ends the slice stands for all that ran in it.
      return suspend(Reason::SliceOver, passes * -a);
    }
  }
}

}  // namespace sindarin
