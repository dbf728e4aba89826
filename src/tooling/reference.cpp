#include "tooling/reference.hpp"

#include <map>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "base/values/duration.hpp"
#include "base/values/key.hpp"
#include "language/syntax/commands.hpp"
#include "language/syntax/triggers.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/messages.hpp"

namespace sindarin {
namespace {

std::string_view form_of(Operand operand) {
  switch (operand) {
    case Operand::Location: return "Location";
    case Operand::Keys: return "Macrokey";
    case Operand::Region: return "Region|Location";
    case Operand::Text:
    case Operand::Path: return "String";
    case Operand::Task: return "task";
    case Operand::Button: return "left|right|middle";
    case Operand::Direction: return "up|down|left|right";
    case Operand::Duration: return "Number|Decimal [hours|min|sec|msec]";
    default: return "Number";
  }
}

std::string form_of(const Command& command) {
  const bool bracketed = !command.operands.empty() && command.operands.front() == Operand::NumberVariable;
  std::string form(command.names.front());
  std::string_view separator = bracketed ? "(" : " ";
  for (const Operand operand : command.operands) {
    form.append(separator).append(form_of(operand));
    separator = bracketed ? ", " : " ";
  }
  if (command.id == CommandId::MouseMove) form += "\n" + form + " over duration\nmousemove by Location [over duration]";
  if (command.id == CommandId::Status) form += " [at Location]";
  if (command.id == CommandId::Attach) form += "\nattach Window";
  if (command.id == CommandId::Click || command.id == CommandId::DoubleClick)
    form += "\n" + form.substr(0, form.rfind(' ')) + " here";
  return bracketed ? form + ")" : form;
}

std::string forms_of_triggers(std::initializer_list<TriggerId> ids) {
  std::string forms;
  for (const TriggerId id : ids) add_to_list(forms, trigger(id).form(), "\n");
  return forms;
}

std::string forms_of_handlers() {
  std::string forms;
  for (const TriggerDeclaration& declaration : all_triggers()) {
    if (declaration.has_block()) add_to_list(forms, declaration.form(), "\n");
  }
  return forms;
}

std::string key_list() {
  std::string list;
  for (const Key key : named_keys()) add_to_list(list, key_name(key), " ");
  return list;
}

std::vector<Topic> make_topics() {
  using Kind = Topic::Kind;
  std::vector<Topic> topics = {
      {Kind::Statement,
       {"if", "else"},
       "if Number { ... } [else { ... }]",
       msg::help_if(),
       R"(if color [10, 10] = [255, 0, 0] { say "red" } else { beep })"},
      {Kind::Statement, {"while"}, "while Number { ... }", msg::help_while(), "while true { key 'F1'  wait 2 }"},
      {Kind::Statement,
       {"repeat", "times"},
       "repeat Number [times] { ... }",
       msg::help_repeat(),
       "repeat 3 times { beep }"},
      {Kind::Statement, {"break"}, "break", msg::help_break(), "while true { if color [5, 5] = [0, 0, 0] break }"},
      {Kind::Statement, {"exit"}, "exit", msg::help_exit(), "if color [5, 5] = [0, 0, 0] exit"},
      {Kind::Statement,
       {"call", "@"},
       "call String [(a, b, ...)]",
       msg::help_call(),
       R"(call "heal.sdr" ([400, 300], 3))"},
      {Kind::Statement, {"begin", "end"}, "begin ... end", msg::help_begin(), "repeat 2 begin beep  wait 1 end"},
      {Kind::Statement,
       {"for", "continue"},
       "for name from Number to Number [step Number] { ... }\nfor name in list { ... }\nfor k, v in map { ... }",
       msg::help_for(),
       "for i from 1 to 3 print i"},
      {Kind::Statement,
       {"function", "return"},
       "function [Type] name(Type a, ...) { ... }",
       msg::help_function(),
       "function Number twice(Number n) { return n * 2 }"},
      {Kind::Statement,
       {"record"},
       "record Name { Type field [= first] ... }",
       msg::help_record(),
       "record Flask { Macrokey button  Number lasts = 5 }  print Flask('1').lasts"},
      {Kind::Statement, {"include"}, R"(include "file")", msg::help_include(), R"(// include "spells.sdr")"},
      {Kind::Statement,
       {"try", "catch", "fail"},
       "try { ... } catch name { ... }",
       msg::help_try(),
       R"(try fail "no ore" catch why print why)"},
      {Kind::Statement,
       {"until", "timeout"},
       "wait until Number [timeout duration [else { ... }]]",
       msg::help_until(),
       "wait until color [5, 5] = [255, 0, 0] timeout 10 sec else beep"},
      {Kind::Statement, {"on", "when"}, forms_of_handlers(), msg::help_on(), R"(on key 'F5' { say "bank" })"},
      {Kind::Statement,
       {"hold", "release"},
       forms_of_triggers({TriggerId::Hold, TriggerId::Release}),
       msg::help_hold(),
       "on hold 'mouse4' { while true click left here }"},
      {Kind::Statement,
       {"text", "instantly"},
       forms_of_triggers({TriggerId::Text}),
       msg::help_on_text(),
       R"(on text "btw" { type "by the way" })"},
      {Kind::Statement,
       {"time"},
       forms_of_triggers({TriggerId::Time}),
       msg::help_on_time(),
       R"(on time "03:30" { say "good night" })"},
      {Kind::Statement,
       {"only", "passing", "blocking"},
       forms_of_triggers({TriggerId::Key}),
       msg::help_only(),
       R"(on key '1' passing only in "Game" { key 'F2' })"},
      {Kind::Statement,
       {"error"},
       forms_of_triggers({TriggerId::Error}),
       msg::help_on_error(),
       "on error why { print why }"},
      {Kind::Statement,
       {"remap", "tapped"},
       forms_of_triggers({TriggerId::Remap}),
       msg::help_remap(),
       "remap 'capslock' to 'ctrl' tapped 'escape'"},
      {Kind::Statement,
       {"task"},
       "task name { ... }",
       msg::help_task(),
       "task fish { while true { key 'F1'  wait 3 } }  on key 'F6' toggle fish"},
      {Kind::Statement,
       {"exclusive"},
       "exclusive { ... }",
       msg::help_exclusive(),
       "exclusive { key 'F1'  wait 1  click left [400, 300] }"},
      {Kind::Statement,
       {"within"},
       "within duration { ... }",
       msg::help_within(),
       "within 3 sec { keypress 'w'  wait 60 }"},
      {Kind::Statement,
       {"persistent"},
       "persistent Type name = first",
       msg::help_persistent(),
       "persistent Number runs = 0  runs += 1"},
      {Kind::Statement,
       {"setting", "label"},
       R"(setting Type name = first [from Number to Number] [label "text"])",
       msg::help_setting(),
       R"x(setting Number danger = 40 from 10 to 90 label "Heal below (%)"  print danger)x"},
      {Kind::Statement,
       {"test", "assert"},
       R"(test "name" { ... })",
       by_audience(msg::help_test(), msg::help_test_in_terminal()),
       R"(test "adds" { assert 1 + 1 = 2 })"},
      {Kind::Other, {"lists", "listas"}, "Type[]", msg::help_lists(), "Number[] xs = {4, 5}  print xs[0]"},
      {Kind::Other,
       {"maps", "mapas"},
       "Value[Key]",
       msg::help_maps(),
       R"(Number[String] stock = {"ore": 1}  stock["wood"] += 3  print stock)"},
      {Kind::Other,
       {"$", "templates", "plantillas"},
       R"($"text {value}")",
       msg::help_templates(),
       R"(print $"{2 + 3} ore")"},
      {Kind::Other,
       {"patterns", "patrones"},
       "patterns",
       msg::help_patterns(),
       R"x(print match("HP 35/100", "(\d+)/(\d+)"))x"},
      {Kind::Other, {"nowhere", "newline"}, "nowhere, newline", msg::help_nowhere(), "print nowhere + newline"},
      {Kind::Other, {"here"}, "click left here", msg::help_here(), "click left here"},
      {Kind::Other,
       {"by", "over"},
       "mousemove by Location [over duration]",
       msg::help_by(),
       "mousemove by [200, 0] over 300 msec"},
      {Kind::Other, {"at"}, "status String at Location", msg::help_at(), R"(status "Fishing" at [20, 20])"},
      {Kind::Other, {"keys", "teclas"}, "keys", msg::help_keys(key_list()), "key 'Intro'"},
      {Kind::Other,
       {"operators", "and", "or", "not"},
       "operators",
       msg::help_operators(),
       "print 1 + 2 * 3 = 7 and not false"},
      {Kind::Other, {"sindarin_version"}, "sindarin_version", msg::help_version(), "print sindarin_version"},
  };
  for (const Type type : basic_types()) {
    topics.push_back({Kind::Type, {type->name}, type_name(type), type->help(), type->example});
    if (type == Type::Number) topics.back().names.insert(topics.back().names.end(), {"true", "false"});
  }
  for (const Command& command : all_commands()) {
    if (command.names.empty()) continue;
    topics.push_back({Kind::Command, command.names, form_of(command), command.help(), command.example});
  }
  for (const Builtin& builtin : all_builtins()) {
    if (builtin.is_component()) continue;
    if (!builtin.is_variant) topics.push_back({Kind::Function, {builtin.name}, "", builtin.help(), builtin.example});
    for (const Form& form : forms_of(builtin)) add_to_list(topics.back().form, to_text(form), "\n");
  }
  return topics;
}

}  // namespace

const std::vector<Topic>& reference_topics() {
  static const std::vector<Topic> topics = make_topics();
  return topics;
}

std::vector<Topic> topics_named(std::string_view name) {
  // An editor asks at every key.
  static const std::multimap<std::string, const Topic*> by_name = [] {
    std::multimap<std::string, const Topic*> all;
    for (const Topic& topic : reference_topics()) {
      for (const std::string_view each : topic.names) all.emplace(fold_case(each), &topic);
    }
    return all;
  }();
  std::vector<Topic> found;
  for (auto [at, end] = by_name.equal_range(fold_case(name)); at != end; ++at) found.push_back(*at->second);
  return found;
}

std::vector<Topic> topics_about(std::string_view word) {
  if (find_time_unit(word) || fold_case(word) == "duration") return topics_named("wait");
  const std::string part = "_" + fold_case(word) + "_";
  std::vector<Topic> found;
  for (const Topic& topic : reference_topics()) {
    if (std::string("_").append(topic.names.front()).append("_").find(part) != std::string::npos)
      found.push_back(topic);
  }
  return found;
}

}  // namespace sindarin
