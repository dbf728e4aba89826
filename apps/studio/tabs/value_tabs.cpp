#include "studio/tabs/value_tabs.hpp"

#include "base/values/literal.hpp"
#include "desktop/screen.hpp"
#include "runtime/sight/messages.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/messages.hpp"
#include "studio/tabs/messages.hpp"

namespace sindarin::studio {

LocationTab::LocationTab(Workspace& workspace, Camera& camera, std::function<void(Color)> give_color)
    : VariableTab(workspace, Type::Location),
      x_(add_spin_box("x", msg::ui_x, -32'768, 32'767)),
      y_(add_spin_box("y", msg::ui_y, -32'768, 32'767)) {
  const auto capture = [this, &camera, give_color = std::move(give_color)](bool with_color) {
    camera.pick(Overlay::Task::PickPoint, msg::ui_click_a_point(), [=, this](const Scene& scene, const Region& pixel) {
      const Point point = pixel.corner() - scene.origin;
      x_->setValue(static_cast<int>(point.x));
      y_->setValue(static_cast<int>(point.y));
      if (with_color) give_color(scene.color_at(pixel.corner()));
      offer_update();
    });
  };
  row()->addWidget(make_button("capture", msg::ui_capture, [capture] { capture(false); }, Icon::Capture));
  row()->addWidget(make_button("capture_both", msg::ui_capture_both, [capture] { capture(true); }));
  row()->addStretch();
}

HelperTab::Offer LocationTab::value() const {
  return {.line = literal_of(point())};
}

ColorTab::ColorTab(Workspace& workspace, Camera& camera, const LocationTab& location)
    : VariableTab(workspace, Type::Color),
      channels_{add_spin_box("red", msg::ui_r, 0, 255), add_spin_box("green", msg::ui_g, 0, 255),
                add_spin_box("blue", msg::ui_b, 0, 255)},
      swatch_(make_named<QLabel>("swatch", msg::ui_swatch)) {
  swatch_->setFrameShape(QFrame::Box);
  swatch_->setFixedSize(40, channels_[0]->sizeHint().height());
  swatch_->setScaledContents(true);
  row()->addWidget(swatch_);
  for (const QSpinBox* channel : channels_) connect(channel, &QSpinBox::valueChanged, this, &ColorTab::paint_swatch);
  paint_swatch();

  const auto capture = [this, &camera] {
    camera.pick(Overlay::Task::PickPoint, msg::ui_click_a_point(), [this](const Scene& scene, const Region& pixel) {
      set_color(scene.color_at(pixel.corner()));
      offer_update();
    });
  };
  const auto capture_there = [this, &camera, &location] {
    camera.shoot([this, point = location.point()](const Scene& scene) {
      const Region bounds = scene.bounds();
      if (bounds.contains(point + scene.origin)) {
        set_color(scene.color_at(point + scene.origin));
        offer_update();
      } else {
        show_failure(this, Failure(msg::off_the_screen(
                               to_text(point), describe(std::array{bounds.at(bounds.corner() - scene.origin)}))));
      }
    });
  };
  row()->addWidget(make_button("capture", msg::ui_capture, capture, Icon::Capture));
  row()->addWidget(make_button("capture_from_location", msg::ui_capture_from_location, capture_there));
  row()->addStretch();
}

Color ColorTab::color() const {
  return Color::clamped(channels_[0]->value(), channels_[1]->value(), channels_[2]->value());
}

void ColorTab::set_color(Color color) {
  channels_[0]->setValue(color.red);
  channels_[1]->setValue(color.green);
  channels_[2]->setValue(color.blue);
}

void ColorTab::paint_swatch() {
  QPixmap patch(1, 1);
  patch.fill(QColor(to_pixel(color())));
  swatch_->setPixmap(patch);
}

HelperTab::Offer ColorTab::value() const {
  return {.line = literal_of(color())};
}

KeyField::KeyField() {
  setReadOnly(true);
  setContextMenuPolicy(Qt::NoContextMenu);  // The Menu key is one to choose.
  setAttribute(Qt::WA_InputMethodEnabled, false);
  setFixedWidth(fontMetrics().averageCharWidth() * 32);
  localise(this, [this] {
    setPlaceholderText(tr_text(msg::ui_press_a_key()));
    show_key();
  });
}

// As a script writes it, after the name on a Spanish keyboard if that is another.
void KeyField::show_key() {
  if (!key_) return;
  const Message readable = readable_name(*key_);
  const std::string written = key_name(*key_);
  setText(to_qt(readable.in(language()) == readable.english ? written : readable.spanish + " (" + written + ")"));
  setCursorPosition(0);
}

bool KeyField::event(QEvent* event) {
  if (event->type() == QEvent::MouseButtonPress) takes_tab_ = true;
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return QLineEdit::event(event);
  const auto& press = *static_cast<QKeyEvent*>(event);
  const bool is_tab = press.key() == Qt::Key_Tab || press.key() == Qt::Key_Backtab;
  if (is_tab && !takes_tab_) return QLineEdit::event(event);
  event->accept();
  if (event->type() == QEvent::ShortcutOverride) return true;
  try_or_show(this, [&] {
    const std::optional<Key> key = desktop->key_of(press);
    // Shift may be on its way to Shift+Tab.
    if (key && (!is_modifier(*key) || !key_ || takes_tab_)) key_ = key;
    show_key();
  });
  takes_tab_ = press.key() == Qt::Key_Space;
  return true;
}

MacrokeyTab::MacrokeyTab(Workspace& workspace, UsersDesktop& desktop)
    : VariableTab(workspace, Type::Macrokey), key_(add_field<KeyField>(row(), "key", msg::ui_key)) {
  key_->desktop = &desktop;
  connect(key_, &QLineEdit::textChanged, this, &HelperTab::refresh);
  for (const Key modifier : {Key::Alt, Key::Ctrl, Key::Shift}) {
    auto* box = new QCheckBox(to_qt(key_name(modifier)).toUpper());
    if (modifier == Key::Shift) localise(box, [box] { box->setText(tr_text(msg::ui_shift_box())); });
    box->setObjectName(to_qt(key_name(modifier)));
    connect(box, &QCheckBox::toggled, this, &HelperTab::refresh);
    row()->addWidget(box);
    modifiers_.emplace_back(modifier, box);
  }
  row()->addStretch();
}

HelperTab::Offer MacrokeyTab::value() const {
  Chord chord;
  for (const auto& [modifier, box] : modifiers_) {
    if (box->isChecked()) chord = chord + Chord(modifier);
  }
  if (const std::optional<Key> key = key_->key()) chord = chord + Chord(*key);
  return {.line = literal_of(chord), .remark = chord.keys().empty() ? msg::ui_choose_a_key() : Message{}};
}

NumberTab::NumberTab(Workspace& workspace)
    : VariableTab(workspace, Type::Number), value_(add_field<QLineEdit>(row(), "value", msg::ui_value)) {
  value_->setPlaceholderText("0");
  value_->setFixedWidth(fontMetrics().averageCharWidth() * 28);
  row()->addStretch();
  connect(value_, &QLineEdit::textChanged, this, &HelperTab::refresh);
  connect(value_, &QLineEdit::returnPressed, this, [this] { insert(); });
}

HelperTab::Offer NumberTab::value() const {
  bool is_number = true;
  const qlonglong number = value_->text().isEmpty() ? 0 : value_->text().toLongLong(&is_number);
  if (!is_number) return {.remark = msg::ui_not_a_number(), .is_fault = true};
  return {.line = std::to_string(number)};
}

StringTab::StringTab(Workspace& workspace)
    : VariableTab(workspace, Type::String), value_(add_field<QLineEdit>(row(), "value", msg::ui_value, 1)) {
  connect(value_, &QLineEdit::textChanged, this, &HelperTab::refresh);
  connect(value_, &QLineEdit::returnPressed, this, [this] { insert(); });
}

HelperTab::Offer StringTab::value() const {
  return {.line = literal_of(value_->text().toStdString())};
}

}  // namespace sindarin::studio
