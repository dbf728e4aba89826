#include <algorithm>

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "language/vm/machine.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_value = 400;

std::string shown_value(Registers place, Type type) {
  if (type == Type::String) {
    const std::string_view text = place.objects->text();
    return literal_of(first_bytes(text, longest_value)) + (text.size() > longest_value ? "…" : "");
  }
  std::string text;
  if (!is_list(type)) {
    place.print(text, type);
    return text;
  }
  const ListObject& list = place.objects->list();
  for (std::size_t i = 0; i < list.size; ++i) {
    if (text.size() > longest_value) return "{" + text + ", …} (" + std::to_string(list.size) + ")";
    text += (i == 0 ? "" : ", ") + shown_value(item_at(list, i), item_of(type));
  }
  return "{" + text + "}";
}

}  // namespace

FrameView Machine::inspect(const Instruction* instruction, Registers registers, std::size_t script) const {
  using Home = ScriptCall::Argument::Home;
  Activation& activation = *scripts_[script].activation;
  const Chunk& chunk = *activation.chunk;
  const auto position = static_cast<std::size_t>(instruction - chunk.code.data());
  FrameView view{.place = chunk.source->place(chunk.spans[position])};
  for (std::size_t i = 0; i < chunk.routines.size() && static_cast<std::size_t>(chunk.routines[i].entry) <= position;
       ++i)
    view.name = first_bytes(chunk.source->text(chunk.routine_names[i]), 80);
  view.name.erase(view.name.find_last_not_of(" \t\n") + 1);

  const auto add = [&view](std::string name, Registers place, Type type) {
    // A handler can run before a later declaration has.
    if (is_object(type) && place.objects->is_same_object({})) return;
    view.variables.push_back({.name = std::move(name), .type = type_name(type), .value = shown_value(place, type)});
  };
  for (const bool locals : {true, false}) {
    for (const auto& [name, home, first, end] : chunk.variables) {
      if (position < first || position >= end || (home.home == Home::Local) != locals) continue;
      const Registers frame = locals ? registers : activation.globals();
      add(std::string(chunk.source->text(name)),
          home.home == Home::Cell ? activation.cells[static_cast<std::size_t>(home.place.index)].place
                                  : frame.from(home.place),
          home.place.type);
    }
  }
  for (std::size_t i = chunk.persistents.size(); i < activation.cells.size(); ++i)
    add("$" + std::to_string(i - chunk.persistents.size() + 1), activation.cells[i].place, activation.cells[i].type);
  return view;
}

std::vector<FrameView> Machine::inspect(std::size_t most) const {
  std::size_t script = scripts_.size() - 1;
  std::vector<FrameView> views = {inspect(current_, registers_, script)};
  for (std::size_t depth = depth_; depth-- > 0 && views.size() < most;) {
    if (frames_[depth].call->op == Op::CallScript) --script;
    views.push_back(inspect(frames_[depth].call, frames_[depth].registers, script));
  }
  return views;
}

}  // namespace sindarin
