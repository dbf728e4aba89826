// Giving a top-level variable its first value, whether or not the script has that variable yet.
#pragma once

#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

// It lasts as long as its CheckedText.
struct Declared {
  const tree::Statement* statement;
  const tree::Declarator* declarator;
  Type type;
  std::string value;  // As it is written. Empty if it has none.
  std::size_t line;
  bool is_included;

  [[nodiscard]] const tree::Declaration& declaration() const { return *tree::as<tree::Declaration>(*statement); }
};
std::optional<Declared> find_declared(const CheckedText& text, const std::string& name);

// Empty if that name is free, or is the script's own variable of that type. An Image and a list of them count as one.
Message fault_of_name_for(const CheckedText& text, const std::string& name, Type type);

// What becomes of a checked text.
struct ScriptChange {
  struct Replacement {
    Span span;
    std::string text;
  };

  std::string at_top;                     // Lines, with no end to the last.
  std::vector<Replacement> replacements;  // None overlaps another.

  // From the end of the text to its start, so that each leaves the places of the rest as they were.
  [[nodiscard]] std::vector<Replacement> last_first() const;
  [[nodiscard]] std::string applied_to(std::string text) const;
};

// A variable that is there keeps its place, its comments and whatever else its declaration says. An Image becomes a
// list if `type` is one. A new one goes at the top. Throws a Failure if the name will not do.
void set_variable(ScriptChange& change, const CheckedText& text, Type type, const std::string& name,
                  const std::string& value);
// On a line of its own after that variable's declaration, which may be one that the change adds.
void add_after(ScriptChange& change, const CheckedText& text, const std::string& name, const std::string& line);
// Throws a Failure that quotes the error, if changing a declaration would give the script one more.
void require_no_new_error(const ScriptChange& change, const CheckedText& text, ScriptText script);

}  // namespace sindarin::assist
