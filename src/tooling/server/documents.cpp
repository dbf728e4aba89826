#include "tooling/server/documents.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "system/files/disk_source.hpp"
#include "tooling/assist/utf16.hpp"
#include "tooling/server/uri.hpp"

namespace sindarin::server {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::size_t bytes_of_marks(std::string_view text) {
  std::size_t size = 0;
  while (text.substr(size).starts_with(byte_order_mark)) size += byte_order_mark.size();
  return size;
}

std::size_t end_of_line(std::string_view text, std::size_t start) {
  while (start < text.size() && text[start] != '\n' && text[start] != '\r') ++start;
  return start;
}

std::size_t offset_as_sent(std::string_view text, Position position) {
  std::size_t start = 0;
  for (std::uint32_t line = 0; line < position.line; ++line) {
    start = end_of_line(text, start);
    if (start == text.size()) return start;
    start += text.substr(start, 2) == "\r\n" ? 2U : 1U;
  }
  return start + assist::bytes_of_units(text.substr(start, end_of_line(text, start) - start), position.character);
}

// A room's own check does not decode it, but that of a script which opens it does.
bool is_unreadable(const Document& document) {
  return document.checked->source() == nullptr ||
         (document.checked->room() != nullptr && document.checked->room()->has_syntax_errors);
}

bool has_changed_files(const Document& document) {
  return std::ranges::any_of(document.files_read, [](const auto& file) {
    return system::disk_source()->version_of(file.first) != file.second;
  });
}

}  // namespace

std::string as_checked(std::string_view text) {
  // All of them, or else decoding would take off one that nobody has counted.
  text.remove_prefix(bytes_of_marks(text));
  return text.find('\r') == std::string_view::npos ? std::string(text) : with_line_feeds(std::string(text));
}

void Document::apply(const TextChange& change) {
  if (!change.range) {
    text = change.text;
    return;
  }
  const std::size_t start = offset_as_sent(text, std::min(change.range->start, change.range->end));
  const std::size_t end = offset_as_sent(text, std::max(change.range->start, change.range->end));
  text.replace(start, end - start, change.text);
}

std::uint32_t Document::units_before_line(std::uint32_t line) const {
  return line == 0 ? static_cast<std::uint32_t>(bytes_of_marks(text) / byte_order_mark.size()) : 0;
}

std::uint32_t Document::offset_of(Position position) const {
  const Source& source = *checked->source();
  const Source::File& file = source.main_file();
  if (position.line >= file.line_starts.size()) return static_cast<std::uint32_t>(file.text.size());
  const std::uint32_t start = file.line_starts[position.line];
  const std::uint32_t units = position.character - std::min(position.character, units_before_line(position.line));
  return start +
         static_cast<std::uint32_t>(assist::bytes_of_units(source.text(source.line_around({start, start})), units));
}

Range Document::range_of(Span span) const {
  const Source& source = *checked->source();
  const auto position_of = [&](std::uint32_t offset) {
    offset = std::min(offset, static_cast<std::uint32_t>(source.main_file().text.size()));
    const auto line = static_cast<std::uint32_t>(source.line_of({offset, offset}) - 1);
    const std::uint32_t start = source.main_file().line_starts[line];
    return Position{line, units_before_line(line) + checked->units_of(offset) - checked->units_of(start)};
  };
  return {position_of(span.begin), position_of(span.end)};
}

void Documents::check(Document& document) {
  ScriptText text{.name = document.name, .path = document.path, .text = as_checked(document.text)};
  for (const auto& [uri, other] : documents_) {
    if (&other != &document && !other.path.empty()) text.unsaved.emplace(other.path, as_checked(other.text));
  }
  document.checked = std::make_shared<const assist::CheckedText>(text, assist::Fixes::Untried);
  document.checked_after = edits_;
  document.files_read.clear();
  if (document.checked->script() != nullptr) {
    for (const std::filesystem::path& file : document.checked->library()->files_read())
      document.files_read.emplace(file, system::disk_source()->version_of(file));
  }
  has_news_ = true;
}

void Documents::check_readers_of(const std::string& real_path, const Document* except, bool may_have_been_unread) {
  for (auto& [uri, document] : documents_) {
    if (&document == except || real_path.empty()) continue;
    if (document.files_read.contains(real_path) || (may_have_been_unread && !document.checked->diagnostics().empty()))
      check(document);
  }
}

void Documents::open(const std::string& uri, bool is_room, std::int64_t version, std::string text) {
  const std::string path = path_of_uri(uri);
  const std::string untitled = uri.substr(uri.find_last_of(":/") + 1);
  Document opened{.uri = uri,
                  .name = path.empty() ? untitled : path,
                  .path = path,
                  .real_path = system::disk_source()->real_path(path).string(),
                  .version = version,
                  .text = std::move(text)};
  if (is_room && !wired::is_room_path(opened.name)) opened.name += ".wired";
  Document& document = documents_.insert_or_assign(uri, std::move(opened)).first->second;
  ++edits_;
  check(document);
  check_readers_of(document.real_path, &document, true);
}

void Documents::change(const std::string& uri, std::int64_t version, const std::vector<TextChange>& changes) {
  const auto found = documents_.find(uri);
  if (found == documents_.end()) return;
  Document& document = found->second;
  const bool was_unreadable = is_unreadable(document);
  for (const TextChange& each : changes) document.apply(each);
  document.version = version;
  ++edits_;
  check(document);
  check_readers_of(document.real_path, &document, was_unreadable);
}

void Documents::close(const std::string& uri) {
  const auto closed = documents_.extract(uri);
  if (!closed) return;
  ++edits_;
  has_news_ = true;
  check_readers_of(closed.mapped().real_path, nullptr, is_unreadable(closed.mapped()));
}

void Documents::note_change_on_disk() {
  for (auto& [uri, document] : documents_) {
    // One that is saved for the first time may now prove to be behind a link.
    document.real_path = system::disk_source()->real_path(document.path).string();
    if (!document.checked->diagnostics().empty() || has_changed_files(document)) check(document);
  }
}

const Document* Documents::up_to_date(const std::string& uri) {
  const auto found = documents_.find(uri);
  if (found == documents_.end()) return nullptr;
  if (found->second.checked_after != edits_ || has_changed_files(found->second)) check(found->second);
  return &found->second;
}

const Document* Documents::of_file(const std::string& path) const {
  const std::string real = system::disk_source()->real_path(path).string();
  for (const auto& [uri, document] : documents_) {
    if (!document.path.empty() && document.real_path == real) return &document;
  }
  return nullptr;
}

}  // namespace sindarin::server
