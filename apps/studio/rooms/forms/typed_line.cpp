#include "studio/rooms/forms/typed_line.hpp"

#include <QLocale>
#include <QRegularExpression>

#include "base/text/whole_number.hpp"
#include "base/values/literal.hpp"
#include "studio/kit/texts.hpp"
#include "studio/rooms/forms/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {
namespace {

QString as_shown_in_a_line(const wired::Value& value, TypedLine::Takes takes) {
  if (takes == TypedLine::Takes::Duration)
    return time_in_words(value.kind == wired::Value::Kind::Integer ? scale(value.number, std::chrono::seconds(1))
                                                                   : Duration(value.number));
  if (value.kind == wired::Value::Kind::Integer) return QString::number(value.number);
  QStringList items;
  for (const wired::Value& item : value.items) items << QString::number(item.number);
  return value.is_name() ? to_qt(value.text) : items.join(", ");
}

QString shortest_decimal(double number) {
  return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

std::string time_as_written(QString typed) {
  static const QRegularExpression seconds("(seg(undos?)?|sec(ond)?s?)$");
  static const QRegularExpression minutes("minut[eo]s?$");
  static const QRegularExpression hours("(horas?|hour)$");
  typed = typed.toLower().replace(',', '.').replace(minutes, "min").replace(hours, "h");
  if (!typed.endsWith("msec") && !typed.endsWith("milisec")) typed.replace(seconds, "s");
  const std::optional<Duration> time = parse_duration(typed.toStdString());
  if (!time) return "";
  using namespace std::chrono_literals;
  for (const auto& [unit, name] : {std::pair<Duration, const char*>(1h, " hours"), {1min, " min"}, {1s, " sec"}}) {
    if (*time >= unit && *time % unit == 0s) return std::to_string(*time / unit) + name;
  }
  return shortest_decimal(std::chrono::duration<double, std::milli>(*time).count()).toStdString() + " msec";
}

}  // namespace

TypedLine::TypedLine(Takes takes, const wired::Room& room, const wired::Value* value) : takes_(takes) {
  if (takes == Takes::Duration) setPlaceholderText("500 ms, 2 s…");
  if (value == nullptr) return;
  setText(as_shown_in_a_line(*value, takes));
  first_text_ = text();
  first_written_ = room.source.text(value->span);
}

std::string TypedLine::name() const {
  const QString typed = text().trimmed();
  const bool is_quoted = typed.size() > 2 && typed.startsWith('"') && typed.endsWith('"');
  return (is_quoted ? typed.mid(1, typed.size() - 2) : typed).toStdString();
}

std::string TypedLine::written() const {
  if (!first_written_.empty() && text() == first_text_) return first_written_;
  if (is_blank()) return "";
  const std::vector<wired::Int> numbers = numbers_in(text());
  switch (takes_) {
    case Takes::Text: return literal_of(text().toStdString());
    case Takes::Duration: return time_as_written(text().trimmed());
    case Takes::Number: return numbers.size() == 1 ? std::to_string(numbers[0]) : "";
    case Takes::Tile: return numbers.size() == 2 ? literal_of(Point{numbers[0], numbers[1]}) : "";
    case Takes::Area:
      return numbers.size() == 4 ? literal_of(Region{numbers[0], numbers[1], numbers[2], numbers[3]}) : "";
    case Takes::Reference: return numbers.size() == 1 ? std::to_string(numbers[0]) : written_variable(name());
    default: return wired::written_name(name());
  }
}

Message TypedLine::wanted() const {
  switch (takes_) {
    case Takes::Duration: return msg::ui_wants_time();
    case Takes::Tile: return msg::ui_wants_tile();
    case Takes::Area: return msg::ui_wants_area();
    default: return msg::a_whole_number();
  }
}

std::string written_variable(const std::string& name) {
  static const QRegularExpression built_in("^@[a-z_]+(\\.[a-z_]+)?$", QRegularExpression::CaseInsensitiveOption);
  return built_in.match(to_qt(name)).hasMatch() ? name : wired::written_name(name);
}

QString time_in_words(Duration time) {
  using namespace std::chrono_literals;
  if (time >= 1min && time % 1min == 0s) return QString::number(time / 1min) + " min";
  QString seconds = shortest_decimal(std::chrono::duration<double>(time).count());
  return seconds.replace('.', language() == Language::Spanish ? ',' : '.') + " s";
}

std::vector<wired::Int> numbers_in(const QString& text) {
  static const QRegularExpression between_numbers(R"([\s,;\[\]]+)");
  std::vector<wired::Int> numbers;
  for (const QString& part : text.split(between_numbers, Qt::SkipEmptyParts)) {
    const auto number = parse_whole<wired::Int>(part.mid(part.startsWith('+') ? 1 : 0).toStdString());
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

Region area_from(std::vector<wired::Int> numbers) {
  if (numbers.size() == 2) numbers.resize(4, 1);
  return numbers.size() == 4 ? Region{numbers[0], numbers[1], numbers[2], numbers[3]} : Region{};
}

}  // namespace sindarin::studio
