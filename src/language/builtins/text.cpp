#include "base/text/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <utility>

#include "base/limits.hpp"
#include "base/text/csv_cells.hpp"
#include "base/text/messages.hpp"
#include "base/text/piece_finder.hpp"
#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/types/character_index.hpp"

namespace sindarin {
namespace {

using native::Text;
using native::TextList;
using View = std::string_view;

std::int64_t text_length(Workspace& workspace, Text text) {
  const View bytes = text.shared.text();
  if (text.shared.is_ascii()) return std::ssize(bytes);
  CharacterIndex* const index = text.shared.character_index();
  workspace.effort += index != nullptr ? index->catch_up(bytes) : bytes.size();
  return static_cast<std::int64_t>(index != nullptr ? index->characters() : count_characters(bytes));
}

// After text_length.
std::size_t byte_of_character(const Shared& text, std::int64_t position) {
  const auto wanted = static_cast<std::size_t>(position);
  if (text.is_ascii()) return wanted;
  const CharacterIndex* const index = text.character_index();
  return index != nullptr ? index->byte_of(text.text(), wanted) : skip_characters(text.text(), 0, wanted);
}

View substring(Workspace& workspace, Text text, std::int64_t start, std::int64_t count) {
  const std::int64_t length = text_length(workspace, text);
  start = std::clamp<std::int64_t>(start, 0, length);
  const std::size_t first = byte_of_character(text.shared, start);
  const std::size_t end = byte_of_character(text.shared, start + std::clamp<std::int64_t>(count, 0, length - start));
  workspace.effort += end - first;
  return text.shared.text().substr(first, end - first);
}

// For those that only go through their text once.
template <auto Change>
auto in_one_pass(Workspace& workspace, View text) {
  workspace.effort += text.size();
  return Change(text);
}

std::size_t find_piece(Workspace& workspace, View text, View piece) {
  Stint stint;
  const std::size_t found = PieceFinder(piece, stint).find(text);
  workspace.effort += stint.total();
  return found;
}

std::int64_t text_index_of(Workspace& workspace, Text text, View piece) {
  const View bytes = text.shared.text();
  const std::size_t found = find_piece(workspace, bytes, piece);
  if (found == View::npos) return -1;
  return static_cast<std::int64_t>(text.shared.is_ascii() ? found : count_characters(bytes.substr(0, found)));
}

bool text_contains(Workspace& workspace, View text, View piece) {
  return find_piece(workspace, text, piece) != View::npos;
}

std::string replace(Workspace& workspace, View text, View old_piece, View new_piece) {
  Stint stint;
  PieceFinder finder(old_piece, stint);
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; !old_piece.empty() && (at = finder.find(text, done)) != View::npos;
       done = at + old_piece.size()) {
    add_to_text(result, text.substr(done, at - done));
    add_to_text(result, new_piece);
    stint.add(old_piece.size() + new_piece.size() + bytes_per_item);
  }
  add_to_text(result, text.substr(done));
  workspace.effort += text.size() + result.size();
  return result;
}

// Equal pieces mostly share one object, which for the words of a text saves most of the time and memory.
class PieceList {
 public:
  explicit PieceList(Workspace& workspace) : workspace_(workspace) {}

  void add(View piece) {
    ListObject& list = list_.list();
    // One remembered position for each hash, in a table that grows with the list up to a megabyte.
    constexpr std::size_t largest_table = std::size_t{1} << 18U;
    if (list.size == recent_.size() && recent_.size() < largest_table) recent_.resize(16 * recent_.size());
    std::uint32_t& earlier = recent_[std::hash<View>()(piece.substr(0, 256)) & (recent_.size() - 1)];
    const bool is_repeat = earlier < list.size && are_same(list.objects()[earlier].text(), piece, stint_);
    list.push(is_repeat ? list.objects()[earlier] : Shared::make_text(piece));
    earlier = list.size - 1;
    workspace_.effort += piece.size() + 64;
    stint_.add(piece.size() + 64);
  }
  TextList take() { return {std::move(list_)}; }

 private:
  Workspace& workspace_;
  Stint stint_;
  Shared list_ = Shared::make_list(Type::String);
  std::vector<std::uint32_t> recent_ = std::vector<std::uint32_t>(4);
};

TextList split(Workspace& workspace, View text, View separator) {
  PieceList pieces(workspace);
  std::size_t done = 0;
  if (separator.empty()) {
    for (std::size_t end = 0; done < text.size(); done = end) {
      next_character(text, end);
      pieces.add(text.substr(done, end - done));
    }
    return pieces.take();
  }
  Stint stint;
  PieceFinder finder(separator, stint);
  for (std::size_t at = 0; (at = finder.find(text, done)) != View::npos; done = at + separator.size()) {
    pieces.add(text.substr(done, at - done));
  }
  pieces.add(text.substr(done));
  return pieces.take();
}

TextList split_csv(Workspace& workspace, View line, std::optional<View> chosen) {
  const View separator = chosen.value_or(",");
  if (separator.empty() || separator.starts_with('"')) throw Failure(msg::bad_separator(in_quotes(separator)));
  // The parser's separator is one byte.
  const bool is_long = separator.size() > 1;
  const View stand_in(&byte_outside_utf8, 1);
  const std::string marked = is_long ? replace(workspace, line, separator, stand_in) : "";
  CellParser parser(is_long ? stand_in[0] : separator[0], false);
  PieceList fields(workspace);
  for (View rest = is_long ? marked : line;;) {
    const Cell& cell = parser.take(rest);
    if (cell.fault == Cell::Fault::QuoteNeverCloses) throw Failure(msg::csv_quote_open(), msg::csv_cell_has_lines());
    if (cell.fault == Cell::Fault::TextAfterQuote) throw Failure(msg::line_has_stray_quote(), msg::double_the_quotes());
    fields.add(is_long && cell.is_quoted ? View(replace(workspace, cell.text, stand_in, separator)) : cell.text);
    if (cell.ends_row) return fields.take();
  }
}

std::string join_items(Workspace& workspace, const native::AnyList& items, View separator) {
  const ListObject& list = items.shared.list();
  std::string text;
  print_items(text, list, separator);
  workspace.effort += text.size() + (bytes_per_item * list.size);
  return text;
}

std::int64_t to_number(View text) {
  View digits = trim(text);
  if (digits.size() > 1 && digits[0] == '+' && digits[1] != '-') digits.remove_prefix(1);
  std::int64_t number = 0;
  const View start = digits.substr(0, limits::name_bytes);
  const auto [end, error] = std::from_chars(start.data(), start.data() + start.size(), number);
  if (error == std::errc::result_out_of_range) throw Failure(msg::text_number_too_large(in_quotes(text)));
  if (error != std::errc{} || end != digits.data() + digits.size()) throw Failure(msg::not_a_number(in_quotes(text)));
  return number;
}

bool is_part_same(Workspace& workspace, View part, View piece) {
  Stint stint;
  workspace.effort += part.size();
  return are_same(part, piece, stint);
}

bool text_starts_with(Workspace& workspace, View text, View piece) {
  return is_part_same(workspace, text.substr(0, piece.size()), piece);
}

bool text_ends_with(Workspace& workspace, View text, View piece) {
  return is_part_same(workspace, text.substr(text.size() - std::min(text.size(), piece.size())), piece);
}

std::string printed_form(Workspace& workspace, native::AnyValue value) {
  std::string text;
  value.place.print(text, value.type);
  workspace.effort += text.size();
  return text;
}

std::string pad(Workspace& workspace, native::AnyValue value, std::int64_t width, std::optional<native::Name> chosen) {
  const View filler = chosen ? View(*chosen) : " ";
  if (count_characters(filler) != 1) throw Failure(msg::bad_filler(in_quotes(filler)));
  std::string text = printed_form(workspace, value);
  const std::size_t length = count_characters(text);
  if (std::cmp_less_equal(width, length)) return text;
  const std::size_t missing = std::min(static_cast<std::size_t>(width) - length, limits::string_bytes + 1);
  require_text_size((missing * filler.size()) + text.size());
  // Zeros go after the sign: -007.
  const std::size_t sign = filler == "0" && is_numeric(value.type) && text.starts_with('-') ? 1 : 0;
  std::string padded = text.substr(0, sign);
  padded.reserve((missing * filler.size()) + text.size());
  Stint stint;
  for (std::size_t i = 0; i < missing; ++i, stint.add(4)) padded += filler;
  append_long(padded, View(text).substr(sign));
  workspace.effort += stint.total();
  return padded;
}

}  // namespace

void declare_text_builtins(const Declarations& declare) {
  declare.add<text_length>({"length", "text", msg::help_text_length, R"(length("año") = 3)"});
  declare.add<in_one_pass<in_upper_case>>({"upper", "text", msg::help_upper, R"(upper("año") = "AÑO")"});
  declare.add<in_one_pass<in_lower_case>>({"lower", "text", msg::help_lower, R"(lower("AÑO") = "año")"});
  declare.add<in_one_pass<trim>>({"trim", "text", msg::help_trim, R"(trim("  ore ") = "ore")"});
  declare.add<text_contains>({"contains", "text, piece", msg::help_text_contains, R"(contains("iron ore", "ore"))"});
  declare.add<text_starts_with>(
      {"starts_with", "text, piece", msg::help_starts_with, R"(starts_with("iron ore", "iron"))"});
  declare.add<text_ends_with>({"ends_with", "text, piece", msg::help_ends_with, R"(ends_with("iron ore", "ore"))"});
  declare.add<text_index_of>(
      {"index_of", "text, piece", msg::help_text_index_of, R"(index_of("iron ore", "ore") = 5)"});
  declare.add<substring>(
      {"substring", "text, start, count", msg::help_substring, R"(substring("iron ore", 5, 3) = "ore")"});
  declare.add<replace>({"replace", "text, old, new", msg::help_replace, R"(replace("a-b-c", "-", "+") = "a+b+c")"});
  declare.add<split>({"split", "text, separator", msg::help_split, R"(split("a,,b", ",") = {"a", "", "b"})"});
  declare.add<split_csv>(
      {"split_csv", "line, separator", msg::help_split_csv, R"(split_csv("""a;b"";c", ";") = {"a;b", "c"})"});
  declare.add<join_items>({"join", "list, separator", msg::help_join, R"(join({1, 2}, " and ") = "1 and 2")"});
  declare.add<in_one_pass<to_number>>({"to_number", "text", msg::help_to_number, R"(to_number(" 42 ") = 42)"});
  declare.add<pad>({"pad", "value, width, filler", msg::help_pad, R"(pad(7, 3, "0") = "007")"});
  declare.add<printed_form>({"to_text", "value", msg::help_to_text, R"(to_text([1, 2]) = "[1,2]")"});
}

}  // namespace sindarin
