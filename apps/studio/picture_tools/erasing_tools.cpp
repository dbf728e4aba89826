#include "studio/picture_tools/erasing_tools.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/picture_tools/messages.hpp"
#include "vision/erasing.hpp"

namespace sindarin::studio {
namespace {

template <typename Button>
Button* make_tool_choice(const char* id, Phrase<0> caption) {
  auto* button = make_named<Button>(id, caption);
  localise(button, [button, caption] { button->setText(tr_text(caption())); });
  return button;
}

}  // namespace

ErasingTools::ErasingTools()
    : wand_(make_tool_choice<QRadioButton>("erase_color", msg::ui_erase_color)),
      everywhere_(make_tool_choice<QCheckBox>("erase_everywhere", msg::ui_erase_everywhere)),
      eraser_(make_tool_choice<QRadioButton>("eraser", msg::ui_rub_out)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  const auto indented_row = [column] {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(22, 0, 0, 0);
    column->addLayout(row);
    return row;
  };
  column->addWidget(wand_);
  tolerance_ = add_field<QSpinBox>(indented_row(), "erase_tolerance", msg::ui_similar_colors);
  tolerance_->setRange(0, 255);
  tolerance_->setValue(24);
  tolerance_->setSingleStep(4);
  indented_row()->addWidget(everywhere_);
  column->addWidget(eraser_);
  side_ = add_field<QSpinBox>(indented_row(), "eraser_side", msg::ui_eraser_side);
  side_->setRange(1, 99);
  side_->setValue(3);
  wand_->setChecked(true);

  const auto follow = [this] {
    tolerance_->setEnabled(!rubs_out());
    everywhere_->setEnabled(!rubs_out());
    side_->setEnabled(rubs_out());
    on_change();
  };
  connect(eraser_, &QRadioButton::toggled, this, follow);
  connect(everywhere_, &QCheckBox::toggled, this, follow);
  for (const QSpinBox* number : {tolerance_, side_}) connect(number, &QSpinBox::valueChanged, this, follow);
  follow();
}

Image ErasingTools::used_on(Image picture, Point from, Point to) const {
  if (rubs_out()) {
    vision::erase_stroke(picture, from, to, side());
  } else {
    vision::erase_color(picture, from, tolerance_->value(),
                        everywhere_->isChecked() ? vision::ErasingReach::Everywhere : vision::ErasingReach::Connected);
  }
  return picture;
}

}  // namespace sindarin::studio
