#include "language/check/steadiness.hpp"

#include <algorithm>

#include "language/syntax/walk.hpp"
#include "language/types/record.hpp"

namespace sindarin {

void Steadiness::examine(const tree::Expression& expression, Findings& findings) const {
  const NodeFacts& facts = analysis_.of(expression);
  if (facts.referent == Referent::Function) findings.callees.push_back(facts.target);
  if (facts.referent == Referent::Record && has_computed_fields(facts.type)) findings.is_steady = false;
  if (facts.referent == Referent::Builtin) {
    const Builtin& builtin = analysis_.builtins[facts.target];
    if (builtin.effect != Effect::None || builtin.look_again == LookAgain::Often) findings.is_steady = false;
  }
  tree::for_each_part(expression, [&](const tree::Expression& part) { examine(part, findings); });
}

void Steadiness::examine(const tree::Statement& statement, Findings& findings) const {
  using tree::as;
  if (as<tree::RunCommand>(statement) != nullptr || as<tree::CallScript>(statement) != nullptr ||
      as<tree::WaitUntil>(statement) != nullptr || as<tree::Guarded>(statement) != nullptr) {
    findings.is_steady = false;
  }
  if (const auto* declaration = as<tree::Declaration>(statement))
    findings.is_steady = findings.is_steady && !has_computed_fields(analysis_.of(*declaration->type).type);
  if (const auto* assignment = as<tree::Assignment>(statement)) {
    const auto* component = as<tree::Component>(*assignment->target);
    // A record may be shared with any other variable.
    const bool is_part = component != nullptr && analysis_.of(*assignment->target).referent != Referent::Field;
    const tree::Expression& variable = is_part ? *component->whole : *assignment->target;
    if (analysis_.of(variable).referent != Referent::Local) findings.is_steady = false;
  }
  tree::for_each_part(
      statement, [&](const tree::Expression& part) { examine(part, findings); }, [](const tree::Block&) {});
}

std::vector<bool> Steadiness::find_steady_functions() const {
  std::vector<bool> steady(analysis_.functions.size(), true);
  std::vector<std::vector<std::size_t>> callers(steady.size());
  std::vector<std::size_t> unsteady;
  for (std::size_t function = 0; function < steady.size(); ++function) {
    Findings findings;
    tree::for_each_statement(analysis_.functions[function].node->body,
                             [&](const tree::Statement& statement) { examine(statement, findings); });
    for (const std::uint32_t callee : findings.callees) callers[callee].push_back(function);
    if (!findings.is_steady) unsteady.push_back(function);
  }
  while (!unsteady.empty()) {
    const std::size_t function = unsteady.back();
    unsteady.pop_back();
    if (!steady[function]) continue;
    steady[function] = false;
    unsteady.insert(unsteady.end(), callers[function].begin(), callers[function].end());
  }
  return steady;
}

bool Steadiness::is_steady(const tree::Expression& condition) {
  Findings findings;
  examine(condition, findings);
  if (!steady_functions_) steady_functions_ = find_steady_functions();
  return findings.is_steady &&
         std::ranges::all_of(findings.callees, [this](std::uint32_t callee) { return (*steady_functions_)[callee]; });
}

}  // namespace sindarin
