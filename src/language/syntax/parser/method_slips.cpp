#include "language/syntax/parser/method_slips.hpp"

#include <algorithm>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/parser/messages.hpp"

namespace sindarin {
namespace {

struct MethodCall {
  Span all;
  std::string_view owner;
  Span name;
  std::size_t count = 0;  // Of its arguments.
  bool is_module = false;
};

const ForeignWord* find_foreign_method(const MethodCall& call, const std::string& member) {
  const std::string module(call.owner == "pydirectinput" ? "pyautogui" : call.owner);
  const ForeignWord* const foreign = find_foreign_word((call.is_module ? module : "") + "." + member);
  return foreign != nullptr ? foreign : find_foreign_function(member);
}

// It names no function that does not exist.
Hint hint_for_method(ParseState& state, const MethodCall& call) {
  const std::string member(state.text(call.name));
  // If it is declared below, the script is read again.
  const bool is_own = state.functions.declared.contains(fold_case(member));
  if (!is_own) state.functions.denied.insert(fold_case(member));
  const ForeignWord* const foreign = is_own && !call.is_module ? nullptr : find_foreign_method(call, member);
  if (foreign != nullptr && foreign->rewrite != ForeignWord::Rewrite::Word)
    return hint_for_foreign(*foreign, {call.all.begin, call.name.end}, call.is_module ? state.text(call.all) : "");

  const std::string function = foreign != nullptr ? std::string(foreign->form) : member;
  if ((is_own && foreign == nullptr) || is_plain_function(fold_case(function), call.count + (call.is_module ? 0 : 1))) {
    const std::string_view rest = state.text(Span{call.name.end, call.all.end});
    std::string code = function + "(";
    if (!call.is_module) code.append(call.owner).append(call.count == 0 ? "" : ", ");
    return rewriting(call.all, code.append(trim(rest.substr(rest.find('(') + 1))));
  }
  if (foreign != nullptr && call.is_module) {
    // Such as console.log. A built-in with other arguments would be refused.
    Token word;
    classify_word(function, word);
    if (word.command != nullptr) return hint_for_foreign(*foreign, {call.all.begin, call.name.end});
  }
  if (foreign != nullptr) return advice_for(*foreign);
  return call.is_module ? by_audience(msg::see_commands(), msg::see_commands_in_terminal())
                        : msg::value_goes_in_brackets();
}

}  // namespace

tree::Expression reject_method(ParseState& state, const tree::Expression& whole, Span name, std::size_t count) {
  const Span all = state.span_from(whole.span);
  if (!state.would_show(name)) {
    state.report(name, {});
    return state.make(all, tree::Broken{});
  }
  const std::string_view owner = state.text(whole.span);
  const Span root{all.begin, all.begin + static_cast<std::uint32_t>(std::min(owner.find('.'), owner.size()))};
  const bool is_module = is_foreign_module(state.text(root)) && !state.is_variable({.span = root});
  state.report(
      name, is_module ? msg::there_are_no_modules(in_quotes(owner)) : msg::function_after_dot(),
      hint_for_method(state, {.all = all, .owner = owner, .name = name, .count = count, .is_module = is_module}));
  return state.make(all, tree::Broken{});
}

}  // namespace sindarin
