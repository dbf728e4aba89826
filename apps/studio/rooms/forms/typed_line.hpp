#pragma once

#include <QLineEdit>

#include "wired/check/room.hpp"

namespace sindarin::studio {

// A line that takes a value as a person types it, and gives it as a room writes it. So no parser sees what was typed.
class TypedLine final : public QLineEdit {
 public:
  using Takes = wired::ParameterType::Takes;

  // `value` is null if there is none yet.
  TypedLine(Takes takes, const wired::Room& room, const wired::Value* value);

  [[nodiscard]] bool is_blank() const { return takes_ != Takes::Text && text().trimmed().isEmpty(); }
  // Empty if it is blank, or cannot be read. What has not been changed keeps its spelling.
  [[nodiscard]] std::string written() const;
  // Without the quotes, if it was typed in some.
  [[nodiscard]] std::string name() const;
  // "a whole number"
  [[nodiscard]] Message wanted() const;

 private:
  Takes takes_;
  QString first_text_;
  std::string first_written_;
};

// In quotes if it needs them, which a built-in one never does.
std::string written_variable(const std::string& name);
// "1,5 s", in the user's language.
QString time_in_words(Duration time);
// The numbers in "1, 2" or "[1, 2]". Empty if it has anything else.
std::vector<wired::Int> numbers_in(const QString& text);
// Of four numbers, or of the tile that two give. Otherwise it is empty.
Region area_from(std::vector<wired::Int> numbers);

}  // namespace sindarin::studio
