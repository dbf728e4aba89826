#include <algorithm>

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"
#include "language/vm/machine.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_value = 400;

// It gives up on what is left of a list, a map or a record once the text is long.
void show(std::string& text, Registers place, Type type);

void show_list(std::string& text, const ListObject& list) {
  std::size_t shown = 0;
  for (text += "{"; shown < list.size && text.size() <= longest_value; ++shown)
    show(text += shown == 0 ? "" : ", ", item_at(list, shown), list.item);
  text += shown == list.size ? "}" : ", …} (" + std::to_string(list.size) + ")";
}

void show_map(std::string& text, const MapObject& map) {
  MapObject::Cursor cursor;
  std::size_t shown = 0;
  for (text += "{"; shown < map.size() && text.size() <= longest_value; ++shown) {
    std::int64_t* const key = map.next(cursor);
    show(text += shown == 0 ? "" : ", ", value_in(key), key_of(map.type()));
    show(text += ": ", value_in(map.value_after(key)), value_of(map.type()));
  }
  text += shown == map.size() ? "}" : ", …} (" + std::to_string(map.size()) + ")";
}

void show_record(std::string& text, RecordObject& record) {
  const std::vector<RecordField>& fields = record.type->record->fields;
  std::size_t shown = 0;
  for (text += type_name(record.type) + "("; shown < fields.size() && text.size() <= longest_value; ++shown) {
    text += (shown == 0 ? "" : ", ") + fields[shown].name + ": ";
    show(text, field_of(record, fields[shown]), fields[shown].type);
  }
  text += shown == fields.size() ? ")" : ", …)";
}

void show(std::string& text, Registers place, Type type) {
  if (text.size() > longest_value) {
    text += "…";
  } else if (type == Type::String) {
    const std::string_view whole = place.objects->text();
    text += literal_of(first_bytes(whole, longest_value)) + (whole.size() > longest_value ? "…" : "");
  } else if (is_list(type)) {
    show_list(text, place.objects->list());
  } else if (is_map(type)) {
    show_map(text, place.objects->map());
  } else if (is_record(type)) {
    show_record(text, place.objects->record());
  } else {
    place.print(text, type);
  }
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
    view.variables.push_back({.name = std::move(name), .type = type_name(type)});
    show(view.variables.back().value, place, type);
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
