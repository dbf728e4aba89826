// What the call, the command or the box that is being written takes.
#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

struct Signature {
  std::string text;                    // "substring(String text, Number start)"
  std::vector<Span> parameters;        // In that text.
  std::optional<std::size_t> current;  // The one that the cursor is at.
  Message help;                        // Empty for the script's own.
};

struct Signatures {
  std::vector<Signature> forms;  // Empty if the cursor is in no call.
  std::size_t best = 0;          // The first that has room for what is written.
};

// At an offset of the checked text, which may be half written.
Signatures signatures_at(const CheckedText& text, std::uint32_t offset);

}  // namespace sindarin::assist
