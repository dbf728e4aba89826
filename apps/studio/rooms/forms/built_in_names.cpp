#include "studio/rooms/forms/built_in_names.hpp"

#include <QRegularExpression>

#include "studio/kit/texts.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {

QString variable_in_words(const QString& name) {
  static constexpr std::array built_ins = {
      msg::ui_built_in_id,          msg::ui_built_in_state,       msg::ui_built_in_position_x,
      msg::ui_built_in_position_y,  msg::ui_built_in_visible,     msg::ui_built_in_index,
      msg::ui_built_in_score,       msg::ui_built_in_team,        msg::ui_built_in_frozen,
      msg::ui_built_in_user_count,  msg::ui_built_in_furni_count, msg::ui_built_in_time,
      msg::ui_built_in_timer,       msg::ui_built_in_game,        msg::ui_built_in_score_red,
      msg::ui_built_in_score_green, msg::ui_built_in_score_blue,  msg::ui_built_in_score_yellow,
      msg::ui_built_in_old_value,   msg::ui_built_in_new_value,   msg::ui_built_in_tile_x,
      msg::ui_built_in_tile_y};
  const std::string wanted = name.toStdString();
  const auto* const found = std::ranges::find(built_ins, wanted, &Phrase<0>::english);
  return found != built_ins.end() ? tr_text((*found)()) : name;
}

QString with_variables_in_words(const QString& line) {
  static const QRegularExpression quotation_or_variable(R"re("(?:[^"\\]|\\.)*+"?|@[a-z_]+(?:\.[a-z]+)?)re");
  QString words;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : quotation_or_variable.globalMatch(line)) {
    words += line.mid(done, match.capturedStart() - done) + variable_in_words(match.captured());
    done = match.capturedEnd();
  }
  return words + line.mid(done);
}

}  // namespace sindarin::studio
