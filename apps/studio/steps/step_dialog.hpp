#pragma once

#include "studio/steps/form_context.hpp"
#include "tooling/steps/edits.hpp"

namespace sindarin::studio {

// The dialog "step_form", which can only be accepted once the edit that `make_edit` makes of the term leaves no new
// error. By then its new pictures are written. `before` is empty for a new step. Nothing if it is cancelled.
std::optional<steps::Edit> ask_for_step(QWidget& parent, FormContext& context, steps::Term term,
                                        const steps::Term& before,
                                        const std::function<steps::Edit(const steps::Term&)>& make_edit);

}  // namespace sindarin::studio
