#include "language/vm/machine.hpp"

#include <algorithm>
#include <functional>

#include "base/limits.hpp"
#include "language/vm/messages.hpp"

namespace sindarin {
namespace {

std::size_t to_size(std::int32_t index) {
  return static_cast<std::size_t>(index);
}

std::size_t bytes_for(RegisterCounts registers) {
  return (to_size(registers.numbers) + to_size(registers.objects)) * sizeof(std::int64_t);
}

// Gives a function that moves a pointer along with the stack, if it pointed into it.
template <typename Item>
auto enlarge(std::vector<Item>& stack, std::int32_t needed, std::vector<Item>& old) {
  // One spare item keeps a pointer to the end of a frame inside the stack.
  if (to_size(needed) >= stack.size()) {
    old.resize(std::max<std::size_t>(2 * to_size(needed), 64));
    std::ranges::move(stack, old.begin());
    old.swap(stack);
  }
  return [&](Item*& pointer) {
    const bool was_inside = !std::less<>()(pointer, old.data()) && std::less<>()(pointer, old.data() + old.size());
    if (was_inside) pointer = stack.data() + (pointer - old.data());
  };
}

}  // namespace

Machine::Machine(World& world, const Chunk& main, std::span<const Value> arguments) : world_(world) {
  std::vector<std::unique_ptr<Variable>> variables;
  std::vector<Cell> parameters;
  for (const Value& argument : arguments) {
    Variable& variable = *variables.emplace_back(std::make_unique<Variable>(type_of(argument)));
    variable.place().write(argument);
    parameters.push_back({.type = variable.type, .place = variable.place()});
  }
  grow({});
  enter_script(main, parameters, {});
  scripts_.front().activation->arguments = std::move(variables);
}

Machine::Machine(const Machine& main, std::size_t routine)
    : world_(main.world_), scripts_{{main.scripts_.front().activation, {}}} {
  const Chunk& chunk = *scripts_.front().activation->chunk;
  grow(chunk.routines[routine].registers);
  registers_ = {.numbers = number_stack_.data(), .objects = object_stack_.data()};
  current_ = next_ = chunk.code.data() + chunk.routines[routine].entry;
}

void Machine::enter_script(const Chunk& chunk, const std::vector<Cell>& parameters, RegisterCounts stack_base) {
  auto activation = std::make_shared<Activation>(
      Activation{.chunk = &chunk,
                 .share = MemoryShare(bytes_for(chunk.top.registers)),
                 .numbers = std::vector<std::int64_t>(to_size(chunk.top.registers.numbers)),
                 .objects = std::vector<Shared>(to_size(chunk.top.registers.objects))});
  for (const PersistentName& name : chunk.persistents) {
    Variable& variable = world_.find_persistent(*chunk.source, name);
    activation->cells.push_back({.type = name.type, .place = variable.place(), .persistent = &variable});
  }
  if (!chunk.settings.empty()) {
    const std::span<const Value> values = world_.find_settings(*chunk.source);
    for (std::size_t i = 0; i < values.size(); ++i) activation->globals().from(chunk.settings[i]).write(values[i]);
  }
  activation->cells.insert(activation->cells.end(), parameters.begin(), parameters.end());
  registers_ = activation->globals();
  current_ = next_ = chunk.code.data();
  scripts_.push_back({.activation = std::move(activation), .stack_base = stack_base});
}

RegisterCounts Machine::stack_position(Registers registers) const {
  return {.numbers = static_cast<std::int32_t>(registers.numbers - number_stack_.data()),
          .objects = static_cast<std::int32_t>(registers.objects - object_stack_.data())};
}

void Machine::grow(RegisterCounts needed) {
  if (depth_ == limits::call_depth) throw Failure(msg::calls_too_deep(), msg::calls_itself());
  // enlarge() may double what is needed.
  if (to_size(needed.numbers) >= number_stack_.size() || to_size(needed.objects) >= object_stack_.size()) {
    stack_share_.set(
        2 * bytes_for({.numbers = std::max(needed.numbers, static_cast<std::int32_t>(number_stack_.size() / 2)),
                       .objects = std::max(needed.objects, static_cast<std::int32_t>(object_stack_.size() / 2))}));
  }
  if (depth_ == frames_.size()) frames_.resize(std::min((2 * depth_) + 16, limits::call_depth));

  std::vector<std::int64_t> old_numbers;
  std::vector<Shared> old_objects;
  const auto move_number = enlarge(number_stack_, needed.numbers, old_numbers);
  const auto move_object = enlarge(object_stack_, needed.objects, old_objects);
  if (old_numbers.empty() && old_objects.empty()) return;
  const auto move = [&](Registers& registers) {
    move_number(registers.numbers);
    move_object(registers.objects);
  };
  move(registers_);
  for (Frame& frame : std::span(frames_).first(depth_)) move(frame.registers);
  for (const RunningScript& script : scripts_) {
    for (Cell& cell : script.activation->cells) move(cell.place);
  }
}

void Machine::call_script(const Instruction& call) {
  using Home = ScriptCall::Argument::Home;
  grow({});
  Activation& caller = *scripts_.back().activation;
  const ScriptCall& site = caller.chunk->script_calls[to_size(call.a)];
  std::vector<Cell> parameters;
  std::vector<Type> types;
  for (const auto& [home, operand] : site.arguments) {
    const Registers frame = home == Home::Global ? caller.globals() : registers_;
    parameters.push_back(home == Home::Cell ? caller.cells[to_size(operand.index)]
                                            : Cell{.type = operand.type, .place = frame.from(operand)});
    types.push_back(operand.type);
  }
  const Chunk& callee =
      world_.linker.link(place(), std::string(checked_name(registers_.objects[call.b].text())), types);

  RegisterCounts stack_base = scripts_.back().stack_base;
  if (!site.is_from_top) {
    stack_base = stack_position(
        {.numbers = registers_.numbers + site.in_use.numbers, .objects = registers_.objects + site.in_use.objects});
  }
  frames_[depth_] = {.call = &call, .registers = registers_};
  enter_script(callee, parameters, stack_base);
  ++depth_;
}

void Machine::leave_script() {
  const Frame& frame = frames_[--depth_];
  current_ = frame.call;
  next_ = frame.call + 1;
  registers_ = frame.registers;
  scripts_.pop_back();
}

CodePlace Machine::place_of(const Instruction* instruction, std::size_t script) const {
  const Chunk& chunk = *scripts_[script].activation->chunk;
  return {.source = chunk.source, .span = chunk.spans[static_cast<std::size_t>(instruction - chunk.code.data())]};
}

std::vector<CodePlace> Machine::call_chain() const {
  std::vector<CodePlace> chain = {place()};
  std::size_t script = scripts_.size() - 1;
  for (std::size_t depth = depth_; depth-- > 0;) {
    if (frames_[depth].call->op == Op::CallScript) --script;
    chain.push_back(place_of(frames_[depth].call, script));
  }
  return chain;
}

std::optional<std::size_t> Machine::innermost_try() const {
  for (std::size_t guard = guards_.size(); guard-- > 0;) {
    if (guards_[guard].instruction->op == Op::Try) return guard;
  }
  return std::nullopt;
}

void Machine::unwind(std::size_t guard, std::string_view message) {
  const auto [instruction, depth, scripts] = guards_[guard];
  guards_.resize(guard);
  if (depth < depth_) registers_ = frames_[depth].registers;
  depth_ = depth;
  scripts_.resize(scripts);
  current_ = instruction;
  next_ = instruction + instruction->a;
  const Oversight whole(Heed::ByLettingGo);
  if (instruction->op == Op::Try) registers_.objects[instruction->c] = Shared::make_text(message);
}

}  // namespace sindarin
