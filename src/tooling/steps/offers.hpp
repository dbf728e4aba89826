// What a palette offers.
#pragma once

#include "tooling/steps/outline.hpp"
#include "tooling/steps/sentence.hpp"

namespace sindarin::steps {

struct Offer {
  Message heading;
  Sentence title;
  std::string keyword;  // The language's own word for it, if it has one.
  Message help;
  Term term;          // Of a form, only an outline: `first_term` gives the one to start from.
  std::string words;  // That a search looks through, in both languages.
};

std::vector<Offer> steps_on_offer(const Outline& outline, RowIndex place, Language language);
// For a slot of a step at that row.
std::vector<Offer> values_on_offer(const Outline& outline, RowIndex row, const Slot& slot, Language language);
// Those that have every word of the query, whatever its case and accents. The best come first.
std::vector<const Offer*> search(const std::vector<Offer>& offers, std::string_view query);
// What it is called in a palette.
Sentence title_of(const Term& term, const Slot* slot, Language language);

}  // namespace sindarin::steps
