#include "tooling/forms/messages.hpp"
#include "tooling/forms/tables.hpp"

namespace sindarin::steps {
namespace {

Form step(Form::Use use, Shelf shelf, std::string_view code, Wording sentence, std::string block = "") {
  Form form = Form::from_template(use, shelf, code, std::move(sentence));
  form.block = std::move(block);
  // The reference explains these to someone who writes code.
  if (code.starts_with("if")) form.help = msg::about_if();
  if (code.starts_with("else")) form.help = msg::about_else();
  if (code.starts_with("while {")) form.help = msg::about_while();
  if (code.starts_with("for {key")) form.help = msg::about_for_entries();
  if (code.starts_with("record")) form.help = msg::about_record();
  return form;
}

Form branch(std::string follows, std::string_view code, Wording sentence) {
  Form form = step(Form::Use::Branch, Shelf::Choices, code, std::move(sentence), new_block);
  form.follows = std::move(follows);
  form.is_offered = !code.starts_with("catch");  // A new `try` brings its own.
  return form;
}

Form form_of_setting(Type type) {
  const std::string range = type == Type::Number ? "{ from |least}{ to |most}" : "";
  Form form = step(Form::Use::TopStep, Shelf::Variables,
                   "setting " + type_name(type) + " {name} = {value}" + range + "{ label |caption}",
                   Wording(msg::does_setting("{0}", "{1}", plain_name_of(type))));
  give_type(form.slots.at(1), type);
  if (range.empty()) return form;
  form.slots.at(2).needs = 3;
  form.slots.at(3).needs = 2;
  return form;
}

}  // namespace

void add_statement_forms(std::vector<Form>& forms) {
  using enum Form::Use;
  using enum Shelf;
  const std::vector<Form> table = {
      step(Step, Mouse, "click {button} find_like({image}{, |region}{, |percent})", msg::does_click_picture),
      step(Step, Mouse, "dclick {button} find_like({image}{, |region}{, |percent})", msg::does_double_click_picture),
      step(Step, Mouse, "click {button} find({image}{, |region}{, |tolerance})", msg::does_click_exact),
      step(Step, Mouse, "click {button} find_text({word}{, |region})", msg::does_click_words),
      step(Step, Waiting, "wait until {awaited}{ timeout |limit}", msg::does_wait_until),
      step(Step, Choices, "if {condition}", msg::does_if, new_block),
      branch("if 1 beep", "else", msg::does_else),
      branch("if 1 beep", "else if {condition}", msg::does_else_if),
      branch("wait until 1 timeout 1", "else", msg::does_timeout),
      branch("try beep", "catch {name}", msg::does_catch),
      step(Step, Tasks, "call {script}", msg::does_call),
      step(Step, Choices, "while true", msg::does_for_ever, new_block),
      step(Step, Choices, "repeat {times} times", msg::does_repeat, new_block),
      step(Step, Choices, "while {awaited}", msg::does_while, new_block),
      step(Step, Choices, "for {name} from {first} to {last}{ step |stride}", msg::does_for_range, new_block),
      step(Step, Choices, "for {name} in {list}", msg::does_for_each, new_block),
      step(Step, Maps, "for {key_name}, {value_name} in {map}", msg::does_for_entries, new_block),
      step(Step, Maps, "for {key_name} in {map}", msg::does_for_keys, new_block),
      step(Step, Choices, "break", msg::does_break),
      step(Step, Choices, "continue", msg::does_continue),
      step(Step, Choices, "exit", msg::does_exit),
      step(Step, Choices, "exit({status})", msg::does_exit_with),
      step(Step, Choices, "within {limit}", msg::does_within, new_block),
      step(Step, Choices, "exclusive", msg::does_exclusive, new_block),
      step(Step, Choices, "try", msg::does_try, " {\n} catch why {\n}"),
      step(Step, Choices, "fail {reason}", msg::does_fail),
      step(TopStep, Tasks, "task {name}", msg::does_task, new_block),
      step(TopStep, Tasks, "function {name}()", msg::does_function, new_block),
      step(Step, Tasks, "return", msg::does_return),
      step(Step, Tasks, "return {value}", msg::does_return_value),
      step(Step, Variables, "{target} {sign} {value}", signs("{0} {1} {2}")),
      step(TopStep, Maps, "record {name}", msg::does_record, new_block),
      step(TopStep, Tests, "test {test_name}", msg::does_test, new_block),
      step(Step, Tests, "assert {condition}", msg::does_assert),
  };
  forms.insert(forms.end(), table.begin(), table.end());
  for (const Type type : {Type::Number, Type::String, Type::Location, Type::Color, Type::Macrokey, Type::Region})
    forms.push_back(form_of_setting(type));
}

}  // namespace sindarin::steps
