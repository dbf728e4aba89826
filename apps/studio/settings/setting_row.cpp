#include "studio/settings/setting_row.hpp"

#include <QCheckBox>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {
namespace {

// On one line, and of a length that can be read.
QString label_of(const UserSetting& setting) {
  constexpr std::size_t longest_label = 300;
  const QString label = to_qt(clipped(setting.label, longest_label)).simplified();
  return label.isEmpty() ? to_qt(clipped(setting.name, longest_label)) : label;
}

FieldSpec spec_of_setting(const UserSetting& setting) {
  return {.type = setting.type,
          .label = label_of(setting),
          .least = setting.least,
          .most = setting.most,
          .is_check_box = setting.is_check_box};
}

}  // namespace

SettingRow::SettingRow(const UserSetting& setting, LabelPlace place, CaptureTools tools, Store store)
    : setting_(setting),
      store_(std::move(store)),
      editor_(make_editor(spec_of_setting(setting), tools)),
      revert_(make_icon_button("revert", msg::ui_revert, Icon::Revert, [this] { revert(); })) {
  setObjectName("setting_" + to_qt(setting.name));
  label_->setText(label_of(setting));
  label_->installEventFilter(this);
  QSizePolicy keeps_its_room = revert_->sizePolicy();
  keeps_its_room.setRetainSizeWhenHidden(true);
  revert_->setSizePolicy(keeps_its_room);
  constexpr qsizetype longest_beside = 48;
  lay_out(label_->text().size() > longest_beside ? LabelPlace::Above : place);
  setFocusProxy(editor_);
  editor_->on_done = [this] { commit(); };
  editor_->present(setting.value());
  localise(this, [this] { show_state(); });
}

// Its field loses the focus only once this part of the row has gone.
SettingRow::~SettingRow() {
  editor_->on_done = [] {};
}

void SettingRow::lay_out(LabelPlace place) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(3);
  auto* line = new QHBoxLayout;
  line->setSpacing(4);
  if (place == LabelPlace::Above && !setting_.is_check_box) column->addWidget(label_);
  column->addLayout(line);
  column->addWidget(fault_);
  if (setting_.is_check_box) {
    line->addWidget(editor_);
    line->addWidget(label_, 1);
  } else {
    // So the fields of all rows start in one column.
    editor_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (place == LabelPlace::Beside) line->addWidget(label_, 40);
    line->addWidget(editor_, 60);
  }
  line->addWidget(revert_);
}

bool SettingRow::is_for(const UserSetting& setting) const {
  const auto shape = [](const UserSetting& one) {
    return std::tie(one.name, one.label, one.type, one.is_check_box, one.least, one.most);
  };
  return shape(setting) == shape(setting_);
}

void SettingRow::present(const UserSetting& setting) {
  setting_ = setting;
  if (!editor_->is_touched()) editor_->present(setting.value());
  show_state();
}

bool SettingRow::commit() {
  if (!editor_->is_touched()) return true;
  try {
    const std::string value = editor_->value();
    if (value != setting_.value() || is_misfit()) store_(value);
    drop_change();
    return true;
  } catch (const Failure& failure) {
    refusal_ = failure;
    show_state();
    return false;
  }
}

void SettingRow::drop_change() {
  refusal_.reset();
  editor_->present(setting_.value());
  show_state();
}

void SettingRow::revert() {
  if (revert_->hasFocus()) editor_->setFocus();
  try {
    if (!refusal_ || !editor_->is_touched()) store_(std::nullopt);
    drop_change();
  } catch (const Failure& failure) {
    refusal_ = failure;
    show_state();
  }
}

void SettingRow::show_state() {
  const std::optional<Failure> fault = refusal_ || !is_misfit() ? refusal_ : Failure(*setting_.misfit);
  fault_->show_text(fault ? tr_text(*fault).replace("\n\n", " ") : QString());
  const bool is_refused = refusal_ && editor_->is_touched();
  revert_->setVisible(is_refused || setting_.chosen || is_misfit());
  revert_->setToolTip(as_tooltip(tr_text(
      is_refused ? msg::ui_drop_change() : msg::ui_revert_to(editor_->describe(setting_.first).toStdString()))));
}

bool SettingRow::eventFilter(QObject* /*label*/, QEvent* event) {
  if (event->type() != QEvent::MouseButtonPress || !isEnabled()) return false;
  editor_->setFocus();
  if (auto* box = qobject_cast<QCheckBox*>(editor_->focusProxy())) box->click();
  return true;
}

void SettingRow::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    drop_change();
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace sindarin::studio
