#include "language/check/expression_checker.hpp"

#include <algorithm>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/check/operator_types.hpp"
#include "language/types/value.hpp"

namespace sindarin {

using tree::as;
using tree::Expression;
using tree::Operator;

void CheckState::reject(const Expression& culprit, Span span, Message message, Hint hint) {
  if (parameters) {
    analysis.traps.try_emplace(culprit.id, Trap{span, Failure(std::move(message), std::move(hint.words))});
  } else {
    errors.add(span, std::move(message), std::move(hint));
  }
}

Type ExpressionChecker::check_dropped(const Expression& expression, Type wanted) {
  if (expression.id % 4096 == 4095) check_for_stop();
  const std::size_t calls_before = calls_seen_;
  const Type type = type_of_node(expression, wanted);
  state_.analysis.nodes[expression.id].runs_code = calls_seen_ != calls_before;
  return state_.analysis.nodes[expression.id].type = type;
}

Type ExpressionChecker::check(const Expression& expression, Type wanted) {
  const Type type = check_dropped(expression, wanted);
  return type != Type::Nothing ? type : reject_as_no_value(expression);
}

Type ExpressionChecker::reject_as_no_value(const Expression& expression) {
  state_.reject(expression, expression.span, msg::gives_no_value());
  return Type::Unknown;
}

Type ExpressionChecker::require_list(const Expression& expression, std::string_view user) {
  const Type type = check(expression);
  if (!is_list(type) && type != Type::Unknown) {
    state_.reject(expression, expression.span,
                  msg::wrong_type(in_quotes(user), describe(Type::AnyList), describe(type)),
                  type == Type::String ? msg::use_substring() : Message{});
  }
  return item_of(type);
}

void ExpressionChecker::require(const Expression& expression, Type wanted, std::string_view user) {
  const Type given = check(expression, wanted);
  if (fits(given, wanted)) return;
  state_.reject(expression, expression.span, msg::wrong_type(in_quotes(user), describe(wanted), describe(given)),
                hint_for_mismatch(expression, wanted));
}

Type ExpressionChecker::check_target(const Expression& target, Type wanted) {
  if (as<tree::Broken>(target) != nullptr) return Type::Unknown;
  const auto* component = as<tree::Component>(target);
  const Expression& whole = component != nullptr ? *component->whole : target;
  const bool is_stored =
      as<tree::Name>(whole) != nullptr || as<tree::Parameter>(whole) != nullptr || as<tree::Index>(whole) != nullptr;
  const Type type = is_stored || as<tree::Component>(whole) != nullptr ? check(target, wanted) : Type::Unknown;
  if (state_.analysis.of(target).referent == Referent::Builtin ||
      state_.analysis.of(whole).referent == Referent::Builtin) {
    state_.reject(target, target.span, msg::window_part_changed(in_quotes(state_.source.text(target.span))),
                  msg::use_move_window());
    return Type::Unknown;
  }
  if (!is_stored) {
    state_.reject(target, target.span, msg::needs_variable());
    return Type::Unknown;
  }
  if (component != nullptr && type == Type::Number && state_.analysis.of(whole).type == Type::Image) {
    state_.reject(target, target.span, msg::image_size_changed(in_quotes(state_.source.text(target.span))),
                  msg::take_another_image());
    return Type::Unknown;
  }
  if (state_.analysis.is_setting(whole)) {
    state_.reject(target, target.span, msg::setting_changed(in_quotes(state_.source.text(whole.span))),
                  msg::copy_the_setting());
    return Type::Unknown;
  }
  if (state_.analysis.of(whole).referent != Referent::Constant) return type;
  state_.reject(target, target.span, msg::constant_changed(in_quotes(state_.source.text(target.span))));
  return Type::Unknown;
}

Type ExpressionChecker::type_of_node(const Expression& expression, Type wanted) {
  if (as<tree::NumberLiteral>(expression) != nullptr) return Type::Number;
  if (as<tree::TextLiteral>(expression) != nullptr) return Type::String;
  if (as<tree::KeyLiteral>(expression) != nullptr) return Type::Macrokey;
  if (as<tree::Name>(expression) != nullptr) return check_name(expression, wanted);
  if (const auto* parameter = as<tree::Parameter>(expression)) return check_parameter(expression, *parameter);
  if (const auto* group = as<tree::Group>(expression)) return check(*group->inner, wanted);
  if (const auto* tuple = as<tree::Tuple>(expression)) return check_tuple(expression, *tuple);
  if (const auto* unary = as<tree::Unary>(expression)) return check_unary(expression, *unary);
  if (const auto* chain = as<tree::Chain>(expression)) return check_chain(*chain, wanted);
  if (const auto* list = as<tree::ListLiteral>(expression)) return check_list(expression, *list, wanted);
  if (const auto* call = as<tree::Call>(expression)) return check_call(expression, *call);
  if (const auto* component = as<tree::Component>(expression)) return check_component(expression, *component);
  if (const auto* index = as<tree::Index>(expression)) {
    const Type item = require_list(*index->list, "[ ]");
    require(*index->index, Type::Number, "[ ]");
    return item;
  }
  if (const auto* time = as<tree::TimeSpan>(expression)) {
    check_time_span(*time);
    return Type::Number;
  }
  if (as<tree::LooseNumber>(expression) != nullptr) {
    const bool decimal = state_.source.text(expression.span).find('.') != std::string_view::npos;
    state_.reject(expression, expression.span, decimal ? msg::decimal_not_allowed() : msg::number_too_large(),
                  decimal ? msg::numbers_are_whole() : Message{});
  }
  return Type::Unknown;
}

Type ExpressionChecker::check_name(const Expression& name, Type wanted) {
  const std::string_view spelling = state_.source.text(name.span);
  NodeFacts& facts = state_.analysis.nodes[name.id];
  if (const Scopes::Entry* variable = state_.variables.find(spelling)) {
    facts = state_.analysis.nodes[variable->value];
    return facts.type;
  }
  if (const auto rivals = state_.variables.spellings_like(spelling); !rivals.empty()) {
    state_.reject(name, name.span, msg::ambiguous_name(in_quotes(spelling), in_quotes(rivals[0]), in_quotes(rivals[1])),
                  msg::spell_as_declared());
    return Type::Unknown;
  }
  const auto constants = built_in_constants();
  if (const auto found = std::ranges::find(constants, fold_case(spelling), &Constant::name); found != constants.end()) {
    facts.referent = Referent::Constant;
    facts.target = static_cast<std::uint32_t>(found - constants.begin());
    return type_of(found->value);
  }
  state_.reject(name, name.span, msg::unknown_variable(in_quotes(spelling)),
                state_.errors.would_show(name.span) ? hint_for_name(name.span, wanted) : Hint{});
  return Type::Unknown;
}

Type ExpressionChecker::check_parameter(const Expression& expression, tree::Parameter parameter) {
  state_.analysis.highest_parameter = std::max(state_.analysis.highest_parameter, parameter.number);
  if (!state_.parameters) return Type::Unknown;
  const std::span<const Type> given = *state_.parameters;
  if (parameter.number <= given.size()) return given[parameter.number - 1];
  state_.reject(expression, expression.span, msg::missing_parameter(parameter.number, given.size()),
                msg::check_what_is_passed());
  return Type::Unknown;
}

Type ExpressionChecker::check_tuple(const Expression& expression, const tree::Tuple& tuple) {
  for (const Expression& component : tuple.components) require(component, Type::Number, "[ ]");
  if (tuple.components.size() == 2) return Type::Location;
  if (tuple.components.size() == 3) return Type::Color;
  if (tuple.components.size() == 4) return Type::Region;
  state_.reject(expression, expression.span, msg::wrong_component_count(tuple.components.size()));
  return Type::Unknown;
}

Type ExpressionChecker::check_unary(const Expression& expression, const tree::Unary& unary) {
  if (unary.op == Operator::ReadColor) {
    require(*unary.operand, Type::Location, "color");
    return Type::Color;
  }
  const std::string_view first = state_.source.text(expression.span).substr(0, 1);
  require(*unary.operand, Type::Number, first == "-" || first == "!" ? first : "not");
  return Type::Number;
}

Type ExpressionChecker::check_chain(const tree::Chain& chain, Type wanted) {
  if (tree::is_logical(chain.links[1].op)) {
    const std::string_view spelling = state_.source.text(chain.links[1].op_span);
    for (const tree::Link& link : chain.links) require(link.operand, Type::Number, spelling);
    return Type::Number;
  }
  Type left = check(chain.links.front().operand, wanted);
  for (const tree::Link& link : std::span(chain.links).subspan(1))
    left = check_operator(link.op, link.op_span, left, link.operand);
  return left;
}

Type ExpressionChecker::check_operator(Operator op, Span span, Type left, const Expression& right) {
  return judge_operator(op, span, left, right, check(right, left == Type::Unknown ? Type::AnyValue : left));
}

Type ExpressionChecker::judge_operator(Operator op, Span span, Type left, const Expression& right, Type given) {
  const std::optional<Type> result = result_type(op, left, given);
  if (!result) {
    Message hint = msg::takes_numbers_only();
    if (op == Operator::Add) hint = is_list(left) ? msg::use_append() : msg::sums_need_one_type();
    if (op == Operator::Subtract) hint = msg::differences_need_one_type();
    if (op == Operator::Multiply || op == Operator::Divide) hint = msg::takes_numbers_or_location();
    state_.reject(right, span,
                  msg::wrong_operands(in_quotes(state_.source.text(span)), describe(left), describe(given)), hint);
  } else if (tree::is_comparison(op) && !fits(given, left)) {
    state_.warnings.add(span, msg::never_equal(describe(left), describe(given)),
                        left == Type::Location && given == Type::Color ? msg::read_color_with() : Message{});
  }
  return result.value_or(Type::Unknown);
}

Type ExpressionChecker::check_list(const Expression& expression, const tree::ListLiteral& list, Type wanted) {
  if (list.items.empty()) {
    if (is_list(wanted)) return wanted;
    // It may be meant for a parameter, whose type is not known yet.
    if (wanted != Type::AnyValue || state_.parameters)
      state_.reject(expression, expression.span, msg::empty_list_has_no_type(), msg::declare_the_list());
    return Type::Unknown;
  }
  Type item = item_of(wanted);
  for (const Expression& each : list.items) {
    if (item != Type::Unknown) {
      require(each, item, "{ }");
    } else if (item = check(each); is_list(item)) {
      state_.reject(each, each.span, msg::list_in_list());
      item = Type::Unknown;
    }
  }
  return list_of(item);
}

Type ExpressionChecker::check_component(const Expression& expression, const tree::Component& component) {
  const Type whole = check(*component.whole);
  const std::vector<ComponentFacts> parts = components_of(whole, state_.analysis.builtins);
  const std::string_view name = state_.source.text(component.name);
  const auto found = std::ranges::find(parts, fold_case(name), &ComponentFacts::name);
  NodeFacts& facts = state_.analysis.nodes[expression.id];
  facts.target = static_cast<std::uint32_t>(found - parts.begin());
  if (found != parts.end() && found->reader != nullptr) {
    facts.referent = Referent::Builtin;
    facts.target = static_cast<std::uint32_t>(found->reader - state_.analysis.builtins.data());
    ++calls_seen_;
  }
  if (found != parts.end()) return found->type;
  if (whole == Type::Unknown) return Type::Unknown;
  std::string all;
  NearestWord nearest(name);
  for (const ComponentFacts& part : parts) {
    add_to_list(all, part.name);
    nearest.consider(part.name);
  }
  state_.reject(*component.whole, component.name, msg::no_such_component(describe(whole), in_quotes(name)),
                {parts.empty() ? Message{} : msg::its_components_are(all), nearest.replacement(component.name)});
  return Type::Unknown;
}

void ExpressionChecker::check_time_span(const tree::TimeSpan& time) {
  if (tree::loose_amount(time) != nullptr) return;
  const Type type = check(*time.amount, Type::Number);
  if (!fits(type, Type::Number)) {
    state_.reject(*time.amount, time.amount->span, msg::time_needs_number(describe(type)),
                  hint_for_mismatch(*time.amount, Type::Number));
  }
}

}  // namespace sindarin
