// Mending a fault with one click. The fixes to offer are those in the diagnostics of a CheckedText.
#pragma once

#include "tooling/script_text.hpp"

namespace sindarin::assist {

// "Change 'clik' to 'click'"
Message describe_fix(const Fix& fix);
// Where its old text starts, in bytes, in a text with "\n" line ends. Nothing if its line has changed since the check.
std::optional<std::size_t> offset_of_fix(std::string_view text, const Fix& fix);
// The same text, mended.
std::optional<std::string> apply_fix(std::string_view text, const Fix& fix);

// The parser and the checker see too little to know that what they propose will do. So this checks the script with each
// fix made, and drops those that bring a new error, and those of other files.
void keep_proven_fixes(const ScriptText& text, const Script& script, std::vector<Diagnostic>& diagnostics);

}  // namespace sindarin::assist
