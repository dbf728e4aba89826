#include "runtime/storage/changes.hpp"

#include "base/failure.hpp"
#include "language/data/json.hpp"
#include "language/data/messages.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

// A text changes only through what holds it, so only lists, maps and records are visited.
template <typename Visit>
void for_each_holder(const Shared& value, Type type, Stint& stint, const Visit& visit) {
  visit(*value.object());
  stint.add(bytes_per_item);
  // One that is shared is met again and again, and each takes three bytes to store at least.
  if (stint.total() / bytes_per_item > most_stored_bytes / 3) throw FatalFailure(msg::too_large_to_store());
  if (type->depth < 2) return;
  if (is_list(type)) {
    for (const Shared& item : std::span(value.list().objects(), value.list().size))
      for_each_holder(item, item_of(type), stint, visit);
  } else if (is_map(type)) {
    for_each_entry(value.map(), [&](Registers /*key*/, Registers held) {
      for_each_holder(*held.objects, value_of(type), stint, visit);
    });
  } else {
    for (const RecordField& field : type->record->fields) {
      if (field.type->depth > 0) for_each_holder(*field_of(value.record(), field).objects, field.type, stint, visit);
    }
  }
}

}  // namespace

bool has_changed(const Shared& value, Type type) {
  bool is_changed = false;
  Stint stint;
  if (is_object(type))
    for_each_holder(value, type, stint, [&](const Object& object) { is_changed = is_changed || object.is_changed; });
  return is_changed;
}

void mark_as_unchanged(const Shared& value, Type type) {
  Stint stint;
  if (is_object(type)) for_each_holder(value, type, stint, [](Object& object) { object.is_changed = false; });
}

}  // namespace sindarin
