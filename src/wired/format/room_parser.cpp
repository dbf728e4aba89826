#include <array>
#include <utility>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "base/values/duration.hpp"
#include "base/values/literal.hpp"
#include "language/syntax/lexer.hpp"
#include "language/syntax/messages.hpp"
#include "wired/format/boxes.hpp"
#include "wired/format/messages.hpp"
#include "wired/format/room_tree.hpp"

namespace sindarin::wired {
namespace {

// Unwinds to the next box or item, once the fault has been reported.
struct Lost {};

constexpr std::array<std::string_view, 4> item_words = {"room", "variable", "furni", "stack"};

class RoomParser {
 public:
  RoomParser(const Source& source, FaultList& errors)
      : source_(source), errors_(errors), lexer_(source.main_file(), errors) {
    current_ = lexer_.next();
    following_ = lexer_.next();
  }

  std::vector<Item> parse() {
    std::vector<Item> items;
    while (!at(TokenKind::EndOfFile)) {
      if (accept(TokenKind::Semicolon)) continue;
      try {
        parse_item(items);
      } catch (const Lost&) {
        while (!at(TokenKind::EndOfFile) && !at_item()) take();
      }
    }
    items.shrink_to_fit();
    return items;
  }

 private:
  [[nodiscard]] bool at(TokenKind kind) const { return current_.kind == kind; }
  [[nodiscard]] std::string_view text() const { return source_.text(current_.span); }
  [[nodiscard]] Span span_from(Span first) const { return {.begin = first.begin, .end = taken_end_}; }
  [[nodiscard]] bool at_box() const { return at(TokenKind::Word) && following_.kind == TokenKind::Dot; }
  [[nodiscard]] std::optional<Item::Kind> item_kind() const {
    const auto* word = at(TokenKind::Word) ? std::ranges::find(item_words, fold_case(text())) : item_words.end();
    return word == item_words.end() ? std::nullopt : std::optional(static_cast<Item::Kind>(word - item_words.begin()));
  }
  [[nodiscard]] bool at_item() const {
    if (following_.kind == TokenKind::OpenParen) return current_.starts_line && item_kind() == Item::Kind::Floor;
    if (following_.kind != TokenKind::Word && following_.kind != TokenKind::Text) return false;
    return item_kind().value_or(Item::Kind::Floor) != Item::Kind::Floor;
  }

  Token take() {
    taken_end_ = current_.span.end;
    return std::exchange(current_, std::exchange(following_, lexer_.next()));
  }
  bool accept(TokenKind kind) { return at(kind) && (take(), true); }

  [[noreturn]] void fail_expecting(const Message& wanted, Message hint = {}) {
    if (at(TokenKind::EndOfFile) || (current_.starts_line && taken_end_ != 0 && !is_at_item_start_)) {
      errors_.add({.begin = taken_end_, .end = taken_end_}, msg::missing_here(wanted), std::move(hint));
    } else if (!at(TokenKind::Invalid)) {
      errors_.add(current_.span, msg::expected_but_found(wanted, in_quotes(text())), std::move(hint));
    }
    throw Lost{};
  }
  Token expect(TokenKind kind, const Message& wanted) {
    if (!at(kind)) fail_expecting(wanted);
    return take();
  }
  std::string word() { return composed(source_.text(expect(TokenKind::Word, msg::a_name()).span)); }
  std::string word_or_text() {
    return at(TokenKind::Text) ? composed(text_of_literal(source_.text(take().span))) : word();
  }

  void parse_item(std::vector<Item>& items) {
    const Span first = current_.span;
    const std::optional<Item::Kind> kind = item_kind();
    is_at_item_start_ = true;
    if (!kind) {
      NearestWord nearest(text());
      for (const std::string_view known : item_words) nearest.consider(known);
      fail_expecting(msg::an_item(), nearest.hint());
    }
    is_at_item_start_ = false;
    if (kind != Item::Kind::Floor) take();
    const Span name_span = current_.span;
    // It stands even if the rest is faulty, so that its uses are not errors too.
    const std::string name = word_or_text();
    Item& item = items.emplace_back(Item{{.name = name, .name_span = name_span, .span = span_from(first)}, *kind});
    if (kind == Item::Kind::Stack) {
      parse_boxes(item);
    } else {
      expect(TokenKind::OpenParen, to_message("'('"));
      item.arguments = parse_arguments(TokenKind::CloseParen);
      if (kind == Item::Kind::Furni && accept(TokenKind::OpenBrace))
        item.values = parse_arguments(TokenKind::CloseBrace);
    }
    item.span = span_from(first);
  }

  void parse_boxes(Item& stack) {
    const Span opening = expect(TokenKind::OpenBrace, to_message("'{'")).span;
    while (!accept(TokenKind::CloseBrace)) {
      if (at(TokenKind::EndOfFile) || at_item()) {
        errors_.add(opening, msg::unclosed_block("'{'"), msg::add_closing("'}'"));
        return;
      }
      if (accept(TokenKind::Semicolon)) continue;
      try {
        stack.boxes.push_back(parse_box());
      } catch (const Lost&) {
        const auto at_closing = [this] {
          return at(TokenKind::CloseBrace) && following_.kind != TokenKind::Comma &&
                 following_.kind != TokenKind::CloseParen;
        };
        while (!at(TokenKind::EndOfFile) && !at_item() && !at_closing() &&
               !(at_box() && find_choice(all_kinds(), text())))
          take();
      }
    }
  }

  Call parse_box() {
    const Span first = current_.span;
    is_at_item_start_ = true;
    if (!at_box()) fail_expecting(msg::a_box());
    is_at_item_start_ = false;
    Call box{.name = word() + "."};
    take();
    box.name += word();
    box.name_span = span_from(first);
    expect(TokenKind::OpenParen, to_message("'('"));
    box.arguments = parse_arguments(TokenKind::CloseParen);
    box.span = span_from(first);
    return box;
  }

  // Calls `parse_one` for each of a list with commas. A furni's values may stand on lines of their own instead.
  template <typename ParseOne>
  void parse_list(TokenKind closing, ParseOne parse_one) {
    while (!accept(closing)) {
      parse_one();
      const bool is_next_line = closing == TokenKind::CloseBrace && current_.starts_line && !at_item() && !at_box();
      if (at(closing) || accept(TokenKind::Comma) || is_next_line) continue;
      const char* const bracket = closing == TokenKind::CloseBrace ? "'}'" : "']'";
      fail_expecting(msg::comma_or(closing == TokenKind::CloseParen ? "')'" : bracket));
    }
  }

  std::vector<Argument> parse_arguments(TokenKind closing) {
    std::vector<Argument> arguments;
    parse_list(closing, [&] {
      if (at_box()) fail_expecting(to_message("')'"));
      const Value name = parse_name();
      expect(TokenKind::Colon, to_message("':'"));
      arguments.push_back({.name = name.text, .name_span = name.span, .value = parse_value(true)});
    });
    arguments.shrink_to_fit();
    return arguments;
  }

  Value parse_name() {
    const Span first = current_.span;
    const bool is_built_in = accept(TokenKind::At);
    std::string name = is_built_in ? "@" + word() : word_or_text();
    if (is_built_in && accept(TokenKind::Dot)) name += "." + word();
    return {.kind = Value::Kind::Name, .span = span_from(first), .text = is_built_in ? fold_case(name) : name};
  }

  Value parse_number(bool is_in_list) {
    const Span first = current_.span;
    const bool is_negative = accept(TokenKind::Minus);
    const bool is_decimal = at(TokenKind::Decimal);
    const std::string digits(
        source_.text(is_decimal ? take().span : expect(TokenKind::Integer, msg::a_whole_number()).span));
    const std::optional<Duration> unit =
        at(TokenKind::Word) && following_.kind != TokenKind::Colon ? find_time_unit(text()) : std::nullopt;
    const bool has_word = at(TokenKind::Word) && !current_.starts_line && following_.kind == TokenKind::CloseParen;
    if (!unit && has_word)
      errors_.add(current_.span, msg::unknown_unit(in_quotes(text())), nearest_time_unit(text()).hint());
    if (unit || has_word) take();
    if (at(TokenKind::Comma) && following_.kind == TokenKind::Integer && !is_in_list)
      errors_.add(current_.span, msg::decimal_comma());
    Value value{.kind = Value::Kind::Integer, .span = span_from(first)};
    if (unit || is_decimal) {
      value.kind = Value::Kind::Duration;
      value.number = is_negative ? 0 : scale_decimal(digits, unit.value_or(std::chrono::seconds(1))).count();
      return value;
    }
    const std::optional<std::int64_t> whole = parse_whole<std::int64_t>((is_negative ? "-" : "") + digits);
    if (!whole) errors_.add(value.span, msg::integer_too_large());
    value.number = whole.value_or(0);
    return value;
  }

  Value parse_value(bool may_be_list) {
    const Span first = current_.span;
    if (at(TokenKind::Word) || at(TokenKind::At)) return parse_name();
    if (at(TokenKind::Minus) || at(TokenKind::Integer) || at(TokenKind::Decimal)) return parse_number(!may_be_list);
    if (at(TokenKind::Text))
      return {.kind = Value::Kind::Text, .span = first, .text = text_of_literal(source_.text(take().span))};
    const bool is_braces = at(TokenKind::OpenBrace);
    if (!may_be_list || (!is_braces && !at(TokenKind::OpenBracket))) fail_expecting(msg::a_room_value());
    take();
    Value list{.kind = is_braces ? Value::Kind::Braces : Value::Kind::Brackets};
    parse_list(is_braces ? TokenKind::CloseBrace : TokenKind::CloseBracket,
               [&] { list.items.push_back(parse_value(false)); });
    list.span = span_from(first);
    return list;
  }

  const Source& source_;
  FaultList& errors_;
  Lexer lexer_;
  Token current_;
  Token following_;
  std::uint32_t taken_end_ = 0;
  bool is_at_item_start_ = false;  // Then a wrong word is the fault, and not something missing from the line before.
};

}  // namespace

const Value* Call::find(std::string_view argument) const {
  const auto found = std::ranges::find(arguments, argument, [](const Argument& each) { return fold_case(each.name); });
  return found == arguments.end() ? nullptr : &found->value;
}

std::string written_name(std::string_view name) {
  const std::u32string characters = to_utf32(name);
  const bool is_word = !name.empty() && std::ranges::all_of(characters, continues_word) &&
                       !is_digit(characters.front()) && !is_accent(characters.front());
  return is_word ? std::string(name) : literal_of(name);
}

std::vector<Item> parse_room(const Source& source, FaultList& errors) {
  return RoomParser(source, errors).parse();
}

}  // namespace sindarin::wired
