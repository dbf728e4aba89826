// A map keeps its entries in a row, in the order in which they came, and finds them through a table of hashes.
#pragma once

#include <cstdint>

#include "language/types/counted_array.hpp"
#include "language/types/registers.hpp"

namespace sindarin {

// A value is given as its first word, which lasts until a key is added or removed. A failure or a stop leaves the
// map whole.
class MapObject : public Object {
 public:
  // How far a loop has come. It stays true whatever is added or removed meanwhile. The machine keeps it in two
  // registers.
  struct Cursor {
    std::int64_t arrival = 0;   // Of the next entry.
    std::int64_t position = 0;  // Where that was last.
  };

  explicit MapObject(Type type);
  ~MapObject();
  MapObject(const MapObject&) = delete;
  MapObject& operator=(const MapObject&) = delete;

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Layout key_layout() const { return key_layout_; }

  // Null if it has no such key.
  std::int64_t* find(Registers key, Stint& stint) const;
  // The same for a key that `is_quick`, which needs no look for a stop.
  [[nodiscard]] bool is_quick(Registers key) const;
  [[nodiscard]] std::int64_t* find_quickly(Registers key) const;
  // The key must be new.
  std::int64_t* add(Registers key, Registers value, Stint& stint);
  // A new key gets the first value of the type.
  std::int64_t* find_or_add(Registers key, Stint& stint);
  void put(Registers key, Registers value, Stint& stint);
  void remove(Registers key, Stint& stint);
  // With a map of the same type.
  void swap_entries(MapObject& other);
  [[noreturn, gnu::cold]] void fail_to_find(Registers key) const;

  // The next entry's key, which its value follows. Null at the end.
  std::int64_t* next(Cursor& cursor) const;
  [[nodiscard]] std::int64_t* value_after(std::int64_t* key) const { return key + key_layout_.width; }

 private:
  // The top byte of a slot is a part of the key's hash, and never 0. The rest is the entry's position.
  static constexpr std::uint32_t free_slot = 0;
  static constexpr std::uint32_t abandoned_slot = 1;
  static constexpr std::uint32_t position_bits = 0xFF'FFFF;

  static constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15U;

  static std::uint64_t mix(std::uint64_t value);
  static std::uint64_t hash_of_text(std::string_view text, std::uint64_t hash = 0);
  static std::uint32_t tag_of(std::uint64_t hash) {
    return (static_cast<std::uint32_t>(hash) | 1U << 24U) & ~position_bits;
  }
  static std::size_t home_of(std::uint64_t hash, std::size_t slots) { return ((hash >> 32U) * slots) >> 32U; }
  // Gives how many slots it had to pass.
  static std::size_t file(const CountedArray<std::uint32_t>& slots, std::uint64_t hash, std::size_t position);

  [[nodiscard]] std::int64_t* entry(std::size_t position) const { return entries_.data() + (position * stride_); }
  [[nodiscard]] bool is_removed(std::size_t position) const {
    return !arrivals_.empty() && arrivals_[position] % 2 != 0;
  }
  [[nodiscard]] std::uint64_t hash_of_numbers(const std::int64_t* key) const;
  [[nodiscard]] std::uint64_t hash_of(Registers key, Stint& stint) const;
  // Null if no slot leads to a key that `is_key`.
  template <typename IsKey>
  std::uint32_t* probe(std::uint64_t hash, const IsKey& is_key) const;
  std::uint32_t* slot_of(Registers key, Stint& stint) const;
  [[nodiscard]] std::uint32_t* slot_of_numbers(const std::int64_t* key) const;
  [[nodiscard]] std::int64_t* find_short_text(const Shared& key) const;
  [[nodiscard]] std::int64_t* value_at(const std::uint32_t* slot) const {
    return slot == nullptr ? nullptr : value_after(entry(*slot & position_bits));
  }
  void rebuild(bool needs_slots, Stint& stint);
  void refile(Stint& stint);
  void release(std::int64_t* key) const;

  Layout key_layout_;
  std::uint8_t stride_;
  bool is_mixed_ = false;
  std::uint32_t size_ = 0;
  std::uint32_t used_ = 0;  // Entries, with those that have been removed.
  std::uint32_t capacity_ = 0;
  std::int64_t arrived_ = 0;  // How many keys were ever added.
  Type type_;
  CountedArray<std::int64_t> entries_;
  // None while the keys are numbers that count up by one, since each then tells its own position.
  CountedArray<std::uint32_t> slots_;
  // For each entry, twice the number of keys that came before it, and 1 more once it is removed. None until one is.
  CountedArray<std::int64_t> arrivals_;
};

inline MapObject& Shared::map() const {
  return *static_cast<MapObject*>(object_);
}

inline std::uint64_t MapObject::mix(std::uint64_t value) {
  __extension__ const unsigned __int128 product =
      static_cast<unsigned __int128>(value ^ 0x2D35'8DCC'AA6C'78A5U) * golden_ratio;
  return static_cast<std::uint64_t>(product >> 64U) ^ static_cast<std::uint64_t>(product);
}

template <typename IsKey>
std::uint32_t* MapObject::probe(std::uint64_t hash, const IsKey& is_key) const {
  const std::size_t mask = slots_.size() - 1;
  const std::uint32_t tag = tag_of(hash);
  for (std::size_t at = home_of(hash, slots_.size()); slots_[at] != free_slot; at = (at + 1) & mask) {
    if ((slots_[at] & ~position_bits) == tag && is_key(entry(slots_[at] & position_bits))) return &slots_[at];
  }
  return nullptr;
}

// A multiplication spreads regular keys more evenly than chance would. The few that it heaps up have the map mix them.
inline std::uint64_t MapObject::hash_of_numbers(const std::int64_t* key) const {
  auto first = static_cast<std::uint64_t>(key[0]);
  if (is_mixed_) [[unlikely]]
    return mix(mix(first) + static_cast<std::uint64_t>(key[key_layout_.width - 1]));
  // These two are to a plane what the golden ratio is to a line.
  return key_layout_.width == 1
             ? first * golden_ratio
             : (first * 0xC13F'A9A9'02A6'328FU) + (static_cast<std::uint64_t>(key[1]) * 0x91E1'0DA5'C79E'7B1DU);
}

inline std::uint32_t* MapObject::slot_of_numbers(const std::int64_t* key) const {
  const std::size_t last = key_layout_.width - 1U;
  return probe(hash_of_numbers(key),
               [=](const std::int64_t* held) { return held[0] == key[0] && held[last] == key[last]; });
}

inline bool MapObject::is_quick(Registers key) const {
  return !key_layout_.is_object || (key.objects->object()->kind == Kind::Text && key.objects->text().size() <= 64);
}

[[gnu::always_inline]] inline std::int64_t* MapObject::find_quickly(Registers key) const {
  if (used_ == 0) return nullptr;
  if (key_layout_.is_object) return find_short_text(*key.objects);
  if (!slots_.empty()) return value_at(slot_of_numbers(key.numbers));
  const std::uint64_t position = static_cast<std::uint64_t>(*key.numbers) - static_cast<std::uint64_t>(entries_[0]);
  return position < used_ ? entry(position) + 1 : nullptr;
}

// Calls visit(key, value) for each entry. The map must not change meanwhile.
template <typename Visit>
void for_each_entry(const MapObject& map, const Visit& visit) {
  MapObject::Cursor cursor;
  while (std::int64_t* const key = map.next(cursor)) visit(value_in(key), value_in(map.value_after(key)));
}

void print_map(std::string& text, Registers value);
// In any order.
bool are_maps_equal(Registers one, Registers other, Stint& stint);

}  // namespace sindarin
