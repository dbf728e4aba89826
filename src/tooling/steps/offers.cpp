#include "tooling/steps/offers.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "tooling/steps/edits.hpp"
#include "tooling/steps/messages.hpp"
#include "tooling/steps/naming.hpp"

namespace sindarin::steps {
namespace {

// With labels in its blanks, but for its choices.
Term bare_term(const Form& form, const Term* chosen = nullptr) {
  Term term{.kind = Term::Kind::Formed, .type = form.result, .form = &form};
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    const Slot& slot = form.slots[i];
    const bool has_choice = !slot.choices.empty() && !slot.is_optional;
    Term& part = term.parts.emplace_back();
    if (has_choice) part = chosen != nullptr ? chosen->parts[i] : first_term(slot, slot.type);
  }
  return term;
}

Sentence in_words(const Message& message, Language language) {
  return {{.text = message.in(language)}};
}

class OfferList {
 public:
  OfferList(const Slot* slot, Language language) : slot_(slot), language_(language) {}

  void add(Message heading, Term term, std::string keyword = "", Message help = {}) {
    Offer offer{.heading = std::move(heading),
                .title = title_of(term, slot_, language_),
                .keyword = std::move(keyword),
                .help = std::move(help)};
    offer.words =
        in_plain_text(offer.title) + " " + offer.keyword + '\n' + offer.heading.in(language_) + " " +
        offer.help.in(language_) + " " +
        in_plain_text(title_of(term, slot_, language_ == Language::English ? Language::Spanish : Language::English));
    for (const Slot& slot : term.form != nullptr ? std::span(term.form->slots) : std::span<const Slot>()) {
      for (const Choice& choice : slot.choices) offer.words += " " + choice.words.in(language_);
    }
    offer.words = fold_case_and_accents(offer.words);
    offer.term = std::move(term);
    offers_.push_back(std::move(offer));
  }

  void add_forms(const Outline& outline, const std::function<bool(const Form&)>& is_wanted) {
    const auto consider = [&](const Form& form) {
      if (form.is_offered && is_wanted(form)) add(name_of(form.shelf), bare_term(form), form.keyword(), form.help);
    };
    std::ranges::for_each(usual_catalogue().forms(), consider);
    const std::size_t own = outline.script() != nullptr ? outline.script()->analysis.functions.size() : 0;
    for (std::size_t i = 0; i < own; ++i) consider(outline.reader().form_of_function(i));
  }

  std::vector<Offer> take() { return std::move(offers_); }

 private:
  const Slot* slot_;
  Language language_;
  std::vector<Offer> offers_;
};

// Those that a value in that slot may be written out in.
std::vector<Type> types_for(const Slot& slot) {
  if (slot.type == Type::AnyValue)
    return {Type::Number, Type::String, Type::Location, Type::Color, Type::Macrokey, Type::Region, Type::Image};

  if (slot.type == Type::AnyList) return {list_of(Type::Number), list_of(Type::String), list_of(Type::Location)};
  return {slot.type};
}

bool gives_a_value_for(const Form& form, const Slot& slot) {
  if (slot.kind == Slot::Kind::Condition)
    return form.use == Form::Use::Condition || (form.shelf == Shelf::Own && form.result == Type::Number);
  // Anything can be shown as text, and a truth can be kept in a variable.
  const bool is_shown = slot.role == "text" && form.result == Type::Number && form.use != Form::Use::Condition;
  const bool is_value = form.use >= Form::Use::Value && form.use != Form::Use::Duration && form.result != Type::Nothing;
  const bool is_offered_as_fixed = form.is_list_of_items() || form.is_picture();
  const bool has_frames = slot.type == Type::Image && form.result == list_of(Type::Image);
  return is_value && (is_shown || suits(form.result, slot.type)) && (!is_offered_as_fixed || has_frames);
}

void add_names(OfferList& offers, const Outline& outline, RowIndex row, const Slot& slot) {
  for (Term& name : slot.kind == Slot::Kind::Task ? tasks_of(outline) : variables_at(outline, row)) {
    const bool is_shown = slot.role == "text" && !suits(name.type, Type::Image);
    const std::string type = type_name(name.type);
    if (suits(name.type, slot.type) || is_shown || slot.kind == Slot::Kind::Task)
      offers.add(name_of(Shelf::Own), std::move(name), type);
  }
  for (const Type type :
       slot.kind == Slot::Kind::Task || slot.kind == Slot::Kind::Condition ? std::vector<Type>() : types_for(slot)) {
    Slot inner = slot;
    if (slot.kind == Slot::Kind::Variable) inner = slot_for("value", type);
    Term fresh{.kind = Term::Kind::Fresh, .type = type, .parts = {first_term(inner, type)}};
    if (fresh.parts.front().kind != Term::Kind::Absent)
      offers.add(name_of(Shelf::Own), std::move(fresh), type_name(type), msg::offer_fresh_help());
  }
}

}  // namespace

Sentence title_of(const Term& term, const Slot* slot, Language language) {
  const bool is_written_out =
      term.kind == Term::Kind::Formed && (term.form->is_list_of_items() || term.form->is_picture());
  if (term.kind == Term::Kind::Literal || is_written_out)
    return in_words(msg::offer_fixed(plain_name_of(is_written_out ? term.form->result : term.type)), language);
  switch (term.kind) {
    case Term::Kind::Absent: return in_words(msg::offer_nothing(), language);
    case Term::Kind::Fresh: return in_words(msg::offer_fresh(plain_name_of(term.type)), language);
    case Term::Kind::Code: return in_words(msg::offer_code(), language);
    case Term::Kind::Note: return in_words(msg::offer_note(), language);
    case Term::Kind::Formed: return sentence_of(bare_term(*term.form, &term), language, slot);
    default: return sentence_of(term, language, slot);
  }
}

std::vector<Offer> steps_on_offer(const Outline& outline, RowIndex place, Language language) {
  OfferList offers(nullptr, language);
  offers.add_forms(outline, [&](const Form& form) {
    if (form.use == Form::Use::Branch) return step_to_continue(outline, place, form).has_value();
    return form.use <= Form::Use::TopStep || form.use == Form::Use::Action;
  });
  offers.add(msg::heading_other(), {.kind = Term::Kind::Note}, "//", msg::offer_note_help());
  offers.add(msg::heading_other(), {.kind = Term::Kind::Code}, "", msg::offer_code_help());
  return offers.take();
}

std::vector<Offer> values_on_offer(const Outline& outline, RowIndex row, const Slot& slot, Language language) {
  OfferList offers(&slot, language);
  const bool is_condition = slot.kind == Slot::Kind::Condition;
  const bool takes_only_names = slot.kind == Slot::Kind::Task || slot.kind == Slot::Kind::Variable;
  if (slot.is_optional) offers.add(msg::heading_simple(), {});
  if (slot.kind == Slot::Kind::Duration) {
    offers.add(msg::heading_simple(), first_term(slot, slot.type));
    return offers.take();
  }
  if (is_condition) offers.add_forms(outline, [&](const Form& form) { return gives_a_value_for(form, slot); });
  for (const Type type : is_condition || takes_only_names ? std::vector<Type>() : types_for(slot)) {
    if (Term fixed = first_term(slot, type); fixed.kind != Term::Kind::Absent)
      offers.add(msg::heading_simple(), std::move(fixed), type_name(type));
  }
  if (slot.kind == Slot::Kind::Quoted) return offers.take();

  add_names(offers, outline, row, slot);
  if (takes_only_names) return offers.take();
  if (!is_condition) offers.add_forms(outline, [&](const Form& form) { return gives_a_value_for(form, slot); });
  offers.add(msg::heading_other(), {.kind = Term::Kind::Code, .tightness = Tightness::Or}, "", msg::offer_code_help());
  return offers.take();
}

std::vector<const Offer*> search(const std::vector<Offer>& offers, std::string_view query) {
  const std::string folded = fold_case_and_accents(trim(query));
  std::vector<std::pair<int, const Offer*>> found;
  for (const Offer& offer : offers) {
    const std::size_t title_end = offer.words.find('\n');
    int rank = offer.words.starts_with(folded) || offer.keyword == folded ? 0 : 1;
    for (const auto word : std::views::split(folded, ' ')) {
      const std::size_t at = offer.words.find(std::string(word.begin(), word.end()));
      if (at > title_end) rank = std::max(rank, at == std::string::npos ? 3 : 2);
    }
    if (rank < 3) found.emplace_back(rank, &offer);
  }
  std::ranges::stable_sort(found, {}, &std::pair<int, const Offer*>::first);
  const auto best_first = found | std::views::values;
  return {best_first.begin(), best_first.end()};
}

}  // namespace sindarin::steps
