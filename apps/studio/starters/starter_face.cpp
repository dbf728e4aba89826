#include "studio/starters/starter_face.hpp"

#include <QPainter>

#include "studio/starters/messages.hpp"

namespace sindarin::studio {

void StarterFace::paint_badge(QPainter& painter, const QRect& area) const {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(tint(hue));
  painter.drawRoundedRect(area, area.width() / 4.0, area.width() / 4.0);
  const int margin = area.width() / 5;
  icon_of(icon).paint(&painter, area.adjusted(margin, margin, -margin, -margin));
  painter.restore();
}

StarterFace face_of(std::optional<starters::Starter> starter) {
  if (!starter) return {"starter_empty", Icon::New, Hue::Grey, msg::ui_tile_empty, msg::ui_tile_empty_is};
  constexpr std::array<StarterFace, starters::all_starters.size()> faces = {{
      {"starter_clicker", Icon::Mouse, Hue::Blue, msg::ui_tile_clicker, msg::ui_tile_clicker_is},
      {"starter_timer", Icon::Clock, Hue::Teal, msg::ui_tile_timer, msg::ui_tile_timer_is},
      {"starter_healer", Icon::Heart, Hue::Red, msg::ui_tile_healer, msg::ui_tile_healer_is},
      {"starter_picture", Icon::Picture, Hue::Green, msg::ui_tile_picture, msg::ui_tile_picture_is},
      {"starter_spreadsheet", Icon::Table, Hue::Green, msg::ui_tile_spreadsheet, msg::ui_tile_spreadsheet_is},
      {"starter_shortcuts", Icon::Words, Hue::Violet, msg::ui_tile_shortcuts, msg::ui_tile_shortcuts_is},
  }};
  return faces.at(static_cast<std::size_t>(*starter));
}

}  // namespace sindarin::studio
