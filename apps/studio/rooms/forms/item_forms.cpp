#include "studio/rooms/forms/item_forms.hpp"

#include "base/text/text.hpp"
#include "studio/kit/messages.hpp"
#include "studio/kit/texts.hpp"
#include "studio/output/messages.hpp"
#include "studio/rooms/forms/messages.hpp"
#include "studio/rooms/forms/suggestions.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {
namespace {

using wired::Item;

class ItemForm : public RoomForm {
 public:
  ItemForm(const Setting& setting, Item::Kind kind, const Item* item, const Message& help)
      : RoomForm(setting, name_of_kind(kind), help,
                 [edited = setting.room, kind, item](const std::string& part) {
                   return item != nullptr ? with_replaced(*edited, item->span, part) : with_item(*edited, kind, part);
                 }),
        item_(item) {
    if (kind == Item::Kind::Floor) return;
    name_ = make_line("item_name", msg::ui_name(), TypedLine::Takes::Name, nullptr, true);
    name_->setText(to_qt(item != nullptr ? item->name : unused_name(kind)));
    name_->setEnabled(item == nullptr);
    add_row(msg::ui_name, name_);
  }

 protected:
  [[nodiscard]] const wired::Value* given(const char* argument) const {
    return item_ != nullptr ? item_->find(argument) : nullptr;
  }
  [[nodiscard]] std::string given_word(const char* argument) const {
    return given(argument) != nullptr ? given(argument)->text : "";
  }
  // It is required if it has a first value.
  TypedLine* add_number(const char* argument, Phrase<0> caption, std::optional<wired::Int> first = {}) {
    TypedLine* const line =
        make_line(argument, caption(), TypedLine::Takes::Number, given(argument), first.has_value());
    if (first && line->is_blank()) line->setText(QString::number(*first));
    add_row(caption, line);
    return line;
  }
  [[nodiscard]] std::string name() const {
    return item_ != nullptr ? std::string(room->source.text(item_->name_span)) : name_->written();
  }
  static std::string filled_in(wired::Arguments arguments) {
    std::erase_if(arguments, [](const auto& argument) { return argument.second.empty(); });
    return wired::joined(arguments);
  }

  void review(const wired::Room& changed) override {
    RoomScene scene = scene_of(changed);
    for (FurniPiece& furni : scene.furni) furni.is_marked = is_about(furni);
    floor.show_scene(std::move(scene));
  }
  [[nodiscard]] virtual bool is_about(const FurniPiece& /*furni*/) const { return false; }
  [[nodiscard]] QString plain_name() const { return to_qt(composed(name_->name())); }

 private:
  [[nodiscard]] std::string unused_name(Item::Kind kind) const {
    std::set<std::string> used;
    for (const Item& other : room->items) used.insert(fold_case(other.name));
    const std::string stem = fold_case(name_of_kind(kind).in(language()));
    int number = 1;
    while (used.contains(stem + std::to_string(number))) ++number;
    return stem + std::to_string(number);
  }

  const Item* item_;
  TypedLine* name_ = nullptr;
};

class FloorForm final : public ItemForm {
 public:
  FloorForm(const Setting& setting, const Item* item)
      : ItemForm(setting, Item::Kind::Floor, item, msg::ui_floor_help()) {
    Point size{12, 12};
    for (const wired::Furni& furni : room->furni) {
      const Point beyond = furni.tile + Point{1, 1};
      size = {std::max(size.x, beyond.x), std::max(size.y, beyond.y)};
    }
    width_ = add_number("width", msg::ui_floor_width, size.x);
    height_ = add_number("height", msg::ui_floor_height, size.y);
  }

  [[nodiscard]] std::string part_text() const override {
    return "room(" + filled_in({{"width", width_->written()}, {"height", height_->written()}}) + ")";
  }

 private:
  TypedLine* width_;
  TypedLine* height_;
};

class VariableForm final : public ItemForm {
 public:
  VariableForm(const Setting& setting, const Item* item)
      : ItemForm(setting, Item::Kind::Variable, item, msg::ui_variable_help()),
        scope_(make_list("scope", msg::parameter_scope)),
        keep_(make_list("keep", msg::ui_kept)) {
    fill_list(scope_, choices_of(wired::Parameter::Scope), item != nullptr ? given_word("scope") : "user");
    fill_list(keep_, wired::all_keeps(), given_word("keep"));
    keep_->setMinimumWidth(340);
    add_row(msg::parameter_scope, scope_);
    add_row(msg::ui_kept, keep_);
    value_ = add_number("value", msg::ui_first_value);
  }

  [[nodiscard]] std::string part_text() const override {
    return "variable " + name() + "(" +
           filled_in({{"scope", chosen(scope_)},
                      {"keep", keep_->isEnabled() && chosen(keep_) != "room" ? chosen(keep_) : ""},
                      {"value", value_->isEnabled() ? value_->written() : ""}}) +
           ")";
  }

 private:
  void align_fields() override {
    value_->setEnabled(chosen(scope_) == "global");
    keep_->setEnabled(chosen(scope_) != "context");
  }

  QComboBox* scope_;
  QComboBox* keep_;
  TypedLine* value_;
};

class FurniForm final : public ItemForm {
 public:
  FurniForm(const Setting& setting, const Item* item)
      : ItemForm(setting, Item::Kind::Furni, item, msg::ui_furni_help()),
        type_(make_line("type", msg::parameter_type(), TypedLine::Takes::Name, given("type"), false)),
        solid_(make_flag("solid", msg::ui_furni_is_solid, given("solid"))),
        hidden_(make_flag("hidden", msg::ui_starts_hidden, nullptr)) {
    const QStringList types = suggestions_for(*room, wired::Parameter::Type);
    add_row(msg::parameter_type, with_suggestions(type_, types + tr_text(msg::ui_furni_types()).split(' ')));
    form->addRow(solid_);
    form->addRow(hidden_);
    states_ = add_number("states", msg::ui_furni_states);
    states_->setPlaceholderText("2");
    x_ = add_number("x", msg::ui_x, floor.current_tile().x);
    y_ = add_number("y", msg::ui_y, floor.current_tile().y);
    add_values(item);
    const auto move = [this](Point tile) {
      x_->setText(QString::number(tile.x));
      y_->setText(QString::number(tile.y));
      refresh();
    };
    floor.handlers = {.on_chosen = move, .on_opened = move, .on_dragged = [move](Point, Point to) { move(to); }};
  }

  [[nodiscard]] std::string part_text() const override {
    wired::Arguments values;
    for (const auto& [variable, line] : values_) values.emplace_back(written_variable(variable), line->written());
    if (hidden_->isChecked()) values.emplace_back("@visible", "0");
    const std::string braces = filled_in(values);
    return "furni " + name() + "(" +
           filled_in({{"x", x_->written()},
                      {"y", y_->written()},
                      {"type", type_->written()},
                      {"states", states_->written()},
                      {"solid", solid_->isChecked() ? "true" : ""}}) +
           ")" + (braces.empty() ? "" : " { " + braces + " }");
  }

 private:
  void add_values(const Item* item) {
    constexpr std::size_t most_offered = 14;
    std::set<wired::VariableId> offered;
    const auto offer = [&](wired::VariableId id, const wired::Value* value) {
      if (id == wired::FurniVisible) hidden_->setChecked(value->number == 0);
      if (id == wired::FurniVisible || !offered.insert(id).second) return;
      const std::string& variable = room->variables[id].name;
      const Message caption = id == wired::FurniState ? msg::ui_first_state() : to_message(variable);
      TypedLine* const line = make_line(variable, caption, TypedLine::Takes::Number, value, false);
      line->setPlaceholderText(id == wired::FurniState ? "0" : tr_text(msg::ui_not_held()));
      auto* label = new QLabel(tr_text(caption).left(40));
      label->setTextFormat(Qt::PlainText);
      form->addRow(label, line);
      values_.emplace_back(variable, line);
    };
    for (const wired::Argument& value : item != nullptr ? item->values : std::vector<wired::Argument>())
      offer(room->variables_named(value.name).front(), &value.value);
    offer(wired::FurniState, nullptr);
    for (wired::VariableId id = wired::FirstDeclared; id < room->variables.size() && offered.size() < most_offered;
         ++id) {
      if (room->variables[id].scope == wired::Scope::Furni) offer(id, nullptr);
    }
  }

  [[nodiscard]] bool is_about(const FurniPiece& furni) const override { return furni.name == plain_name(); }

  TypedLine* type_;
  QCheckBox* solid_;
  QCheckBox* hidden_;
  TypedLine* states_;
  TypedLine* x_;
  TypedLine* y_;
  std::vector<std::pair<std::string, TypedLine*>> values_;
};

class StackForm final : public ItemForm {
 public:
  explicit StackForm(const Setting& setting) : ItemForm(setting, Item::Kind::Stack, nullptr, msg::ui_stack_help()) {}

  [[nodiscard]] std::string part_text() const override { return "stack " + name() + " {\n}"; }
};

}  // namespace

RoomForm* make_item_form(const RoomForm::Setting& setting, Item::Kind kind, const Item* item) {
  switch (kind) {
    case Item::Kind::Floor: return new FloorForm(setting, item);
    case Item::Kind::Variable: return new VariableForm(setting, item);
    case Item::Kind::Furni: return new FurniForm(setting, item);
    default: return new StackForm(setting);
  }
}

Message name_of_kind(Item::Kind kind) {
  return std::array{msg::ui_floor, msg::ui_variable, msg::scope_furni, msg::parameter_stack}.at(
      static_cast<std::size_t>(kind))();
}

}  // namespace sindarin::studio
