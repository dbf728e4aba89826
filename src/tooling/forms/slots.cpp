// What is known of each role that a blank can have.
#include <algorithm>
#include <map>

#include "tooling/forms/form.hpp"
#include "tooling/forms/messages.hpp"

namespace sindarin::steps {
namespace {

Slot choice(std::string role, Phrase<0> label, std::vector<Choice> choices) {
  return {.role = std::move(role),
          .kind = Slot::Kind::Choice,
          .label = label,
          .clause = Wording(to_message(", {0}")),
          .choices = std::move(choices)};
}

Slot text_like(std::string role, Phrase<0> label, std::vector<std::string> suggestions, Wording clause = {}) {
  return {.role = std::move(role),
          .type = Type::String,
          .label = label,
          .usual = '"' + suggestions.front() + '"',
          .clause = std::move(clause),
          .suggestions = std::move(suggestions)};
}

Message plain_name(std::string_view type, bool is_plural) {
  if (const std::size_t open = type.rfind('['); open != std::string_view::npos) {
    const Message held = plain_name(type.substr(0, open), true);
    const std::string_view key = type.substr(open + 1, type.size() - open - 2);
    if (key.empty()) return (is_plural ? msg::many_list : msg::one_list)(held);
    return (is_plural ? msg::many_map : msg::one_map)(held, plain_name(key, false));
  }
  static const std::map<Type, std::pair<Phrase<0>, Phrase<0>>> names = {
      {Type::Number, {msg::one_number, msg::many_number}},       {Type::String, {msg::one_string, msg::many_string}},
      {Type::Location, {msg::one_location, msg::many_location}}, {Type::Color, {msg::one_color, msg::many_color}},
      {Type::Macrokey, {msg::one_macrokey, msg::many_macrokey}}, {Type::Region, {msg::one_region, msg::many_region}},
      {Type::Image, {msg::one_image, msg::many_image}},          {Type::Font, {msg::one_font, msg::many_font}},
      {Type::Window, {msg::one_window, msg::many_window}},       {Type::Decimal, {msg::one_decimal, msg::many_decimal}},
      {Type::Moment, {msg::one_moment, msg::many_moment}},
  };
  if (const auto known = names.find(type_called(type)); known != names.end())
    return (is_plural ? known->second.second : known->second.first)();
  return (is_plural ? msg::many_record : msg::one_record)(type);
}

const std::vector<Slot>& known_slots() {
  using enum Slot::Kind;
  static const std::vector<Slot> slots = {
      {"point", Value, Type::Location, msg::role_point, ""},
      {"p", Value, Type::Location, msg::role_point, ""},
      {"from", Value, Type::Location, msg::role_from, ""},
      {"to", Value, Type::Location, msg::role_to, ""},
      {"offset", Value, Type::Location, msg::role_offset, "[100, 0]"},
      {"corner", Value, Type::Location, msg::role_corner, "[0, 0]"},
      {"tile", Value, Type::Location, msg::role_tile, "[0, 0]"},
      {"places", Value, Type::AnyValue, msg::role_places, ""},
      {"region", Value, Type::Region, msg::role_region, "", msg::with_region},
      {"bar", Value, Type::Region, msg::role_bar, ""},
      {"colour", Value, Type::Color, msg::role_colour, ""},
      {"image", Value, Type::Image, msg::role_image, ""},
      {"samples", Value, Type::AnyValue, msg::role_samples, ""},
      {"texts", Value, Type::AnyValue, msg::role_texts, ""},
      {"font", Value, Type::Font, msg::role_font, ""},
      {"tolerance", Value, Type::Number, msg::role_tolerance, "20", msg::with_tolerance},
      {"percent", Value, Type::Number, msg::role_percent, "75", msg::with_percent},
      {"level", Value, Type::Number, msg::role_level, "40"},
      {"keys", Value, Type::Macrokey, msg::role_keys, ""},
      {"stand_in", Value, Type::Macrokey, msg::role_stand_in, ""},
      {"tapped", Value, Type::Macrokey, msg::role_tapped, "", msg::with_tapped},
      {"text", Value, Type::String, msg::role_text, R"("")"},
      {"piece", Value, Type::String, msg::role_piece, R"("")"},
      {"old", Value, Type::String, msg::role_old, R"("")"},
      {"new", Value, Type::String, msg::role_new, R"("")"},
      {"line", Value, Type::String, msg::role_line, R"("")"},
      {"word", Value, Type::String, msg::role_word, ""},
      {"separator", Value, Type::String, msg::role_separator, R"(",")", msg::with_separator},
      {"prompt", Value, Type::String, msg::role_prompt, R"("")"},
      {"question", Value, Type::String, msg::role_prompt, R"("")"},
      {"options", Value, Type::AnyValue, msg::role_options, ""},
      {"heading", Value, Type::String, msg::role_heading, ""},
      {"reason", Value, Type::String, msg::role_reason, R"("")"},
      {"caption", Quoted, Type::String, msg::role_caption, "", msg::with_caption},
      {"test_name", Quoted, Type::String, msg::role_test_name, ""},
      {"path", File, Type::String, msg::role_path, ""},
      {"script", File, Type::String, msg::role_script, ""},
      {"program", Value, Type::String, msg::role_program, "", msg::with_program},
      {"arguments", Value, Type::String, msg::role_arguments, R"("")"},
      {"title", Title, Type::String, msg::role_title, ""},
      {"window", Value, Type::Window, msg::role_window, "front_window()"},
      {"only_in", Title, Type::String, msg::role_only_in, "", msg::with_only_in},
      {"only_if", Condition, Type::Number, msg::role_only_if, "", msg::with_only_if},
      {"condition", Condition, Type::Number, msg::role_condition, ""},
      {"awaited", Condition, Type::Number, msg::role_condition, ""},
      {"other_condition", Condition, Type::Number, msg::role_other_condition, ""},
      {"duration", Duration, Type::Number, msg::role_duration, "1 sec"},
      {"pause", Duration, Type::Number, msg::role_duration, "100 msec"},
      {"limit", Duration, Type::Number, msg::role_limit, "10 sec", msg::with_limit},
      {"amount", Amount, Type::Number, msg::role_amount, "1"},
      {"count", Value, Type::Number, msg::role_amount, "1"},
      {"times", Value, Type::Number, msg::role_times, "3"},
      {"milliseconds", Value, Type::Number, msg::role_milliseconds, "50", msg::with_milliseconds},
      {"status", Value, Type::Number, msg::role_status, "1", msg::with_status},
      {"first", Value, Type::Number, msg::role_first, "1"},
      {"last", Value, Type::Number, msg::role_last, "10"},
      {"stride", Value, Type::Number, msg::role_stride, "2", msg::with_stride},
      {"least", Value, Type::Number, msg::role_least, "0", msg::with_least},
      {"most", Value, Type::Number, msg::role_most, "100", msg::with_most},
      {"n", Value, Type::Number, msg::role_n, "0"},
      {"a", Value, Type::AnyValue, msg::role_a, ""},
      {"b", Value, Type::AnyValue, msg::role_b, ""},
      {"start", Value, Type::Number, msg::role_start, "0"},
      {"index", Value, Type::Number, msg::role_index, "0"},
      {"x", Value, Type::Number, msg::role_x, "0"},
      {"y", Value, Type::Number, msg::role_y, "0"},
      {"width", Value, Type::Number, msg::role_width, "10"},
      {"height", Value, Type::Number, msg::role_height, "10"},
      {"red", Value, Type::Number, msg::role_red, "0"},
      {"green", Value, Type::Number, msg::role_green, "0"},
      {"blue", Value, Type::Number, msg::role_blue, "0"},
      {"value", Value, Type::AnyValue, msg::role_value, "", msg::with_value},
      {"list", Value, Type::AnyList, msg::role_list, ""},
      {"item", Value, Type::AnyValue, msg::role_item, ""},
      {"records", Value, Type::AnyList, msg::role_records, ""},
      {"record", Value, Type::AnyRecord, msg::role_record, ""},
      {"filled", Value, Type::AnyRecord, msg::role_filled, ""},
      {"field", Value, Type::String, msg::role_field, ""},
      {"map", Value, Type::AnyMap, msg::role_map, ""},
      {"key", Value, Type::AnyKey, msg::role_key, ""},
      {"otherwise", Value, Type::AnyItem, msg::role_otherwise, ""},
      {"cells", Value, list_of(Type::String), msg::role_cells, ""},
      {"json", Value, Type::String, msg::role_json, ""},
      {"pattern", Value, Type::String, msg::role_pattern, ""},
      {"decimals", Value, Type::Number, msg::role_decimals, "2"},
      {"degrees", Value, Type::Decimal, msg::role_degrees, "0"},
      {"filler", Value, Type::String, msg::role_filler, R"("0")", msg::with_filler},
      {"moment", Value, Type::Moment, msg::role_moment, ""},
      {"earlier", Value, Type::Moment, msg::role_from, ""},
      {"later", Value, Type::Moment, msg::role_to, ""},
      {"days", Value, Type::Number, msg::role_days, "1"},
      {"seconds", Value, Type::Number, msg::role_seconds, "60"},
      {"time_of_day", Value, Type::String, msg::role_time_of_day, R"("12:00")"},
      text_like("mark", msg::role_mark, {",", "."}, msg::with_mark),
      text_like("layout", msg::role_layout, {"dd/MM/yyyy HH:mm", "dd/MM/yyyy", "MM/dd/yyyy", "yyyy-MM-dd", "HH:mm:ss"}),
      {"key_name", NewName, Type::AnyValue, msg::role_key_name, ""},
      {"value_name", NewName, Type::AnyValue, msg::role_value_name, ""},
      {"name", NewName, Type::AnyValue, msg::role_test_name, "", msg::with_name},
      {"task", Task, Type::AnyValue, msg::role_task, ""},
      {"target", Variable, Type::AnyValue, msg::role_target, ""},
      {"year", Variable, Type::Number, msg::role_year, ""},
      {"month", Variable, Type::Number, msg::role_month, ""},
      {"day", Variable, Type::Number, msg::role_day, ""},
      {"hour", Variable, Type::Number, msg::role_hour, "0", msg::with_hour},
      {"minute", Variable, Type::Number, msg::role_minute, "0", msg::with_minute},
      {"second", Variable, Type::Number, msg::role_second, "0", msg::with_second},
      {"user", Value, Type::String, msg::role_user, ""},
      {"furni_or_user", Value, Type::String, msg::role_furni_or_user, ""},
      {"antenna", Value, Type::String, msg::role_antenna, ""},
      {"signal", Value, Type::String, msg::role_antenna, ""},
      {"variable", Value, Type::String, msg::role_variable, ""},
      {"holder", Value, Type::String, msg::role_holder, "", msg::with_holder},
      choice("button", msg::role_button,
             {{"left", msg::choice_button_left},
              {"right", msg::choice_button_right},
              {"middle", msg::choice_button_middle}}),
      choice("direction", msg::role_direction,
             {{"down", msg::choice_direction_down},
              {"up", msg::choice_direction_up},
              {"left", msg::choice_direction_left},
              {"right", msg::choice_direction_right}}),
      choice("unit", msg::role_unit,
             {{"sec", msg::choice_unit_sec},
              {"msec", msg::choice_unit_msec},
              {"min", msg::choice_unit_min},
              {"hours", msg::choice_unit_hours}}),
      choice("truth", msg::role_truth, {{"true", msg::choice_truth_true}, {"false", msg::choice_truth_false}}),
      choice("comparison", msg::role_comparison,
             {{"<", msg::choice_comparison_less},
              {">", msg::choice_comparison_more},
              {"=", msg::choice_comparison_equal},
              {"!=", msg::choice_comparison_other},
              {"<=", msg::choice_comparison_at_most},
              {">=", msg::choice_comparison_at_least}}),
      choice(
          "crossing", msg::role_crossing,
          {{"<", msg::choice_crossing_less}, {">", msg::choice_crossing_more}, {">=", msg::choice_crossing_at_least}}),
      choice("sight", msg::role_sight, {{"!=", msg::choice_sight_other}, {"=", msg::choice_sight_equal}}),
      choice("sign", msg::role_crossing,
             {{"=", msg::choice_sign_equal},
              {"+=", msg::choice_sign_add},
              {"-=", msg::choice_sign_subtract},
              {"*=", msg::choice_sign_multiply},
              {"/=", msg::choice_sign_divide},
              {"%=", msg::choice_sign_remainder}}),
      choice("reach", msg::role_reach,
             {{"passing", msg::choice_reach_passing}, {"blocking", msg::choice_reach_blocking}}),
      choice("instantly", msg::role_instantly, {{"instantly", msg::choice_instantly_instantly}}),
  };
  return slots;
}

}  // namespace

Slot slot_for(std::string_view role) {
  const auto known = std::ranges::find(known_slots(), role, &Slot::role);
  Slot slot =
      known != known_slots().end() ? *known : Slot{.role = std::string(role), .label = Wording(to_message(role))};
  if (slot.clause.empty()) slot.clause = Wording(msg::with_other("{0}", Message(slot.label)));
  slot.is_awaited = role == "awaited";
  slot.must_exist = role == "script";
  slot.shows_anything = role == "text";
  if (role == "amount") slot.others = {Type::Decimal};
  if (role == "records") slot.holds = Type::AnyRecord;
  return slot;
}

Slot slot_for(std::string_view role, Type type) {
  Slot slot = slot_for(role);
  slot.shows_anything = false;
  slot.others.clear();
  if (type == Type::Unknown) type = Type::AnyValue;
  if (slot.kind == Slot::Kind::Variable) slot.kind = Slot::Kind::Value;
  if (slot.type == type && slot.kind <= Slot::Kind::Title && slot.kind != Slot::Kind::Choice) return slot;
  slot.kind = type == Type::TaskName ? Slot::Kind::Task : Slot::Kind::Value;
  slot.type = type;
  slot.usual = is_numeric(type) ? "0" : "";
  slot.choices.clear();
  return slot;
}

void give_type(Slot& slot, Type type) {
  slot.type = type;
  slot.usual = type == Type::String ? R"("")" : slot_for("value", type).usual;
}

Message plain_name_of(Type type) {
  if (has_values(type)) return plain_name_of(type->name);
  return type == Type::AnyList ? msg::role_list() : msg::role_value();
}

Message plain_name_of(std::string_view type) {
  return plain_name(type, false);
}

}  // namespace sindarin::steps
