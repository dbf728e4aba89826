// The part of the expression checker that deals with calls of functions.
#include <algorithm>
#include <iterator>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/check/expression_checker.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/foreign_code.hpp"

namespace sindarin {
namespace {

// As exact as the first argument allows.
Type made_exact(Type declared, Type first) {
  if (declared == Type::AnyItem) return is_map(first) ? value_of(first) : item_of(first);
  if (declared == Type::AnyKey) return key_of(first);
  return declared == Type::AnyKeys ? list_of(key_of(first)) : declared;
}

// Unknown if anything will do.
Type parameter_type(const Form& form, std::size_t position, Type first) {
  const Type declared = form.parameters[std::min(position, form.parameters.size() - 1)].type;
  return declared == Type::AnyValue ? Type::Unknown : made_exact(declared, first);
}

bool is_of_kind(Type given, Type kind) {
  return (kind == Type::AnyList && is_list(given)) || (kind == Type::AnyMap && is_map(given)) ||
         (kind == Type::AnyRecord && is_record(given));
}

bool is_accepted(Type given, Type wanted) {
  return fits(given, wanted) || is_of_kind(given, wanted) || (given == Type::Number && wanted == Type::Decimal);
}

Message usage_of(const std::vector<Form>& forms) {
  std::string text;
  for (const Form& form : forms) add_to_list(text, to_text(form), "; ");
  return msg::it_is_used_as(text);
}

std::vector<Form> forms_called(std::string_view name, std::span<const Builtin> builtins) {
  const std::string folded = fold_case(name);
  std::vector<Form> forms;
  for (const Builtin& builtin : builtins) {
    if (builtin.name == folded) std::ranges::move(forms_of(builtin), std::back_inserter(forms));
  }
  return forms;
}

void reject_count(CheckState& state, const tree::Expression& expression, const tree::Call& call, std::size_t wanted,
                  const std::vector<Form>& forms) {
  // The parser may have lost the rest.
  if (!call.arguments.empty() && tree::as<tree::Broken>(call.arguments.back()) != nullptr) return;
  state.reject(expression, call.name,
               msg::wrong_argument_count(in_quotes(state.source.text(call.name)), wanted, call.arguments.size()),
               forms.empty() ? Message{} : usage_of(forms));
}

void reject_argument(const ExpressionChecker& checker, CheckState& state, const tree::Call& call,
                     const tree::Expression& argument, Type wanted, const std::vector<Form>& forms) {
  const Type given = state.analysis.of(argument).type;
  const auto takes_list = [position = static_cast<std::size_t>(&argument - call.arguments.data())](const Form& form) {
    return position < form.parameters.size() &&
           (is_list(form.parameters[position].type) || form.parameters[position].type == Type::AnyList);
  };
  Hint hint = checker.hint_for_mismatch(argument, wanted);
  if (tree::as<tree::Tuple>(argument) != nullptr && !is_list(wanted) && std::ranges::any_of(forms, takes_list)) {
    hint = checker.hint_for_square_list(argument, Type::Unknown);
    wanted = Type::AnyList;
  } else if (!hint.replacement && (given != Type::Decimal || wanted != Type::Number)) {
    hint = usage_of(forms);
  }
  state.reject(argument, argument.span,
               msg::wrong_type(in_quotes(state.source.text(call.name)), describe(wanted), describe(given)), hint);
}

Hint hint_for_foreign_call(const CheckState& state, const ForeignWord& foreign, const tree::Expression& expression,
                           const tree::Call& call) {
  // Python's int and float also take numbers, but to_number and to_decimal only read texts.
  if (!call.arguments.empty() && is_numeric(state.analysis.of(call.arguments.front()).type)) {
    if (foreign.form == "to_number") return msg::round_the_decimal();
    if (foreign.form == "to_decimal")
      return write_it_as("Decimal d = " + std::string(state.source.text(call.arguments.front().span)));
  }
  return hint_for_foreign(foreign, call.name, state.source.text({call.name.begin, expression.span.end}));
}

}  // namespace

Type ExpressionChecker::check_call(const tree::Expression& expression, const tree::Call& call) {
  const std::string_view name = state_.source.text(call.name);
  if (const Scopes::Entry* record = state_.records.find_exact(name))
    return check_construction(expression, call, record->value);
  // The script's own function wins, so that a built-in added later cannot break it.
  if (const Scopes::Entry* function = state_.functions.find(name))
    return check_function_call(expression, call, function->value);
  if (const std::vector<Form> forms = forms_called(name, state_.analysis.builtins); !forms.empty())
    return check_builtin_call(expression, call, forms);
  if (const Scopes::Entry* record = state_.records.find(name))
    return check_construction(expression, call, record->value);
  for (const tree::Expression& argument : call.arguments) check_items_alone(tree::without_name(argument));
  return reject_unknown_function(expression, call);
}

Type ExpressionChecker::reject_unknown_function(const tree::Expression& expression, const tree::Call& call) {
  const std::string_view name = state_.source.text(call.name);
  if (state_.excused.contains(fold_case(name) + "()")) return Type::Unknown;
  NearestWord nearest(name);
  const ForeignWord* foreign = nullptr;
  if (state_.errors.would_show(call.name)) {
    for (const Scopes::Entry& function : state_.functions.entries()) nearest.consider(function.spelling);
    for (const Scopes::Entry& record : state_.records.entries()) nearest.consider(record.spelling);
    if (!nearest.replacement(call.name)) foreign = find_foreign_function(name);
    for (const Builtin& builtin : state_.analysis.builtins) nearest.consider(builtin.name);
    for (const Command& command : all_commands()) {
      for (const std::string_view command_name : command.names) nearest.consider(command_name);
    }
  }
  state_.reject(expression, call.name, msg::unknown_function(in_quotes(name)),
                foreign != nullptr ? hint_for_foreign_call(state_, *foreign, expression, call)
                                   : Hint{nearest.hint(), nearest.replacement(call.name)});
  return Type::Unknown;
}

void ExpressionChecker::check_task_name(const tree::Expression& name) {
  if (tree::as<tree::Broken>(name) != nullptr) return;
  const std::string_view spelling = state_.source.text(name.span);
  if (const Scopes::Entry* task = state_.tasks.find(spelling)) {
    state_.analysis.nodes[name.id] = {.type = Type::Number, .referent = Referent::Task, .target = task->value};
    return;
  }
  NearestWord nearest(spelling);
  if (state_.errors.would_show(name.span)) {
    for (const Scopes::Entry& task : state_.tasks.entries()) nearest.consider(task.spelling);
  }
  state_.reject(name, name.span, msg::unknown_task(in_quotes(spelling)),
                {nearest.hint(msg::declare_the_task()), nearest.replacement(name.span)});
}

Type ExpressionChecker::check_function_call(const tree::Expression& expression, const tree::Call& call,
                                            std::uint32_t index) {
  const FunctionFacts& function = state_.analysis.functions[index];
  const std::string_view name = state_.source.text(call.name);
  state_.analysis.nodes[expression.id] = {.referent = Referent::Function, .target = index};
  ++calls_seen_;
  if (call.arguments.size() != function.parameters.size())
    reject_count(state_, expression, call, function.parameters.size(), {});
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    require(call.arguments[i], i < function.parameters.size() ? function.parameters[i] : Type::Unknown, name);
  }
  return function.result;
}

Type ExpressionChecker::check_builtin_call(const tree::Expression& expression, const tree::Call& call,
                                           const std::vector<Form>& all_forms) {
  std::vector<const Form*> forms;
  for (const Form& form : all_forms) {
    if (form.takes(call.arguments.size())) forms.push_back(&form);
  }
  if (forms.empty()) {
    reject_count(state_, expression, call, all_forms.front().parameters.size(), all_forms);
    for (const tree::Expression& argument : call.arguments) check(argument);
    return Type::Unknown;
  }

  Type first = Type::Unknown;
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    const tree::Expression& argument = call.arguments[i];
    const Type wanted = parameter_type(*forms.front(), i, first);
    if (wanted == Type::TaskName) {
      check_task_name(argument);
      continue;
    }
    const Type expected = i > 0 && first == Type::Unknown && wanted == Type::Unknown ? Type::AnyValue : wanted;
    const Type given = check(argument, forms.size() == 1 || expected == Type::AnyValue ? expected : Type::Unknown);
    const auto refuses = [&](const Form* form) { return !is_accepted(given, parameter_type(*form, i, first)); };
    if (std::ranges::all_of(forms, refuses)) {
      reject_argument(*this, state_, call, argument, wanted, all_forms);
    } else {
      std::erase_if(forms, refuses);
    }
    if (i == 0) first = given;
  }
  judge_builtin_call(expression, call, *forms.front());
  const Type result = forms.front()->builtin->result;
  if (has_values(result) || result == Type::Nothing) return result;
  const Type exact = is_of_kind(first, result) ? first : made_exact(result, first);
  return has_values(exact) ? exact : Type::Unknown;
}

void ExpressionChecker::judge_builtin_call(const tree::Expression& expression, const tree::Call& call,
                                           const Form& form) {
  const Builtin& builtin = *form.builtin;
  state_.analysis.nodes[expression.id] = {
      .referent = Referent::Builtin, .target = static_cast<std::uint32_t>(&builtin - state_.analysis.builtins.data())};
  // Other tasks may run while the host is at work.
  if (builtin.needs_host) ++calls_seen_;

  std::vector<KnownArgument> known;
  for (const tree::Expression& argument : call.arguments) {
    const Type given = state_.analysis.of(argument).type;
    const Type wanted = parameter_type(form, known.size(), state_.analysis.of(call.arguments.front()).type);
    if (given == Type::Unknown || !is_accepted(given, wanted)) return;
    const auto* text = tree::as<tree::TextLiteral>(tree::without_brackets(argument));
    known.push_back({.type = convert(argument, given, wanted), .text = text != nullptr ? &text->value : nullptr});
  }
  if (builtin.check_file != nullptr && known.front().text != nullptr) {
    state_.analysis.literal_calls.push_back(
        {.path = *known.front().text, .span = call.arguments.front().span, .opener = &builtin});
  }
  for (const auto& [position, judge] : builtin.argument_checks) {
    try {
      judge(known);
    } catch (const Failure& failure) {
      state_.reject(call.arguments[position], call.arguments[position].span, failure.message(), failure.hint());
    }
  }
}

}  // namespace sindarin
