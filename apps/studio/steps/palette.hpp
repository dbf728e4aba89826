#pragma once

#include "studio/steps/sentence_layout.hpp"
#include "tooling/steps/offers.hpp"

class QWidget;

namespace sindarin::studio {

// The dialog "palette": the offers under their headings, and a field to search them. Gives the term to start from, or
// nothing if it is cancelled.
std::optional<steps::Term> choose_offer(QWidget& parent, const Message& title, const std::vector<steps::Offer>& offers,
                                        const SentenceLook& look);

}  // namespace sindarin::studio
