#include "tooling/moments/call_site.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin::moments {
namespace {

bool encloses(Span whole, Span part) {
  return whole.begin <= part.begin && part.end <= whole.end;
}

std::string name_called(const Script& script, const tree::Expression& expression) {
  const auto* call = tree::as<tree::Call>(expression);
  return call != nullptr ? fold_case(script.source.text(call->name)) : "";
}

bool is_judgement(const Script& script, const tree::Expression& expression) {
  if (const auto* chain = tree::as<tree::Chain>(expression)) return tree::is_comparison(chain->links.back().op);
  const std::string name = name_called(script, expression);
  return name == "near" || name == "contains" || name == "starts_with" || name == "ends_with" || name == "matches";
}

bool may_look(const tree::Expression& expression) {
  const auto* unary = tree::as<tree::Unary>(expression);
  return tree::as<tree::Call>(expression) != nullptr || (unary != nullptr && unary->op == tree::Operator::ReadColor);
}

bool is_ever_assigned(const Script& script, tree::NodeId variable) {
  bool is_assigned = false;
  tree::for_each_statement(script.tree.top, [&](const tree::Statement& statement) {
    const auto* assignment = tree::as<tree::Assignment>(statement);
    if (assignment == nullptr) return;
    for_each_expression(*assignment->target, [&](const tree::Expression& part) {
      is_assigned =
          is_assigned || (script.analysis.of(part).is_variable() && script.analysis.of(part).target == variable);
    });
  });
  return is_assigned;
}

std::optional<Value> steady_value(const Script& script, const tree::Expression& given,
                                  std::span<const Value> settings) {
  const tree::Expression& expression = tree::without_brackets(given);
  const Analysis& analysis = script.analysis;
  const NodeFacts& facts = analysis.of(expression);
  if (tree::as<tree::Name>(expression) == nullptr || !facts.is_variable())
    return written_value(expression, script.source);
  if (const auto setting = std::ranges::find(analysis.settings, facts.target, &Setting::node);
      setting != analysis.settings.end())
    return settings[static_cast<std::size_t>(setting - analysis.settings.begin())];
  const auto variable =
      std::ranges::find(analysis.variables, facts.target, [](const VariableFacts& each) { return each.name->id; });
  if (variable == analysis.variables.end() || variable->value == nullptr || facts.referent == Referent::Persistent ||
      is_ever_assigned(script, facts.target))
    return std::nullopt;
  return written_value(*variable->value, script.source);
}

}  // namespace

void for_each_expression(const tree::Expression& expression,
                         const std::function<void(const tree::Expression&)>& visit) {
  visit(expression);
  tree::for_each_part(expression, [&visit](const tree::Expression& part) { for_each_expression(part, visit); });
}

void for_each_expression(const tree::Block& block, const std::function<void(const tree::Expression&)>& visit) {
  tree::for_each_statement(block, [&visit](const tree::Statement& statement) {
    tree::for_each_part(
        statement, [&visit](const tree::Expression& part) { for_each_expression(part, visit); },
        [](const tree::Block&) {});
  });
}

std::optional<CallSite> find_call(const Script& script, const Place& place) {
  const Source& source = script.source;
  CallSite site;
  // Where one step was tried alone, its column was another.
  std::size_t least_distance = SIZE_MAX;
  for_each_expression(script.tree.top, [&](const tree::Expression& expression) {
    if (!may_look(expression) || source.line_of(expression.span) != place.line) return;
    const Place here = source.place(expression.span);
    const std::size_t distance = std::max(here.column, place.column) - std::min(here.column, place.column);
    if (here.file != place.file || !here.marked.starts_with(place.marked) || distance >= least_distance) return;
    least_distance = distance;
    site.call = &expression;
  });
  if (site.call == nullptr) return std::nullopt;
  for_each_expression(script.tree.top, [&](const tree::Expression& expression) {
    if (encloses(expression.span, site.call->span) && is_judgement(script, expression)) site.judgement = &expression;
  });
  tree::for_each_top_statement(script.tree.top, [&site](const tree::Statement& statement) {
    if (encloses(statement.span, site.call->span)) site.top = &statement;
  });
  return site;
}

std::optional<ComparedColor> compared_color(const Script& script, const CallSite& site,
                                            std::span<const Value> settings) {
  if (site.judgement == nullptr) return std::nullopt;
  std::optional<Color> color;
  std::optional<std::int64_t> tolerance;
  bool is_compared_whole = false;
  tree::for_each_part(*site.judgement, [&](const tree::Expression& part) {
    is_compared_whole = is_compared_whole || &tree::without_brackets(part) == site.call;
    const std::optional<Value> value = steady_value(script, part, settings);
    if (value && std::holds_alternative<Color>(*value)) color = std::get<Color>(*value);
    if (value && std::holds_alternative<std::int64_t>(*value)) tolerance = std::get<std::int64_t>(*value);
  });
  if (!is_compared_whole || !color || (name_called(script, *site.judgement) == "near" && !tolerance))
    return std::nullopt;
  return ComparedColor{.color = *color,
                       .tolerance = static_cast<int>(std::clamp<std::int64_t>(tolerance.value_or(0), 0, 255))};
}

}  // namespace sindarin::moments
