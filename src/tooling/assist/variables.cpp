#include "tooling/assist/variables.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"
#include "tooling/assist/messages.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::assist {
namespace {

bool is_picture_type(Type type) {
  return type == Type::Image || type == list_of(Type::Image);
}

std::string indent_at(const Source& source, Span span) {
  return std::string(indent_of(source.place(span).before));
}

// Those inside a value that is replaced go above its statement.
void keep_comments_of(ScriptChange& change, const Source& source, const Declared& declared) {
  const Span value = declared.declarator->value->span;
  const std::uint32_t start = declared.statement->span.begin;
  for (const Span comment : scan(source).comments) {
    if (comment.begin < value.begin || comment.end > value.end) continue;
    change.replacements.push_back(
        {{start, start}, std::string(source.text(comment)) + "\n" + indent_at(source, declared.statement->span)});
  }
}

void make_it_a_list(ScriptChange& change, const Source& source, const Declared& declared, const std::string& name) {
  if (declared.declaration().declarators.size() > 1) throw Failure(msg::shares_declaration(in_quotes(name)));
  const std::vector<Token> tokens = scan(source).tokens;
  const auto at_name = std::ranges::find(tokens, declared.declarator->name.span.begin,
                                         [](const Token& token) { return token.span.begin; });
  const std::uint32_t end_of_type = std::prev(at_name)->span.end;
  change.replacements.push_back({{end_of_type, end_of_type}, "[]"});
}

std::vector<std::string> errors_of(const CheckedText& text) {
  std::vector<std::string> errors;
  for (const Diagnostic& each : text.diagnostics()) {
    if (each.severity == Severity::Error) errors.push_back(each.message.english);
  }
  return errors;
}

}  // namespace

std::optional<Declared> find_declared(const CheckedText& text, const std::string& name) {
  std::optional<Declared> found;
  if (text.script() == nullptr) return found;
  const Source& source = text.script()->source;
  const std::string spelling = composed(name);
  tree::for_each_top_statement(text.script()->tree.top, [&](const tree::Statement& statement) {
    const auto* declaration = tree::as<tree::Declaration>(statement);
    if (found || declaration == nullptr) return;
    for (const tree::Declarator& each : declaration->declarators) {
      if (composed(source.text(each.name.span)) != spelling) continue;
      found = {.statement = &statement,
               .declarator = &each,
               .type = text.script()->analysis.of(*declaration->type).type,
               .value = std::string(each.value ? source.text(each.value->span) : ""),
               .line = source.line_of(each.name.span),
               .is_included = &source.file_of(statement.span) != &source.main_file()};
    }
  });
  return found;
}

Message fault_of_name_for(const CheckedText& text, const std::string& name, Type type) {
  const std::optional<Declared> declared = find_declared(text, name);
  if (!declared) return fault_of_new_name(text, name);
  if (declared->type != type && !(is_picture_type(type) && is_picture_type(declared->type)))
    return msg::name_of_another_type(in_quotes(name), describe(declared->type), describe(type));
  if (declared->is_included) {
    const std::filesystem::path file = text.script()->source.file_of(declared->statement->span).name;
    return msg::name_of_another_file(in_quotes(name), in_quotes(file.filename().string()));
  }
  const tree::Expression* const value = declared->declarator->value.get();
  return value != nullptr && tree::as<tree::Broken>(*value) != nullptr ? msg::mend_declaration(declared->line)
                                                                       : Message{};
}

std::vector<ScriptChange::Replacement> ScriptChange::last_first() const {
  std::vector<Replacement> sorted = replacements;
  std::ranges::stable_sort(sorted, {},
                           [](const Replacement& each) { return std::pair(each.span.begin, each.span.end); });
  std::ranges::reverse(sorted);
  return sorted;
}

std::string ScriptChange::applied_to(std::string text) const {
  for (const auto& [span, words] : last_first()) text.replace(span.begin, span.end - span.begin, words);
  if (at_top.empty()) return text;
  if (!must_stay_first({.text = text})) return at_top + "\n" + text;
  return text.insert(std::min(text.find('\n'), text.size()), "\n" + at_top);
}

void set_variable(ScriptChange& change, const CheckedText& text, Type type, const std::string& name,
                  const std::string& value) {
  if (Message fault = fault_of_name_for(text, name, type); !fault.empty()) throw Failure(std::move(fault));
  const std::optional<Declared> declared = find_declared(text, name);
  if (!declared) {
    add_to_list(change.at_top, declaration_line(type_name(type), name, value), "\n");
    return;
  }
  const Source& source = text.script()->source;
  if (is_list(type) && !is_list(declared->type)) make_it_a_list(change, source, *declared, name);
  const std::string fitting = is_list(declared->type) && !is_list(type) ? "{" + value + "}" : value;
  if (!declared->declarator->value) {
    const std::uint32_t end = declared->declarator->name.span.end;
    change.replacements.push_back({{end, end}, " = " + fitting});
  } else if (fitting != declared->value) {
    keep_comments_of(change, source, *declared);
    change.replacements.push_back({declared->declarator->value->span, fitting});
  }
}

void add_after(ScriptChange& change, const CheckedText& text, const std::string& name, const std::string& line) {
  const std::optional<Declared> declared = find_declared(text, name);
  if (!declared) {
    add_to_list(change.at_top, line, "\n");
    return;
  }
  const Source& source = text.script()->source;
  std::uint32_t end = declared->statement->span.end;
  // A comment at the end of its line stays with it.
  const std::string_view rest = std::string_view(source.main_file().text).substr(end);
  const std::string_view rest_of_line = rest.substr(0, rest.find('\n'));
  const LineFacts facts = read_line({.text = std::string(rest_of_line)});
  if (!facts.has_statement && !facts.ends_in_comment) end += static_cast<std::uint32_t>(rest_of_line.size());
  change.replacements.push_back({{end, end}, "\n" + indent_at(source, declared->statement->span) + line});
}

void require_no_new_error(const ScriptChange& change, const CheckedText& text, ScriptText script) {
  if (change.replacements.empty()) return;
  script.text = change.applied_to(std::move(script.text));
  const CheckedText changed(script);
  const std::vector<std::string> before = errors_of(text);
  if (errors_of(changed).size() <= before.size()) return;
  const auto is_new = [&](const Diagnostic& each) {
    return each.severity == Severity::Error && std::ranges::count(before, each.message.english) == 0;
  };
  const std::vector<Diagnostic> errors = without_warnings(changed.diagnostics());
  const auto first = std::ranges::find_if(errors, is_new);
  const Diagnostic& error = first != errors.end() ? *first : errors.back();
  throw Failure(msg::change_would_break(error.place.line, error.message), error.hint);
}

}  // namespace sindarin::assist
