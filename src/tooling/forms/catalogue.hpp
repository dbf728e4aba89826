#pragma once

#include <deque>
#include <unordered_map>

#include "tooling/forms/form.hpp"

namespace sindarin::steps {

// Forms, and which of them a piece of code has.
class Catalogue {
 public:
  struct Filling {
    const Shape* shape = nullptr;  // Null for a choice, and for an optional slot that is left out.
    std::string choice;
  };
  struct Match {
    const Form* form;
    std::vector<Filling> fillings;  // One for each slot.
  };

  Catalogue() = default;
  // With the forms of statements, triggers and commands, and of those built-ins.
  explicit Catalogue(std::span<const Builtin> builtins);
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue() = default;

  void add(Form form);
  [[nodiscard]] const std::deque<Form>& forms() const { return forms_; }
  // The form that says most about it, of those whose types fit. The fillings point into `shape`.
  [[nodiscard]] std::optional<Match> match(const Shape& shape) const;

 private:
  // One way to write a form, as a shape with holes.
  struct Pattern {
    std::string head;
    std::vector<Pattern> parts;
    std::optional<std::size_t> slot;
  };
  struct Spelling {
    const Form* form;
    std::vector<std::string> pieces;
    Pattern pattern;
    int size = 0;
  };

  void add_spellings(Form& form, std::vector<std::string>& pieces);
  void add_spelling(Form& form, const std::vector<std::string>& pieces);
  static Pattern pattern_of(const Shape& shape, const Source& source, Form& form, int& size);
  static bool unify(const Pattern& pattern, const Shape& shape, std::vector<Filling>& fillings);

  std::deque<Form> forms_;
  std::unordered_map<std::string, std::vector<Spelling>> by_head_;
};

// With every built-in of the language.
const Catalogue& usual_catalogue();

}  // namespace sindarin::steps
