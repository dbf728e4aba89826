#include "tooling/steps/filling.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "tooling/assist/stored_files.hpp"
#include "tooling/assist/writing.hpp"
#include "tooling/steps/messages.hpp"
#include "tooling/steps/naming.hpp"
#include "tooling/steps/typing.hpp"

namespace sindarin::steps {
namespace {

class Completeness {
 public:
  Completeness(const Outline& outline, RowIndex row, const Term& before, const std::set<std::string>& files_to_come)
      : outline_(outline), files_to_come_(files_to_come) {
    for (const Term& variable : variables_at(outline, row)) taken_.push_back(variable.code);
    if (before.kind != Term::Kind::Formed) return;
    for (std::size_t i = 0; i < before.parts.size() && before.form->slots[i].kind == Slot::Kind::NewName; ++i)
      own_names_.push_back(before.parts[i].code);
  }

  void require(const Term& term, const Slot* slot) {
    const bool is_left_out = slot != nullptr && slot->is_optional && term.kind == Term::Kind::Absent;
    if (is_left_out) return;
    if (!term.is_given() || (term.kind != Term::Kind::Formed && trim(term.code).empty()))
      throw Failure(lack_of(term, slot));
    if (term.kind == Term::Kind::Fresh) {
      require_free(term, "");
      require(term.parts.front(), slot);
    }
    if (slot != nullptr && slot->must_exist && term.value) {
      const std::string path = setting_text(*term.value);
      if (path.empty() || (!files_to_come_.contains(path) && !assist::is_stored(outline_.path_of(path))))
        throw Failure(msg::step_lacks_file(in_quotes(path)));
    }
    if (term.kind != Term::Kind::Formed) return;
    for (std::size_t i = 0; i < term.parts.size(); ++i) {
      require(term.parts[i], &term.form->slots[i]);
      if (term.form->slots[i].kind != Slot::Kind::NewName || term.parts[i].kind == Term::Kind::Absent) continue;
      if (term.form->declares == Holder::Field) {
        require_word(term.parts[i].code);
      } else {
        require_free(term.parts[i], i < own_names_.size() ? own_names_[i] : "");
      }
    }
  }

 private:
  [[nodiscard]] Message lack_of(const Term& term, const Slot* slot) const {
    if (slot == nullptr) return msg::step_lacks(term.kind == Term::Kind::Note ? msg::offer_note() : msg::offer_code());
    if (slot->kind == Slot::Kind::Task && tasks_of(outline_).empty()) return msg::step_lacks_task();
    return msg::step_lacks(Message(term.kind == Term::Kind::Fresh ? slot_for("name").label : slot->label));
  }

  // Any word may name a field, also one of the language's, and the checker refuses two alike.
  static void require_word(const std::string& name) {
    if (const Message fault = assist::fault_of_new_name({}, name + "_"); !fault.empty()) throw Failure(fault);
  }

  void require_free(const Term& name, const std::string& old_name) {
    if (name.code == old_name) return;
    // Its uses follow a new name, and any other variable of that name might be in sight of one.
    const bool is_renamed = !old_name.empty() && fold_case(name.code) != fold_case(old_name);
    const bool clashes =
        is_renamed && std::ranges::count(outline_.checked()->words(), fold_case(name.code), &assist::Word::folded) > 0;
    if (clashes || std::ranges::count(taken_, name.code) > 0) throw Failure(msg::step_name_taken(in_quotes(name.code)));
    // What a block declares may share its name with what the top level declares later.
    const Message fault = assist::fault_of_new_name(
        name.kind == Term::Kind::Fresh ? *outline_.checked() : assist::CheckedText(), name.code);
    if (!fault.empty()) throw Failure(fault);
    taken_.push_back(name.code);
  }

  const Outline& outline_;
  const std::set<std::string>& files_to_come_;
  std::vector<std::string> taken_;
  std::vector<std::string> own_names_;
};

bool is_same_kind(const Term& one, const Term& other) {
  // A record has one form for each way to write it.
  const auto builds = [](const Term& term) {
    return term.form != nullptr && term.form->writing == Form::Writing::Fields;
  };
  return one.kind == other.kind && one.type == other.type && (one.form == other.form || (builds(one) && builds(other)));
}

// So that another way to look for a picture keeps the picture and its region.
void carry_over(const Term& old, Term& chosen) {
  for (std::size_t to = 0; to < chosen.parts.size(); ++to) {
    const Slot& slot = chosen.form->slots[to];
    const auto same = std::ranges::find(old.form->slots, slot.role, &Slot::role);
    if (same == old.form->slots.end() || same->type != slot.type || slot.is_more) continue;
    const Term& part = old.parts[static_cast<std::size_t>(same - old.form->slots.begin())];
    if (part.is_given()) chosen.parts[to] = part;
  }
}

// The one whose code is that of `form` with one piece in place of another.
const Form* twin_of(const Form& form, std::string_view old_piece, std::string_view new_piece) {
  std::vector<std::string> code = form.code;
  for (std::string& piece : code) {
    if (const std::size_t at = piece.find(old_piece); at != std::string::npos)
      piece.replace(at, old_piece.size(), new_piece);
  }
  const auto& forms = usual_catalogue().forms();
  const auto twin = std::ranges::find(forms, code, &Form::code);
  return twin != forms.end() ? &*twin : nullptr;
}

}  // namespace

Term keeping_what_fits(const Outline& outline, const Term& old, Term chosen, const Slot& slot, Language language) {
  const Term& value = old.kind == Term::Kind::Fresh ? old.parts.front() : old;
  if (is_same_kind(value, chosen) && chosen.kind != Term::Kind::Name) return value;
  if (chosen.kind == Term::Kind::Code && value.kind != Term::Kind::Formed) chosen.code = value.code;
  if (chosen.kind == Term::Kind::Code && value.kind == Term::Kind::Formed) chosen.code = code_of(value);
  if (chosen.kind == Term::Kind::Fresh) {
    const std::string label =
        slot.kind == Slot::Kind::Variable ? plain_name_of(chosen.type).in(language) : slot.label.in(language);
    const bool is_one_word = assist::fault_of_new_name({}, label + "2").empty();
    chosen.code = free_name(outline, is_one_word ? label : slot_for("value").label.in(language));
    if (value.kind == chosen.parts.front().kind && value.type == chosen.type) chosen.parts.front() = value;
  }
  const bool builds_on_it =
      chosen.kind == Term::Kind::Formed && chosen.form->tightness < Tightness::Prefix && old.is_given() &&
      (chosen.form->slots.front().type == old.type || (chosen.form->keeps_decimals && old.type == Type::Decimal)) &&
      (chosen.form->slots.front().kind == Slot::Kind::Condition) == (slot.kind == Slot::Kind::Condition);
  const bool starts_a_text = chosen.kind == Term::Kind::Formed && chosen.form->writing == Form::Writing::Template &&
                             old.is_given() && old.code != R"("")";
  if (builds_on_it || starts_a_text) {
    chosen.parts.front() = old;
  } else if (chosen.kind == Term::Kind::Formed && old.kind == Term::Kind::Formed) {
    carry_over(old, chosen);
  }
  return chosen;
}

void retype_as_list(Term& term) {
  if (term.kind == Term::Kind::Fresh && !is_list(term.type)) term.type = list_of(term.type);
  if (term.kind == Term::Kind::Formed && term.form->declares) retype(term, list_of(term.form->slots.back().type));
}

const Form* form_that_seeks(const Form& form, bool is_exact) {
  if (is_exact) return twin_of(form, "_like(", "(");
  const std::string exact = form.code.front().starts_with("find_all") ? "find_all" : "find";
  return twin_of(form, exact + "(", exact + "_like(");
}

void require_complete(const Outline& outline, RowIndex row, const Term& term, const Term& before,
                      const std::set<std::string>& files_to_come) {
  Completeness(outline, row, before, files_to_come).require(term, nullptr);
}

}  // namespace sindarin::steps
