#include "tooling/steps/outline.hpp"

#include <algorithm>

#include "base/teamwork.hpp"
#include "base/text/text.hpp"
#include "tooling/assist/picture_variables.hpp"

namespace sindarin::steps {
namespace {

std::string words_of_comment(std::string_view comment) {
  if (comment.starts_with("/*") && comment.ends_with("*/") && comment.size() >= 4) comment.remove_suffix(2);
  return std::string(trim(comment.substr(2)));
}

std::vector<std::uint32_t> marks_on(const Page& page) {
  std::vector<std::uint32_t> marks;
  for (const Span comment : page.comments()) {
    if (page.text(comment).starts_with(off_mark) && page.begins_line(comment.begin)) marks.push_back(comment.begin);
  }
  return marks;
}

}  // namespace

Outline::Outline(ScriptText text, std::shared_ptr<const assist::CheckedText> checked)
    : text_(std::move(text)), checked_(std::move(checked)) {
  std::vector<std::uint32_t> marks;
  const auto read_page = [&] {
    page_ = Page(text_.text, Source("", text_.text), {});
    marks = marks_on(page_);
    all_on_ = marks.empty() ? nullptr : check_without(marks);
  };
  // An edit waits for all this, and each part is most of a frame in a long script.
  on_two_cores(2, [&](std::size_t part) {
    if (part == 1) read_page();
    if (part == 0 && !checked_) checked_ = std::make_shared<const assist::CheckedText>(text_);
  });
  const Script* const plain = checked_->script();
  if (plain != nullptr && plain->source.main_file().text != text_.text) {
    text_.text = plain->source.main_file().text;
    read_page();
  }
  if (plain == nullptr) {
    all_on_.reset();
    page_ = Page("", Source("", ""), {});
    rows_.push_back({.kind = Row::Kind::End, .owner = 0, .next = 1});
  } else if (!read_with_steps_on(std::move(marks))) {
    std::vector<std::uint32_t> errors;
    for (const Diagnostic& diagnostic : checked_->diagnostics()) {
      const std::optional<std::uint32_t> offset = offset_of(diagnostic.place);
      if (offset && diagnostic.severity == Severity::Error) errors.push_back(*offset);
    }
    std::ranges::sort(errors);
    page_.mark_separators(plain->tree.top);
    rows_ = rows_of(*plain, page_, errors);
  }
  reader_ = std::make_unique<TermReader>(script());
  for (const Diagnostic& diagnostic : checked_->diagnostics()) {
    const std::optional<std::uint32_t> offset = offset_of(diagnostic.place);
    if (offset || diagnostic.severity == Severity::Error)
      faults_.emplace(offset ? row_at(*offset) : rows_.size() - 1, &diagnostic);
  }
}

std::shared_ptr<const assist::CheckedText> Outline::check_without(std::span<const std::uint32_t> marks) const {
  ScriptText blanked = text_;

  for (const std::uint32_t mark : marks) blanked.text.replace(mark, off_mark.size(), off_mark.size(), ' ');
  return std::make_shared<const assist::CheckedText>(blanked);
}

// False if there are no marks, or if they are not those of whole steps, and so are mere comments.
bool Outline::read_with_steps_on(std::vector<std::uint32_t> marks) {
  const Page& plain = page_;
  std::shared_ptr<const assist::CheckedText> all_on = std::move(all_on_);
  if (marks.empty() || checked_->script()->has_syntax_errors) return false;
  if (all_on->script() != nullptr && all_on->script()->has_syntax_errors) {
    // A marked line that is no code stays a comment, and leaves the others steps.
    for (const Diagnostic& fault : all_on->diagnostics()) {
      if (fault.severity != Severity::Error || fault.place.file != all_on->script()->source.name()) continue;
      const std::uint32_t start = offset_of(fault.place.line, 1);
      std::erase(marks, plain.after_spaces(start));
    }
    all_on = check_without(marks);
  }
  if (all_on->script() == nullptr || all_on->script()->has_syntax_errors) return false;
  Page page(plain.text(), all_on->script()->source, std::move(marks));
  page.mark_separators(all_on->script()->tree.top);
  std::vector<Row> rows = rows_of(*all_on->script(), page, {});

  std::size_t words_off = 0;
  for (RowIndex index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    if (!row.is_off || row.owner != index) continue;
    const std::span<const Token> words = page.tokens_in({row.whole.begin, page.trail_end(row.whole.end)});
    const bool is_whole =
        page.begins_line(row.whole.begin) && (row.parent == no_row || rows[row.parent].has_braces()) &&
        std::ranges::all_of(words, [&](const Token& word) { return page.is_marked(word.span.begin); });
    if (!is_whole) return false;
    words_off += words.size();
  }
  if (words_off + plain.tokens().size() != page.tokens().size()) return false;
  all_on_ = std::move(all_on);
  page_ = std::move(page);
  rows_ = std::move(rows);
  return true;
}

Term Outline::term_of(RowIndex row) const {
  const Row& found = rows_.at(row);
  if (found.kind == Row::Kind::End) return {};
  const std::string_view code = script()->source.text(found.head);
  if (found.kind == Row::Kind::Note) return {.kind = Term::Kind::Note, .code = words_of_comment(code)};
  Term term = found.is_garbled ? Term{} : reader_->read_clause(*found.statement, found.clause);
  if (term.kind != Term::Kind::Formed) term = {.kind = Term::Kind::Code};
  term.code = code;
  return term;
}

std::string Outline::remarks_of(RowIndex row) const {
  std::string remarks;
  for (const Span comment : page_.comments_in(rows_.at(row).remarks))
    add_to_list(remarks, words_of_comment(script()->source.text(comment)), " ");
  return remarks;
}

std::vector<const Diagnostic*> Outline::faults_of(RowIndex row) const {
  std::vector<const Diagnostic*> faults;
  for (auto [at, end] = faults_.equal_range(row); at != end; ++at) faults.push_back(at->second);
  std::ranges::stable_sort(faults, {}, &Diagnostic::severity);
  return faults;
}

const tree::Record* Outline::record_round(RowIndex row) const {
  const RowIndex parent = rows_.at(row).parent;
  return parent != no_row ? tree::as<tree::Record>(*rows_[parent].statement) : nullptr;
}

RowIndex Outline::outermost(RowIndex row) const {
  while (rows_.at(row).parent != no_row) row = rows_[row].parent;
  return rows_[row].owner;
}

std::size_t Outline::line_of(RowIndex row) const {
  return script() == nullptr ? 1 : script()->source.line_of({rows_.at(row).head.begin, rows_.at(row).head.begin});
}

RowIndex Outline::row_at(std::uint32_t offset) const {
  const auto after = std::ranges::upper_bound(rows_, offset, {}, [](const Row& row) { return row.whole.begin; });
  auto row = static_cast<RowIndex>(std::max<std::ptrdiff_t>(after - rows_.begin() - 1, 0));
  // An end that has no brace is nowhere in the text.
  while (row > 0 && rows_[row].kind == Row::Kind::End && rows_[row].head.end == rows_[row].head.begin) --row;
  return row;
}

std::uint32_t Outline::offset_of(std::size_t line, std::size_t column) const {
  if (checked_->script() == nullptr) return 0;
  const Source::File& file = checked_->script()->source.main_file();
  std::size_t offset = file.line_starts[std::clamp<std::size_t>(line, 1, file.line_starts.size()) - 1];
  for (std::size_t i = 1; i < column && offset < file.text.size(); ++i) next_character(file.text, offset);
  return static_cast<std::uint32_t>(offset);
}

// A fault in another file belongs to the step that names that file.
std::optional<std::uint32_t> Outline::offset_of(const Place& place) const {
  const Script* const plain = checked_->script();
  if (plain == nullptr) return std::nullopt;
  if (place.file == plain->source.name())
    return place.line == 0 ? std::nullopt : std::optional(offset_of(place.line, place.column));
  for (const std::vector<LiteralCall>* calls : {&plain->includes, &plain->analysis.literal_calls}) {
    for (const LiteralCall& call : *calls) {
      const bool is_here = &plain->source.file_of(call.span) == &plain->source.main_file();
      if (is_here && std::filesystem::path(call.path).stem() == std::filesystem::path(place.file).stem())
        return call.span.begin;
    }
  }
  return std::nullopt;
}

std::string Outline::path_of(const std::string& written) const {
  return assist::file_meant_by(std::filesystem::path(text_.path).parent_path().string(), written);
}

}  // namespace sindarin::steps
