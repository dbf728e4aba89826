#include "base/diagnostics/source.hpp"

#include <algorithm>
#include <utility>

#include "base/long_work.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

// Of each of the three parts of a line, in bytes.
constexpr std::size_t longest_part = 60;

std::string clip_end(std::string_view part) {
  return printable(clipped(part, longest_part));
}

std::string clip_start(std::string_view part) {
  if (part.size() <= longest_part) return printable(part);
  std::size_t cut = part.size() - longest_part;
  while (is_continuation_byte(part[cut])) ++cut;
  return "…" + printable(part.substr(cut));
}

}  // namespace

Source::Source(std::string name, std::string text, std::string folder) {
  add_file(std::move(name), std::move(text), std::move(folder));
}

const Source::File& Source::add_file(std::string name, std::string text, std::string folder) {
  const auto start = static_cast<std::uint32_t>(files_.empty() ? 0 : size() + 1);
  File& file = files_.emplace_back(File{.name = std::move(name),
                                        .folder = std::move(folder),
                                        .text = std::move(text),
                                        .start = start,
                                        .line_starts = {start}});
  Stint stint;
  for (std::uint32_t offset = 0; offset < file.text.size(); ++offset, stint.add(1)) {
    if (file.text[offset] == '\n') file.line_starts.push_back(start + offset + 1);
  }
  return file;
}

const Source::File& Source::file_of(Span span) const {
  if (span.begin <= main_file().text.size()) return main_file();
  return *(std::ranges::upper_bound(files_, span.begin, {}, &File::start) - 1);
}

std::string_view Source::text(Span span) const {
  const File& file = file_of(span);
  return std::string_view(file.text).substr(span.begin - file.start, span.end - span.begin);
}

std::size_t Source::line_of(Span span) const {
  const std::vector<std::uint32_t>& starts = file_of(span).line_starts;
  return static_cast<std::size_t>(std::ranges::upper_bound(starts, span.begin) - starts.begin());
}

Span Source::line_around(Span span) const {
  const File& file = file_of(span);
  const auto next_line = std::ranges::upper_bound(file.line_starts, span.begin);
  const std::uint32_t line_end =
      next_line == file.line_starts.end() ? file.start + static_cast<std::uint32_t>(file.text.size()) : *next_line - 1;
  return {*(next_line - 1), line_end};
}

Place Source::place(Span span) const {
  const auto [line_start, line_end] = line_around(span);
  const std::uint32_t marked_end = std::min(span.end, line_end);
  const std::string_view before = text({line_start, span.begin});
  const std::string_view marked = text({span.begin, marked_end});
  return {.file = file_of(span).name,
          .line = line_of(span),
          .column = count_characters(before) + 1,
          .before = clip_start(before),
          .marked = clip_end(marked),
          .after = marked.size() > longest_part ? "" : clip_end(text({marked_end, line_end}))};
}

}  // namespace sindarin
