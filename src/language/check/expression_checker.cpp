#include "language/check/expression_checker.hpp"

#include <algorithm>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/check/operator_types.hpp"
#include "language/syntax/parser/literals.hpp"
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

Type ExpressionChecker::convert(const Expression& expression, Type given, Type wanted) {
  if (given != Type::Number || wanted != Type::Decimal) return given;
  state_.analysis.nodes[expression.id].becomes_decimal = true;
  return wanted;
}

Type ExpressionChecker::check_as(const Expression& expression, Type wanted) {
  return convert(expression, check(expression, wanted), wanted);
}

void ExpressionChecker::require(const Expression& expression, Type wanted, std::string_view user) {
  if (!fits(check_as(expression, wanted), wanted)) reject_type(expression, wanted, user);
}

void ExpressionChecker::reject_type(const Expression& expression, Type wanted, std::string_view user) {
  state_.reject(expression, expression.span,
                msg::wrong_type(in_quotes(user), describe(wanted), describe(state_.analysis.of(expression).type)),
                hint_for_mismatch(expression, wanted));
}

void ExpressionChecker::check_stored(Span holder, Type type, const Expression& value) {
  if (!fits(check_as(value, type == Type::Unknown ? Type::AnyValue : type), type))
    reject_stored(state_.source.text(holder), type, value);
}

void ExpressionChecker::reject_stored(std::string_view holder, Type type, const Expression& value) {
  state_.reject(value, value.span,
                msg::wrong_value_stored(in_quotes(holder), describe(type), describe(state_.analysis.of(value).type)),
                hint_for_mismatch(value, type));
}

Type ExpressionChecker::check_target(const Expression& target, Type wanted) {
  if (as<tree::Broken>(target) != nullptr) return Type::Unknown;
  const auto is_variable_or_item = [](const Expression& place) {
    return as<tree::Name>(place) != nullptr || as<tree::Parameter>(place) != nullptr ||
           as<tree::Index>(place) != nullptr;
  };
  const auto refuse = [&](Message message, Message hint = {}) {
    state_.reject(target, target.span, std::move(message), std::move(hint));
    return Type::Unknown;
  };
  const auto* component = as<tree::Component>(target);
  if (component == nullptr && !is_variable_or_item(target)) return refuse(msg::needs_variable());
  const Type type = check(target, wanted);
  const NodeFacts& facts = state_.analysis.of(target);
  if (facts.referent == Referent::Field || (component != nullptr && type == Type::Unknown)) return type;

  const Expression& whole = component != nullptr ? *component->whole : target;
  const NodeFacts& of_whole = state_.analysis.of(whole);
  const std::string spelling = in_quotes(state_.source.text(target.span));
  if (component != nullptr && of_whole.type == Type::Moment)
    return refuse(msg::moment_part_changed(spelling), msg::make_another_moment());
  if (facts.referent == Referent::Builtin ||
      (of_whole.referent == Referent::Builtin && as<tree::Component>(whole) != nullptr))
    return refuse(msg::window_part_changed(spelling), msg::use_move_window());
  if (!is_variable_or_item(whole) && of_whole.referent != Referent::Field) return refuse(msg::needs_variable());
  if (component != nullptr && of_whole.type == Type::Image)
    return refuse(msg::image_size_changed(spelling), msg::take_another_image());
  if (state_.analysis.is_setting(whole))
    return refuse(msg::setting_changed(in_quotes(state_.source.text(whole.span))), msg::copy_the_setting());
  return of_whole.referent == Referent::Constant ? refuse(msg::constant_changed(spelling)) : type;
}

Type ExpressionChecker::type_of_node(const Expression& expression, Type wanted) {
  if (as<tree::NumberLiteral>(expression) != nullptr) return Type::Number;
  if (as<tree::TextLiteral>(expression) != nullptr) return Type::String;
  if (as<tree::KeyLiteral>(expression) != nullptr) return Type::Macrokey;
  if (as<tree::LooseNumber>(expression) != nullptr) return judge_loose_number(expression);
  if (as<tree::Name>(expression) != nullptr) return check_name(expression, wanted);
  if (const auto* parameter = as<tree::Parameter>(expression)) return check_parameter(expression, *parameter);
  if (const auto* group = as<tree::Group>(expression)) return check(*group->inner, wanted);
  if (const auto* tuple = as<tree::Tuple>(expression)) return check_tuple(expression, *tuple, wanted);
  if (const auto* unary = as<tree::Unary>(expression)) return check_unary(expression, *unary);
  if (const auto* chain = as<tree::Chain>(expression)) return check_chain(*chain, wanted);
  if (const auto* list = as<tree::ListLiteral>(expression)) return check_list(expression, *list, wanted);
  if (const auto* map = as<tree::MapLiteral>(expression)) return check_map(expression, *map, wanted);
  if (const auto* call = as<tree::Call>(expression)) return check_call(expression, *call);
  if (const auto* named = as<tree::Named>(expression)) return check_misplaced(expression, *named);
  if (const auto* index = as<tree::Index>(expression)) return check_index(*index);
  if (const auto* component = as<tree::Component>(expression))
    return judge_component(expression, *component, check(*component->whole));
  if (const auto* text = as<tree::Template>(expression)) {
    for (const tree::Template::Piece& piece : std::span(text->pieces).first(text->pieces.size() - 1))
      check(*piece.value);
    return Type::String;
  }
  if (const auto* time = as<tree::TimeSpan>(expression)) {
    check_time_span(*time);
    return Type::Number;
  }
  return Type::Unknown;
}

Type ExpressionChecker::judge_loose_number(const Expression& expression) {
  if (literal_decimal(expression, state_.source)) return Type::Decimal;
  const bool has_point = state_.source.text(expression.span).find('.') != std::string_view::npos;
  state_.reject(expression, expression.span, has_point ? msg::decimal_too_large() : msg::number_too_large());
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
  if (state_.excused.contains(fold_case(spelling))) return Type::Unknown;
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
                by_audience(msg::check_what_is_passed(), msg::check_what_is_passed_in_terminal()));
  return Type::Unknown;
}

Type ExpressionChecker::check_tuple(const Expression& expression, const tree::Tuple& tuple, Type wanted) {
  if (is_square_list(tuple, wanted)) {
    check_items_alone(expression);
    return reject_square_list(expression, wanted);
  }
  for (const Expression& component : tuple.components) check(component, Type::Number);
  return judge_tuple(expression, tuple, wanted);
}

Type ExpressionChecker::judge_tuple(const Expression& expression, const tree::Tuple& tuple, Type wanted) {
  for (const Expression& component : tuple.components) {
    const Type type = state_.analysis.of(component).type;
    if (fits(type, Type::Number) || type == Type::Nothing) continue;
    const bool is_no_part = type != Type::Decimal && &component == tuple.components.data() && !has_values(wanted);
    if (!state_.parameters && (is_list(wanted) || is_no_part)) return reject_square_list(expression, wanted);
    reject_type(component, Type::Number, "[ ]");
  }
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
  // The lowest Decimal has no positive twin.
  if (literal_decimal(expression, state_.source)) return Type::Decimal;
  const Type type = check(*unary.operand, Type::Number);
  if (type == Type::Decimal && unary.op == Operator::Negate) return type;
  if (!fits(type, Type::Number))
    reject_type(*unary.operand, Type::Number, first == "-" || first == "!" ? first : "not");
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
    state_.reject(right, span,
                  msg::wrong_operands(in_quotes(state_.source.text(span)), describe(left), describe(given)),
                  advice_for_operands(op, left, given));
  } else if (tree::is_comparison(op) && !fits(given, left) && !(is_numeric(left) && is_numeric(given))) {
    Hint hint = left == Type::Location && given == Type::Color ? msg::read_color_with() : Message{};
    if (is_list(left) && as<tree::Tuple>(right) != nullptr) hint = hint_for_square_list(right, left);
    if (left == Type::String && as<tree::KeyLiteral>(right) != nullptr) hint = hint_for_mismatch(right, left);
    state_.warnings.add(span, msg::never_equal(describe(left), describe(given)), hint);
  }
  return result.value_or(Type::Unknown);
}

void ExpressionChecker::check_time_span(const tree::TimeSpan& time) {
  if (tree::loose_amount(time) != nullptr) return;
  const Type type = check(*time.amount, Type::Number);
  if (!fits(type, Type::Number) && type != Type::Decimal) {
    state_.reject(*time.amount, time.amount->span, msg::time_needs_number(describe(type)),
                  hint_for_mismatch(*time.amount, Type::Number));
  }
}

}  // namespace sindarin
