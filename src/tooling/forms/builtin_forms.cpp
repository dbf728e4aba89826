#include <algorithm>

#include "tooling/forms/messages.hpp"
#include "tooling/forms/tables.hpp"

namespace sindarin::steps {
namespace {

constexpr int most_further_arguments = 8;

enum class Gives : std::uint8_t { Value, Truth };

struct WordedBuiltin {
  std::string_view name;
  Wording sentence;
  Gives gives = Gives::Value;
};

// Of two with one name, the second is for the declaration that takes more.
const std::vector<WordedBuiltin>& worded_builtins() {
  static const std::vector<WordedBuiltin> worded = {
      {"pressed", msg::says_pressed, Gives::Truth},
      {"running", msg::says_running, Gives::Truth},
      {"window_exists", msg::says_window_exists, Gives::Truth},
      {"near", msg::says_near, Gives::Truth},
      {"contains", msg::says_contains, Gives::Truth},
      {"confirm", msg::says_confirm, Gives::Truth},
      {"file_exists", msg::says_file_exists, Gives::Truth},
      {"room_has", msg::says_room_has, Gives::Truth},
      {"get_bit", msg::says_get_bit, Gives::Truth},
      {"find_like", msg::says_find_like},
      {"find", msg::says_find},
      {"find_all_like", msg::says_find_all_like},
      {"find_all", msg::says_find_all},
      {"find_color", msg::says_find_color},
      {"find_text", msg::says_find_text},
      {"likeness", msg::says_likeness},
      {"screen", msg::says_screen},
      {"capture", msg::says_capture},
      {"screenshot", msg::says_screenshot},
      {"bar_fill", msg::says_bar_fill},
      {"count_color", msg::says_count_color},
      {"pixel", msg::says_pixel},
      {"read_text", msg::says_read_text},
      {"read_number", msg::says_read_number},
      {"read_text", msg::says_read_text_in_font},
      {"read_number", msg::says_read_number_in_font},
      {"learn_font", msg::says_learn_font},
      {"distance", msg::says_distance},
      {"nearest", msg::says_nearest},
      {"centre", msg::says_centre},
      {"pointer", msg::says_pointer},
      {"millis", msg::says_millis},
      {"ask", msg::says_ask},
      {"choose", msg::says_choose},
      {"clipboard", msg::says_clipboard},
      {"set_clipboard", msg::says_set_clipboard},
      {"read_lines", msg::says_read_lines},
      {"read_column", msg::says_read_column},
      {"write_file", msg::says_write_file},
      {"append_line", msg::says_append_line},
      {"run", msg::says_run},
      {"launch", msg::says_launch},
      {"windows", msg::says_windows},
      {"active_window", msg::says_active_window},
      {"window", msg::says_window},
      {"front_window", msg::says_front_window},
      {"window_at", msg::says_window_at},
      {"find_windows", msg::says_find_windows},
      {"window_region", msg::says_window_region},
      {"monitors", msg::says_monitors},
      {"work_area", msg::says_work_area},
      {"activate", msg::says_activate},
      {"move_window", msg::says_move_window},
      {"maximize", msg::says_maximize},
      {"minimize", msg::says_minimize},
      {"restore", msg::says_restore},
      {"close_window", msg::says_close_window},
      {"min", msg::says_min},
      {"max", msg::says_max},
      {"abs", msg::says_abs},
      {"power", msg::says_power},
      {"random", msg::says_random},
      {"set_bit", msg::says_set_bit},
      {"clear_bit", msg::says_clear_bit},
      {"toggle_bit", msg::says_toggle_bit},
      {"bit_count", msg::says_bit_count},
      {"next_high_bit", msg::says_next_high_bit},
      {"next_low_bit", msg::says_next_low_bit},
      {"previous_high_bit", msg::says_previous_high_bit},
      {"previous_low_bit", msg::says_previous_low_bit},
      {"bit_and", msg::says_bit_and},
      {"bit_or", msg::says_bit_or},
      {"bit_xor", msg::says_bit_xor},
      {"bit_not", msg::says_bit_not},
      {"shift_left", msg::says_shift_left},
      {"shift_right", msg::says_shift_right},
      {"length", msg::says_length},
      {"upper", msg::says_upper},
      {"lower", msg::says_lower},
      {"trim", msg::says_trim},
      {"index_of", msg::says_index_of},
      {"substring", msg::says_substring},
      {"replace", msg::says_replace},
      {"split", msg::says_split},
      {"split_csv", msg::says_split_csv},
      {"join", msg::says_join},
      {"to_number", msg::says_to_number},
      {"to_text", msg::says_to_text},
      {"append", msg::says_append},
      {"remove_at", msg::says_remove_at},
      {"count", msg::says_count},
      {"sort", msg::says_sort},
      {"copy", msg::says_copy},
      {"room_open", msg::says_room_open},
      {"room_enter", msg::says_room_enter},
      {"room_leave", msg::says_room_leave},
      {"room_walk", msg::says_room_walk},
      {"room_click", msg::says_room_click},
      {"room_say", msg::says_room_say},
      {"room_signal", msg::says_room_signal},
      {"room_get", msg::says_room_get},
      {"room_set", msg::says_room_set},
      {"paint", msg::says_paint},
      {"show", msg::says_show},
      {"fake_window", msg::says_fake_window},
      {"user_key", msg::says_user_key},
      {"user_type", msg::says_user_type},
      {"user_answer", msg::says_user_answer},
      {"sent", msg::says_sent},
  };
  return worded;
}

const WordedBuiltin* wording_of(const Builtin& builtin) {
  const WordedBuiltin* found = nullptr;
  for (const WordedBuiltin& worded : worded_builtins()) {
    const bool has_enough = count_blanks(worded.sentence.english) <= builtin.parameters.size();
    if (worded.name == (builtin.name == "center" ? "centre" : builtin.name) && has_enough) found = &worded;
  }
  return found;
}

Shelf shelf_of(Group group) {
  switch (group) {
    case Group::Numbers: return Shelf::Numbers;
    case Group::Text: return Shelf::Text;
    case Group::Lists:
    case Group::Maps: return Shelf::Lists;
    case Group::Time: return Shelf::Tasks;
    case Group::InputState: return Shelf::Keyboard;
    case Group::Screen: return Shelf::Screen;
    case Group::Windows: return Shelf::Windows;
    case Group::Outside: return Shelf::Outside;
    case Group::Rooms: return Shelf::Rooms;
    case Group::Tests: return Shelf::Tests;
  }
  return Shelf::Outside;
}

void add_argument(Form& form, Slot slot) {
  slot.prefix = form.slots.empty() ? "" : ", ";
  form.add_slot(std::move(slot));
}

Form form_of_builtin(const Builtin& builtin) {
  Form form{.use = Form::Use::Value,
            .shelf = shelf_of(builtin.group),
            .code = {std::string(builtin.name) + "("},
            .result = builtin.result == Type::AnyItem ? Type::AnyValue : builtin.result,
            .help = builtin.help()};
  for (const BuiltinParameter& parameter : builtin.parameters) {
    Slot slot = slot_for(parameter.name, parameter.type);
    slot.is_optional = parameter.count != BuiltinParameter::Count::One;
    slot.is_more = parameter.count == BuiltinParameter::Count::Rest;
    slot.must_exist = form.slots.empty() && builtin.path_use == PathUse::Loads;
    if (slot.must_exist && builtin.result == Type::Image) {
      slot.kind = Slot::Kind::Picture;
      slot.label = msg::role_image;
    }
    if (slot.is_more) slot.clause = signs(" {0}");
    for (int i = 0; i < (slot.is_more ? most_further_arguments : 1); ++i) add_argument(form, slot);
  }
  form.code.back() += ")";
  const WordedBuiltin* const worded = wording_of(builtin);
  form.sentence = worded != nullptr ? worded->sentence : plain_sentence(to_message(builtin.name), form.slots);
  if (form.is_picture()) form.sentence = signs("{0}");
  if (worded != nullptr && worded->gives == Gives::Truth) form.use = Form::Use::Condition;
  if (builtin.result == Type::Nothing || builtin.effect == Effect::StartsProgram) form.use = Form::Use::Action;
  return form;
}

}  // namespace

Wording plain_sentence(const Message& name, const std::vector<Slot>& slots) {
  Wording sentence(name);
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (slots[i].is_optional) continue;
    const std::string blank = " {" + std::to_string(i) + "}";
    sentence.english += (i == 0 ? ": " : ", ") + slots[i].label.english + blank;
    sentence.spanish += (i == 0 ? ": " : ", ") + slots[i].label.spanish + blank;
  }
  return sentence;
}

void add_builtin_forms(std::vector<Form>& forms, std::span<const Builtin> builtins) {
  const std::size_t first = forms.size();
  for (const Builtin& builtin : builtins) {
    if (builtin.is_component()) continue;
    Form form = form_of_builtin(builtin);
    // Two that read the same would be two like rows in a palette.
    form.is_offered =
        !builtin.is_variant &&
        std::none_of(forms.begin() + static_cast<std::ptrdiff_t>(first), forms.end(), [&](const Form& other) {
          return other.sentence.english == form.sentence.english &&
                 std::ranges::equal(other.slots, form.slots, {}, &Slot::role, &Slot::role);
        });
    forms.push_back(std::move(form));
  }
}

Form form_of_function(const FunctionFacts& function, const Source& source) {
  const tree::Function::Header& header = *function.node->header;
  const std::string name(source.text(header.name.span));
  const bool is_step = function.result == Type::Nothing;
  Form form{.use = Form::Use::Action, .shelf = Shelf::Own, .code = {name + "("}, .result = function.result};
  for (const auto& [type, parameter] : header.parameters) {
    Slot slot = slot_for("value", function.parameters[form.slots.size()]);
    slot.label = signs(source.text(parameter.span));
    add_argument(form, std::move(slot));
  }
  form.code.back() += ")";
  const std::string marked = "*" + name + "*";
  form.sentence = plain_sentence(is_step ? msg::does_own_function(marked) : to_message(marked), form.slots);
  return form;
}

}  // namespace sindarin::steps
