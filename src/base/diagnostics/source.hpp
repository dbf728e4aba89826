#pragma once

#include <cstdint>
#include <deque>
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

// A script and the files that it includes. They share one range of offsets, so a Span alone tells its file.
class Source {
 public:
  struct File {
    std::string name;
    std::string folder;  // Where its relative paths start.
    std::string text;    // UTF-8 with "\n" line ends.
    std::uint32_t start = 0;
    std::vector<std::uint32_t> line_starts;
  };

  Source(std::string name, std::string text, std::string folder = "");
  const File& add_file(std::string name, std::string text, std::string folder);

  [[nodiscard]] const File& main_file() const { return files_.front(); }
  [[nodiscard]] const File& file_of(Span span) const;
  [[nodiscard]] const std::string& name() const { return main_file().name; }
  [[nodiscard]] std::size_t size() const { return files_.back().start + files_.back().text.size(); }
  [[nodiscard]] std::string_view text(Span span) const;
  [[nodiscard]] Place place(Span span) const;
  // The line on which it begins, without its end.
  [[nodiscard]] Span line_around(Span span) const;
  // From 1.
  [[nodiscard]] std::size_t line_of(Span span) const;

 private:
  std::deque<File> files_;
};

}  // namespace sindarin
