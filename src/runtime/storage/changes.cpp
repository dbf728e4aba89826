#include "runtime/storage/changes.hpp"

#include "language/data/json.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

// A text changes only through what holds it, so only lists, maps and records are visited.
class HolderWalk {
 public:
  explicit HolderWalk(bool clears_marks) : clears_marks_(clears_marks) {}

  void visit(const Shared& value, Type type) {
    // One that is shared is met again and again. Past this many, storing them fails anyway.
    if (stint_.total() / bytes_per_item > most_stored_bytes / 3) return;
    stint_.add(bytes_per_item);
    Object& object = *value.object();
    has_met_change = has_met_change || object.is_changed;
    if (clears_marks_) object.is_changed = false;
    if (type->depth < 2 || (has_met_change && !clears_marks_)) return;
    if (is_list(type)) {
      for (const Shared& item : std::span(value.list().objects(), value.list().size)) visit(item, item_of(type));
    } else if (is_map(type)) {
      for_each_entry(value.map(), [&](Registers /*key*/, Registers held) { visit(*held.objects, value_of(type)); });
    } else {
      for (const RecordField& field : type->record->fields) {
        if (field.type->depth > 0) visit(*field_of(value.record(), field).objects, field.type);
      }
    }
  }

  bool has_met_change = false;

 private:
  bool clears_marks_;
  Stint stint_;
};

}  // namespace

bool has_changed(const Shared& value, Type type) {
  HolderWalk walk(false);
  if (is_object(type)) walk.visit(value, type);
  return walk.has_met_change;
}

void mark_as_unchanged(const Shared& value, Type type) {
  if (is_object(type)) HolderWalk(true).visit(value, type);
}

}  // namespace sindarin
