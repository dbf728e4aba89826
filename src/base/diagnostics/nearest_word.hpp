#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/diagnostics/fix.hpp"
#include "base/message.hpp"

namespace sindarin {

// Finds what a misspelt word was meant to be. Case and accents do not count; the first of equals wins.
class NearestWord {
 public:
  explicit NearestWord(std::string_view written);

  void consider(std::string_view candidate) { consider(candidate, candidate); }
  // Suggests `answer` if `spelling` is the nearest.
  void consider(std::string_view spelling, std::string_view answer);

  // Empty when nothing was near enough.
  [[nodiscard]] const std::string& word() const { return best_; }
  [[nodiscard]] Message hint(Message otherwise = {}) const;
  // The word in place of what stands there, if no other is as near and the two differ by a mere slip of the fingers.
  [[nodiscard]] std::optional<Replacement> replacement(Span written) const;

 private:
  std::u32string written_;
  std::size_t distance_to_beat_;
  std::string best_;
  bool is_certain_ = false;
};

}  // namespace sindarin
