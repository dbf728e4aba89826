#include "studio/window/settings_pane.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {

SettingsPane::SettingsPane(CaptureTools tools) : form_(new SettingsForm(LabelPlace::Above, tools)) {
  setObjectName("settings_pane");
  QLabel* heading = make_plain_label("settings_heading");
  QFont bold = font();
  bold.setBold(true);
  heading->setFont(bold);
  heading->setMargin(2);
  localise(heading, [heading] { heading->setText(tr_text(msg::ui_settings())); });
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 6, 4, 2);
  column->addWidget(heading);
  column->addWidget(form_, 1);
  setMinimumWidth(fontMetrics().averageCharWidth() * 44);
  hide();
}

void SettingsPane::follow(const Document& document) {
  const std::shared_ptr<const assist::CheckedText>& checked = document.checked();
  const bool is_another = std::exchange(document_, &document) != &document;
  if (checked->is_sound_script()) {
    form_->present(checked->library(), checked->script());
  } else if (is_another) {
    form_->present(nullptr, nullptr);
  }
  set_wanted(is_wanted_);
}

void SettingsPane::set_wanted(bool is_wanted) {
  is_wanted_ = is_wanted;
  setVisible(is_wanted && !form_->is_empty());
}

}  // namespace sindarin::studio
