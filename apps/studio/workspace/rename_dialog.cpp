#include "studio/workspace/rename_dialog.hpp"

#include <QDialogButtonBox>

#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"

namespace sindarin::studio {

RenameDialog::RenameDialog(QWidget& parent, const std::string& old_name)
    : QDialog(&parent), rename_(make_button("rename_now", msg::ui_rename_now, [this, old_name] {
        chosen_name() == old_name ? reject() : on_chosen(chosen_name());
      })) {
  setWindowTitle(tr_text(msg::ui_rename_title()));
  auto* column = new QVBoxLayout(this);
  auto* row = new QHBoxLayout;
  column->addLayout(row);
  field_ = add_field<QLineEdit>(row, "new_name", msg::ui_new_name, 1);
  field_->setFont(code_font());
  field_->setText(to_qt(old_name));
  field_->selectAll();
  column->addWidget(remark_, 1);
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(rename_, QDialogButtonBox::AcceptRole);
  buttons->addButton(make_button("rename_cancel", msg::ui_cancel, [this] { reject(); }), QDialogButtonBox::RejectRole);
  column->addWidget(buttons);
  rename_->setDefault(true);

  const auto start_afresh = [this] { remark(tr_text(msg::ui_what_renaming_does()), Hue::Grey); };
  connect(field_, &QLineEdit::textEdited, this, start_afresh);
  resize(32 * fontMetrics().height(), 10 * fontMetrics().height());
  start_afresh();
  field_->setFocus();
}

void RenameDialog::remark(const QString& text, Hue hue) {
  remark_->set_hue(hue);
  remark_->show_text(text);
  field_->setAccessibleDescription(text);
  rename_->setText(tr_text(hue == Hue::Amber ? msg::ui_rename_anyway() : msg::ui_rename_now()));
  resize(width(), std::max(height(), heightForWidth(width())));
}

void RenameDialog::refuse(const std::string& name, const Failure& why) {
  if (name != chosen_name()) return;
  remark(tr_text(why), Hue::Red);
  field_->setFocus();
}

void RenameDialog::refuse_any_name(const Failure& why) {
  remark(tr_text(why), Hue::Red);
  field_->setEnabled(false);
  rename_->setEnabled(false);
}

bool RenameDialog::agrees_to(const std::string& name, const Message& caution) {
  if (name != chosen_name()) return false;
  if (caution.empty() || remark_->text() == tr_text(caution)) return true;
  remark(tr_text(caution), Hue::Amber);
  return false;
}

}  // namespace sindarin::studio
