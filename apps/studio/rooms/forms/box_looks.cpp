#include "studio/rooms/forms/box_looks.hpp"

#include "studio/kit/icons.hpp"

namespace sindarin::studio {

Hue hue_of_box(wired::BoxKind kind) {
  return std::array{Hue::Amber, Hue::Teal, Hue::Violet, Hue::Grey, Hue::Green}.at(static_cast<std::size_t>(kind));
}

QIcon icon_of_box(wired::BoxKind kind) {
  return icon_of(std::array{Icon::Trigger, Icon::Selector, Icon::Condition, Icon::Addon, Icon::Effect}.at(
      static_cast<std::size_t>(kind)));
}

Message title_of(const wired::BoxType& type) {
  const Message kind = wired::all_kinds()[static_cast<std::size_t>(type.kind)].label();
  return {kind.english + ": " + type.label().english, kind.spanish + ": " + type.label().spanish};
}

}  // namespace sindarin::studio
