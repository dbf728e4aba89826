#include "tooling/steps/term_reader.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/forms/tables.hpp"

namespace sindarin::steps {
namespace {

Term usual_term(const Slot& slot) {
  Library library = make_library();
  const Script& script = library.add((slot.kind == Slot::Kind::Duration ? "wait " : "print ") + slot.usual, "");
  return TermReader(&script).read_clause(script.tree.top.statements.front(), 0).parts.front();
}

const Form* form_that_spells_out(Type type) {
  const auto& forms = usual_catalogue().forms();
  const auto found = std::ranges::find_if(forms, [type](const Form& form) {
    if (type == Type::Image) return form.is_picture();
    return form.result == type && form.is_list_of_items();
  });
  return found != forms.end() ? &*found : nullptr;
}

}  // namespace

Term TermReader::read_clause(const tree::Statement& statement, std::size_t clause) const {
  const Shape shape = shape_of(statement, clause, script_->source, script_->analysis);
  return shape.is_broken() ? Term{} : read(shape, true);
}

const Form& TermReader::form_of_function(std::size_t index) const {
  const Form*& form = functions_[index];
  if (form == nullptr) {
    own_.add(steps::form_of_function(script_->analysis.functions.at(index), script_->source));
    form = &own_.forms().back();
  }
  return *form;
}

const tree::Expression* TermReader::lasting_value_of(tree::NodeId declared) const {
  const Analysis& analysis = script_->analysis;
  if (!lasting_values_) {
    auto& values = lasting_values_.emplace();
    for (const VariableFacts& each : analysis.variables) {
      const NodeFacts& facts = analysis.of(*each.name);
      if (!facts.is_setting && facts.referent != Referent::Persistent) values.emplace(each.name->id, each.value);
    }
    tree::for_each_statement(script_->tree.top, [&](const tree::Statement& statement) {
      const auto* assignment = tree::as<tree::Assignment>(statement);
      const tree::Expression* target = assignment != nullptr ? assignment->target.get() : nullptr;
      if (const auto* part = target != nullptr ? tree::as<tree::Component>(*target) : nullptr)
        target = part->whole.get();
      if (target != nullptr && analysis.of(*target).is_variable()) values.erase(analysis.of(*target).target);
    });
  }
  const auto found = lasting_values_->find(declared);
  return found != lasting_values_->end() ? found->second : nullptr;
}

Term TermReader::name_at(const tree::Expression& name, bool shows_values) const {
  const NodeFacts& facts = script_->analysis.of(name);
  Term term{.kind = Term::Kind::Name, .code = std::string(script_->source.text(name.span)), .type = facts.type};
  const bool can_be_shown = facts.type == Type::Color || facts.type == Type::Macrokey || suits(facts.type, Type::Image);
  const tree::Expression* const value =
      shows_values && can_be_shown && facts.is_variable() ? lasting_value_of(facts.target) : nullptr;
  if (value != nullptr) term.parts.push_back(read(shape_of(*value, script_->source, script_->analysis), false));
  return term;
}

Term TermReader::variable(const VariableFacts& facts) const {
  return name_at(*facts.name, true);
}

Term TermReader::read(const Shape& shape, bool shows_values) const {
  Term term{.kind = Term::Kind::Code,
            .code = std::string(script_->source.text(shape.span)),
            .type = shape.type,
            .tightness = shape.tightness};
  const tree::Expression* const expression = shape.expression;
  const NodeFacts facts = expression != nullptr ? script_->analysis.of(*expression) : NodeFacts{};
  const bool is_name = expression != nullptr && tree::as<tree::Name>(*expression) != nullptr;
  if (is_name && facts.referent != Referent::Constant) return name_at(*expression, shows_values);

  const bool is_own = facts.referent == Referent::Function;
  if (is_own) std::ignore = form_of_function(facts.target);
  const std::optional<Catalogue::Match> match = (is_own ? own_ : usual_catalogue()).match(shape);
  const bool is_worded = match && shape.parts.empty();  // As `true` and `nowhere` are.
  if (expression != nullptr && !is_worded) {
    term.value = written_value(*expression, script_->source);
    if (term.value || tree::as<tree::LooseNumber>(*expression) != nullptr) {
      term.kind = Term::Kind::Literal;
      term.type = term.value ? type_of(*term.value) : Type::Number;
      return term;
    }
  }
  if (!match) return term;
  term.kind = Term::Kind::Formed;
  term.form = match->form;
  for (std::size_t i = 0; i < match->fillings.size(); ++i) {
    const auto& [part, choice] = match->fillings[i];
    const bool is_used = term.form->slots[i].kind != Slot::Kind::NewName;
    term.parts.push_back(part != nullptr
                             ? read(*part, shows_values && is_used)
                             : Term{.kind = choice.empty() ? Term::Kind::Absent : Term::Kind::Choice, .code = choice});
  }
  return term;
}

Term first_term(const Form& form) {
  Term term{.kind = Term::Kind::Formed, .type = form.result, .form = &form};
  for (const Slot& slot : form.slots) {
    // A variable with no first value, and a bar that must match exactly, are seldom what is wanted.
    const bool is_wanted =
        !slot.is_optional || slot.prefix == " = " || (slot.role == "tolerance" && slot.clause.empty());
    term.parts.push_back(is_wanted ? first_term(slot, slot.type) : Term{});
  }
  return term;
}

Term first_term(const Slot& slot, Type type) {
  if (!slot.choices.empty()) return {.kind = Term::Kind::Choice, .code = slot.choices.front().code};
  if (slot.kind == Slot::Kind::NewName) return {.kind = Term::Kind::Name};
  if (slot.kind > Slot::Kind::NewName || slot.kind == Slot::Kind::Condition) return {};
  if (!slot.usual.empty() && type == slot.type) return usual_term(slot);
  if (const Form* const form = form_that_spells_out(type)) return first_term(*form);
  const bool has_literals = type == Type::Number || type == Type::String || type == Type::Location ||
                            type == Type::Color || type == Type::Macrokey || type == Type::Region;
  return has_literals ? Term{.kind = Term::Kind::Literal, .type = type} : Term{};
}

}  // namespace sindarin::steps
