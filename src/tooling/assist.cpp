#include "tooling/assist.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/lexer.hpp"
#include "language/syntax/literals.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/walk.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/messages.hpp"

namespace sindarin {
namespace {

using Style = Highlight::Style;

std::optional<Style> style_of_word(const Token& word, const Token& next, std::string_view spelling) {
  // As in the parser, a word that is not reserved gives way to an assignment.
  if (!word.is_reserved_word() && is_assignment(next.kind)) return std::nullopt;
  if (word.command != nullptr) return Style::Command;
  if (word.is_name() && next.kind == TokenKind::OpenParen &&
      std::ranges::count(all_builtins(), fold_case(spelling), &Builtin::name) > 0)
    return Style::Function;
  if (is_type_name(word.keyword)) return Style::Type;
  if (word.keyword != Keyword::None) return Style::Keyword;
  const bool is_constant = std::ranges::count(built_in_constants(), spelling, &Constant::name) > 0;
  return is_constant || find_time_unit(spelling) ? std::optional(Style::Number) : std::nullopt;
}

std::optional<Style> style_of_room_word(const Token& next, TokenKind before) {
  if (next.kind == TokenKind::Colon) return Style::Type;
  if (before == TokenKind::Integer || before == TokenKind::Decimal) return Style::Number;
  if (next.kind == TokenKind::Word || (next.kind == TokenKind::Dot && before != TokenKind::At)) return Style::Keyword;
  return before == TokenKind::Dot && next.kind == TokenKind::OpenParen ? std::optional(Style::Command) : std::nullopt;
}

std::optional<Style> style_of_token(const Token& token, const Token& next, const Source& source) {
  switch (token.kind) {
    case TokenKind::Word: return style_of_word(token, next, source.text(token.span));
    case TokenKind::Integer:
    case TokenKind::Decimal:
    case TokenKind::Parameter: return Style::Number;
    case TokenKind::Text: return Style::Text;
    case TokenKind::Key: return Style::Key;
    default: return std::nullopt;
  }
}

std::optional<Highlight> swatch_at(std::span<const Token> tokens, const Source& source) {
  using enum TokenKind;
  constexpr std::array shape = {OpenBracket, Integer, Comma, Integer, Comma, Integer, CloseBracket};
  if (tokens.size() < shape.size() || !std::ranges::equal(tokens.first(shape.size()), shape, {}, &Token::kind))
    return std::nullopt;
  const Span span{.begin = tokens.front().span.begin, .end = tokens[shape.size() - 1].span.end};
  const Value value = value_of_argument(source.text(span));
  if (type_of(value) != Type::Color) return std::nullopt;
  return Highlight{.style = Style::Swatch, .span = span, .color = std::get<Color>(value)};
}

}  // namespace

LineHighlights highlight_line(std::string_view line, bool starts_in_comment, bool is_room) {
  // The lexer is put back inside the comment, and a closing mark after the line shows whether one is left open.
  const std::string opening = starts_in_comment ? "/* " : "";
  const Source source("", opening + std::string(line) + "\n*/");
  const auto start = static_cast<std::uint32_t>(opening.size());
  const auto end = static_cast<std::uint32_t>(start + line.size());
  const auto [tokens, comments] = scan(source, is_room ? Dialect::Room : Dialect::Script);

  LineHighlights result{.ends_in_comment = !comments.empty() && comments.back().end > end + 1};
  const auto add = [&](Highlight highlight) {
    highlight.span = {.begin = std::max(highlight.span.begin, start) - start,
                      .end = std::min(highlight.span.end, end) - start};
    result.highlights.push_back(highlight);
  };
  for (const Span comment : comments) add({.style = Style::Comment, .span = comment});
  for (std::size_t i = 0; i + 1 < tokens.size() && tokens[i].span.begin < end; ++i) {
    const Token& token = tokens[i];
    const bool is_room_word = is_room && token.kind == TokenKind::Word;
    if (const auto style = is_room_word
                               ? style_of_room_word(tokens[i + 1], i > 0 ? tokens[i - 1].kind : TokenKind::EndOfFile)
                               : style_of_token(token, tokens[i + 1], source))
      add({.style = *style, .span = token.span});
    if (const auto swatch = swatch_at(std::span(tokens).subspan(i), source)) add(*swatch);
    const bool is_frame = token.kind == TokenKind::OpenBrace || token.kind == TokenKind::CloseBrace ||
                          token.kind == TokenKind::Semicolon ||
                          (token.keyword >= Keyword::Begin && token.keyword <= Keyword::Else);
    result.has_statement = result.has_statement || !is_frame;
    if (token.kind == TokenKind::OpenBrace || token.keyword == Keyword::Begin) ++result.blocks_opened;
    if (token.kind == TokenKind::CloseBrace || token.keyword == Keyword::End)
      result.blocks_opened = std::max(result.blocks_opened - 1, 0);
  }
  return result;
}

Outline outline_of(const Script& script) {
  using tree::as;
  Outline outline;
  const auto add = [&](const tree::Expression& name) {
    if (as<tree::Name>(name) != nullptr) outline.names.emplace(script.source.text(name.span));
  };
  tree::for_each_statement(script.tree.top, [&](const tree::Statement& statement) {
    if (const auto* declaration = as<tree::Declaration>(statement)) {
      for (const tree::Declarator& declarator : declaration->declarators) add(declarator.name);
    } else if (const auto* function = as<tree::Function>(statement)) {
      add(function->header->name);
      for (const auto& [type, name] : function->header->parameters) add(name);
    }
  });
  std::map<std::string, const tree::Expression*> first_values;
  tree::for_each_top_statement(script.tree.top, [&](const tree::Statement& statement) {
    if (const auto* declaration = as<tree::Declaration>(statement)) {
      for (const tree::Declarator& declarator : declaration->declarators) {
        const std::string& name =
            outline.top_level_variables.emplace_back(composed(script.source.text(declarator.name.span)));
        if (declarator.value) first_values[name] = declarator.value.get();
      }
    }
    const auto* run = as<tree::RunCommand>(statement);
    if (run == nullptr || run->command->id != CommandId::Attach || outline.attaches_to) return;
    const auto named = first_values.find(composed(script.source.text(run->operands.front().span)));
    if (const auto* title = as<tree::TextLiteral>(named != first_values.end() ? *named->second : run->operands.front()))
      outline.attaches_to = title->value;
  });
  return outline;
}

Outline outline_of(const wired::Room& room) {
  Outline outline{.names = {"variable", "furni", "stack", "keep", "permanent"}};
  for (const wired::Item& item : room.items) outline.names.insert(item.name);
  for (const wired::Choice& kind : wired::all_kinds()) outline.names.emplace(kind.name);
  for (const wired::BoxType& box : wired::all_boxes()) {
    outline.names.emplace(box.name);
    for (const wired::Parameter parameter : box.parameters) {
      outline.names.emplace(type_of(parameter).name);
      for (const wired::Choice& choice : choices_of(parameter)) outline.names.emplace(choice.name);
    }
  }
  return outline;
}

Message fault_of_name(const std::string& name, const std::vector<std::string>& taken) {
  const Source source("", name);
  FaultList ignored(Severity::Error);
  const Token token = Lexer(source.main_file(), ignored).next();
  if (token.kind == TokenKind::Integer || token.kind == TokenKind::Decimal ||
      (!name.empty() && is_digit(static_cast<char32_t>(name.front()))))
    return msg::names_start_with();
  if (token.kind != TokenKind::Word || source.text(token.span) != name) return msg::names_hold_only();
  if (token.is_reserved_word())
    return (token.command != nullptr ? msg::command_as_name : msg::keyword_as_name)(in_quotes(name));
  return std::ranges::count(taken, composed(name)) > 0 ? msg::name_in_use(in_quotes(name)) : Message{};
}

}  // namespace sindarin
