#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sindarin {

// Byte offsets into a source text.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

// A place as the user sees it, with its line cut into three round the marked part.
struct Place {
  std::string file;
  std::size_t line = 0;    // From 1; 0 means the whole file.
  std::size_t column = 0;  // In characters, from 1.
  std::string before;
  std::string marked;
  std::string after;
};

class Source {
 public:
  // `text` is UTF-8 with "\n" line ends.
  Source(std::string name, std::string text);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string_view text(Span span) const { return text().substr(span.begin, span.end - span.begin); }
  [[nodiscard]] Place place(Span span) const;

 private:
  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
};

}  // namespace sindarin
