#pragma once

#include <deque>

#include "espacios/solver/position.hpp"

namespace sindarin::espacios {

// The positions that a search has met, numbered from 0. Whole positions are compared, so none is ever taken for
// another.
class PositionSet {
 public:
  // Near the most that one costs, even while the index grows.
  static constexpr std::size_t bytes_each = sizeof(Position::Key) + 52;

  // False if it was there already.
  bool add(const Position& position) {
    const Position::Key key = position.key();
    const auto hash = static_cast<std::uint32_t>(Position::hash_of(key) >> 32U);
    std::size_t slot = hash & (slots_.size() - 1);
    for (; slots_[slot].number != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      if (slots_[slot].hash == hash && is_same(slots_[slot].number - 1, key, position.rules())) return false;
    }
    layouts_.push_back(position.layout());
    slots_[slot] = {hash, static_cast<std::uint32_t>(++size_)};
    if (size_ * 2 > slots_.size()) grow();
    return true;
  }
  [[nodiscard]] const Position::Layout& operator[](std::size_t number) const { return layouts_[number]; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  // From 1.
  };

  [[nodiscard]] bool is_same(std::size_t number, const Position::Key& key, Rules rules) const {
    return Position::key_of(layouts_[number], rules) == key;
  }
  void grow();

  std::vector<Slot> slots_ = std::vector<Slot>(1024);
  std::deque<Position::Layout> layouts_;
  std::size_t size_ = 0;
};

}  // namespace sindarin::espacios
