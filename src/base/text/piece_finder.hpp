#pragma once

#include <string_view>

#include "base/long_work.hpp"

namespace sindarin {

// Finds one piece in texts, in linear time whatever they hold and with no tables: Crochemore and Perrin's two-way
// search. The library's searchers take the product of the two lengths on some texts, and cannot be stopped.
class PieceFinder {
 public:
  // Both must outlive it.
  PieceFinder(std::string_view piece, Stint& stint) : piece_(piece), stint_(stint) {}

  // npos if it is not there.
  std::size_t find(std::string_view text, std::size_t from = 0);

 private:
  struct Suffix {
    std::size_t start = 0;
    std::size_t period = 1;
  };

  [[nodiscard]] Suffix greatest_suffix(bool in_reverse_order) const;
  void prepare();
  [[nodiscard]] std::size_t find_short(std::string_view text, std::size_t from, std::string_view piece) const;
  [[nodiscard]] std::size_t find_long(std::string_view text, std::size_t from) const;

  std::string_view piece_;
  Stint& stint_;
  std::size_t cut_ = 0;    // The part from here on is compared first.
  std::size_t shift_ = 0;  // After that part has matched and the rest has not. Zero until it is prepared.
  bool is_periodic_ = false;
};

}  // namespace sindarin
