#include "language/syntax/foreign_code.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "language/syntax/foreign_keys.hpp"
#include "language/syntax/messages.hpp"

namespace sindarin {
namespace {

constexpr std::size_t no_position = std::string_view::npos;

Span first_part(Span whole, std::size_t size) {
  return {whole.begin, whole.begin + static_cast<std::uint32_t>(size)};
}

// What follows a foreign word, without the comma or the brackets that its language puts there.
struct ForeignValues {
  explicit ForeignValues(std::string_view rest) {
    is_bare = trim(rest).starts_with(',');
    const std::size_t last_quote = rest.rfind('"');
    const std::size_t from = last_quote == no_position ? 0 : last_quote;
    rest = rest.substr(0, std::min(rest.find(" ;", from), is_bare ? no_position : rest.find(" # ", from)));
    size = rest.find_last_not_of(" \t") + 1;
    text = trim(rest);
    if (is_bare) text = trim(text.substr(1));
    if (!is_bare && text.starts_with('(') && text.ends_with(')')) text = trim(text.substr(1, text.size() - 2));
  }

  // Nothing if it may be a variable, or holds one.
  [[nodiscard]] std::optional<std::string_view> as_text() const {
    const bool is_quoted = text.size() > 1 && (text.front() == '"' || text.front() == '\'') &&
                           text.find(text.front(), 1) == text.size() - 1;
    if (is_quoted) return text.substr(1, text.size() - 2);
    const bool is_no_name = text.find_first_of("{^!#") == 0;
    if ((is_bare || is_no_name) && !text.empty() && text.find_first_of("%,\"") == no_position) return text;
    return std::nullopt;
  }

  std::string_view text;
  std::size_t size = 0;  // Of all that belongs to the word, without a comment.
  bool is_bare = false;  // As in AutoHotkey 1.
};

std::string filled(std::string_view form, std::string_view values) {
  return std::string(form).replace(form.find('@'), 1, values);
}

// From a`n to "a" + newline. Empty if it has an escape that Sindarin has no word for.
std::string without_escapes(std::string_view text, char escape) {
  std::string code;
  std::string piece;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_escaped = text[at] == escape;
    if (is_escaped) ++at;
    if (is_escaped && (at == text.size() || (text[at] != 'n' && text[at] != escape))) return {};
    if (!is_escaped || text[at] == escape) {
      piece += text[at];
      continue;
    }
    if (!piece.empty()) add_to_list(code, in_double_quotes(std::exchange(piece, {})), " + ");
    add_to_list(code, "newline", " + ");
  }
  if (!piece.empty() || code.empty()) add_to_list(code, in_double_quotes(piece), " + ");
  return code;
}

std::string filled_with_text(std::string_view form, std::string_view text, std::string_view word) {
  const bool is_python = word.find('.') != no_position || word == "typewrite";
  const std::string code = without_escapes(text, is_python ? '\\' : '`');
  return code.empty() ? "" : filled(form, code);
}

std::string rewritten(const ForeignWord& foreign, std::string_view word, const ForeignValues& values) {
  const std::optional<std::string_view> text = values.as_text();
  const std::optional<std::int64_t> number = parse_whole<std::int64_t>(values.text);
  switch (foreign.rewrite) {
    case ForeignWord::Rewrite::Values: {
      const bool are_plain = !values.text.empty() && values.text.find_first_of("%=") == no_position &&
                             std::ranges::count(values.text, ',') == std::ranges::count(foreign.form, '[');
      return are_plain ? filled(foreign.form, values.text) : "";
    }
    case ForeignWord::Rewrite::Text: return text ? filled_with_text(foreign.form, *text, word) : "";
    case ForeignWord::Rewrite::Send:
      if (!text || text->empty()) return {};
      return text->find_first_of("^!+#{}%") == no_position ? filled_with_text("type @", *text, word)
                                                           : command_for_stroke(*text);
    // AutoHotkey's Sleep counts milliseconds, but the sleep of Python and the shell counts seconds.
    case ForeignWord::Rewrite::Sleep:
      return number && (values.is_bare || (*number >= 100 && word.starts_with('S')))
                 ? filled("wait @ msec", values.text)
                 : "";
    case ForeignWord::Rewrite::Loop:
      if (values.text.empty()) return "while true";
      return number ? filled("repeat @", values.text) : "";
    default: return {};
  }
}

ForeignLine read_hotstring(const Unreadable& line) {
  const std::size_t start = line.rest.find(':', 1) + 1;
  const std::size_t end = std::min(line.rest.find("::", start), line.rest.size());
  const std::string_view options = line.rest.substr(1, start - 2);
  const std::string_view text = trim(line.rest.substr(std::min(end + 2, line.rest.size())));
  const std::string handler = "on text " + in_double_quotes(line.rest.substr(start, end - start)) +
                              (options.find('*') != no_position ? " instantly" : "");
  const Span whole = first_part(line.span, line.rest.size());
  const bool is_plain =
      (options.empty() || options == "*") && !text.empty() && text.find_first_of("{`;") == no_position;
  return {
      {whole, msg::hotstring_of_autohotkey(),
       is_plain ? rewriting(whole, handler + " type " + in_double_quotes(text)) : write_it_as(handler + " { ... }")},
      line.rest.size()};
}

bool ends_in_one_of(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text.back()) != no_position;
}

bool awaits_value(const Unreadable& hash) {
  return ends_in_one_of(trim(hash.before), "=([{,:+<>");
}

// Three or six such digits may also start a comment, as in `#add one`.
bool seems_color(const Unreadable& hash, std::string_view digits) {
  const std::string_view after = trim(hash.rest.substr(digits.size() + 1));
  const bool is_word_next = !after.empty() && is_letter(static_cast<unsigned char>(after.front()));
  const bool may_be_word = digits.substr(1).find_first_not_of("abcdef") == no_position && digits[0] != digits[1] &&
                           !is_digit(static_cast<unsigned char>(digits[0]));
  if (awaits_value(hash)) return !is_word_next || !may_be_word;
  if (ends_in_one_of(trim(hash.before), "0123456789\"')]}")) return false;
  return after.find_first_of(",)]}") == 0 || (!is_word_next && !may_be_word);
}

}  // namespace

Message write_it_as(std::string_view code) {
  return msg::write_it_so(printable(clipped(code, 200)));
}

Hint rewriting(Span span, const std::string& code) {
  return {write_it_as(code), Replacement{span, code}};
}

Message advice_for(const ForeignWord& foreign) {
  if (foreign.advice != nullptr) return (*foreign.advice)();
  const std::size_t bar = foreign.example.find(" | ");
  if (bar == no_position) return write_it_as(foreign.example);
  return msg::write_it_either_way(foreign.example.substr(0, bar), foreign.example.substr(bar + 3));
}

Hint hint_for_foreign(const ForeignWord& foreign, Span word, std::string_view written) {
  if (foreign.rewrite == ForeignWord::Rewrite::Word)
    return {advice_for(foreign), Replacement{word, std::string(foreign.form)}};
  if (written.empty() || written.size() > Fix::longest_line) return advice_for(foreign);
  const std::size_t size = word.end - word.begin;
  const ForeignValues values(written.substr(size));
  if (foreign.rewrite == ForeignWord::Rewrite::Sleep && written.starts_with('s') && !values.is_bare &&
      parse_whole<std::int64_t>(values.text))
    return msg::write_it_either_way(filled("wait @ sec", values.text), filled("wait @ msec", values.text));
  const std::string code = rewritten(foreign, written.substr(0, size), values);
  if (code.empty()) return advice_for(foreign);
  return rewriting({word.begin, word.end + static_cast<std::uint32_t>(values.size)}, code);
}

const ForeignWord* find_foreign_function(std::string_view name) {
  const ForeignWord* const as_call = find_foreign_word(std::string(name) + "(");
  const ForeignWord* const foreign = as_call != nullptr ? as_call : find_foreign_word(name);
  const bool is_called =
      foreign != nullptr && foreign->role != ForeignWord::Role::Joiner && foreign->role != ForeignWord::Role::Value;
  return is_called ? foreign : nullptr;
}

bool starts_with_hotkey(std::string_view text) {
  const std::string_view start = text.substr(0, 80);
  if (start.find(':') == no_position) return false;
  const std::string_view line = start.substr(0, start.find('\n'));
  const std::size_t colons = line.find("::");
  if (colons == no_position || line.starts_with(';')) return false;
  if (line.starts_with(':')) return line.find_first_of(" \t\"',/\xE2") > line.find(':', 1);
  std::string_view keys = line.substr(0, colons);
  take_ending(keys, " up");
  // Colons in a text, a key or a comment are none. \xE2 begins every curly quote.
  return keys.find_first_of("\"'/(\xE2") == no_position &&
         std::ranges::count(keys, ' ') == (keys.find(" & ") != no_position ? 2 : 0);
}

ForeignLine read_hotkey_line(const Unreadable& line, bool is_block_next) {
  if (line.rest.starts_with(':')) return read_hotstring(line);
  const std::size_t size = line.rest.find("::") + 2;
  const std::string_view action = trim(line.rest.substr(size, line.rest.find(" ;", size) - size));
  std::string_view keys = line.rest.substr(0, size - 2);
  const bool is_release = take_ending(keys, " up");
  const std::size_t options = std::min(keys.find_first_not_of("~*$<>"), keys.size());
  const std::string chord = quoted_chord(keys.substr(options));
  const std::string handler = (is_release ? "on release " : "on key ") + (chord.empty() ? "'F1'" : chord) +
                              (keys.substr(0, options).find('~') != no_position ? " passing" : "");

  const Span span = first_part(line.span, size);
  Hint hint = write_it_as(handler + " { ... }");
  const std::string stand_in =
      action == "{" || fold_case(action) == "return" || fold_case(action) == "pause" ? "" : quoted_key(action);
  if (!chord.empty() && !stand_in.empty()) {
    hint = rewriting(first_part(line.span, line.rest.find(action, size) + action.size()),
                     "remap " + chord + " to " + stand_in);
  } else if (!chord.empty() && (is_block_next || !action.empty())) {
    // With neither, its lines go on to a `return`, and need braces.
    hint.replacement = {span, handler + (line.rest.substr(size).starts_with(action) && !action.empty() ? " " : "")};
  }
  return {{span, msg::hotkey_of_autohotkey(), hint}, action.starts_with('{') ? size : line.rest.size()};
}

std::optional<ForeignLine> read_after_hash(const Unreadable& hash) {
  const std::string_view word = hash.rest.substr(0, hash.rest.find_first_of(" \t,;)]}"));
  const Span span = first_part(hash.span, word.size());
  const bool starts_line = trim(hash.before).empty();
  if (const std::string color = color_of_hex(word.substr(1)); !color.empty() && seems_color(hash, word.substr(1)))
    return ForeignLine{{span, msg::color_in_hex(), rewriting(span, color)}, word.size()};
  if (const ForeignWord* foreign = starts_line ? find_foreign_word(word) : nullptr)
    return ForeignLine{{span, msg::directive_of_autohotkey(in_quotes(word)), advice_for(*foreign)}, hash.rest.size()};
  const bool may_be_comment =
      ends_in_one_of(hash.before, " \t") && !awaits_value(hash) && hash.rest.find_first_of("{}") == no_position;
  if (!starts_line && !may_be_comment && word.find_first_not_of('#') != no_position) return std::nullopt;
  return ForeignLine{{hash.span, msg::stray_character("'#'", code_point_name('#')), hint_for_stray(hash)},
                     hash.rest.size()};
}

std::string color_of_hex(std::string_view digits) {
  if ((digits.size() != 6 && digits.size() != 3) || digits.find_first_not_of("0123456789abcdefABCDEF") != no_position)
    return {};
  const std::size_t width = digits.size() / 3;
  std::string parts;
  for (std::size_t at = 0; at < digits.size(); at += width) {
    int part = 0;
    std::from_chars(&digits[at], &digits[at] + width, part, 16);
    add_to_list(parts, std::to_string(width == 1 ? part * 17 : part));
  }
  return "[" + parts + "]";
}

std::string in_double_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

}  // namespace sindarin
