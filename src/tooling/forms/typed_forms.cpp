#include "tooling/forms/typed_forms.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>

#include "language/types/record.hpp"
#include "tooling/forms/messages.hpp"
#include "tooling/forms/tables.hpp"

namespace sindarin::steps {
namespace {

const Form& made_once(Type type, const std::string& purpose, const std::function<Form()>& make) {
  static std::recursive_mutex mutex;
  static std::map<std::pair<Type, std::string>, Form> forms;
  const std::scoped_lock lock(mutex);
  const auto known = forms.find({type, purpose});
  return known != forms.end() ? known->second : forms.emplace(std::pair(type, purpose), make()).first->second;
}

// The first must be given, and each of the rest is one more.
void add_row_of_slots(Form& form, Slot slot, std::size_t count, std::string_view in_code, Wording in_words) {
  slot.clause = std::move(in_words);
  while (form.slots.size() < count) {
    slot.is_optional = slot.is_more = !form.slots.empty();
    slot.prefix = slot.is_more ? in_code : "";
    form.add_slot(slot);
  }
}

const Form& form_of_entry(Type map) {
  return made_once(map, "entry", [map] {
    Form form = Form::from_template(Form::Use::Value, Shelf::Maps, "{key}: {value}", signs("{0} → {1}"));
    form.writing = Form::Writing::Entry;
    form.slots.front() = slot_for("key", key_of(map));
    give_type(form.slots.back(), value_of(map));
    return form;
  });
}

}  // namespace

const Form& form_that_declares(Holder holder, Type type) {
  return made_once(type, "declares " + std::to_string(static_cast<int>(holder)), [=] {
    const bool is_kept = holder == Holder::Persistent;
    constexpr std::array sentences = {msg::does_declare, msg::does_keep, msg::does_field};
    Form form =
        Form::from_template(is_kept ? Form::Use::TopStep : Form::Use::Step, Shelf::Variables,
                            (is_kept ? "persistent " : "") + type_name(type) + " {name}{ = |value}",
                            Wording(sentences.at(static_cast<std::size_t>(holder))("{0}", plain_name_of(type))));
    form.declares = holder;
    give_type(form.slots.back(), type);
    form.help = is_map(type) ? msg::about_map() : help_of(form);
    if (holder == Holder::Field) {
      form.shelf = Shelf::Maps;
      form.help = msg::about_field();
    }
    return form;
  });
}

const Form& form_of_items(Type collection) {
  return made_once(collection, "items", [collection] {
    const Message name = plain_name_of(collection);
    Form form{.use = Form::Use::Value,
              .shelf = is_map(collection) ? Shelf::Maps : Shelf::Lists,
              .sentence = Wording(Message{name.english + ": {0}", name.spanish + ": {0}"}),
              .code = {"{"},
              .result = collection,
              .writing = Form::Writing::Items};
    Slot slot = slot_for("item", item_of(collection));
    if (is_map(collection)) slot.form = &form_of_entry(collection);
    // In Spanish, decimals have commas of their own.
    const Message more{", {0}", held_by(collection) == Type::Decimal ? "; {0}" : ", {0}"};
    add_row_of_slots(form, slot, longest_list, ", ", Wording(more));
    form.code.back() = "}";
    return form;
  });
}

const Form& form_of_field(Type record, std::size_t position) {
  return made_once(record, "field " + std::to_string(position), [=] {
    const RecordField& field = record->record->fields.at(position);
    Form form = Form::from_template(Form::Use::Value, Shelf::Own, "{record}." + field.name,
                                    Wording(msg::reads_component("{0}", "*" + field.name + "*")));
    form.result = field.type;
    form.can_be_assigned = true;
    Slot& whole = form.slots.front();
    whole.type = record;
    whole.label = Wording(plain_name_of(record));
    whole.needed = Tightness::Whole;
    return form;
  });
}

const Form& form_that_builds(Type record, std::vector<std::size_t> written, std::size_t unnamed) {
  // Values are worked out in the order of the text, so that order is kept.
  if (std::ranges::is_sorted(written)) written.clear();
  std::string purpose = "builds " + std::to_string(unnamed);
  for (const std::size_t position : written) purpose += " " + std::to_string(position);
  return made_once(record, purpose, [&] {
    const std::vector<RecordField>& fields = record->record->fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (std::ranges::count(written, i) == 0) written.push_back(i);
    }
    Form form{.use = Form::Use::Value,
              .shelf = Shelf::Own,
              .sentence = Wording(msg::reads_record("*" + type_name(record) + "*")),
              .code = std::vector<std::string>(fields.size() + 2),
              .result = record,
              .help = msg::about_building(),
              .writing = Form::Writing::Fields,
              .unnamed = unnamed};
    form.code.front() = type_name(record) + "(";
    form.code.back() = ")";
    for (const std::size_t position : written) {
      Slot& slot = form.slots.emplace_back(Slot{.role = "." + fields[position].name,
                                                .label = signs(fields[position].name),
                                                .is_optional = true,
                                                .prefix = fields[position].name + ": "});
      give_type(slot, fields[position].type);
    }
    return form;
  });
}

const Form& form_of_template() {
  return made_once(Type::String, "template", [] {
    Form form{.use = Form::Use::Value,
              .shelf = Shelf::Text,
              .sentence = signs("{0}"),
              .code = {"$\""},
              .result = Type::String,
              .help = msg::about_template(),
              .writing = Form::Writing::Template,
              .title = msg::reads_template()};
    Slot slot = slot_for("piece", Type::AnyValue);
    slot.needed = Tightness::Product;
    add_row_of_slots(form, slot, (2 * longest_list) + 1, "", signs(" + {0}"));
    form.code.back() = "\"";
    return form;
  });
}

}  // namespace sindarin::steps
