#include "studio/rooms/item_dialog.hpp"

#include "studio/kit/messages.hpp"
#include "studio/output/messages.hpp"
#include "studio/rooms/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {

using wired::Item;

Message name_of_kind(Item::Kind kind) {
  return std::array{msg::ui_variable, msg::scope_furni, msg::ui_stack}.at(static_cast<std::size_t>(kind) - 1)();
}

ItemDialog::ItemDialog(QWidget* parent, const wired::Room& edited, Item::Kind kind, const Item* item, Point tile)
    : RoomDialog(parent, edited, name_of_kind(kind),
                 [&edited, kind, item](const std::string& part) {
                   return item != nullptr ? with_replaced(edited, item->span, part) : with_item(edited, kind, part);
                 }),
      kind_(kind),
      name_(make_line("item_name", msg::ui_name, item != nullptr ? item->name : "")) {
  const auto written = [&](const char* name, const std::string& usual = "") {
    const wired::Value* const value = item != nullptr ? item->find(name) : nullptr;
    return value != nullptr ? std::string(room.source.text(value->span)) : usual;
  };
  const auto add_argument = [&](const char* name, Phrase<0> caption, const std::string& usual) {
    add_row(caption, arguments_.emplace_back(name, make_line(name, caption, written(name, usual))).second);
  };
  name_->setEnabled(item == nullptr);
  add_row(msg::ui_name, name_);
  if (kind == Item::Kind::Variable) {
    add_row(msg::parameter_scope, scope_ = make_list("scope", msg::parameter_scope));
    fill_list(scope_, wired::choices_of(wired::Parameter::Scope), written("scope", "user"));
    add_row(msg::ui_kept, keep_ = make_list("keep", msg::ui_kept));
    fill_list(keep_, wired::all_keeps(), written("keep"));
    add_argument("value", msg::ui_first_value, "");
  } else if (kind == Item::Kind::Furni) {
    constexpr std::size_t most_offered = 12;
    add_argument("x", msg::ui_x, std::to_string(tile.x));
    add_argument("y", msg::ui_y, std::to_string(tile.y));
    wired::Arguments values = item != nullptr ? written_arguments(room, item->values) : wired::Arguments();
    for (wired::VariableId id = 0; id < room.variables.size() && values.size() < most_offered; ++id) {
      const bool can_start_here =
          id == wired::FurniState || (id >= wired::FirstDeclared && room.variables[id].scope == wired::Scope::Furni);
      const auto is_it = [&](const auto& value) { return room.variables_named(value.first) == std::vector{id}; };
      if (can_start_here && std::ranges::none_of(values, is_it)) values.emplace_back(room.variables[id].name, "");
    }
    for (const auto& [name, value] : values) {
      QLineEdit* const line = values_.emplace_back(name, make_line(name.c_str(), msg::ui_first_value, value)).second;
      line->setAccessibleDescription(to_qt(name));
      line->setPlaceholderText(name == "@state" ? "0" : tr_text(msg::ui_not_held()));
      form->addRow(to_qt(name), line);
    }
  }
  ItemDialog::refresh();
}

void ItemDialog::refresh() {
  if (scope_ != nullptr) arguments_.front().second->setEnabled(chosen(scope_) == "global");
  RoomDialog::refresh();
}

std::string ItemDialog::part_text() const {
  const auto filled_in = [](const auto& lines, wired::Arguments written) {
    for (const auto& [name, line] : lines) {
      if (line->isEnabled() && !typed(line).empty()) written.emplace_back(name, typed(line));
    }
    return wired::joined(written);
  };
  if (kind_ == Item::Kind::Stack) return "stack " + typed(name_) + " {\n}";
  if (kind_ == Item::Kind::Furni) {
    const std::string values = filled_in(values_, {});
    return "furni " + typed(name_) + "(" + filled_in(arguments_, {}) + ")" +
           (values.empty() ? "" : " { " + values + " }");
  }
  wired::Arguments first = {{"scope", chosen(scope_)}};
  if (chosen(keep_) != "room") first.emplace_back("keep", chosen(keep_));
  return "variable " + typed(name_) + "(" + filled_in(arguments_, first) + ")";
}

}  // namespace sindarin::studio
