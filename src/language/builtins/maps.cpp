// The built-ins of maps and records.
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

using native::AnyMap;
using native::MapKey;

std::int64_t map_length(const AnyMap& map) {
  return static_cast<std::int64_t>(map.shared.map().size());
}

bool has_key(const AnyMap& map, MapKey key) {
  Stint stint;
  return map.shared.map().find(key.place, stint) != nullptr;
}

native::Item value_or(const AnyMap& map, MapKey key, native::Item otherwise) {
  Stint stint;
  std::int64_t* const found = map.shared.map().find(key.place, stint);
  return found != nullptr ? native::Item{value_in(found), otherwise.type} : otherwise;
}

void remove_key(Workspace& workspace, const AnyMap& map, MapKey key) {
  Stint stint;
  map.shared.map().remove(key.place, stint);
  workspace.effort += stint.total();
}

native::AnyKeys keys_of(Workspace& workspace, const AnyMap& whole) {
  const MapObject& map = whole.shared.map();
  const Shared keys = Shared::make_list(key_of(map.type()));
  keys.list().reserve(map.size());
  Stint stint;
  for_each_entry(map, [&](Registers key, Registers /*value*/) {
    append_item(keys.list(), key);
    stint.add(bytes_per_item);
  });
  workspace.effort += stint.total();
  return {keys};
}

AnyMap copy_of_map(Workspace& workspace, const AnyMap& map) {
  const Shared copy = Shared::make_map(map.shared.map().type());
  Stint stint;
  for_each_entry(map.shared.map(), [&](Registers key, Registers value) {
    copy.map().put(key, value, stint);
    stint.add(4 * bytes_per_item);
  });
  workspace.effort += stint.total();
  return {copy};
}

native::AnyRecord copy_of_fields(const native::AnyRecord& record) {
  return {copy_of_record(record.shared.record())};
}

}  // namespace

void declare_map_builtins(const Declarations& declare) {
  declare.add<map_length>({"length", "map", msg::help_map_length, R"(length({"ore": 5}) = 1)"});
  declare.add<has_key>({"contains", "map, key", msg::help_map_contains, R"(contains({"ore": 5}, "ore"))"},
                       Op::HasEntry);
  declare.add<value_or>({"get", "map, key, otherwise", msg::help_get, R"(get({"ore": 5}, "gold", 0) = 0)"},
                        Op::GetEntryIfAny);
  declare.add<remove_key>(
      {"remove", "map, key", msg::help_remove, R"(Number[String] stock = {"ore": 5}  remove(stock, "ore"))"},
      Effect::ChangesState);
  declare.add<keys_of>({"keys", "map", msg::help_map_keys, R"(keys({"ore": 5}) = {"ore"})"});
  declare.add<copy_of_map>({"copy", "map", msg::help_copy_map, R"(copy({"ore": 5}) = {"ore": 5})"});
  declare.add<copy_of_fields>({"copy", "record", msg::help_copy_record,
                               "record Pet { Number level }  Pet pet  Pet twin = copy(pet)  print twin"});
}

}  // namespace sindarin
