#include "studio/output/problem_list.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "tooling/assist/fixes.hpp"

namespace sindarin::studio {
namespace {

constexpr int column_of_fixes = 2;

}  // namespace

ProblemList::ProblemList(PlaceHandler go_to)
    : PlaceList("problems", msg::ui_problems, {msg::ui_place, msg::ui_problem}, 1, msg::ui_no_problems,
                std::move(go_to)) {
  setUniformRowHeights(false);
}

void ProblemList::present(const std::vector<Diagnostic>& diagnostics) {
  clear();
  const bool has_fixes = std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.fix.has_value(); });
  setColumnCount(column_of_fixes + (has_fixes ? 1 : 0));
  if (has_fixes) headerItem()->setText(column_of_fixes, tr_text(msg::ui_fix_heading()));
  for (const Diagnostic& diagnostic : diagnostics) {
    const Severity severity = diagnostic.severity;
    const QString text = to_qt(in_one_line(diagnostic, language()));
    QTreeWidgetItem* row = add_row({label_of(diagnostic.place), text}, diagnostic.place);
    row->setIcon(0, icon_of(std::array{Icon::Error, Icon::Warning, Icon::Note}.at(static_cast<std::size_t>(severity))));
    row->setData(0, Qt::AccessibleDescriptionRole, tr_text(severity_name(severity)));
    row->setToolTip(1, as_tooltip(text));
    if (diagnostic.fix) add_button(row, diagnostic);
  }
}

void ProblemList::add_button(QTreeWidgetItem* row, const Diagnostic& diagnostic) {
  constexpr int widest_caption = 320;
  const QString caption = tr_text(assist::describe_fix(*diagnostic.fix));
  auto* button = new QPushButton(icon_of(Icon::Mend),
                                 as_caption(fontMetrics().elidedText(caption, Qt::ElideRight, widest_caption)));
  button->setObjectName("fix_" + QString::number(topLevelItemCount()));
  button->setAccessibleName(caption);
  button->setToolTip(as_tooltip(caption));
  button->setEnabled(allows_fixes_);
  connect(button, &QPushButton::clicked, this, [this, diagnostic] { on_fix(diagnostic); });
  row->setSizeHint(column_of_fixes, button->sizeHint());
  setItemWidget(row, column_of_fixes, button);
}

void ProblemList::allow_fixes(bool allows) {
  if (std::exchange(allows_fixes_, allows) == allows) return;
  for (QPushButton* button : findChildren<QPushButton*>()) button->setEnabled(allows);
}

}  // namespace sindarin::studio
