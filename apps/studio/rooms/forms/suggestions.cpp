#include "studio/rooms/forms/suggestions.hpp"

#include "studio/kit/texts.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {

QStringList suggestions_for(const wired::Room& room, wired::Parameter parameter) {
  QStringList names;
  const auto add_from = [&](const wired::Call& call) {
    const wired::Value* const value = call.find(type_of(parameter).name);
    if (value != nullptr && value->is_name()) names << to_qt(value->text);
  };
  for (const wired::Item& item : room.items) {
    add_from(item);
    std::ranges::for_each(item.boxes, add_from);
  }
  if (parameter == wired::Parameter::Action) names += tr_text(msg::ui_usual_actions()).split(' ');
  names.removeDuplicates();
  return names;
}

}  // namespace sindarin::studio
