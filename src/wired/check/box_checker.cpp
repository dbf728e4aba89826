#include "wired/check/box_checker.hpp"

#include "base/diagnostics/nearest_word.hpp"
#include "base/limits.hpp"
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
  BoxChecker(Room& room, const Scopes& stack_names, const Stack& stack, const Call& call, const BoxType& type)
      : room_(room),
        stack_names_(stack_names),
        stack_(stack),
        call_(call),
        type_(type),
        read_(room, call, parameter_names(type.parameters), parameter_names(type.required)) {}

  Box check() {
    for (const Parameter parameter : type_.parameters) {
      const ParameterType& type = type_of(parameter);
      box_.flags[static_cast<std::size_t>(parameter)] = type.is_on_by_default;
      if (!read_.has(type.name)) continue;
      box_.written.set(static_cast<std::size_t>(parameter));
      read_plain(parameter, type.name);
    }
    const std::optional<Scope> scope = type_.takes(Parameter::Variable) ? read_variable() : room_.scope_of(box_);
    if (scope && type_.takes(Parameter::Target)) box_.target = read_who(Parameter::Target, *scope);
    if (type_.takes(Parameter::Place)) read_place();
    if (const std::optional<Parameter> reference = type_.reference()) read_reference(*reference, scope);
    if (scope && (type_.takes(Parameter::Target) || type_.takes(Parameter::Place))) warn_of_unused_lists();
    if (type_.id == BoxId::GiveScore && box_.team()) refuse_users();
    return std::move(box_);
  }

 private:
  // Those that depend on no other argument.
  void read_plain(Parameter parameter, std::string_view name) {
    using Takes = ParameterType::Takes;
    switch (type_of(parameter).takes) {
      case Takes::Choice: read_choice(parameter, name); break;
      case Takes::Flag: box_.flags[static_cast<std::size_t>(parameter)] = read_.flag(name); break;
      case Takes::Number:
        box_.number =
            read_.integer(name, 1, parameter == Parameter::Times ? limits::limited_runs : INT64_MAX).value_or(1);
        break;
      case Takes::Text: read_text(name); break;
      case Takes::Name: read_name(parameter, name); break;
      case Takes::StackName: read_stack(name); break;
      case Takes::Area: box_.area = read_.area(name); break;
      case Takes::Tile: box_.area = read_.tile(name); break;
      case Takes::Duration: read_time(parameter, name); break;
      case Takes::FurniList: (parameter == Parameter::Furni ? box_.furni : box_.secondary) = read_.furni(name); break;
      case Takes::Variable:
        if (parameter == Parameter::Capture) read_capture(name);
        break;
      case Takes::Reference: break;
    }
  }

  void read_choice(Parameter parameter, std::string_view name) {
    using P = Parameter;
    for (const P later : {P::Scope, P::SourceScope, P::Target, P::Source, P::Place}) {
      if (parameter == later) return;
    }
    const std::optional<std::size_t> found = read_.choice(name, choices_of(parameter));
    if (!found) return;
    switch (parameter) {
      case P::Operation:
        box_.operation = static_cast<Operation>(*found);
        has_operation_ = true;
        break;
      case P::Compare: box_.comparison = static_cast<Comparison>(*found); break;
      case P::Match: box_.matches_any = *found == 1; break;
      case P::Around: box_.place_scope = static_cast<Scope>(*found); break;
      default: box_.choice = static_cast<std::uint8_t>(*found);
    }
  }

  void read_time(Parameter parameter, std::string_view name) {
    const std::optional<Duration> time = read_.duration(name);
    box_.time = time.value_or(Duration{});
    if (!time || *time >= std::chrono::milliseconds(1) || parameter == Parameter::TimeValue) return;
    if (parameter == Parameter::Every) read_.report(name, msg::period_too_short());
    if (parameter == Parameter::Time) read_.report(name, msg::mark_too_early());
    if (parameter == Parameter::Delay && *time != Duration{}) read_.report(name, msg::delay_too_short());
  }

  void read_name(Parameter parameter, std::string_view name) {
    const Value* const value = read_.word(name, msg::a_name());
    if (value == nullptr) return;
    box_.text = fold_case(composed(value->text));
    if (box_.text.empty()) {
      read_.report(name, msg::argument_needs(name, msg::a_name()));
    } else if (parameter == Parameter::Type && !room_.furni_by_type.contains(box_.text)) {
      NearestWord nearest(value->text);
      if (room_.errors.would_show(value->span)) {
        for (const Furni& furni : room_.furni) nearest.consider(furni.type);
      }
      read_.report(name, msg::unknown_furni_type(in_quotes(value->text)), nearest.hint());
    }
  }

  void read_stack(std::string_view name) {
    const Value* const value = read_.word(name, msg::a_name());
    if (value == nullptr) return;
    if (const Scopes::Entry* const called = stack_names_.find(value->text)) {
      box_.number = called->value;
      return;
    }
    NearestWord nearest(value->text);
    if (room_.errors.would_show(value->span)) {
      for (const Stack& stack : room_.stacks) nearest.consider(stack.name);
    }
    read_.report(name, msg::unknown_stack(in_quotes(value->text)), nearest.hint());
  }

  void read_capture(std::string_view name) {
    const std::optional<VariableId> id = read_.variable(name, "scope");
    if (!id) return;
    box_.variable = *id;
    const Variable& variable = room_.variables[*id];
    if (variable.scope != Scope::Context) {
      read_.report(name, msg::not_in_that_scope(in_quotes(variable.name), "context"));
    } else if (!variable.is_writable) {
      read_.report(name, msg::read_only_variable(in_quotes(variable.name)));
    }
  }

  void read_text(std::string_view name) {
    const Value* const text = read_.of_kind(name, Value::Kind::Text, msg::a_quoted_text());
    if (text == nullptr) return;
    if (type_.kind == BoxKind::Effect) {
      read_message(text->text);
    } else {
      box_.text = fold_case(composed(text->text));
    }
  }

  void read_message(std::string_view text) {
    for (std::size_t start = text.find("$("), end = 0;
         start != std::string_view::npos && (end = text.find(')', start)) != std::string_view::npos;
         start = text.find("$(")) {
      box_.message.push_back(blank_for(text.substr(start + 2, end - start - 2)));
      box_.message.back().text = text.substr(0, start);
      text.remove_prefix(end + 1);
    }
    box_.message.push_back({.text = std::string(text)});
  }

  [[nodiscard]] MessagePart blank_for(std::string_view name) const {
    using Blank = MessagePart::Blank;
    if (const std::vector<VariableId> found = room_.variables_named(name); !found.empty()) {
      require_present("text", found.back());
      // Of a position, the user's is meant.
      return {.blank = Blank::Variable, .variable = found.back()};
    }
    if (fold_case(name) == "username") return {.blank = Blank::UserName};
    if (fold_case(name) == "furni_name") return {.blank = Blank::FurniName};
    NearestWord nearest(name);
    for (const char* own : {"username", "furni_name"}) nearest.consider(own);
    read_.report("text", msg::unknown_room_variable(in_quotes(name)),
                 nearest.hint(room_.errors.would_show(call_.span) ? room_.hint_for_variable(name) : Message{}));
    return {};
  }

  void require_present(std::string_view argument, VariableId variable) const {
    if (variable < OldValue || variable > TileY || stack_.has_box(BoxId::HearSignal) || stack_.is_called) return;
    const BoxType& giver = type_of(variable >= TileX ? BoxId::ClickTile : BoxId::VarChanged);
    if (!stack_.has_box(giver.id))
      read_.report(argument, msg::only_under_trigger(room_.variables[variable].name, giver.full_name()));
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
    } else if (type_.kind == BoxKind::Selector && !has_holders(variable.scope)) {
      read_.report("variable", msg::selects_nothing(name));
    } else {
      require_present("variable", *id);
    }
    return variable.scope;
  }

  // A box that has no variable means the furni that it lists, and must otherwise say which it means.
  [[nodiscard]] Who unsaid_who(Parameter parameter, Scope scope) const {
    if (scope != Scope::Furni || parameter == Parameter::Source || type_.takes(Parameter::Variable))
      return Who::Triggering;
    const Parameter list = type_.list_for(parameter);
    if (!box_.has(list) && !box_.has(Parameter::Around)) {
      room_.errors.add(call_.name_span, msg::argument_missing(in_quotes(call_.name), type_of(list).name),
                       msg::or_say_which(type_of(parameter).name));
    }
    if (!box_.has(list)) return Who::Triggering;
    return list == Parameter::Furni ? Who::Picked : Who::Secondary;
  }

  Who read_who(Parameter parameter, Scope scope) {
    const std::string_view argument = type_of(parameter).name;
    if (!box_.has(parameter)) return unsaid_who(parameter, scope);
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

  void refuse_users() const {
    if (box_.has(Parameter::Target)) read_.report("target", msg::team_or_users("target"));
    if (box_.is_on(Parameter::SameHolder)) read_.report("same_holder", msg::team_or_users("same_holder"));
  }

  void read_place() {
    const bool lists_furni =
        type_.place == Party::Either && !box_.has(Parameter::Around) && box_.has(type_.list_for(Parameter::Place));
    if (type_.place == Party::Furni || lists_furni) box_.place_scope = Scope::Furni;
    if (!box_.has(Parameter::Tile)) {
      box_.place = read_who(Parameter::Place, box_.place_scope);
    } else if (box_.has(Parameter::Place) || box_.has(Parameter::Around) || lists_furni) {
      read_.report("tile", msg::tile_or_place());
    }
  }

  void read_number(Parameter parameter) {
    const std::string_view name = type_of(parameter).name;
    if (parameter == Parameter::Distance) {
      box_.number = read_.integer(name, type_.kind == BoxKind::Effect ? 1 : 0, limits::floor_side).value_or(1);
    } else {
      box_.number = read_.integer(name, parameter == Parameter::Count ? 1 : INT64_MIN).value_or(0);
    }
    for (const Parameter needless : {Parameter::Source, Parameter::SourceScope, Parameter::SameHolder}) {
      if (needless == Parameter::SameHolder ? box_.is_on(needless) : box_.has(needless))
        read_.report(type_of(needless).name, msg::needs_variable_value(type_of(needless).name, name));
    }
  }

  void read_reference(Parameter parameter, std::optional<Scope> scope) {
    const std::string_view name = type_of(parameter).name;
    const Value* const value = call_.find(name);
    const bool is_needed =
        has_operation_ ? takes_reference(box_.operation) : type_.id == BoxId::WithVar && read_.has("compare");
    if (value == nullptr && is_needed) read_.report(name, msg::argument_missing(in_quotes(call_.name), name));
    if (value != nullptr && type_.id == BoxId::WithVar && !is_needed)
      read_.report("compare", msg::argument_missing(in_quotes(call_.name), "compare"));
    if (value != nullptr && has_operation_ && !is_needed) {
      room_.warnings.add(value->span, msg::reference_ignored(choice_for(Parameter::Operation, box_.operation).name));
      return;
    }
    if (value == nullptr || value->kind == Value::Kind::Integer) {
      read_number(parameter);
      return;
    }
    box_.reference = read_.variable(name, "source_scope");
    if (!box_.reference) return;
    require_present(name, *box_.reference);
    const Scope source_scope = room_.variables[*box_.reference].scope;
    box_.source = read_who(Parameter::Source, source_scope);
    if (box_.is_on(Parameter::SameHolder) && scope && (*scope != source_scope || !has_holders(*scope)))
      read_.report("same_holder", msg::same_holder_needs());
  }

  // With a variable, the default is `triggering`, so a list with no `target: picked` would silently do something else.
  void warn_of_unused_lists() const {
    for (const auto& [who, name] : {std::pair(Who::Picked, "furni"), std::pair(Who::Secondary, "secondary")}) {
      if (read_.has(name) && box_.target != who && box_.source != who && box_.place != who)
        room_.warnings.add(read_.span_of(name), msg::list_unused(choice_for(Parameter::Target, who).name));
    }
  }

  Room& room_;
  const Scopes& stack_names_;
  const Stack& stack_;
  const Call& call_;
  const BoxType& type_;
  ArgumentReader read_;
  Box box_{.type = &type_, .span = call_.span};
  bool has_operation_ = false;
};

}  // namespace

Box check_box(Room& room, const Scopes& stack_names, const Stack& stack, const Call& call, const BoxType& type) {
  return BoxChecker(room, stack_names, stack, call, type).check();
}

}  // namespace sindarin::wired
