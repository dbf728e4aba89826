#include "studio/settings/number_editor.hpp"

#include <QAbstractSpinBox>

#include "base/text/whole_number.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {

// Qt's own holds only 32 bits, and throws away in silence what does not fit.
class NumberEditor::Spinner final : public QAbstractSpinBox {
 public:
  explicit Spinner(NumberEditor& editor) : editor_(editor) {}

  using QAbstractSpinBox::lineEdit;
  void stepBy(int steps) override { editor_.step(steps); }

 private:
  [[nodiscard]] StepEnabled stepEnabled() const override {
    const std::optional<std::int64_t> number = editor_.typed();
    return StepEnabled()
        .setFlag(StepUpEnabled, number != editor_.most_)
        .setFlag(StepDownEnabled, number != editor_.least_);
  }

  NumberEditor& editor_;
};

NumberEditor::NumberEditor(const FieldSpec& spec)
    : SettingEditor(spec), least_(spec.least), most_(spec.most), spinner_(new Spinner(*this)) {
  constexpr std::int64_t longest_slide = 1000;
  const bool slides = least_ < most_ && most_ <= saturating_sum(least_, longest_slide);
  const auto digits = std::max({std::to_string(least_).size(), std::to_string(most_).size(), std::size_t{5}});
  spinner_->setFocusPolicy(Qt::StrongFocus);
  spinner_->installEventFilter(this);
  add_main_field(spinner_, has_range() ? 0 : 1);
  connect(spinner_->lineEdit(), &QLineEdit::textEdited, this, &NumberEditor::touch);
  connect(spinner_, &QAbstractSpinBox::editingFinished, this, [this] { on_done(); });
  if (!has_range()) return;

  spinner_->setFixedWidth(fontMetrics().horizontalAdvance(QString(static_cast<qsizetype>(digits), u'0')) + 34);
  QLabel* range = slides ? nullptr : make_plain_label("range");
  if (range != nullptr) {
    range->setForegroundRole(QPalette::PlaceholderText);
    range->setMargin(4);
    row()->addWidget(range, 1);
  } else {
    add_slider();
  }
  localise(this, [this, range] {
    const QString text = tr_text(msg::ui_range(least_, most_));
    setToolTip(text);
    if (range != nullptr) range->setText(text);
  });
}

void NumberEditor::add_slider() {
  slider_ = new QSlider(Qt::Horizontal);
  slider_->setObjectName("slider");
  slider_->setAccessibleName(label());
  slider_->setRange(0, static_cast<int>(most_ - least_));
  slider_->setPageStep(std::max(slider_->maximum() / 10, 1));
  slider_->setFocusPolicy(Qt::NoFocus);
  slider_->setTracking(false);
  slider_->installEventFilter(this);
  row()->addSpacing(4);
  row()->addWidget(slider_, 1);
  connect(slider_, &QSlider::sliderMoved, this,
          [this](int position) { spinner_->lineEdit()->setText(QString::number(least_ + position)); });
  connect(slider_, &QSlider::valueChanged, this, [this](int position) { enter(std::to_string(least_ + position)); });
}

// The wheel scrolls the form, and changes nothing that passes under the pointer.
bool NumberEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::Wheel) return false;
  event->ignore();
  return true;
}

std::optional<std::int64_t> NumberEditor::typed() const {
  return parse_whole<std::int64_t>(spinner_->text().trimmed().toStdString());
}

void NumberEditor::step(int steps) {
  enter(std::to_string(std::clamp(saturating_sum(typed().value_or(0), steps), least_, most_)));
}

std::string NumberEditor::value() const {
  const std::optional<std::int64_t> number = typed();
  if (number && *number >= least_ && *number <= most_) return std::to_string(*number);
  throw Failure(has_range() ? msg::ui_need_number_in_range(least_, most_) : msg::ui_need_whole_number());
}

void NumberEditor::show_value(const std::string& value) {
  if (spinner_->text() != to_qt(value)) spinner_->lineEdit()->setText(to_qt(value));
  if (slider_ == nullptr || slider_->isSliderDown()) return;
  const QSignalBlocker unheard(slider_);
  slider_->setValue(static_cast<int>(std::clamp(typed().value_or(least_), least_, most_) - least_));
}

}  // namespace sindarin::studio
