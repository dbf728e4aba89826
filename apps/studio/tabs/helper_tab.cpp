#include "studio/tabs/helper_tab.hpp"

#include "studio/kit/theme.hpp"
#include "studio/tabs/messages.hpp"

namespace sindarin::studio {

HelperTab::HelperTab(Workspace& workspace)
    : workspace_(workspace),
      insert_(make_named<QToolButton>("insert", msg::ui_insert)),
      row_(new QHBoxLayout),
      line_(make_plain_label("offer")) {
  insert_->setIcon(icon_of(Icon::Insert));
  insert_->setIconSize({32, 32});
  insert_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(8, 6, 8, 6);
  grid->setHorizontalSpacing(10);
  row_->setSpacing(6);
  grid->addWidget(insert_, 0, 0, 2, 1);
  grid->addLayout(row_, 0, 1);
  grid->addWidget(line_, 1, 1);
  connect(insert_, &QToolButton::clicked, this, [this] { insert(); });
  localise(this, [this] {
    insert_->setToolTip(tr_text(msg::ui_insert()));
    if (isVisible()) refresh();
  });
}

void HelperTab::refresh() {
  const auto [line, remark, is_fault] = offer();
  insert_->setEnabled(!line.empty());
  line_->setText(to_qt(line) + (line.empty() || remark.empty() ? "" : "   // ") + tr_text(remark));
  line_->setFont(line.empty() ? font() : code_font());
  QPalette colors = palette();
  colors.setColor(QPalette::WindowText, ink(is_fault ? Hue::Red : Hue::Grey));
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
  if (event->type() == QEvent::PaletteChange && isVisible()) refresh();
}

void HelperTab::showEvent(QShowEvent* /*event*/) {
  refresh();
}

}  // namespace sindarin::studio
