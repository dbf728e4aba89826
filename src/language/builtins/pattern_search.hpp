// RE2, and the patterns that a run has used lately.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/errand.hpp"

namespace re2 {
class RE2;
}

namespace sindarin {

// Throws a Failure if it is no pattern.
std::shared_ptr<const re2::RE2> compile_pattern(std::string_view pattern);

class Patterns {
 public:
  struct Part {
    std::uint32_t start = 0;
    std::uint32_t size = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(start, size); }
  };
  struct Wanted {
    std::size_t matches = 1;  // At most.
    std::size_t parts = 1;    // Of each: the whole, and then its first groups.
  };

  // Both throw a Failure.
  std::size_t count_groups(std::string_view pattern);
  // The parts of one match after another. A group that took no part is empty.
  std::vector<Part> search(std::string_view text, std::string_view pattern, Wanted wanted, std::size_t& effort);

 private:
  const std::shared_ptr<const re2::RE2>& compiled(std::string_view pattern);

  std::map<std::string, std::shared_ptr<const re2::RE2>, std::less<>> recent_;
  FileErrands<std::vector<Part>> long_searches_;
};

}  // namespace sindarin
