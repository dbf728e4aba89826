#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/diagnostics/source.hpp"
#include "base/message.hpp"

namespace sindarin {

// A change to one line that mends a fault. It holds all of that line as it was, by which a stale one is known.
struct Fix {
  static constexpr std::size_t longest_line = 4096;  // In bytes.

  std::size_t line = 0;  // From 1.
  std::string before;
  std::string old_text;  // Never empty.
  std::string after;
  std::string new_text;
};

struct Replacement {
  Span span;
  std::string text;
};

// Advice about a fault, and the change that it amounts to if it leaves no doubt.
struct Hint {
  Hint() = default;
  Hint(Message advice) : words(std::move(advice)) {}
  Hint(Message advice, std::optional<Replacement> change) : words(std::move(advice)), replacement(std::move(change)) {}

  Message words;
  std::optional<Replacement> replacement;
};

// Nothing unless it lies within one line that is not too long.
std::optional<Fix> to_fix(const Replacement& replacement, const Source& source);

}  // namespace sindarin
