#pragma once

#include <array>
#include <bitset>
#include <memory>

#include <vector>

#include "base/memory_limit.hpp"
#include "wired/format/operations.hpp"

namespace sindarin::wired {

// One variable's values, by the slot of each furni or user. It takes memory only near those that hold it.
class Column {
 public:
  // Null if that one does not hold it.
  [[nodiscard]] Int* find(std::uint32_t slot) const {
    Page* const page = slot / page_size < pages_.size() ? pages_[slot / page_size].get() : nullptr;
    return page != nullptr && page->is_held[slot % page_size] ? &page->values[slot % page_size] : usual_.get();
  }
  // For a variable that everybody has, and few change. Only `give` may then write it.
  void set_usual(Int value) { usual_ = std::make_unique<Int>(value); }
  void give(std::uint32_t slot, Int value) {
    if (slot / page_size >= pages_.size()) pages_.resize((slot / page_size) + 1);
    std::unique_ptr<Page>& page = pages_[slot / page_size];
    if (!page) page = std::make_unique<Page>();
    page->is_held[slot % page_size] = true;
    page->values[slot % page_size] = value;
  }
  void remove(std::uint32_t slot) {
    if (find(slot) != usual_.get()) pages_[slot / page_size]->is_held[slot % page_size] = false;
  }

 private:
  static constexpr std::uint32_t page_size = 128;
  struct Page {
    MemoryShare share{sizeof(Page)};
    std::bitset<page_size> is_held;
    std::array<Int, page_size> values{};
  };

  std::vector<std::unique_ptr<Page>> pages_;
  std::unique_ptr<Int> usual_;
};

}  // namespace sindarin::wired
