#include <algorithm>

#include "base/text/text.hpp"
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"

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

AnyList copy_of(Workspace& workspace, const AnyList& items) {
  const ListObject& list = items.shared.list();
  workspace.effort += list.size * bytes_per_item;
  const Shared result = Shared::make_list(list.item);
  result.list().reserve(list.size);
  Stint stint;
  for (std::size_t i = 0; i < list.size; ++i, stint.add(bytes_per_item)) append_item(result.list(), item_at(list, i));
  return {result};
}

// Both sorts work on a copy, so that a stop leaves the list as it was.
void sort_numbers(Workspace& workspace, const native::List<std::int64_t>& items) {
  const AnyList copy = copy_of(workspace, {items.shared});
  ListObject& sorted = copy.shared.list();
  Stint stint;
  std::sort(sorted.numbers(), sorted.numbers() + sorted.size, [&stint](std::int64_t left, std::int64_t right) {
    stint.add(bytes_per_item);
    return left < right;
  });
  workspace.effort += stint.total();
  items.shared.list().swap_items(sorted);
}

// Its first eight bytes, as a number that sorts as they do. Comparing these spares most visits to the texts.
std::uint64_t start_of(std::string_view key) {
  std::uint64_t start = 0;
  for (std::size_t i = 0; i < sizeof start; ++i)
    start = (start << 8U) | (i < key.size() ? static_cast<unsigned char>(key[i]) : 0U);
  return start;
}

void sort_texts(Workspace& workspace, const native::TextList& items) {
  struct Entry {
    std::uint64_t start;
    const char* key;
    std::uint32_t key_size;
    std::uint32_t position;
  };
  const std::span texts(items.shared.list().objects(), items.shared.list().size);
  const Shared folded_keys = Shared::make_list(Type::String);
  std::vector<Entry> entries;
  entries.reserve(texts.size());
  Stint stint;
  for (std::uint32_t position = 0; position < texts.size(); ++position) {
    std::string_view key = texts[position].text();
    if (const std::string folded = fold_case_and_accents(key); !are_same(folded, key, stint)) {
      folded_keys.list().push(Shared::make_text(folded));
      key = folded_keys.list().objects()[folded_keys.list().size - 1].text();
    }
    entries.push_back({start_of(key), key.data(), static_cast<std::uint32_t>(key.size()), position});
    stint.add((key.size() + bytes_per_item) * 8);
  }
  std::ranges::sort(entries, [&stint](const Entry& left, const Entry& right) {
    stint.add(bytes_per_item);
    if (left.start != right.start) return left.start < right.start;
    const std::string_view one(left.key, left.key_size);
    const std::string_view other(right.key, right.key_size);
    const std::size_t alike = common_start(one, other, stint);
    const int order = one.substr(alike, 1).compare(other.substr(alike, 1));
    return order != 0 ? order < 0 : left.position < right.position;
  });
  const Shared sorted = Shared::make_list(Type::String);
  sorted.list().reserve(texts.size());
  for (const Entry& entry : entries) {
    sorted.list().push(texts[entry.position]);
    stint.add(bytes_per_item);
  }
  workspace.effort += stint.total();
  items.shared.list().swap_items(sorted.list());
}

}  // namespace

void declare_list_builtins(const Declarations& declare) {
  declare.add<list_length>({"length", "list", msg::help_list_length, "length({5, 6}) = 2"}, Op::Length);
  declare.add<append>({"append", "list, item", msg::help_append, "Number[] xs  append(xs, 5)"}, Effect::ChangesState,
                      Op::Append);
  declare.add<remove_at>({"remove_at", "list, index", msg::help_remove_at, "Number[] xs = {5, 6}  remove_at(xs, 0)"},
                         Effect::ChangesState);
  declare.add<list_contains>({"contains", "list, item", msg::help_list_contains, "contains({5, 6}, 6)"});
  declare.add<list_index_of>({"index_of", "list, item", msg::help_list_index_of, "index_of({5, 6}, 6) = 1"});
  declare.add<count_of>({"count", "list, item", msg::help_count, "count({5, 6, 5}, 5) = 2"});
  declare.add<sort_numbers, sort_texts>({"sort", "list", msg::help_sort, "Number[] xs = {6, 5}  sort(xs)"},
                                        Effect::ChangesState);
  declare.add<copy_of>({"copy", "list", msg::help_copy, "copy({5, 6}) = {5, 6}"});
}

}  // namespace sindarin
