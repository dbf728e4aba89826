#include "language/syntax/slips.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/values/key.hpp"
#include "language/syntax/messages.hpp"

namespace sindarin {
namespace {

constexpr std::u32string_view double_quotes = U"\"“”«»„";
constexpr std::u32string_view single_quotes = U"'‘’´`";

// What follows an opening quote on its line, up to the next quote.
struct Quoted {
  Quoted(std::string_view rest, std::u32string_view quotes) {
    next_character(rest, opening_size);
    for (std::size_t offset = opening_size; offset < rest.size() && size == 0;) {
      const bool closes = quotes.find(next_character(rest, offset)) != std::u32string_view::npos;
      if (closes) {
        size = offset;
      } else {
        inside = rest.substr(opening_size, offset - opening_size);
      }
    }
  }

  std::size_t opening_size = 0;
  std::string_view inside;
  std::size_t size = 0;  // With both quotes; 0 if there is no second one.
};

Replacement replacing_start(const Unreadable& piece, std::size_t size, std::string text) {
  return {{piece.span.begin, piece.span.begin + static_cast<std::uint32_t>(size)}, std::move(text)};
}

std::optional<Replacement> with_plain_quotes(const Unreadable& piece, std::u32string_view quotes) {
  const Quoted quoted(piece.rest, quotes);
  if (quoted.size == 0) return std::nullopt;
  const char plain = static_cast<char>(quotes.front());
  return replacing_start(piece, quoted.size, plain + std::string(quoted.inside) + plain);
}

// Straight after a word, a quote is more likely the end of something whose start has none.
bool opens_something(const Unreadable& piece) {
  return piece.before.empty() || std::string_view(" \t([{,+=@").find(piece.before.back()) != std::string_view::npos;
}

std::optional<Replacement> closed_text(const Unreadable& text) {
  if (!opens_something(text)) return std::nullopt;
  if (std::optional<Replacement> matched = with_plain_quotes(text, double_quotes)) return matched;

  const Quoted quoted(text.rest, double_quotes);
  std::string_view inside = quoted.inside;
  const auto drop_last_spaces = [&inside] { inside = inside.substr(0, inside.find_last_not_of(" \t") + 1); };
  drop_last_spaces();
  bool is_in_brackets = false;
  for (const std::string_view pair : {"{}", "()"}) {
    auto open = std::ranges::count(text.before, pair[0]) - std::ranges::count(text.before, pair[1]);
    is_in_brackets = is_in_brackets || open > 0;
    for (; open > 0 && inside.ends_with(pair[1]); --open, drop_last_spaces()) inside.remove_suffix(1);
  }
  // Before any of these, the text may have been meant to end.
  const bool may_end_earlier = inside.find_first_of(is_in_brackets ? "+=;{}()[]," : "+=;{}()[]") != std::string::npos ||
                               inside.find(" /") != std::string::npos;
  if (inside.empty() || inside.ends_with('\'') || may_end_earlier) return std::nullopt;
  return replacing_start(text, quoted.opening_size + inside.size(), '"' + std::string(inside) + '"');
}

std::optional<Replacement> closed_key(const Unreadable& key) {
  if (!opens_something(key)) return std::nullopt;
  const Quoted quoted(key.rest, std::u32string(single_quotes).append(double_quotes));
  const std::string_view first_word = quoted.inside.substr(0, quoted.inside.find_first_of(" \t),;{}", 1));
  for (const std::string_view name : {quoted.inside.substr(0, quoted.inside.find_last_not_of(" \t") + 1), first_word}) {
    if (!find_key(name)) continue;
    const bool has_wrong_quote = quoted.size != 0 && name == quoted.inside;
    return replacing_start(key, has_wrong_quote ? quoted.size : quoted.opening_size + name.size(),
                           "'" + std::string(name) + "'");
  }
  return std::nullopt;
}

}  // namespace

Hint hint_for_stray(const Unreadable& stray) {
  std::size_t size = 0;
  const char32_t character = next_character(stray.rest, size);
  const std::size_t whole_size = stray.span.end - stray.span.begin;
  if (character == '#') {
    // #FF0000 and #include are no comments.
    if (stray.rest.find(' ') != whole_size) return msg::comments_start_with();
    return {msg::comments_start_with(), Replacement{stray.span, "//"}};
  }
  if (character == U'–' || character == U'—' || character == U'−') {
    if (size != whole_size) return msg::did_you_mean_minus();
    return {msg::did_you_mean_minus(), Replacement{stray.span, "-"}};
  }
  if (character == '^') return msg::use_power();
  if (character == '?') return msg::choose_with_if();
  if (character == '$')
    return trim(stray.rest.substr(1)).find_first_of("'\"") == 0 ? msg::templates_look_like()
                                                                : msg::parameters_look_like();
  const bool is_double = double_quotes.find(character) != std::u32string_view::npos;
  if (!is_double && single_quotes.find(character) == std::u32string_view::npos) return {};
  return {is_double ? msg::text_goes_in_quotes() : msg::keys_go_in_quotes(),
          opens_something(stray) ? with_plain_quotes(stray, is_double ? double_quotes : single_quotes) : std::nullopt};
}

Hint hint_for_unclosed_text(const Unreadable& text) {
  return {msg::add_closing_on_line(text.rest.starts_with('"') ? "\"" : "”"), closed_text(text)};
}

Hint hint_for_unclosed_key(const Unreadable& key) {
  return {msg::add_closing_on_line(key.rest.starts_with('\'') ? "'" : "’"), closed_key(key)};
}

}  // namespace sindarin
