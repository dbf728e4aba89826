// The requests about what a text means and what can be written in it.
#include <array>

#include "tooling/assist/completion.hpp"
#include "tooling/assist/hover.hpp"
#include "tooling/assist/signature.hpp"
#include "tooling/assist/symbols.hpp"
#include "tooling/assist/utf16.hpp"
#include "tooling/server/protocol.hpp"

namespace sindarin::server {
namespace {

// The protocol's numbers, in the order of Word::Kind and of Symbol::Kind.
constexpr std::array completion_kinds = {14, 3, 7, 6, 3, 23, 22, 5, 12, 23};
constexpr std::array symbol_kinds = {13, 14, 12, 12, 23, 8, 24, 6, 19, 24};

Span word_span_at(const assist::Cursor& cursor) {
  const Span word = assist::word_at(cursor.line, cursor.column);
  const std::uint32_t line_start = cursor.checked_offset - static_cast<std::uint32_t>(cursor.column);
  return {line_start + word.begin, line_start + word.end};
}

// Between single quotes, where the name of a key is being written.
bool is_in_key(const assist::Cursor& cursor) {
  const std::size_t start = assist::word_at(cursor.line, cursor.column).begin;
  return start > 0 && cursor.line.text[start - 1] == '\'';
}

std::string as_markdown(std::string_view prose) {
  std::string text;
  for (const char byte : prose) {
    if (std::string_view("\\`*<[").find(byte) != std::string_view::npos) text += '\\';
    text += byte == '\n' ? std::string("\n\n") : std::string{byte};
  }
  return text;
}

Json signature_json(const assist::Signature& signature, const Editor& editor) {
  const std::string_view text = signature.text;
  Json parameters = Json::array();
  for (const auto [begin, end] : signature.parameters) {
    const Json offsets = Json::array({assist::units_in(text.substr(0, begin)), assist::units_in(text.substr(0, end))});
    parameters.push_back({{"label", editor.takes_label_offsets ? offsets : Json(text.substr(begin, end - begin))}});
  }
  // One past the last marks none.
  Json json = {{"label", text},
               {"parameters", std::move(parameters)},
               {"activeParameter", signature.current.value_or(signature.parameters.size())}};
  if (!signature.help.empty()) json["documentation"] = signature.help.in(editor.language);
  return json;
}

void add_symbols(const Question& question, const std::vector<assist::Symbol>& symbols, const std::string& container,
                 Json& list) {
  for (const assist::Symbol& symbol : symbols) {
    Json json;
    json["name"] = symbol.name;
    json["kind"] = symbol_kinds.at(static_cast<std::size_t>(symbol.kind));
    if (question.editor.nests_symbols) {
      json["detail"] = symbol.declaration;
      json["range"] = question.document.range_of(symbol.span);
      json["selectionRange"] = question.document.range_of(symbol.name_span);
      if (!symbol.parts.empty()) add_symbols(question, symbol.parts, symbol.name, json["children"]);
      list.push_back(std::move(json));
    } else {
      json["location"]["uri"] = question.document.uri;
      json["location"]["range"] = question.document.range_of(symbol.span);
      if (!container.empty()) json["containerName"] = container;
      list.push_back(std::move(json));
      add_symbols(question, symbol.parts, symbol.name, list);
    }
  }
}

}  // namespace

Json answer_completion(const Question& question) {
  // The editor asks again as more is typed.
  constexpr std::size_t most_items = 500;
  const assist::Cursor cursor = assist::cursor_at(question.text(), question.offset());
  std::vector<assist::Completion> found;
  if (!assist::is_prose(cursor.line, cursor.column) && !is_in_key(cursor))
    found = assist::completions_at(question.text(), cursor, true);
  Json items = Json::array();
  for (const assist::Completion& each : std::span(found).first(std::min(found.size(), most_items))) {
    Json item;
    item["label"] = trim(each.word);
    item["kind"] = completion_kinds.at(static_cast<std::size_t>(each.kind));
    item["detail"] = each.declaration.empty() ? each.label : each.declaration;
    if (each.help != nullptr) item["documentation"] = each.help->in(question.editor.language);
    if (each.word.ends_with(' ')) item["insertText"] = each.word;
    // A record's fields come before all that could be its values.
    if (each.kind == assist::Word::Kind::Field) item["sortText"] = " " + each.word;
    items.push_back(std::move(item));
  }
  Json list = {{"isIncomplete", found.size() > most_items}};
  list["items"] = std::move(items);
  return list;
}

Json answer_hover(const Question& question) {
  const assist::Cursor cursor = assist::cursor_at(question.text(), question.offset());
  const auto [declaration, topic] = assist::meaning_at(question.text(), cursor);
  if (declaration.empty() && !topic) return nullptr;
  const bool is_markdown = question.editor.shows_markdown;
  std::string text = declaration.empty() ? topic->form : declaration;
  if (is_markdown)
    text = std::string("```") + (question.text().room() != nullptr ? "wired\n" : "sindarin\n") + text + "\n```";
  if (topic) {
    const std::string& help = topic->text.in(question.editor.language);
    text += "\n\n" + (is_markdown ? as_markdown(help) : help);
  }
  return {{"contents", {{"kind", is_markdown ? "markdown" : "plaintext"}, {"value", text}}},
          {"range", question.document.range_of(word_span_at(cursor))}};
}

Json answer_signature(const Question& question) {
  const auto [forms, best] = assist::signatures_at(question.text(), question.offset());
  if (forms.empty()) return nullptr;
  Json signatures = Json::array();
  for (const assist::Signature& form : forms) signatures.push_back(signature_json(form, question.editor));
  return {
      {"signatures", signatures}, {"activeSignature", best}, {"activeParameter", signatures[best]["activeParameter"]}};
}

Json answer_symbols(const Question& question) {
  Json list = Json::array();
  add_symbols(question, assist::symbols_of(question.text()), "", list);
  return list;
}

}  // namespace sindarin::server
