#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace sindarin {

// The names in sight at a point of a script. A name means its exact spelling, otherwise the one declaration that
// differs only in case.
class Scopes {
 public:
  struct Entry {
    std::string spelling;
    std::uint32_t value = 0;  // The caller's own.
    std::optional<std::size_t> hides;
  };

  void open_block() { block_starts_.push_back(entries_.size()); }
  void close_block();

  // If the innermost block already has that spelling, declares nothing and gives the earlier entry.
  const Entry* declare(std::string_view name, std::uint32_t value = 0);

  [[nodiscard]] const Entry* find_exact(std::string_view name) const;
  [[nodiscard]] const Entry* find(std::string_view name) const;
  // The different spellings in sight that equal `name` but for case.
  [[nodiscard]] std::span<const std::string> spellings_like(std::string_view name) const;
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
  std::vector<std::size_t> block_starts_{0};
  std::unordered_map<std::string, std::size_t> innermost_;
  std::unordered_map<std::string, std::vector<std::string>> spellings_by_folded_name_;
};

}  // namespace sindarin
