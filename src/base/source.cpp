#include "base/source.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace sindarin {
namespace {

// Of each of the three parts of a line, in bytes.
constexpr std::size_t longest_part = 60;

std::string clip_end(std::string_view part) {
  return printable(first_bytes(part, longest_part)) + (part.size() > longest_part ? "…" : "");
}

std::string clip_start(std::string_view part) {
  if (part.size() <= longest_part) return printable(part);
  std::size_t cut = part.size() - longest_part;
  while (is_continuation_byte(part[cut])) ++cut;
  return "…" + printable(part.substr(cut));
}

}  // namespace

Source::Source(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)), line_starts_{0} {
  for (std::uint32_t offset = 0; offset < text_.size(); ++offset) {
    if (text_[offset] == '\n') line_starts_.push_back(offset + 1);
  }
}

Place Source::place(Span span) const {
  const auto next_line = std::ranges::upper_bound(line_starts_, span.begin);
  const std::uint32_t line_end =
      next_line == line_starts_.end() ? static_cast<std::uint32_t>(text_.size()) : *next_line - 1;
  const std::uint32_t marked_end = std::min(span.end, line_end);
  const std::string_view before = text({*(next_line - 1), span.begin});
  const std::string_view marked = text({span.begin, marked_end});
  return {.file = name_,
          .line = static_cast<std::size_t>(next_line - line_starts_.begin()),
          .column = count_characters(before) + 1,
          .before = clip_start(before),
          .marked = clip_end(marked),
          .after = marked.size() > longest_part ? "" : clip_end(text({marked_end, line_end}))};
}

}  // namespace sindarin
