#include "language/syntax/scopes.hpp"

#include <utility>

#include "base/text/text.hpp"

namespace sindarin {

void Scopes::close_block() {
  for (; entries_.size() > block_starts_.back(); entries_.pop_back()) {
    const Entry& entry = entries_.back();
    if (entry.hides) {
      innermost_[entry.spelling] = *entry.hides;
    } else {
      innermost_.erase(entry.spelling);
      spellings_by_folded_name_[fold_case(entry.spelling)].pop_back();
    }
  }
  block_starts_.pop_back();
}

const Scopes::Entry* Scopes::declare(std::string_view name, std::uint32_t value) {
  Entry entry{.spelling = composed(name), .value = value};
  const auto [place, is_new] = innermost_.emplace(entry.spelling, entries_.size());
  if (is_new) {
    spellings_by_folded_name_[fold_case(entry.spelling)].push_back(entry.spelling);
  } else if (place->second >= block_starts_.back()) {
    return &entries_[place->second];
  } else {
    entry.hides = std::exchange(place->second, entries_.size());
  }
  entries_.push_back(std::move(entry));
  return nullptr;
}

const Scopes::Entry* Scopes::find_exact(std::string_view name) const {
  const auto found = innermost_.find(composed(name));
  return found == innermost_.end() ? nullptr : &entries_[found->second];
}

const Scopes::Entry* Scopes::find(std::string_view name) const {
  if (const Entry* exact = find_exact(name)) return exact;
  const std::span<const std::string> spellings = spellings_like(name);
  return spellings.size() == 1 ? find_exact(spellings.front()) : nullptr;
}

std::span<const std::string> Scopes::spellings_like(std::string_view name) const {
  const auto found = spellings_by_folded_name_.find(fold_case(name));
  if (found == spellings_by_folded_name_.end()) return {};
  return found->second;
}

}  // namespace sindarin
