#include "studio/tabs/helper_tab.hpp"

#include "studio/tabs/messages.hpp"

namespace sindarin::studio {

HelperTab::HelperTab(Workspace& workspace)
    : workspace_(workspace),
      insert_(make_named<QToolButton>("insert", msg::ui_insert)),
      rows_(new QVBoxLayout),
      row_(add_row()),
      line_(make_plain_label("offer")) {
  insert_->setIcon(icon_of(Icon::Insert));
  insert_->setIconSize({32, 32});
  insert_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(8, 6, 8, 6);
  grid->setHorizontalSpacing(10);
  rows_->setSpacing(5);
  grid->addWidget(insert_, 0, 0, 2, 1);
  grid->addLayout(rows_, 0, 1);
  grid->addWidget(line_, 1, 1);
  connect(insert_, &QToolButton::clicked, this, [this] { insert(); });
  localise(this, [this] {
    if (isVisible()) refresh();
  });
}

QHBoxLayout* HelperTab::add_row() {
  auto* added = new QHBoxLayout;
  added->setSpacing(6);
  rows_->addLayout(added);
  return added;
}

void HelperTab::refresh() {
  catch_up();
  const auto [line, remark, is_fault, is_update] = offer();
  insert_->setEnabled(!line.empty());
  insert_->setToolTip(tr_text(is_update ? msg::ui_update_variable() : msg::ui_insert()));
  insert_->setAccessibleName(insert_->toolTip());
  const QString text = to_qt(line) + (line.empty() || remark.empty() ? "" : "   // ") + tr_text(remark);
  line_->setText(QString(text).replace('\n', "   "));
  line_->setToolTip(as_tooltip(text));
  line_->setFont(line.empty() ? font() : code_font());
  const Hue usual = is_update ? Hue::Amber : Hue::Grey;
  QPalette colors = palette();
  colors.setColor(QPalette::WindowText, ink(is_fault ? Hue::Red : usual));
  line_->setPalette(colors);
}

void HelperTab::insert() {
  if (const Offer now = offer(); !now.line.empty()) workspace_.current().insert_at_top(to_qt(now.line));
}

QSpinBox* HelperTab::add_spin_box(const char* id, Phrase<0> caption, int least, int most) {
  auto* box = add_field<QSpinBox>(row_, id, caption);
  box->setRange(least, most);
  connect(box, &QSpinBox::valueChanged, this, &HelperTab::refresh);
  return box;
}

void HelperTab::changeEvent(QEvent* event) {
  if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::EnabledChange) && isVisible()) refresh();
}

void HelperTab::showEvent(QShowEvent* /*event*/) {
  refresh();
}

}  // namespace sindarin::studio
