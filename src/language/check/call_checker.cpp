// The part of the expression checker that deals with calls of functions.
#include <algorithm>
#include <iterator>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "language/check/expression_checker.hpp"
#include "language/check/messages.hpp"

namespace sindarin {
namespace {

// As exact as the first argument allows; Unknown if anything will do.
Type parameter_type(const Form& form, std::size_t position, Type first) {
  const Type declared = form.parameters[std::min(position, form.parameters.size() - 1)].type;
  if (declared == Type::AnyItem) return item_of(first);
  return declared == Type::AnyValue ? Type::Unknown : declared;
}

bool is_accepted(Type given, Type wanted) {
  return fits(given, wanted) || (wanted == Type::AnyList && is_list(given));
}

}  // namespace

Type ExpressionChecker::check_call(const tree::Expression& expression, const tree::Call& call) {
  const std::string_view name = state_.source.text(call.name);
  // The script's own function wins, so that a built-in added later cannot break it.
  if (const Scopes::Entry* function = state_.functions.find(name))
    return check_function_call(expression, call, function->value);

  const std::string folded = fold_case(name);
  std::vector<Form> forms;
  for (const Builtin& builtin : state_.analysis.builtins) {
    if (builtin.name == folded) std::ranges::move(forms_of(builtin), std::back_inserter(forms));
  }
  if (!forms.empty()) return check_builtin_call(expression, call, forms);

  NearestWord nearest(name);
  if (state_.errors.would_show(call.name)) {
    for (const Scopes::Entry& function : state_.functions.entries()) nearest.consider(function.spelling);
    for (const Builtin& builtin : state_.analysis.builtins) nearest.consider(builtin.name);
    for (const Command& command : all_commands()) {
      for (const std::string_view command_name : command.names) nearest.consider(command_name);
    }
  }
  state_.reject(expression, call.name, msg::unknown_function(in_quotes(name)),
                {nearest.hint(), nearest.replacement(call.name)});
  for (const tree::Expression& argument : call.arguments) check(argument);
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
  if (call.arguments.size() != function.parameters.size()) {
    state_.reject(expression, call.name,
                  msg::wrong_argument_count(in_quotes(name), function.parameters.size(), call.arguments.size()));
  }
  for (std::size_t i = 0; i < call.arguments.size(); ++i) {
    require(call.arguments[i], i < function.parameters.size() ? function.parameters[i] : Type::Unknown, name);
  }
  return function.result;
}

Type ExpressionChecker::check_builtin_call(const tree::Expression& expression, const tree::Call& call,
                                           const std::vector<Form>& all_forms) {
  const std::string name = in_quotes(state_.source.text(call.name));
  const auto usage = [&all_forms] {
    std::string text;
    for (const Form& form : all_forms) add_to_list(text, to_text(form), "; ");
    return msg::it_is_used_as(text);
  };
  const std::size_t least = all_forms.front().parameters.size();
  std::vector<const Form*> forms;
  for (const Form& form : all_forms) {
    if (form.takes(call.arguments.size())) forms.push_back(&form);
  }
  if (forms.empty()) {
    state_.reject(expression, call.name, msg::wrong_argument_count(name, least, call.arguments.size()), usage());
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
    const Type given = check(argument, forms.size() == 1 ? wanted : Type::Unknown);
    const auto refuses = [&](const Form* form) { return !is_accepted(given, parameter_type(*form, i, first)); };
    if (std::ranges::all_of(forms, refuses)) {
      state_.reject(argument, argument.span, msg::wrong_type(name, describe(wanted), describe(given)), usage());
    } else {
      std::erase_if(forms, refuses);
    }
    if (i == 0) first = given;
  }
  const Builtin& builtin = *forms.front()->builtin;
  state_.analysis.nodes[expression.id] = {
      .referent = Referent::Builtin, .target = static_cast<std::uint32_t>(&builtin - state_.analysis.builtins.data())};
  if (builtin.check_file != nullptr) {
    if (const auto* path = tree::as<tree::TextLiteral>(tree::without_brackets(call.arguments.front())))
      state_.analysis.literal_calls.push_back(
          {.path = path->value, .span = call.arguments.front().span, .opener = &builtin});
  }
  // Other tasks may run while the host is at work.
  if (builtin.needs_host) ++calls_seen_;
  if (builtin.result != Type::AnyList) return builtin.result;
  return is_list(first) ? first : Type::Unknown;
}

}  // namespace sindarin
