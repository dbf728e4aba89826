#include "language/syntax/indentation.hpp"

#include <algorithm>

namespace sindarin {
namespace {

std::string_view indent_of_line(const Source& source, Span span) {
  const std::string_view line = source.text(source.line_around(span));
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::size_t columns_in(std::string_view indent, std::size_t tab) {
  std::size_t columns = 0;
  for (const char blank : indent) columns += blank == '\t' ? tab - (columns % tab) : 1;
  return columns;
}

}  // namespace

bool is_first_on_its_line(const Source& source, Span span) {
  const std::string_view before = source.text({source.file_of(span).start, span.begin});
  const std::size_t last = before.find_last_not_of(" \t");
  return last == std::string_view::npos || before[last] == '\n';
}

bool is_indented_more(const Source& source, Span inner, Span outer) {
  const std::string_view of_inner = indent_of_line(source, inner);
  const std::string_view of_outer = indent_of_line(source, outer);
  return std::ranges::all_of(std::initializer_list<std::size_t>{2, 4, 8},
                             [&](std::size_t tab) { return columns_in(of_inner, tab) > columns_in(of_outer, tab); });
}

}  // namespace sindarin
