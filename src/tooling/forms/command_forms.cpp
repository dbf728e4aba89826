#include <algorithm>

#include "tooling/forms/messages.hpp"
#include "tooling/forms/tables.hpp"

namespace sindarin::steps {
namespace {

struct WordedCommand {
  CommandId id;
  Shelf shelf;
  std::string_view code;
  Wording sentence;
};

std::vector<WordedCommand> worded_commands() {
  using Id = CommandId;
  using enum Shelf;
  return {
      {Id::Click, Mouse, "click {button} {point}", msg::does_click},
      {Id::ClickHere, Mouse, "click {button} here", msg::does_click_here},
      {Id::DoubleClick, Mouse, "dclick {button} {point}", msg::does_double_click},
      {Id::DoubleClickHere, Mouse, "dclick {button} here", msg::does_double_click_here},
      {Id::MouseMove, Mouse, "mousemove {point}", msg::does_mouse_move},
      {Id::MoveBy, Mouse, "mousemove by {offset}", msg::does_move_by},
      {Id::Glide, Mouse, "mousemove {point} over {duration}", msg::does_glide},
      {Id::GlideBy, Mouse, "mousemove by {offset} over {duration}", msg::does_glide_by},
      {Id::PlainDrag, Mouse, "drag from {from} to {to}", msg::does_plain_drag},
      {Id::Scroll, Mouse, "scroll {direction} {count}", msg::does_scroll},
      {Id::MousePress, Mouse, "mousepress {button}", msg::does_mouse_press},
      {Id::MouseRelease, Mouse, "mouserelease {button}", msg::does_mouse_release},
      {Id::Drag, Mouse, "drag {count} from {from} to {to}", msg::does_drag},
      {Id::DragAll, Mouse, "drag ALL from {from} to {to}", msg::does_drag_all},
      {Id::PushKey, Keyboard, "key {keys}", msg::does_push_key},
      {Id::Type, Keyboard, "type {text}", msg::does_type},
      {Id::Say, Keyboard, "say {text}", msg::does_say},
      {Id::Paste, Keyboard, "paste {text}", msg::does_paste},
      {Id::KeyPress, Keyboard, "keypress {keys}", msg::does_key_press},
      {Id::KeyRelease, Keyboard, "keyrelease {keys}", msg::does_key_release},
      {Id::Wait, Waiting, "wait {duration}", msg::does_wait},
      {Id::IoDelay, Waiting, "iodelay {pause}", msg::does_io_delay},
      {Id::HoldTime, Waiting, "holdtime {pause}", msg::does_hold_time},
      {Id::Status, Messages, "status {text}", msg::does_status},
      {Id::StatusAt, Messages, "status {text} at {point}", msg::does_status_at},
      {Id::Print, Messages, "print {text}", msg::does_print},
      {Id::Notify, Messages, "notify {text}", msg::does_notify},
      {Id::Beep, Messages, "beep", msg::does_beep},
      {Id::Play, Messages, "play {path}", msg::does_play},
      {Id::Highlight, Messages, "highlight {region}", msg::does_highlight},
      {Id::HighlightPoint, Messages, "highlight {point}", msg::does_highlight_point},
      {Id::Attach, Windows, "attach {title}", msg::does_attach},
      {Id::AttachWindow, Windows, "attach {window}", msg::does_attach_window},
      {Id::Detach, Windows, "detach", msg::does_detach},
      {Id::Toggle, Tasks, "toggle {task}", msg::does_toggle},
      {Id::Start, Tasks, "start {task}", msg::does_start},
      {Id::Cancel, Tasks, "cancel {task}", msg::does_cancel},
      {Id::Date, Dates, "date({year}, {month}, {day})", msg::does_date},
      {Id::Time, Dates, "time({hour}, {minute}, {second})", msg::does_time},
  };
}

std::string_view role_of(Operand operand) {
  switch (operand) {
    case Operand::Number: return "n";
    case Operand::Location: return "point";
    case Operand::Region: return "region";
    case Operand::Keys: return "keys";
    case Operand::Text: return "text";
    case Operand::Path: return "path";
    case Operand::Window: return "window";
    case Operand::Button: return "button";
    case Operand::Direction: return "direction";
    case Operand::Duration: return "duration";
    case Operand::Task: return "task";
    case Operand::NumberVariable: return "target";
  }
  return "value";
}

struct WordedTrigger {
  TriggerId id;
  std::string_view role;
  Wording sentence;
  Wording help;  // Where the reference has one entry for several.
};

std::vector<WordedTrigger> worded_triggers() {
  using Id = TriggerId;
  return {
      {Id::Key, "keys", msg::upon_key, msg::about_key},
      {Id::When, "awaited", msg::upon_when, msg::about_when},
      {Id::Every, "duration", msg::upon_every, msg::about_every},
      {Id::Time, "time_of_day", msg::upon_time, msg::about_time},
      {Id::Hold, "keys", msg::upon_hold},
      {Id::Release, "keys", msg::upon_release},
      {Id::Text, "word", msg::upon_text},
      {Id::Remap, "keys", msg::upon_remap},
      {Id::Stop, "", msg::upon_stop, msg::about_stop},
      {Id::Error, "name", msg::upon_error},
      {Id::Signal, "signal", msg::upon_signal, msg::about_signal},
  };
}

std::string template_of(const TriggerDeclaration& trigger, const std::string& role) {
  using Takes = TriggerDeclaration::Takes;
  using Options = TriggerDeclaration::Options;
  std::string text = trigger.name();
  if (trigger.takes != Takes::Nothing) text += (trigger.takes == Takes::Variable ? "{ |" : " {") + role + "}";
  if (trigger.options == Options::Reach) text += "{ |reach}";
  if (trigger.options == Options::Instantly) text += "{ |instantly}";
  if (trigger.options == Options::StandIn) text += " to {stand_in}{ tapped |tapped}";
  return trigger.options == Options::None ? text : text + "{ only in |only_in}{ only if |only_if}";
}

Form form_of_trigger(const TriggerDeclaration& trigger, const std::string& role, Wording sentence) {
  Form form = Form::from_template(Form::Use::TopStep, Shelf::Triggers, template_of(trigger, role), std::move(sentence));
  if (trigger.has_block()) form.block = new_block;
  return form;
}

}  // namespace

void add_command_forms(std::vector<Form>& forms) {
  const std::vector<WordedCommand> worded = worded_commands();
  for (const auto& [id, shelf, code, sentence] : worded) {
    Form& form = forms.emplace_back(Form::from_template(Form::Use::Step, shelf, code, sentence));
    if (id == CommandId::Play) form.slots.front().must_exist = true;
  }
  for (const Command& command : all_commands()) {
    if (command.names.empty() || std::ranges::count(worded, command.id, &WordedCommand::id) > 0) continue;
    std::string code(command.names.front());
    for (const Operand operand : command.operands) code.append(" {").append(role_of(operand)).append("}");
    Form& form = forms.emplace_back(Form::from_template(Form::Use::Step, Shelf::Outside, code, {}));
    form.sentence = plain_sentence(to_message(command.names.front()), form.slots);
  }
}

void add_trigger_forms(std::vector<Form>& forms) {
  const std::vector<WordedTrigger> worded = worded_triggers();
  for (const auto& [id, role, sentence, help] : worded)
    forms.emplace_back(form_of_trigger(trigger(id), std::string(role), sentence)).help = Message(help);
  for (const TriggerDeclaration& declared : all_triggers()) {
    if (std::ranges::count(worded, declared.id, &WordedTrigger::id) > 0) continue;
    // In the order of TriggerDeclaration::Takes.
    constexpr std::array roles = {"", "value", "duration", "name", "awaited"};
    Form& form = forms.emplace_back(form_of_trigger(declared, roles.at(static_cast<std::size_t>(declared.takes)), {}));
    if (declared.takes == TriggerDeclaration::Takes::Value) form.slots.front() = slot_for("value", declared.type);
    form.sentence = plain_sentence(to_message(declared.name()), form.slots);
  }
}

}  // namespace sindarin::steps
