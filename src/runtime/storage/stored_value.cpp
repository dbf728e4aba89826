#include "runtime/storage/stored_value.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "language/data/json.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

using Json = nlohmann::json;

Type without_brackets(Type type) {
  while (is_list(type) || is_map(type)) type = is_list(type) ? item_of(type) : value_of(type);
  return type;
}

// Each after those that it holds.
void add_records(Type type, std::set<Type>& added, Json& records) {
  const Type record = without_brackets(type);
  if (!is_record(record) || !added.insert(record).second) return;
  Json declaration = Json::array({record->name});
  for (const RecordField& field : record->record->fields) {
    add_records(field.type, added, records);
    declaration.push_back(Json::array({field.name, field.type->name}));
  }
  records.push_back(std::move(declaration));
}

// Throws if it is not as stored_type writes it.
Type type_stored_as(std::string_view text) {
  const std::size_t space = text.find(' ');
  if (space == std::string_view::npos) return type_called(text);
  const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*part*/) { return depth <= 3; };
  const Json declarations = Json::parse(text.substr(space), is_shallow);
  std::vector<Type> records;
  for (const Json& declaration : declarations) {
    std::vector<RecordField> fields;
    for (std::size_t i = 1; i < declaration.size(); ++i) {
      const Json& field = declaration.at(i);
      fields.push_back({.name = field.at(0), .type = type_called(field.at(1).get<std::string>(), records)});
      if (fields.back().type == Type::Unknown) return Type::Unknown;
    }
    const std::string name = declaration.at(0);
    if (name.empty() || records.size() == limits::records) return Type::Unknown;
    records.push_back(record_type(name, std::move(fields)));
  }
  return type_called(text.substr(0, space), records);
}

std::optional<std::string> find_loss(Type stored, Type declared, std::set<std::pair<Type, Type>>& seen) {
  if (stored == declared || (stored == Type::Number && declared == Type::Decimal) ||
      !seen.emplace(stored, declared).second)
    return std::nullopt;
  if (is_list(stored) && is_list(declared)) return find_loss(item_of(stored), item_of(declared), seen);
  if (is_map(stored) && key_of(stored) == key_of(declared))
    return find_loss(value_of(stored), value_of(declared), seen);
  if (!is_record(stored) || !is_record(declared)) return "";
  for (const RecordField& field : stored->record->fields) {
    const RecordField* const kept = declared->record->field(field.name);
    if (const std::optional<std::string> loss = kept != nullptr ? find_loss(field.type, kept->type, seen) : "")
      return field.name + (loss->empty() ? "" : "." + *loss);
  }
  return std::nullopt;
}

}  // namespace

std::string stored_type(Type type) {
  std::set<Type> added;
  Json records = Json::array();
  add_records(type, added, records);
  return type_name(type) + (records.empty() ? "" : " " + records.dump());
}

std::string stored_form(Registers value, Type type) {
  return to_json(value, type, JsonUse::Storage);
}

std::optional<Variable> from_stored_form(std::string_view type, const std::string& json) {
  try {
    const Type stored = type_stored_as(type);
    if (stored == Type::Unknown || stored->is_fleeting) return std::nullopt;
    Variable variable(stored);
    read_json(json, stored, variable.place());
    variable.is_initialised = true;
    return variable;
  } catch (const FatalFailure&) {
    throw;
  } catch (const Failure&) {
    return std::nullopt;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::optional<std::string> find_loss(Type stored, Type declared) {
  std::set<std::pair<Type, Type>> seen;
  return find_loss(stored, declared, seen);
}

}  // namespace sindarin
