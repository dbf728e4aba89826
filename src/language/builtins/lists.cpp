#include <algorithm>

#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/vm/arithmetic.hpp"

namespace sindarin {
namespace {

using native::AnyList;
using native::Item;

std::int64_t list_length(const AnyList& list) {
  return list.shared.list().size;
}

void append(const AnyList& list, Item item) {
  append_item(list.shared.list(), item.place);
}

void remove_at(Workspace& workspace, const AnyList& items, std::int64_t index) {
  ListObject& list = items.shared.list();
  if (index < 0 || index >= list.size) fail_index(index, list);
  workspace.effort += list.remove(static_cast<std::size_t>(index));
}

// The list's size if there is none.
std::size_t find_from(const ListObject& list, Item item, std::size_t index, Stint& stint) {
  while (item.type == Type::Number && index < list.size) {
    const std::int64_t* const first = list.numbers() + index;
    const std::size_t count = std::min(list.size - index, stretch_bytes / bytes_per_item);
    const auto passed = static_cast<std::size_t>(std::find(first, first + count, *item.place.numbers) - first);
    stint.add((passed + 1) * bytes_per_item);
    index += passed;
    if (passed < count) return index;
  }
  while (index < list.size && !item_at(list, index).equals(item.place, item.type, stint)) ++index;
  return index;
}

std::int64_t list_index_of(Workspace& workspace, const AnyList& items, Item item) {
  Stint stint;
  const std::size_t found = find_from(items.shared.list(), item, 0, stint);
  workspace.effort += stint.total();
  return found < items.shared.list().size ? static_cast<std::int64_t>(found) : -1;
}

bool list_contains(Workspace& workspace, const AnyList& items, Item item) {
  return list_index_of(workspace, items, item) >= 0;
}

std::int64_t count_of(Workspace& workspace, const AnyList& items, Item item) {
  const ListObject& list = items.shared.list();
  Stint stint;
  std::int64_t count = 0;
  for (std::size_t at = find_from(list, item, 0, stint); at < list.size; at = find_from(list, item, at + 1, stint))
    ++count;
  workspace.effort += stint.total();
  return count;
}

void insert_at(Workspace& workspace, const AnyList& items, std::int64_t index, Item item) {
  ListObject& list = items.shared.list();
  if (index < 0 || index > list.size) throw Failure(msg::no_place_to_insert(index, list.size));
  append_item(list, item.place);
  workspace.effort += list.move_last_to(static_cast<std::size_t>(index));
}

AnyList copy_of(Workspace& workspace, const AnyList& items) {
  workspace.effort += items.shared.list().size * bytes_per_item;
  return {copy_of_list(items.shared.list())};
}

template <typename Amount>
Amount sum_of(Workspace& workspace, const native::List<Amount>& items) {
  const ListObject& list = items.shared.list();
  // Wide, so that only a total that is too large is an error.
  __extension__ __int128 sum = 0;
  Stint stint;
  for (std::size_t i = 0; i < list.size; ++i, stint.add(sizeof(Amount))) sum += list.numbers()[i];
  workspace.effort += stint.total();
  if (sum < INT64_MIN || sum > INT64_MAX) arithmetic::fail_overflow(list.item);
  return Amount{static_cast<std::int64_t>(sum)};
}

}  // namespace

void declare_list_builtins(const Declarations& declare) {
  declare.add<list_length>({"length", "list", msg::help_list_length, "length({5, 6}) = 2"}, Op::Length);
  declare.add<append>({"append", "list, item", msg::help_append, "Number[] xs  append(xs, 5)"}, Effect::ChangesState,
                      Op::Append);
  declare.add<insert_at>({"insert", "list, index, item", msg::help_insert, "Number[] xs = {5, 6}  insert(xs, 0, 4)"},
                         Effect::ChangesState);
  declare.add<remove_at>({"remove_at", "list, index", msg::help_remove_at, "Number[] xs = {5, 6}  remove_at(xs, 0)"},
                         Effect::ChangesState);
  declare.add<list_contains>({"contains", "list, item", msg::help_list_contains, "contains({5, 6}, 6)"});
  declare.add<list_index_of>({"index_of", "list, item", msg::help_list_index_of, "index_of({5, 6}, 6) = 1"});
  declare.add<count_of>({"count", "list, item", msg::help_count, "count({5, 6, 5}, 5) = 2"});
  declare.add<sum_of<std::int64_t>, sum_of<Decimal>>({"sum", "list", msg::help_sum, "sum({5, 6}) = 11"});
  declare.add<copy_of>({"copy", "list", msg::help_copy, "copy({5, 6}) = {5, 6}"});
}

}  // namespace sindarin
