// Indents mean nothing to the grammar, but they tell what a writer meant.
#pragma once

#include "base/diagnostics/source.hpp"

namespace sindarin {

bool is_first_on_its_line(const Source& source, Span span);
// Of the lines on which the two begin. False if it depends on how wide a tab is.
bool is_indented_more(const Source& source, Span inner, Span outer);

}  // namespace sindarin
