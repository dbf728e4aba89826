#include "studio/rooms/forms/operation_fields.hpp"

#include <QTimer>

#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/messages.hpp"

namespace sindarin::studio {
namespace {

constexpr std::string_view show_advanced = "…";

std::vector<wired::Choice> operations_offered(bool with_advanced) {
  using enum wired::Operation;
  std::vector<wired::Choice> choices;
  for (const wired::Operation common : {Assign, Add, Subtract, Multiply, Divide, Modulo, Power})
    choices.push_back(choice_for(wired::Parameter::Operation, common));
  const std::span<const wired::Choice> advanced = wired::all_operations().subspan(choices.size());
  if (with_advanced) {
    choices.insert(choices.end(), advanced.begin(), advanced.end());
  } else {
    choices.push_back({show_advanced, msg::ui_show_advanced});
  }
  return choices;
}

}  // namespace

void fill_operations(QComboBox* list, const std::string& wanted) {
  fill_list(list, operations_offered(true), wanted);
  fill_list(list, operations_offered(is_advanced(operation_in(list))));
  QObject::connect(list, &QComboBox::activated, list, [list, last = chosen(list)]() mutable {
    if (chosen(list) != show_advanced) {
      last = chosen(list);
      return;
    }
    fill_list(list, operations_offered(true), last);
    QTimer::singleShot(0, list, &QComboBox::showPopup);
  });
}

wired::Operation operation_in(const QComboBox* list) {
  return static_cast<wired::Operation>(find_choice(wired::all_operations(), chosen(list)).value_or(0));
}

OperationExample::OperationExample()
    : rows_(new QFormLayout(this)),
      sample_(make_named<QSpinBox>("sample", msg::ui_try_it)),
      variable_caption_(new QLabel),
      variable_sample_(make_named<QLineEdit>("reference_sample", msg::ui_reference_sample)),
      result_(new WrappedLabel("example", Hue::Green)) {
  sample_->setRange(-999'999, 999'999);
  sample_->setValue(7);
  variable_caption_->setTextFormat(Qt::PlainText);
  variable_sample_->setPlaceholderText(tr_text(msg::ui_reference_sample()));
  rows_->setContentsMargins({});
  rows_->addRow(tr_text(msg::ui_try_it()), in_a_row({sample_, result_}, result_));
  rows_->addRow(variable_caption_, variable_sample_);
  connect(sample_, &QSpinBox::valueChanged, this, [this] { work_out(); });
  connect(variable_sample_, &QLineEdit::textEdited, this, [this] { work_out(); });
}

void OperationExample::show_example(wired::Operation operation, std::optional<wired::Int> number,
                                    const QString& variable) {
  operation_ = operation;
  number_ = number;
  variable_ = variable.left(24);
  variable_caption_->setText(tr_text(msg::ui_and_if_worth(variable_.toStdString())));
  rows_->setRowVisible(variable_sample_, !variable.isEmpty());
  work_out();
}

void OperationExample::work_out() {
  const std::vector<wired::Int> tried = numbers_in(variable_.isEmpty() ? "" : variable_sample_->text());
  const std::optional<wired::Int> n = tried.size() == 1 ? tried.front() : number_;
  QString step = tr_text(choice_for(wired::Parameter::Operation, operation_).label());
  if (takes_reference(operation_)) step += ' ' + (n ? QString::number(*n) : variable_);
  Random random(std::nullopt);
  const std::optional<wired::Int> after = apply(operation_, sample_->value(), n.value_or(0), random);
  QString result = after ? QString::number(*after) : tr_text(msg::ui_stays_as_it_was());
  if (operation_ == wired::Operation::Random && n > 0) result = tr_text(msg::ui_from_zero_to(*n));
  result_->setText(step.trimmed() + "  →  " + (n || !takes_reference(operation_) ? result : "?"));
}

}  // namespace sindarin::studio
