#include "runtime/storage/stored_value.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text/json_string.hpp"

namespace sindarin {
namespace {

using Json = nlohmann::json;

// A Macrokey is the names of its keys, a Color its channels, and any other type its number, or its list of them.
Json plain_to_json(Registers value, Type type) {
  if (type == Type::Macrokey) {
    Json names = Json::array();
    for (const Key key : value.objects->chord().keys()) names.push_back(key_name(key));
    return names;
  }
  if (type == Type::Color) {
    const Color color = Color::unpack(*value.numbers);
    return {color.red, color.green, color.blue};
  }
  return is_one_number(type) ? Json(*value.numbers)
                             : Json(Json::array_t(value.numbers, value.numbers + width_of(type)));
}

// The items from `next` on that make about one stretch of work, without the brackets round them.
std::string some_items(const ListObject& list, std::size_t& next) {
  if (list.item == Type::String) return json_string(list.objects()[next++].text());
  Json batch = Json::array();
  for (; next < list.size && batch.size() < 1024; ++next)
    batch.push_back(plain_to_json(item_at(list, next), list.item));
  const std::string json = batch.dump();
  return json.substr(1, json.size() - 2);
}

bool is_whole_number(const Json& json) {
  return json.is_number_integer() && (!json.is_number_unsigned() || json.get<std::uint64_t>() <= INT64_MAX);
}

bool read_numbers(const Json& json, Registers place, Type type) {
  if (is_one_number(type) && type != Type::Color) {
    if (is_whole_number(json)) *place.numbers = json;
    return is_whole_number(json);
  }
  const std::size_t count = type == Type::Color ? type->components.size() : type->layout.width;
  if (!json.is_array() || json.size() != count || !std::ranges::all_of(json, is_whole_number)) return false;
  if (type == Type::Color) {
    place.write(Color::clamped(json[0], json[1], json[2]));
  } else {
    std::ranges::copy(json, place.numbers);
  }
  return true;
}

bool read_chord(const Json& json, Registers place) {
  Chord chord;
  for (const Json& name : json) {
    const std::optional<Key> key = name.is_string() ? find_key(name.get_ref<const std::string&>()) : std::nullopt;
    if (!key) return false;
    chord = std::move(chord) + Chord(*key);
  }
  place.write(chord);
  return true;
}

bool read_json(const Json& json, Variable& variable) {
  if (!is_object(variable.type)) return read_numbers(json, variable.place(), variable.type);
  if (variable.type == Type::String) {
    if (json.is_string()) variable.object.set_text(json.get_ref<const std::string&>());
    return json.is_string();
  }
  if (!json.is_array()) return false;
  if (variable.type == Type::Macrokey) return read_chord(json, variable.place());
  if (!is_list(variable.type)) return false;
  Variable item(item_of(variable.type));
  for (const Json& part : json) {
    if (!read_json(part, item)) return false;
    append_item(variable.object.list(), item.place());
  }
  return true;
}

}  // namespace

std::string stored_form(Registers value, Type type) {
  if (type == Type::String) return json_string(value.objects->text());
  if (!is_list(type)) return plain_to_json(value, type).dump();
  // In pieces: as one document, a long list would take ten times its memory, and keep the keys down at a stop.
  const ListObject& list = value.objects->list();
  std::string json = "[";
  Stint stint;
  for (std::size_t next = 0; next < list.size;) {
    if (next > 0) append_long(json, ",");
    const std::string items = some_items(list, next);
    append_long(json, items);
    stint.add((8 * items.size()) + (4 * bytes_per_item));
  }
  append_long(json, "]");
  return json;
}

std::optional<Variable> from_stored_form(std::string_view type, const std::string& json) {
  if (type_called(type) == Type::Unknown) return std::nullopt;
  Variable variable(type_called(type));
  variable.is_initialised = read_json(Json::parse(json, nullptr, false), variable);
  return variable.is_initialised ? std::optional(std::move(variable)) : std::nullopt;
}

}  // namespace sindarin
