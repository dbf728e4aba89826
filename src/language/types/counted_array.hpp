#pragma once

#include <cstdlib>
#include <utility>

#include "base/memory_limit.hpp"
#include "language/types/object.hpp"

namespace sindarin {

// Room for plain items, which counts against the run's memory. What it gains is not set to anything.
template <typename Item>
class CountedArray {
 public:
  CountedArray() = default;
  explicit CountedArray(std::size_t size) { resize(size); }
  CountedArray(CountedArray&& other) noexcept { *this = std::move(other); }
  CountedArray& operator=(CountedArray&& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~CountedArray() {
    give_back_memory(size_ * sizeof(Item));
    std::free(items_);
  }

  // Never to nothing.
  void resize(std::size_t size) {
    if (size == size_) return;
    items_ = static_cast<Item*>(reallocate(items_, size_ * sizeof(Item), size * sizeof(Item)));
    size_ = size;
  }
  [[nodiscard]] Item* data() const { return items_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  Item& operator[](std::size_t index) const { return items_[index]; }

 private:
  Item* items_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace sindarin
