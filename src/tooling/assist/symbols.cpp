#include "tooling/assist/symbols.hpp"

#include <algorithm>

#include "tooling/assist/names.hpp"

namespace sindarin::assist {
namespace {

class SymbolLister {
 public:
  explicit SymbolLister(const Script& script) : script_(script) {
    for (const FunctionFacts& function : script.analysis.functions) functions_.emplace(function.node, &function);
  }

  [[nodiscard]] std::vector<Symbol> list(const tree::Block& block, Symbol::Kind of_variables) const {
    std::vector<Symbol> symbols;
    for (const tree::Statement& statement : block.statements) {
      if (const auto* declaration = tree::as<tree::Declaration>(statement)) {
        add_variables(*declaration, statement.span, declaration->setting ? Symbol::Kind::Setting : of_variables,
                      symbols);
      } else if (std::optional<Symbol> symbol = symbol_of(statement); symbol && !symbol->name.empty()) {
        symbols.push_back(*std::move(symbol));
      }
    }
    return symbols;
  }

 private:
  [[nodiscard]] Symbol named(Symbol::Kind kind, Span name, Span whole, std::string declaration = "") const {
    return {.kind = kind,
            .name = in_brief(script_.source.text(name)),
            .declaration = std::move(declaration),
            .name_span = name,
            .span = {std::min(whole.begin, name.begin), std::max(whole.end, name.end)}};
  }

  void add_variables(const tree::Declaration& declaration, Span whole, Symbol::Kind kind,
                     std::vector<Symbol>& symbols) const {
    for (const auto& [name, value] : declaration.declarators) {
      const Span own = {name.span.begin, value ? value->span.end : name.span.end};
      const std::string typed = with_type(script_.analysis.of(name).type, script_.source.text(name.span));
      symbols.push_back(named(kind, name.span, declaration.declarators.size() == 1 ? whole : own,
                              declaration.is_persistent ? "persistent " + typed : typed));
    }
  }

  [[nodiscard]] std::optional<Symbol> symbol_of(const tree::Statement& statement) const {
    const Span whole = statement.span;
    if (const auto* function = tree::as<tree::Function>(statement))
      return named(Symbol::Kind::Function, function->header->name.span, whole,
                   declaration_of(script_, *functions_.at(function)));
    if (const auto* task = tree::as<tree::Task>(statement);
        task != nullptr && tree::as<tree::Name>(*task->name) != nullptr)
      return named(Symbol::Kind::Task, task->name->span, whole, declaration_of(script_, *task));
    if (const auto* test = tree::as<tree::Test>(statement))
      return named(Symbol::Kind::Test, {whole.begin, test->name->span.end}, whole);
    if (const auto* record = tree::as<tree::Record>(statement)) {
      Symbol symbol = named(Symbol::Kind::Record, record->name->span, whole);
      symbol.parts = list(record->body, Symbol::Kind::Field);
      return symbol;
    }
    const auto* handler = tree::as<tree::Handler>(statement);
    if (handler == nullptr) return std::nullopt;
    const tree::Block& body = handler->body;
    std::uint32_t end = body.statements.empty() ? whole.end : body.statements.front().span.begin;
    if (body.span.end != 0) end = body.span.begin;
    return named(Symbol::Kind::Handler, {whole.begin, std::max(end, whole.begin)}, whole);
  }

  const Script& script_;
  std::map<const tree::Function*, const FunctionFacts*> functions_;
};

std::vector<Symbol> symbols_of_room(const wired::Room& room) {
  constexpr std::array kinds = {Symbol::Kind::Variable, Symbol::Kind::Furni, Symbol::Kind::Stack};
  std::vector<Symbol> symbols;
  symbols.reserve(room.items.size());
  for (const wired::Item& item : room.items) {
    if (item.kind == wired::Item::Kind::Floor || item.name.empty()) continue;
    symbols.push_back({.kind = kinds.at(static_cast<std::size_t>(item.kind) - 1),
                       .name = item.name,
                       .declaration = declaration_of(room, item),
                       .name_span = item.name_span,
                       .span = item.span});
  }
  return symbols;
}

}  // namespace

std::vector<Symbol> symbols_of(const CheckedText& text) {
  if (const Script* script = text.script()) return SymbolLister(*script).list(script->tree.top, Symbol::Kind::Variable);
  return text.room() != nullptr ? symbols_of_room(*text.room()) : std::vector<Symbol>();
}

}  // namespace sindarin::assist
