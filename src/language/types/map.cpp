#include "language/types/map.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "language/types/messages.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_heap = 48;     // Of slots in a row that are taken.
constexpr std::size_t bytes_per_entry = 64;  // For a Stint: a visit to one is likely to miss the cache.

void construct_in(std::int64_t* word, Registers value, Layout layout) {
  if (layout.is_object) new (word) Shared;
  value_in(word).copy_from(value, layout);
}

}  // namespace

MapObject::MapObject(Type type)
    : Object{.kind = Kind::Map},
      key_layout_(key_of(type)->layout),
      stride_(static_cast<std::uint8_t>(width_of(key_of(type)) + width_of(value_of(type)))),
      type_(type) {}

MapObject::~MapObject() {
  if (!key_layout_.is_object && !is_object(value_of(type_))) return;
  for (std::size_t position = 0; position < used_; ++position, note_freed()) {
    if (!is_removed(position)) release(entry(position));
  }
}

void MapObject::release(std::int64_t* key) const {
  if (key_layout_.is_object) std::destroy_at(as_object(key));
  if (is_object(value_of(type_))) std::destroy_at(as_object(value_after(key)));
}

// The room of a text is whole words, so its last can be read too, and cut to size.
std::uint64_t MapObject::hash_of_text(std::string_view text, std::uint64_t hash) {
  static_assert(std::endian::native == std::endian::little);
  for (std::size_t at = 0; at < text.size(); at += sizeof hash) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + at, sizeof word);
    hash = mix(hash + (word & (UINT64_MAX >> (64 - (8 * std::min(sizeof word, text.size() - at))))));
  }
  return (hash + text.size()) * golden_ratio;
}

std::uint64_t MapObject::hash_of(Registers key, Stint& stint) const {
  if (!key_layout_.is_object) return hash_of_numbers(key.numbers);
  std::uint64_t hash = 0;
  if (key.objects->object()->kind == Kind::Chord) {
    // A sum, since the order of the keys makes no difference.
    for (const Key each : key.objects->chord().keys()) hash += mix(mix(static_cast<std::uint64_t>(each)));
    return hash;
  }
  const std::string_view text = key.objects->text();
  for (std::size_t done = 0; done < text.size(); done += stretch_bytes) {
    hash = hash_of_text(text.substr(done, stretch_bytes), hash);
    stint.add(std::min(text.size() - done, stretch_bytes));
  }
  return hash;
}

std::uint32_t* MapObject::slot_of(Registers key, Stint& stint) const {
  if (!key_layout_.is_object) return slot_of_numbers(key.numbers);
  return probe(hash_of(key, stint), [&](std::int64_t* held) {
    return as_object(held)->is_same_object(*key.objects) || type_->key->equals(value_in(held), key, stint);
  });
}

std::int64_t* MapObject::find_short_text(const Shared& key) const {
  return value_at(probe(hash_of_text(key.text()), [&key](std::int64_t* held) {
    return as_object(held)->is_same_object(key) || as_object(held)->text() == key.text();
  }));
}

std::int64_t* MapObject::find(Registers key, Stint& stint) const {
  return used_ == 0 || is_quick(key) ? find_quickly(key) : value_at(slot_of(key, stint));
}

std::size_t MapObject::file(const CountedArray<std::uint32_t>& slots, std::uint64_t hash, std::size_t position) {
  const std::size_t mask = slots.size() - 1;
  const std::size_t home = home_of(hash, slots.size());
  std::size_t at = home;
  while (slots[at] != free_slot) at = (at + 1) & mask;
  slots[at] = tag_of(hash) | static_cast<std::uint32_t>(position);
  return (at - home) & mask;
}

// With room for more keys, and without the entries that were removed.
void MapObject::rebuild(bool needs_slots, Stint& stint) {
  const bool closes_gaps = size_ < used_;
  const std::size_t slot_count = std::max(std::bit_ceil((2 * size_) + 2), 8U);
  const auto capacity =
      std::min<std::size_t>({2 * slot_count / 3, closes_gaps ? size_ + (size_ / 2) + 4 : SIZE_MAX, position_bits + 1});
  CountedArray<std::uint32_t> slots(needs_slots && slot_count != slots_.size() ? slot_count : 0);
  entries_.resize(std::max(capacity * stride_, entries_.size()));
  if (!arrivals_.empty()) arrivals_.resize(std::max(capacity, arrivals_.size()));

  // Once it has begun to change, there is no way back.
  const Oversight whole(Heed::ByLettingGo);
  for (std::size_t from = 0, to = 0; closes_gaps && from < used_; ++from, stint.add(bytes_per_item)) {
    if (is_removed(from)) continue;
    std::memmove(entry(to), entry(from), stride_ * sizeof(std::int64_t));
    arrivals_[to++] = arrivals_[from];
  }
  used_ = size_;
  capacity_ = static_cast<std::uint32_t>(capacity);
  // The old slots go before the new are filled, so the two never take up memory together.
  if (!slots.empty()) slots_ = CountedArray<std::uint32_t>(std::move(slots));
  if (needs_slots) refile(stint);
  if (!closes_gaps || entries_.size() <= 2 * capacity * stride_) return;
  entries_.resize(capacity * stride_);
  arrivals_.resize(capacity);
}

// In the slots that it has, which cannot fail.
void MapObject::refile(Stint& stint) {
  const Oversight whole(Heed::ByLettingGo);
  in_stretches(slots_.size(),
               [&](std::size_t first, std::size_t count) { std::fill_n(&slots_[first], count, free_slot); });
  for (std::size_t position = 0; position < used_; ++position, stint.add(bytes_per_entry)) {
    if (!is_removed(position)) file(slots_, hash_of(value_in(entry(position)), stint), position);
  }
}

std::int64_t* MapObject::add(Registers key, Registers value, Stint& stint) {
  if (size_ == limits::list_items) throw Failure(msg::map_too_large());
  const bool counts_on =
      slots_.empty() && !key_layout_.is_object && key_layout_.width == 1 &&
      (used_ == 0 || static_cast<std::uint64_t>(*key.numbers) == static_cast<std::uint64_t>(entries_[0]) + used_);
  if (used_ == capacity_ || (slots_.empty() && !counts_on)) rebuild(!counts_on, stint);
  const std::size_t passed = counts_on ? 0 : file(slots_, hash_of(key, stint), used_);
  if (!arrivals_.empty()) arrivals_[used_] = 2 * arrived_;
  std::int64_t* const added = entry(used_++);
  construct_in(added, key, key_layout_);
  construct_in(value_after(added), value, type_->value->layout);
  ++size_;
  ++arrived_;
  is_changed = true;
  if (passed <= longest_heap || is_mixed_ || key_layout_.is_object) return value_after(added);
  is_mixed_ = true;
  refile(stint);
  return value_after(added);
}

std::int64_t* MapObject::find_or_add(Registers key, Stint& stint) {
  if (std::int64_t* const found = find(key, stint)) return found;
  std::array<std::int64_t, 4> numbers{};
  Shared object;
  const Registers first{.numbers = numbers.data(), .objects = &object};
  if (is_object(value_of(type_))) {
    first.write_first_value(value_of(type_));
    stint.add(bytes_of_first_value(value_of(type_)));
  }
  return add(key, first, stint);
}

void MapObject::put(Registers key, Registers value, Stint& stint) {
  if (std::int64_t* const found = find(key, stint)) {
    value_in(found).copy_from(value, type_->value->layout);
    is_changed = true;
  } else {
    add(key, value, stint);
  }
}

void MapObject::remove(Registers key, Stint& stint) {
  if (used_ == 0) return;
  if (slots_.empty()) rebuild(true, stint);
  std::uint32_t* const slot = slot_of(key, stint);
  if (slot == nullptr) return;
  if (arrivals_.empty()) {
    CountedArray<std::int64_t> arrivals(capacity_);
    for (std::uint32_t i = 0; i < used_; ++i, stint.add(sizeof arrived_)) arrivals[i] = std::int64_t{2} * i;
    arrivals_ = std::move(arrivals);
  }
  const std::size_t position = std::exchange(*slot, abandoned_slot) & position_bits;
  ++arrivals_[position];
  --size_;
  is_changed = true;
  release(entry(position));
  // Or a loop would have ever more gaps to pass.
  if (used_ > (2 * size_) + 16) rebuild(true, stint);
}

void MapObject::swap_entries(MapObject& other) {
  std::swap(size_, other.size_);
  std::swap(used_, other.used_);
  std::swap(capacity_, other.capacity_);
  std::swap(arrived_, other.arrived_);
  std::swap(is_mixed_, other.is_mixed_);
  std::swap(entries_, other.entries_);
  std::swap(slots_, other.slots_);
  std::swap(arrivals_, other.arrivals_);
  is_changed = other.is_changed = true;
}

std::int64_t* MapObject::next(Cursor& cursor) const {
  auto position = static_cast<std::size_t>(cursor.arrival);
  if (!arrivals_.empty()) {
    const std::int64_t wanted = 2 * cursor.arrival;
    position = static_cast<std::size_t>(cursor.position);
    const bool is_in_place = position <= used_ && (position == 0 || arrivals_[position - 1] < wanted) &&
                             (position == used_ || arrivals_[position] >= wanted);
    if (!is_in_place)
      position = static_cast<std::size_t>(std::lower_bound(arrivals_.data(), arrivals_.data() + used_, wanted) -
                                          arrivals_.data());
    while (position < used_ && is_removed(position)) ++position;
  }
  if (position >= used_) return nullptr;
  const auto here = static_cast<std::int64_t>(position);
  cursor = {.arrival = (arrivals_.empty() ? here : arrivals_[position] / 2) + 1, .position = here + 1};
  return entry(position);
}

void MapObject::fail_to_find(Registers key) const {
  std::string text;
  if (key_of(type_) == Type::String) {
    text = in_quotes(key.objects->text());
  } else {
    key.print(text, key_of(type_));
  }
  throw Failure(msg::key_is_missing(text), msg::look_before_reading());
}

void print_map(std::string& text, Registers value) {
  const MapObject& map = value.objects->map();
  add_to_text(text, "{");
  Stint stint;
  std::string_view separator;
  for_each_entry(map, [&](Registers key, Registers held) {
    const std::size_t before = text.size();
    add_to_text(text, std::exchange(separator, ","));
    key.print(text, key_of(map.type()));
    add_to_text(text, ":");
    held.print(text, value_of(map.type()));
    stint.add(text.size() - before + bytes_per_entry);
  });
  add_to_text(text, "}");
}

bool are_maps_equal(Registers one, Registers other, Stint& stint) {
  const MapObject& left = one.objects->map();
  const MapObject& right = other.objects->map();
  if (left.size() != right.size()) return false;
  MapObject::Cursor cursor;
  while (std::int64_t* const key = left.next(cursor)) {
    stint.add(bytes_per_entry);
    std::int64_t* const theirs = right.find(value_in(key), stint);
    if (theirs == nullptr || !value_in(left.value_after(key)).equals(value_in(theirs), value_of(left.type()), stint))
      return false;
  }
  return true;
}

}  // namespace sindarin
