#include "language/types/type.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/limits.hpp"
#include "language/types/map.hpp"
#include "language/types/messages.hpp"
#include "language/types/registers.hpp"

namespace sindarin {
namespace {

// These are told apart by their addresses.
constexpr std::array<TypeDefinition, 9> placeholders{};
constexpr TypeDefinition nothing_type{.layout = {.width = 0}};

void print_list(std::string& text, Registers value) {
  add_to_text(text, "{");
  print_items(text, value.objects->list(), ",");
  add_to_text(text, "}");
}

bool are_lists_equal(Registers one, Registers other, Stint& stint) {
  const ListObject& left = one.objects->list();
  const ListObject& right = other.objects->list();
  if (left.size != right.size) return false;
  for (std::size_t i = 0; i < left.size; ++i) {
    if (!item_at(left, i).equals(item_at(right, i), left.item, stint)) return false;
  }
  return true;
}

// A list if the key is Nothing.
Type collection_of(Type key, Type held) {
  struct Collection {
    std::string name;
    TypeDefinition definition;
  };
  static std::mutex mutex;
  // Never destroyed, since a thread that was left to finish may outlive main().
  static auto& collections = *new std::map<std::pair<Type, Type>, Collection>;

  if (!has_values(held) || held->depth >= limits::type_depth) return Type::Unknown;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = collections.try_emplace({key, held});
  auto& [name, definition] = entry->second;
  if (!is_new) return Type(definition);
  const bool has_keys = key != Type::Nothing;
  name = type_name(held) + "[" + type_name(key) + "]";
  definition = {.name = name,
                .layout = {.is_object = true},
                .print = has_keys ? print_map : print_list,
                .equals = has_keys ? are_maps_equal : are_lists_equal,
                .is_fleeting = held->is_fleeting,
                .key = has_keys ? key.operator->() : nullptr,
                .depth = held->depth + 1};
  (has_keys ? definition.value : definition.item) = held.operator->();
  return Type(definition);
}

Type one_called(std::string_view name, std::span<const Type> types) {
  const auto found = std::ranges::find_if(types, [name](Type type) { return type->name == name; });
  return found == types.end() ? Type::Unknown : *found;
}

}  // namespace

constinit const Type Type::Unknown(placeholders[0]);
constinit const Type Type::Nothing(nothing_type);
constinit const Type Type::AnyList(placeholders[1]);
constinit const Type Type::AnyItem(placeholders[2]);
constinit const Type Type::AnyValue(placeholders[3]);
constinit const Type Type::TaskName(placeholders[4]);
constinit const Type Type::AnyMap(placeholders[5]);
constinit const Type Type::AnyRecord(placeholders[6]);
constinit const Type Type::AnyKey(placeholders[7]);
constinit const Type Type::AnyKeys(placeholders[8]);

bool can_be_key(Type type) {
  return type == Type::Number || type == Type::String || type == Type::Location || type == Type::Color ||
         type == Type::Macrokey;
}

Type list_of(Type item) {
  return collection_of(Type::Nothing, item);
}

Type map_of(Type key, Type value) {
  return can_be_key(key) ? collection_of(key, value) : Type::Unknown;
}

Type type_called(std::string_view name, std::span<const Type> records) {
  const std::string_view word = name.substr(0, name.find('['));
  Type type = one_called(word, basic_types());
  if (type == Type::Unknown) type = one_called(word, records);
  for (name.remove_prefix(word.size()); !name.empty() && type != Type::Unknown;) {
    const std::size_t close = name.find(']');
    if (name.front() != '[' || close == std::string_view::npos) return Type::Unknown;
    type = close == 1 ? list_of(type) : map_of(one_called(name.substr(1, close - 1), basic_types()), type);
    name.remove_prefix(close + 1);
  }
  return type;
}

Message describe(Type type) {
  if (type == Type::AnyList) return msg::any_list();
  if (type == Type::AnyMap) return msg::any_map();
  if (type == Type::AnyRecord) return msg::any_record();
  if (!has_values(type)) return msg::any_value();
  if (is_map(type)) return msg::a_map_of(value_of(type)->name, key_of(type)->name);
  if (is_list(type)) return msg::a_list_of(item_of(type)->name);
  return (std::string_view("AEIOU").find(type->name.front()) != std::string_view::npos ? msg::a_type_with_vowel
                                                                                       : msg::a_type)(type->name);
}

}  // namespace sindarin
