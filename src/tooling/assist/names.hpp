// Questions to a script's analysis about the names that the script declares.
#pragma once

#include "language/types/record.hpp"
#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

// Null unless the expression is a variable's name.
const VariableFacts* variable_meant_by(const Script& script, const tree::Expression& expression);
// The offsets at which a variable of a block is in sight, both included.
Span scope_of(const Script& script, const VariableFacts& variable);

// As it is written, without its value or its body.
std::string declaration_of(const Script& script, const VariableFacts& variable);
std::string declaration_of(const Script& script, const FunctionFacts& function);
std::string declaration_of(const Script& script, const tree::Task& task);
// With its fields.
std::string declaration_of(const Script& script, const RecordFacts& record);
// "Number Flask.lasts"
std::string declaration_of(Type record, const RecordField& field);
// Without a furni's values or a stack's boxes.
std::string declaration_of(const wired::Room& room, const wired::Item& item);
// "Number lasts"
std::string with_type(Type type, std::string_view name);
// On one line, and cut if it is long.
std::string in_brief(std::string_view code);

Word::Kind kind_of(const wired::Item& item);
inline bool touches(Span span, std::uint32_t offset) {
  return span.begin <= offset && offset <= span.end;
}

struct OwnName {
  Span span;
  std::string declaration;
};
// The variable, function or task whose name touches that offset, where it is declared or where it is used. Also a field
// where it is declared, and a record where one is built.
std::optional<OwnName> own_name_at(const Script& script, std::uint32_t offset);

}  // namespace sindarin::assist
