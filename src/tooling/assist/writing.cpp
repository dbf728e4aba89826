#include "tooling/assist/writing.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "language/syntax/parser/messages.hpp"
#include "language/syntax/walk.hpp"
#include "tooling/assist/messages.hpp"

namespace sindarin::assist {
namespace {

bool has_at_top_level(const Script* script, const std::string& name) {
  return script != nullptr && std::ranges::any_of(script->analysis.variables, [&](const VariableFacts& variable) {
           return variable.block == nullptr && composed(script->source.text(variable.name->span)) == name;
         });
}

struct Surroundings {
  std::string attach;  // The last one before the place, unless a `detach` follows it.
  bool chooses_windows = false;
  bool has_statements_after = false;
};

Surroundings surroundings_of(const Script& script, std::uint32_t offset) {
  Surroundings found;
  tree::for_each_statement(script.tree.top, [&](const tree::Statement& statement) {
    if (&script.source.file_of(statement.span) != &script.source.main_file()) return;
    const bool is_after = statement.span.begin > offset;
    if (is_after && tree::as<tree::Block>(statement) == nullptr) found.has_statements_after = true;
    const auto* run = tree::as<tree::RunCommand>(statement);
    if (run == nullptr) return;
    const bool attaches =
        run->command->id == CommandId::Attach && tree::as<tree::Broken>(run->operands.front()) == nullptr;
    if (!attaches && run->command->id != CommandId::Detach) return;
    found.chooses_windows = true;
    if (!is_after) found.attach = attaches ? script.source.text(statement.span) : "";
  });
  return found;
}

}  // namespace

Message fault_of_spelling(const std::string& name) {
  const Source source("", name);
  FaultList ignored(Severity::Error);
  const Token token = Lexer(source.main_file(), ignored).next();
  if (token.kind == TokenKind::Integer || token.kind == TokenKind::Decimal ||
      (!name.empty() && is_digit(static_cast<char32_t>(name.front()))))
    return msg::names_start_with();
  return token.kind != TokenKind::Word || source.text(token.span) != name ? msg::names_hold_only() : Message{};
}

Message fault_of_new_name(const CheckedText& text, const std::string& name) {
  if (Message fault = fault_of_spelling(name); !fault.empty()) return fault;
  Token token{.kind = TokenKind::Word};
  classify_word(name, token);
  if (token.is_reserved_word())
    return (token.command != nullptr ? msg::command_as_name : msg::keyword_as_name)(in_quotes(name));
  return has_at_top_level(text.script(), composed(name)) ? msg::name_in_use(in_quotes(name)) : Message{};
}

std::string declaration_line(std::string_view type, std::string_view name, std::string_view value) {
  return std::string(type).append(" ").append(name).append(" = ").append(value);
}

std::string image_from(const std::string& path) {
  return "image(" + literal_of(path) + ")";
}

std::string attach_line(const std::string& title) {
  return "attach " + literal_of(title);
}

Insertion in_its_window(const CheckedText& text, std::uint32_t offset, const std::string& lines,
                        const std::string& title) {
  const Surroundings around = text.script() != nullptr ? surroundings_of(*text.script(), offset) : Surroundings{};
  const std::string wanted = title.empty() ? "" : attach_line(title);
  if (around.attach == wanted) return {.lines = lines};
  // Until now all of it has run in the window that it was given from outside, which its own `attach` overrides.
  if (!around.chooses_windows) return {.lines = lines, .at_top = wanted};
  const bool goes_back = !around.attach.empty() && around.has_statements_after;
  return {.lines = (wanted.empty() ? "detach" : wanted) + "\n" + lines + (goes_back ? around.attach + "\n" : "")};
}

}  // namespace sindarin::assist
