#include "studio/settings/screen_editor.hpp"

#include <QPointer>
#include <QRegularExpression>

#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {
namespace {

QStringList pieces_of(const QString& text) {
  static const QRegularExpression separators(R"([\[\],;\s]+)");
  return text.split(separators, Qt::SkipEmptyParts);
}

}  // namespace

Color color_of(const std::string& value) {
  const QStringList channels = pieces_of(to_qt(value));
  return Color::clamped(channels.at(0).toInt(), channels.at(1).toInt(), channels.at(2).toInt());
}

ScreenEditor::ScreenEditor(const FieldSpec& spec, Camera& camera)
    : SettingEditor(spec), type_(spec.type), camera_(camera), field_(add_text_field()) {
  localise(this, [this] {
    field_->setPlaceholderText(tr_text(names_of_parts()));
    field_->setToolTip(tr_text(names_of_parts()));
  });
  QPushButton* const button = make_button("capture", msg::ui_capture, [this] { capture(); }, Icon::Capture);
  if (type_ == Type::Color) {
    swatch_ = make_named<QLabel>("swatch", msg::ui_swatch);
    swatch_->setFrameShape(QFrame::Box);
    swatch_->setFixedSize(button->sizeHint().height() - 2, button->sizeHint().height() - 2);
    swatch_->setAutoFillBackground(true);
    row()->addWidget(swatch_);
    connect(field_, &QLineEdit::textChanged, this, &ScreenEditor::paint_swatch);
  } else {
    row()->addWidget(make_icon_button("show", msg::ui_show_place, Icon::Show, [this] { show_on_screen(); }));
  }
  row()->addWidget(button);
}

Message ScreenEditor::names_of_parts() const {
  if (type_ == Type::Color) return msg::ui_parts_of_color();
  return type_ == Type::Region ? msg::ui_parts_of_region() : msg::ui_parts_of_location();
}

std::vector<std::int64_t> ScreenEditor::parts() const {
  const QStringList pieces = pieces_of(field_->text());
  std::vector<std::int64_t> numbers;
  for (const QString& piece : pieces) {
    if (const auto number = parse_whole<std::int64_t>(piece.toStdString())) numbers.push_back(*number);
  }
  const std::size_t wanted = type_ == Type::Color ? 3 : static_cast<std::size_t>(width_of(type_));
  if (numbers.size() != wanted || std::ssize(numbers) != pieces.size())
    throw Failure(msg::ui_need_parts(wanted, names_of_parts()));
  if (type_ == Type::Color && (std::ranges::min(numbers) < 0 || std::ranges::max(numbers) > 255))
    throw Failure(msg::ui_need_channels());
  return numbers;
}

std::string ScreenEditor::value() const {
  std::string list;
  for (const std::int64_t number : parts()) add_to_list(list, std::to_string(number), ",");
  return "[" + list + "]";
}

QString ScreenEditor::describe(const std::string& value) const {
  return pieces_of(SettingEditor::describe(value)).join(", ");
}

void ScreenEditor::show_value(const std::string& value) {
  if (field_->text() == describe(value)) return;
  field_->setText(describe(value));
  field_->setCursorPosition(0);
}

void ScreenEditor::paint_swatch() {
  QPalette colors;
  try {
    colors.setColor(QPalette::Window, QColor(to_pixel(color_of(value()))));
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is blank while the colour is half typed.
  }
  swatch_->setPalette(colors);
}

void ScreenEditor::capture() {
  const bool is_region = type_ == Type::Region;
  const Message how = is_region ? msg::ui_drag_a_region() : msg::ui_click_a_point();
  camera_.pick(is_region ? Overlay::Task::PickRegion : Overlay::Task::PickPoint,
               to_message((label() + '\n' + tr_text(how)).toStdString()),
               [this, alive = QPointer(this)](const Scene& scene, const Region& region) {
                 if (alive.isNull()) return;
                 const Point corner = region.corner() - scene.origin;
                 if (type_ == Type::Color) {
                   enter(to_text(scene.color_at(region.corner())));
                 } else {
                   enter(type_ == Type::Region ? to_text(region.at(corner)) : to_text(corner));
                 }
                 on_captured(scene, region);
               });
}

void ScreenEditor::show_on_screen() {
  constexpr std::int64_t reach = 6;  // Round a point, whose frame would be too small to find.
  try_or_show(this, [this] {
    const std::vector<std::int64_t> numbers = parts();
    const Point corner{numbers[0], numbers[1]};
    const Region place =
        type_ == Type::Region
            ? Region{.width = numbers[2], .height = numbers[3]}.at(corner)
            : Region{.width = (2 * reach) + 1, .height = (2 * reach) + 1}.at(corner - Point{reach, reach});
    camera_.show_marks([place](const Scene& scene) { return scene.marks_for(place); },
                       [name = label().toStdString()](std::size_t marks) {
                         return marks > 0 ? msg::ui_place_shown(name) : msg::ui_place_not_shown(name);
                       });
  });
}

}  // namespace sindarin::studio
