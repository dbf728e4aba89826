#include "system/files/appending.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>

#include "base/failure.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace sindarin::system {
namespace {

// The place in a file that tells something of its style. That holds for as long as the same bytes are there, whoever
// adds to the file. Its size and time would change with each line of another macro's.
struct Clue {
  std::int64_t offset = 0;
  std::string bytes;
  TextStyle tells;

  [[nodiscard]] bool is_in(const DiskFile& file) const {
    return !bytes.empty() && file.read(offset, bytes.size()) == bytes;
  }
};

struct Clues {
  Clue line_end;
  Clue accent;
};

class ClueBook {
 public:
  Clues of(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    const auto known = by_path_.find(path.native());
    return known != by_path_.end() ? known->second : Clues{};
  }

  void note(const std::filesystem::path& path, Clues clues) {
    constexpr std::size_t most_files = 10'000;
    const std::scoped_lock lock(mutex_);
    if (by_path_.size() > most_files) by_path_.clear();
    by_path_[path.native()] = std::move(clues);
  }

 private:
  std::mutex mutex_;
  std::map<std::filesystem::path::string_type, Clues> by_path_;
};

constexpr std::size_t part_size = std::size_t{1} << 16U;

// `place_in` gives a place in a part of the file, or one that is not in it.
template <typename Find>
std::optional<std::int64_t> find_first(const DiskFile& file, std::int64_t from, Find place_in) {
  for (std::string part; !(part = file.read(from, part_size)).empty(); from += std::ssize(part)) {
    if (const std::size_t place = place_in(part); place < part.size()) return from + static_cast<std::int64_t>(place);
  }
  return std::nullopt;
}

Clue clue_at(const DiskFile& file, std::int64_t offset, TextStyle tells) {
  const std::int64_t start = std::max<std::int64_t>(offset - 4, 0);
  return {.offset = start, .bytes = file.read(start, 32), .tells = tells};
}

Clue find_line_end(const DiskFile& file, TextStyle marked) {
  const std::string cr = encode_text("\r", marked, false);
  const std::string lf = encode_text("\n", marked, false);
  const std::optional<std::int64_t> offset = find_first(file, 0, [&](std::string_view part) {
    std::size_t place = 0;
    while (place < part.size() && !part.substr(place).starts_with(cr) && !part.substr(place).starts_with(lf))
      place += lf.size();
    return place;
  });
  if (!offset) return {};
  return clue_at(file, *offset, style_of(encode_text("", marked, true) + file.read(*offset, 2 * lf.size())));
}

// The first line with an accent speaks for all, since a file in which another disagrees cannot be read.
Clue find_accent(const DiskFile& file) {
  const std::optional<std::int64_t> offset = find_first(file, 0, [](std::string_view part) {
    const auto is_high = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
    return static_cast<std::size_t>(std::ranges::find_if(part, is_high) - part.begin());
  });
  if (!offset) return {};
  const std::int64_t end =
      find_first(file, *offset, [](std::string_view part) { return part.find_first_of("\r\n"); }).value_or(file.size());
  const bool is_unicode = is_utf8(file.read(*offset, static_cast<std::size_t>(std::max(end, *offset) - *offset)));
  return clue_at(file, *offset, {.encoding = is_unicode ? Encoding::Utf8 : Encoding::Windows1252});
}

TextStyle style_for(std::string_view line, const DiskFile& file, const std::filesystem::path& path) {
  static auto* const book = new ClueBook;  // Never destroyed: a write that a stop gave up on may outlast main.
  const std::string start = file.read(0, 3);
  TextStyle style{.encoding = style_of(start).encoding};
  const bool has_mark = style.encoding != Encoding::Utf8 && style.encoding != Encoding::Windows1252;

  Clues clues = book->of(path);
  if (!clues.line_end.is_in(file)) clues.line_end = find_line_end(file, style);
  style.line_end = clues.line_end.tells.line_end;
  if (!has_mark && !is_ascii(line)) {
    if (!clues.accent.is_in(file)) clues.accent = find_accent(file);
    style.encoding = clues.accent.tells.encoding;
  }
  book->note(path, std::move(clues));
  return style;
}

}  // namespace

void append_in_its_style(DiskFile& file, const std::filesystem::path& path, std::string_view line) {
  file.take_turn();
  const TextStyle style = style_for(line, file, path);
  const std::string line_end = encode_text("\n", style, false);
  const std::int64_t size = file.size();
  const std::string ending = file.read(std::max<std::int64_t>(size - std::ssize(line_end), 0), line_end.size());
  const bool starts_fresh = size <= std::ssize(encode_text("", style, true)) || ending == line_end ||
                            ending.ends_with(encode_text("\n", {.encoding = style.encoding}, false));
  const std::string bytes = (starts_fresh ? "" : line_end) + encode_text(line, style, false) + line_end;
  try {
    file.append(bytes);
  } catch (const Failure&) {
    // Other programs take no turns, and what they have added stays.
    const std::string added = file.read(size, bytes.size());
    if (!added.empty() && bytes.starts_with(added)) file.cut_to(size);
    throw;
  }
}

}  // namespace sindarin::system
