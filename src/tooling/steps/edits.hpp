// What the steps view does to a script, as changes to its text.
#pragma once

#include "tooling/steps/rewrite.hpp"

namespace sindarin::steps {

struct Edit {
  std::vector<Splice> splices;   // None if it would change nothing.
  RowIndex row = 0;              // Afterwards, the one that it was about.
  bool may_show_errors = false;  // Those of a step that was off, which can only be mended once it is on.
};

// Steps and notes of one block, from the first to just before `next`.
struct Run {
  RowIndex first;
  RowIndex next;
};
// The smallest that holds both rows. Nothing if one is the end of the script.
std::optional<Run> run_round(const Outline& outline, RowIndex one, RowIndex other);

// As it would be at the left margin.
std::string text_of(const Outline& outline, Run run);

// Whether steps can go before that row.
bool is_place(const Outline& outline, RowIndex row);
// The step that a branch of that form would go on from, if it were added there.
std::optional<RowIndex> step_to_continue(const Outline& outline, RowIndex place, const Form& branch);

// A step that cannot be inside another goes after it. The variables that are fresh in it are declared near the top.
// Throws a Failure for a branch that has no step to go on from.
Edit add_step(const Outline& outline, RowIndex place, const Term& term);
// If the name that it declares has changed, so does every use of that.
Edit change_step(const Outline& outline, RowIndex row, const Term& term);
Edit remove_steps(const Outline& outline, Run run);
Edit remove_branch(const Outline& outline, RowIndex row);
bool can_move(const Outline& outline, Run run, RowIndex place);
Edit move_steps(const Outline& outline, Run run, RowIndex place);
// A copy of a declaration gets a name of its own.
Edit duplicate_steps(const Outline& outline, Run run);
// Also a marked line that is shown as a note, since it has errors.
bool can_switch_on(const Outline& outline, RowIndex row);
Edit switch_steps(const Outline& outline, Run run, bool is_on);

// The script with the edit made. Throws a Failure if that gives it an error that it did not have.
std::shared_ptr<const Outline> outline_after(const Outline& outline, const Edit& edit);

}  // namespace sindarin::steps
