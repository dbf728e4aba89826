#include "tooling/server/reports.hpp"

#include <algorithm>

#include "base/diagnostics/messages.hpp"
#include "tooling/assist/utf16.hpp"
#include "tooling/server/uri.hpp"

namespace sindarin::server {
namespace {

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t size = 0;
  for (; count > 0 && size < text.size(); --count) next_character(text, size);
  return text.substr(0, size);
}

// A Place counts characters, so its line is needed to count units. `open` is that file, if it is open.
Report report_in(const Source* source, const Document* open, const Diagnostic& diagnostic, Language language) {
  Report report{.severity = diagnostic.severity, .message = diagnostic.message.in(language)};
  if (!diagnostic.hint.empty())
    report.message += "\n" + msg::label_hint().in(language) + ": " + diagnostic.hint.in(language);
  const Place& place = diagnostic.place;
  if (source == nullptr || place.line == 0 || place.line > source->main_file().line_starts.size()) return report;
  const auto line = static_cast<std::uint32_t>(place.line - 1);
  const std::uint32_t start = source->main_file().line_starts[line];
  const std::string_view text = source->text(source->line_around({start, start}));
  const std::string_view before = first_characters(text, place.column - 1);
  const std::string_view marked = first_characters(text.substr(before.size()), count_characters(place.marked));
  const std::uint32_t column = assist::units_in(before) + (open != nullptr ? open->units_before_line(line) : 0);
  report.range = {{line, column}, {line, column + assist::units_in(marked)}};
  return report;
}

// Each is read once.
class ClosedFiles {
 public:
  // Null if it cannot be read.
  const Source* source_of(const std::string& path) try {
    const auto known = sources_.find(path);
    if (known != sources_.end()) return &known->second;
    return &sources_.try_emplace(path, path, library_.text_of(path)).first->second;
  } catch (const Failure&) {
    return nullptr;
  }
  [[nodiscard]] std::string uri_of(const std::string& path) const {
    return uri_of_path(library_.files()->real_path(path).string());
  }

 private:
  Library library_ = assist::make_editors_library();
  std::map<std::string, Source> sources_;
};

}  // namespace

bool is_own(const Document& document, const Diagnostic& diagnostic) {
  const Source* const source = document.checked->source();
  return source == nullptr || diagnostic.place.file.empty() || diagnostic.place.file == source->name();
}

Report own_report(const Document& document, const Diagnostic& diagnostic, Language language) {
  return report_in(document.checked->source(), &document, diagnostic, language);
}

Reports reports_of(const Documents& documents, Language language) {
  Reports reports;
  ClosedFiles closed;
  for (const auto& [uri, document] : documents.all()) {
    std::vector<Report>& own = reports[uri];
    for (const Diagnostic& diagnostic : document.checked->diagnostics()) {
      const std::string& file = diagnostic.place.file;
      if (is_own(document, diagnostic)) {
        own.push_back(own_report(document, diagnostic, language));
      } else if (const Document* open = documents.of_file(file)) {
        reports[open->uri].push_back(report_in(open->checked->source(), open, diagnostic, language));
      } else {
        reports[closed.uri_of(file)].push_back(report_in(closed.source_of(file), nullptr, diagnostic, language));
      }
    }
  }
  // Each script that includes a file finds its faults again.
  for (auto& [uri, list] : reports) {
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
  }
  return reports;
}

}  // namespace sindarin::server
