#include "wired/check/box_checker.hpp"

#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"
#include "wired/check/argument_reader.hpp"
#include "wired/check/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::wired {
namespace {

std::vector<std::string_view> parameter_names(const std::vector<Parameter>& parameters) {
  std::vector<std::string_view> names;
  names.reserve(parameters.size());
  for (const Parameter parameter : parameters) names.push_back(type_of(parameter).name);
  return names;
}

class BoxChecker {
 public:
  BoxChecker(Room& room, const Stack& stack, const Call& call, const BoxType& type)
      : room_(room),
        stack_(stack),
        call_(call),
        type_(type),
        read_(room, call, parameter_names(type.parameters), parameter_names(type.required)) {}

  Box check() {
    read_plain_arguments();
    std::optional<Scope> scope;
    if (type_.takes(Parameter::Variable)) scope = read_variable();
    if (type_.id == BoxId::ShowMessage) scope = Scope::User;
    if (scope && type_.takes(Parameter::Target)) box_.target = read_who("target", *scope);
    if (type_.takes(Parameter::Value)) read_reference(scope);
    if (scope && type_.takes(Parameter::Secondary)) warn_of_unused_lists();
    return std::move(box_);
  }

 private:
  void read_plain_arguments() {
    using P = Parameter;
    const auto choice = [this](P parameter) {
      return type_.takes(parameter) ? read_.choice(type_of(parameter).name, choices_of(parameter)) : std::nullopt;
    };
    const std::optional<std::size_t> operation = choice(P::Operation);
    has_operation_ = operation.has_value();
    box_.operation = static_cast<Operation>(operation.value_or(0));
    if (const auto comparison = choice(P::Compare)) box_.comparison = static_cast<Comparison>(*comparison);
    box_.matches_any = choice(P::Match) == 1U;
    box_.same_holder = read_.flag("same_holder");
    box_.overrides = read_.flag("override");
    box_.furni = read_.furni("furni");
    box_.secondary = read_.furni("secondary");
    box_.area = read_.area("area");
    const std::optional<Duration> period = read_.duration("every");
    if (period && *period < std::chrono::milliseconds(1)) read_.report("every", msg::period_too_short());
    box_.time = period.value_or(read_.duration("delay").value_or(Duration{}));
    if (!period && box_.time != Duration{} && box_.time < std::chrono::milliseconds(1))
      read_.report("delay", msg::delay_too_short());
    if (const Value* antenna = read_.of_kind("antenna", Value::Kind::Name, msg::a_name()))
      box_.text = fold_case(antenna->text);
    if (const Value* text = read_.of_kind("text", Value::Kind::Text, msg::a_quoted_text())) {
      if (type_.id == BoxId::ShowMessage) {
        read_message(text->text);
      } else {
        box_.text = fold_case(composed(text->text));
      }
    }
  }

  void read_message(std::string_view text) {
    for (std::size_t start = text.find("$("), end = 0;
         start != std::string_view::npos && (end = text.find(')', start)) != std::string_view::npos;
         start = text.find("$(")) {
      const std::string_view name = text.substr(start + 2, end - start - 2);
      const std::vector<VariableId> found = room_.variables_named(name);
      if (found.empty())
        read_.report("text", msg::unknown_room_variable(in_quotes(name)),
                     room_.errors.would_show(call_.span) ? room_.hint_for_variable(name) : Message{});
      if (!found.empty()) require_present("text", found.back());
      // Of a position, the user's is meant.
      box_.message.push_back(
          {.text = std::string(text.substr(0, start)), .variable = found.empty() ? 0 : found.back()});
      text.remove_prefix(end + 1);
    }
    box_.message.push_back({.text = std::string(text)});
  }

  void require_present(std::string_view argument, VariableId variable) const {
    const bool may_have_change = stack_.has_box(BoxId::VarChanged) || stack_.has_box(BoxId::HearSignal);
    if ((variable == OldValue || variable == NewValue) && !may_have_change)
      read_.report(argument, msg::only_under_var_changed(room_.variables[variable].name));
  }

  std::optional<Scope> read_variable() {
    const std::optional<VariableId> id = read_.variable("variable", "scope");
    if (!id) return std::nullopt;
    box_.variable = *id;
    const Variable& variable = room_.variables[*id];
    const std::string name = in_quotes(variable.name);
    if (type_.kind == BoxKind::Effect && !variable.is_writable) {
      read_.report("variable", msg::read_only_variable(name));
    } else if (type_.id == BoxId::RemoveVar && (variable.scope == Scope::Global || *id < FirstDeclared)) {
      read_.report("variable", msg::always_exists(name));
    } else if (type_.id == BoxId::WithVar && !has_holders(variable.scope)) {
      read_.report("variable", msg::selects_nothing(name));
    } else {
      require_present("variable", *id);
    }
    return variable.scope;
  }

  Who read_who(std::string_view argument, Scope scope) {
    const std::optional<std::size_t> found = read_.choice(argument, choices_of(Parameter::Target));
    if (!found) return Who::Triggering;
    const auto who = static_cast<Who>(*found);
    const std::string_view name = choice_for(Parameter::Target, who).name;
    const std::vector<Choice> allowed = holder_choices(scope, stack_.has);
    if (!has_holders(scope)) {
      read_.report(argument, msg::takes_no_holder(choice_for(Parameter::Scope, scope).name, argument));
    } else if (scope == Scope::User && who >= Who::Clicked && !find_choice(allowed, name)) {
      read_.report(argument,
                   msg::needs_trigger(name, who == Who::Clicked ? "trigger.click_user" : "trigger.user_reached"));
    } else if (!find_choice(allowed, name)) {
      read_.report(argument, msg::not_for_scope(name, choice_for(Parameter::Scope, scope).name),
                   msg::one_of(names_of(allowed)));
    } else if (const char* list = who == Who::Picked ? "furni" : "secondary";
               who <= Who::Secondary && !read_.has(list)) {
      read_.report(argument, msg::needs_list(name, list));
    }
    return who;
  }

  void read_reference(std::optional<Scope> scope) {
    const Value* const value = call_.find("value");
    const bool is_needed =
        has_operation_ ? takes_reference(box_.operation) : type_.id == BoxId::WithVar && read_.has("compare");
    if (value == nullptr && is_needed) read_.report("value", msg::argument_missing(in_quotes(call_.name), "value"));
    if (value != nullptr && type_.id == BoxId::WithVar && !is_needed)
      read_.report("compare", msg::argument_missing(in_quotes(call_.name), "compare"));
    if (value != nullptr && has_operation_ && !is_needed) {
      room_.warnings.add(value->span, msg::reference_ignored(choice_for(Parameter::Operation, box_.operation).name));
      return;
    }
    if (value == nullptr || value->kind == Value::Kind::Integer) {
      box_.number = value != nullptr ? value->number : 0;
      for (const char* name : {"source", "source_scope"}) {
        if (read_.has(name)) read_.report(name, msg::needs_variable_value(name));
      }
      if (box_.same_holder) read_.report("same_holder", msg::needs_variable_value("same_holder"));
      return;
    }
    box_.reference = read_.variable("value", "source_scope");
    if (!box_.reference) return;
    require_present("value", *box_.reference);
    const Scope source_scope = room_.variables[*box_.reference].scope;
    box_.source = read_who("source", source_scope);
    if (box_.same_holder && scope && (*scope != source_scope || !has_holders(*scope)))
      read_.report("same_holder", msg::same_holder_needs());
  }

  // The default is `triggering`, so a list with no `target: picked` would silently do something else.
  void warn_of_unused_lists() const {
    for (const auto& [who, name] : {std::pair(Who::Picked, "furni"), std::pair(Who::Secondary, "secondary")}) {
      if (read_.has(name) && box_.target != who && box_.source != who)
        room_.warnings.add(read_.span_of(name), msg::list_unused(choice_for(Parameter::Target, who).name));
    }
  }

  Room& room_;
  const Stack& stack_;
  const Call& call_;
  const BoxType& type_;
  ArgumentReader read_;
  Box box_{.type = &type_, .span = call_.span};
  bool has_operation_ = false;
};

}  // namespace

Box check_box(Room& room, const Stack& stack, const Call& call, const BoxType& type) {
  return BoxChecker(room, stack, call, type).check();
}

}  // namespace sindarin::wired
