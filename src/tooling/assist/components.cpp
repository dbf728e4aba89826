#include "tooling/assist/components.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/assist/open_call.hpp"

namespace sindarin::assist {
namespace {

// Works from the line as it stands, since `belt[0].` is not yet in any tree.
class TypeGuesser {
 public:
  TypeGuesser(const CheckedText& text, const Source& source, std::uint32_t offset)
      : text_(text), source_(source), offset_(offset) {}

  // Of the value that the tokens end with.
  Type guess(std::span<const Token> tokens) {
    constexpr int most_steps = 200;
    if (tokens.empty() || ++steps_ > most_steps) return Type::Unknown;
    const Token& last = tokens.back();
    if (last.kind == TokenKind::Integer || last.kind == TokenKind::Decimal) return Type::Number;
    if (last.kind == TokenKind::Word) return of_word(tokens);
    const std::optional<std::size_t> opening = is_closing(last.kind) ? position_of_opening(tokens) : std::nullopt;
    if (!opening) return Type::Unknown;
    const std::span<const Token> before = tokens.first(*opening);
    const std::span<const Token> inside = tokens.subspan(*opening + 1, tokens.size() - *opening - 2);
    if (last.kind == TokenKind::CloseBracket) return held_by(guess(before));
    if (last.kind != TokenKind::CloseParen) return Type::Unknown;
    return !before.empty() && before.back().is_name() ? of_call(source_.text(before.back().span), inside)
                                                      : guess(inside);
  }

 private:
  static Type held_by(Type whole) { return is_map(whole) ? value_of(whole) : item_of(whole); }

  Type of_word(std::span<const Token> tokens) {
    const std::string_view name = source_.text(tokens.back().span);
    if (tokens.size() < 2 || tokens[tokens.size() - 2].kind != TokenKind::Dot) {
      const Word* const variable = find_word(text_, name, Word::Kind::Variable, offset_);
      return variable != nullptr ? variable->type : Type::Unknown;
    }
    for (const ComponentFacts& part : components_of(guess(tokens.first(tokens.size() - 2)), all_builtins())) {
      if (fold_case(part.name) == fold_case(name)) return part.type;
    }
    return Type::Unknown;
  }

  Type of_call(std::string_view name, std::span<const Token> arguments) {
    if (const Word* own = own_callee(text_, name)) return own->type;
    const auto builtin = std::ranges::find(all_builtins(), fold_case(name), &Builtin::name);
    if (builtin == all_builtins().end()) return Type::Unknown;
    if (has_values(builtin->result)) return builtin->result;
    // The rest give their first argument's type, or a part of it.
    std::size_t end = 0;
    for (int depth = 0; end < arguments.size() && (depth > 0 || arguments[end].kind != TokenKind::Comma); ++end)
      depth += int{is_opening(arguments[end].kind)} - int{is_closing(arguments[end].kind)};
    const Type first = guess(arguments.first(end));
    if (builtin->result == Type::AnyItem) return held_by(first);
    return builtin->result == Type::AnyKeys ? list_of(key_of(first)) : first;
  }

  const CheckedText& text_;
  const Source& source_;
  std::uint32_t offset_;
  int steps_ = 0;
};

}  // namespace

std::vector<Type> types_before_dot(const CheckedText& text, const Cursor& cursor) {
  const Line& line = cursor.line;
  const std::size_t start = word_at(line, cursor.column).begin;
  if (line.dialect != Dialect::Script || start == 0 || line.text[start - 1] != '.' || is_prose(line, cursor.column))
    return {};
  const TokensBefore before(line, start - 1);
  const Type whole = TypeGuesser(text, before.source, cursor.checked_offset).guess(before.tokens);
  if (whole != Type::Unknown) return {whole};
  std::vector<Type> all(basic_types().begin(), basic_types().end());
  for (const Word& word : text.words()) {
    if (word.kind == Word::Kind::Record && is_record(word.type)) all.push_back(word.type);
  }
  return all;
}

}  // namespace sindarin::assist
