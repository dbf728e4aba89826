// The built-ins that put a list in another order. Each works on a copy, so that a stop leaves the list as it was.
#include <algorithm>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

// `position_of` gives, for each new position in turn, the one that its item has now.
template <typename PositionOf>
void reorder(Workspace& workspace, ListObject& list, const PositionOf& position_of) {
  const Shared ordered = Shared::make_list(list.item);
  ordered.list().reserve(list.size);
  Stint stint;
  for (std::size_t i = 0; i < list.size; ++i, stint.add(4 * bytes_per_item))
    append_item(ordered.list(), item_at(list, position_of(i)));
  workspace.effort += stint.total();
  list.swap_items(ordered.list());
}

void reverse_items(Workspace& workspace, const native::AnyList& items) {
  ListObject& list = items.shared.list();
  reorder(workspace, list, [&list](std::size_t position) { return list.size - 1 - position; });
}

void shuffle_items(Workspace& workspace, const native::AnyList& items) {
  ListObject& list = items.shared.list();
  std::vector<std::uint32_t> positions;
  positions.reserve(list.size);
  Stint stint;
  for (std::uint32_t i = 0; i < list.size; ++i, stint.add(4 * bytes_per_item)) {
    positions.push_back(i);
    std::swap(positions[i], positions[static_cast<std::size_t>(workspace.random.up_to(i))]);
  }
  reorder(workspace, list, [&positions](std::size_t position) { return positions[position]; });
}

template <typename Amount>
void sort_numbers(Workspace& workspace, const native::List<Amount>& items) {
  const Shared copy = copy_of_list(items.shared.list());
  ListObject& sorted = copy.list();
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

// By the texts or the numbers that lie at `key_at` for each position. Items with equal keys keep their order.
template <typename KeyAt>
void sort_by_keys(Workspace& workspace, ListObject& list, Type of_keys, const KeyAt& key_at) {
  struct Entry {
    std::uint64_t start;
    const char* key;
    std::uint32_t key_size;
    std::uint32_t position;
  };
  const Shared folded_keys = Shared::make_list(Type::String);
  std::vector<Entry> entries;
  entries.reserve(list.size);
  Stint stint;
  for (std::uint32_t position = 0; position < list.size; ++position, stint.add(bytes_per_item * 8)) {
    if (of_keys != Type::String) {
      entries.push_back(
          {static_cast<std::uint64_t>(*key_at(position).numbers) ^ (std::uint64_t{1} << 63U), "", 0, position});
      continue;
    }
    std::string_view key = key_at(position).objects->text();
    if (const std::string folded = fold_case_and_accents(key); !are_same(folded, key, stint)) {
      folded_keys.list().push(Shared::make_text(folded));
      key = folded_keys.list().objects()[folded_keys.list().size - 1].text();
    }
    entries.push_back({start_of(key), key.data(), static_cast<std::uint32_t>(key.size()), position});
    stint.add(key.size() * 8);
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
  workspace.effort += stint.total();
  reorder(workspace, list, [&entries](std::size_t position) { return entries[position].position; });
}

void sort_texts(Workspace& workspace, const native::TextList& items) {
  ListObject& list = items.shared.list();
  sort_by_keys(workspace, list, Type::String, [&list](std::size_t position) { return item_at(list, position); });
}

const RecordField& field_to_sort_by(Type record, std::string_view name) {
  const RecordField* const field = record->record->field(name);
  if (field == nullptr) {
    NearestWord nearest(name);
    for (const RecordField& each : record->record->fields) nearest.consider(each.name);
    throw Failure(msg::no_field_to_sort_by(describe(record), in_quotes(name)), nearest.hint());
  }
  if (!is_numeric(field->type) && field->type != Type::String && field->type != Type::Moment)
    throw Failure(msg::field_has_no_order(in_quotes(name), describe(field->type)));
  return *field;
}

void sort_by(Workspace& workspace, const native::AnyList& records, native::Name name) {
  ListObject& list = records.shared.list();
  const RecordField& field = field_to_sort_by(list.item, name);
  sort_by_keys(workspace, list, field.type,
               [&](std::size_t position) { return field_of(list.objects()[position].record(), field); });
}

void require_records(std::span<const KnownArgument> arguments) {
  if (!is_record(item_of(arguments[0].type)))
    throw Failure(msg::needs_records(describe(arguments[0].type)), msg::use_plain_sort());
}

void require_field(std::span<const KnownArgument> arguments) {
  const Type record = item_of(arguments[0].type);
  if (is_record(record) && arguments[1].text != nullptr) field_to_sort_by(record, *arguments[1].text);
}

}  // namespace

void declare_ordering_builtins(const Declarations& declare) {
  declare.add<sort_numbers<std::int64_t>, sort_texts, sort_numbers<Decimal>, sort_numbers<LocalTime>>(
      {"sort", "list", msg::help_sort, "Number[] xs = {6, 5}  sort(xs)"}, Effect::ChangesState);
  declare.add<sort_by>({"sort_by", "list, field", msg::help_sort_by,
                        R"(record Pet { String name  Number level }  Pet[] pets  sort_by(pets, "level"))"},
                       Effect::ChangesState, ArgumentCheck{0, require_records}, ArgumentCheck{1, require_field});
  declare.add<reverse_items>({"reverse", "list", msg::help_reverse, "Number[] xs = {5, 6}  reverse(xs)"},
                             Effect::ChangesState);
  declare.add<shuffle_items>({"shuffle", "list", msg::help_shuffle, "Number[] xs = {5, 6}  shuffle(xs)"},
                             Effect::ChangesState);
}

}  // namespace sindarin
