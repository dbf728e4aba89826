#include "language/types/record.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "language/types/map.hpp"
#include "language/types/messages.hpp"

namespace sindarin {
namespace {

void print_record(std::string& text, Registers value) {
  RecordObject& record = value.objects->record();
  add_to_text(text, record.type->name);
  add_to_text(text, "(");
  Stint stint;
  for (std::string_view separator; const RecordField& field : record.type->record->fields) {
    const std::size_t before = text.size();
    for (const std::string_view piece : {std::exchange(separator, ", "), std::string_view(field.name), {": "}})
      add_to_text(text, piece);
    field_of(record, field).print(text, field.type);
    stint.add(text.size() - before);
  }
  add_to_text(text, ")");
}

bool are_records_equal(Registers one, Registers other, Stint& stint) {
  RecordObject& left = one.objects->record();
  RecordObject& right = other.objects->record();
  return std::ranges::all_of(left.type->record->fields, [&](const RecordField& field) {
    return field_of(left, field).equals(field_of(right, field), field.type, stint);
  });
}

void write_out(const WrittenValue& value, Type type, Registers place) {
  if (type->depth == 0) {
    place.write(value.plain);
    return;
  }
  place.write_first_value(type);
  if (value.parts.empty()) return;
  Variable part(is_list(type) ? item_of(type) : key_of(type));
  Stint stint;
  for (auto next = value.parts.begin(); next != value.parts.end(); ++next) {
    write_out(*next, part.type, part.place());
    if (is_list(type)) {
      append_item(place.objects->list(), part.place());
    } else {
      write_out(*++next, value_of(type), value_in(place.objects->map().find_or_add(part.place(), stint)));
    }
  }
}

// Gives the number of its parts.
std::size_t add_to_identity(std::string& identity, const WrittenValue& value) {
  const auto spell = []<typename Plain>(const Plain& plain) {
    if constexpr (std::is_same_v<Plain, std::int64_t>) {
      return std::to_string(plain);
    } else if constexpr (std::is_same_v<Plain, std::string>) {
      return std::to_string(plain.size()) + '"' + plain;
    } else {
      return to_text(plain);
    }
  };
  const std::string spelling = std::visit(spell, value.plain);
  identity += spelling + "{";
  std::size_t parts = 1 + (spelling.size() / 1024);
  for (const WrittenValue& part : value.parts) parts += add_to_identity(identity, part);
  identity += "}";
  return parts;
}

// Gives a text that only a declaration just like it has.
std::string lay_out(RecordDefinition& record) {
  for (const RecordField& field : record.fields)
    (is_object(field.type) ? record.size.objects : record.size.numbers) += width_of(field.type);
  std::string identity;
  RegisterCounts next{.numbers = record.size.objects};
  for (RecordField& field : record.fields) {
    std::int32_t& word = is_object(field.type) ? next.objects : next.numbers;
    field.word = std::exchange(word, word + width_of(field.type));
    field.folded_name = fold_case(field.name);
    record.has_computed_fields = record.has_computed_fields || field.is_computed;
    identity += std::to_string(reinterpret_cast<std::uintptr_t>(field.type.operator->())) + " " + field.name +
                (field.is_computed ? "?" : "=");
    if (field.first) record.parts += add_to_identity(identity, *field.first);
    if (!field.first) record.parts += is_record(field.type) ? field.type->record->parts : 1;
    identity += ";";
  }
  return identity;
}

}  // namespace

const RecordField* RecordDefinition::field(std::string_view name) const {
  const auto found = std::ranges::find(fields, fold_case(name), &RecordField::folded_name);
  return found == fields.end() ? nullptr : &*found;
}

Type record_type(std::string_view name, std::vector<RecordField> fields) {
  struct Declared {
    std::string name;
    RecordDefinition record;
    TypeDefinition definition;
  };
  static std::mutex mutex;
  // Never destroyed, since a thread that was left to finish may outlive main().
  static auto& declared = *new std::map<std::string, Declared>;

  if (fields.size() > limits::record_fields) throw Failure(msg::too_many_fields(in_quotes(name)));
  TypeDefinition definition{
      .layout = {.is_object = true}, .print = print_record, .equals = are_records_equal, .depth = 1};
  for (const RecordField& field : fields) {
    definition.is_fleeting = definition.is_fleeting || field.type->is_fleeting;
    definition.depth = std::max(definition.depth, field.type->depth + 1);
  }
  if (definition.depth > limits::type_depth) throw Failure(msg::type_too_deep());
  RecordDefinition record{.fields = std::move(fields)};
  const std::string identity = lay_out(record) + std::string(name);
  if (record.parts > limits::parts_of_first_value) throw Failure(msg::first_value_too_large(in_quotes(name)));

  const std::scoped_lock lock(mutex);
  Declared& kept =
      declared.try_emplace(identity, Declared{std::string(name), std::move(record), definition}).first->second;
  if (kept.definition.record == nullptr) {
    kept.definition.name = kept.name;
    kept.definition.record = &kept.record;
  }
  return Type(kept.definition);
}

Shared first_record(Type type) {
  Shared made = Shared::make_blank_record(type);
  for (const RecordField& field : type->record->fields) {
    if (field.first) {
      write_out(*field.first, field.type, field_of(made.record(), field));
    } else {
      field_of(made.record(), field).write_first_value(field.type);
    }
  }
  return made;
}

Shared copy_of_record(RecordObject& record) {
  Shared made = Shared::make_blank_record(record.type);
  copy_fields(record, made.record());
  return made;
}

void copy_fields(RecordObject& from, RecordObject& to) {
  for (const RecordField& field : from.type->record->fields)
    field_of(to, field).copy_from(field_of(from, field), field.type->layout);
  to.is_changed = true;
}

}  // namespace sindarin
