#include <map>

#include "runtime/builtins/all_builtins.hpp"
#include "tooling/forms/messages.hpp"
#include "tooling/forms/tables.hpp"

namespace sindarin::steps {
namespace {

Form value(Form::Use use, Shelf shelf, Type result, std::string_view code, Wording sentence) {
  Form form = Form::from_template(use, shelf, code, std::move(sentence));
  form.result = result;
  // A bar's colour says enough.
  if (code.starts_with("bar_fill")) form.slots.at(2).clause = {};
  return form;
}

Form arithmetic(std::string_view code, Wording sentence, Message help = {}) {
  Form form = value(Form::Use::Value, Shelf::Numbers, Type::Number, code, std::move(sentence));
  form.keeps_decimals = true;
  form.help = std::move(help);
  for (Slot& slot : form.slots) slot.others = {Type::Decimal};
  return form;
}

Form looked_up(Shelf shelf, std::string_view code, Wording sentence) {
  Form form = value(Form::Use::Value, shelf, Type::AnyItem, code, std::move(sentence));
  form.can_be_assigned = true;
  return form;
}

Wording sentence_of_component(std::string_view name) {
  static const std::map<std::string_view, Phrase<1>> worded = {
      {"year", msg::reads_year},      {"month", msg::reads_month},   {"day", msg::reads_day},
      {"hour", msg::reads_hour},      {"minute", msg::reads_minute}, {"second", msg::reads_second},
      {"weekday", msg::reads_weekday}};
  const auto found = worded.find(name);
  return found != worded.end() ? Wording(found->second)
                               : Wording(msg::reads_component("{0}", Message(slot_for(name).label)));
}

void add_components(std::vector<Form>& forms, Type whole) {
  for (const ComponentFacts& component : components_of(whole, all_builtins())) {
    Form form{.use = Form::Use::Value,
              .shelf = whole == Type::Window ? Shelf::Windows : Shelf::Numbers,
              .sentence = sentence_of_component(component.name),
              .code = {""},
              .result = component.type,
              .can_be_assigned = component.reader == nullptr && whole != Type::Image};
    if (whole == Type::Moment) form.shelf = Shelf::Dates;
    Slot slot = slot_for("value", whole);
    slot.label = Wording(plain_name_of(whole));
    form.add_slot(std::move(slot));
    form.code.back() = "." + std::string(component.name);
    forms.push_back(std::move(form));
  }
}

}  // namespace

void add_value_forms(std::vector<Form>& forms) {
  using enum Form::Use;
  using enum Shelf;
  const std::vector<Form> table = {
      value(Condition, Screen, Type::Number, "bar_fill({bar}, {colour}{, |tolerance}) {crossing} {level}",
            msg::reads_bar),
      value(Condition, Screen, Type::Number, "find_like({image}{, |region}{, |percent}) {sight} nowhere",
            msg::reads_like),
      value(Condition, Screen, Type::Number, "find({image}{, |region}{, |tolerance}) {sight} nowhere",
            msg::reads_exact),
      value(Condition, Screen, Type::Number, "near(color {point}, {colour}, {tolerance})", msg::reads_point),
      value(Condition, Screen, Type::Number, "find_color({colour}{, |region}{, |tolerance}) {sight} nowhere",
            msg::reads_colour),
      value(Condition, Screen, Type::Number, "find_text({word}{, |region}) {sight} nowhere", msg::reads_words),
      value(Condition, Logic, Type::Number, "{a} {comparison} {b}", signs("{0} {1} {2}")),
      value(Condition, Logic, Type::Number, "{condition} and {other_condition}", msg::reads_and),
      value(Condition, Logic, Type::Number, "{condition} or {other_condition}", msg::reads_or),
      value(Condition, Logic, Type::Number, "not {condition}", msg::reads_not),
      value(Condition, Logic, Type::Number, "{truth}", signs("{0}")),
      value(Duration, Waiting, Type::Number, "{amount} {unit}", signs("{0} {1}")),
      value(Value, Screen, Type::Color, "color {point}", msg::reads_pixel),
      value(Value, Numbers, Type::Location, "[{x}, {y}]", msg::reads_place),
      value(Value, Numbers, Type::Region, "[{x}, {y}, {width}, {height}]", msg::reads_region),
      value(Value, Numbers, Type::Color, "[{red}, {green}, {blue}]", msg::reads_mix),
      value(Value, Numbers, Type::Location, "{point} + {offset}", msg::reads_shifted),
      value(Value, Numbers, Type::Location, "{point} - {offset}", msg::reads_shifted_back),
      value(Value, Numbers, Type::Location, "nowhere", msg::reads_nowhere),
      arithmetic("{n} + {n}", signs("{0} + {1}")),
      arithmetic("{n} - {n}", signs("{0} − {1}")),
      arithmetic("{n} * {n}", signs("{0} × {1}")),
      arithmetic("{n} / {n}", signs("{0} ÷ {1}"), msg::about_division()),
      arithmetic("{n} % {n}", msg::reads_remainder),
      arithmetic("-{n}", msg::reads_negative),
      value(Value, Text, Type::String, "{text} + {value}", signs("{0} + {1}")),
      value(Value, Text, Type::String, "newline", msg::reads_newline),
      value(Value, Keyboard, Type::Macrokey, "{keys} + {stand_in}", signs("{0} + {1}")),
      looked_up(Lists, "{list}[{index}]", msg::reads_item),
      looked_up(Maps, "{map}[{key}]", msg::reads_entry),
      {.use = Value, .shelf = Lists, .sentence = msg::reads_empty_list, .code = {"{}"}, .result = Type::AnyList},
      {.use = Value, .shelf = Maps, .sentence = msg::reads_empty_map, .code = {"{}"}, .result = Type::AnyMap},
  };
  forms.insert(forms.end(), table.begin(), table.end());
  for (const Type type : basic_types()) add_components(forms, type);
}

}  // namespace sindarin::steps
