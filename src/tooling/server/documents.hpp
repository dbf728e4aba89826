// The texts that the editor has open, and their checks.
#pragma once

#include <map>

#include "tooling/assist/navigation.hpp"

namespace sindarin::server {

// From 0. The character is in UTF-16 units.
struct Position {
  std::uint32_t line = 0;
  std::uint32_t character = 0;

  friend auto operator<=>(const Position&, const Position&) = default;
};

struct Range {
  Position start;
  Position end;

  friend auto operator<=>(const Range&, const Range&) = default;
};

struct TextChange {
  std::optional<Range> range;  // Nothing for all of the text.
  std::string text;
};

struct Document {
  std::string uri;
  std::string name;  // For messages. Its extension tells a room.
  std::string path;  // Empty if it has no file.
  std::string real_path;
  std::int64_t version = 0;
  std::string text;  // As the editor has it, with its line ends and any byte order marks.

  std::shared_ptr<const assist::CheckedText> checked;
  std::uint64_t checked_after = 0;  // How many edits there had been, of any document.
  std::map<std::filesystem::path, FileSource::Version> files_read;

  // A place past the end of its line, or of the text, is that end.
  void apply(const TextChange& change);

  // These are of the checked text, which must have a source.
  [[nodiscard]] std::uint32_t offset_of(Position position) const;
  [[nodiscard]] Range range_of(Span span) const;
  // The editor counts the byte order marks that it has sent, and a check does not.
  [[nodiscard]] std::uint32_t units_before_line(std::uint32_t line) const;
};

class Documents {
 public:
  // These three check again whatever they may have changed.
  void open(const std::string& uri, bool is_room, std::int64_t version, std::string text);
  void change(const std::string& uri, std::int64_t version, const std::vector<TextChange>& changes);
  void close(const std::string& uri);
  // Also checks again those with faults, since a file that was missing may be there now.
  void note_change_on_disk();

  // With a check of all the texts and files as they are now. Null if it is not open.
  const Document* up_to_date(const std::string& uri);
  // Null if no open document is that file.
  [[nodiscard]] const Document* of_file(const std::string& path) const;
  [[nodiscard]] const std::map<std::string, Document>& all() const { return documents_; }
  // Whether any has been checked or closed since this was last asked.
  bool take_news() { return std::exchange(has_news_, false); }

  assist::WorkFolders folders;

 private:
  void check(Document& document);
  // A file that was missing or was not text is among nobody's files_read, so any fault may have come from that.
  void check_readers_of(const std::string& real_path, const Document* except, bool may_have_been_unread);

  std::map<std::string, Document> documents_;  // By URI.
  std::uint64_t edits_ = 0;
  bool has_news_ = false;
};

// With "\n" line ends and no byte order mark at its start.
std::string as_checked(std::string_view text);

}  // namespace sindarin::server
