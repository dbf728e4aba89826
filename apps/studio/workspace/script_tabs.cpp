#include "studio/workspace/script_tabs.hpp"

#include <QApplication>

#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"

namespace sindarin::studio {

ScriptTabs::ScriptTabs() {
  name_widget(this, "workspace", msg::ui_open_scripts);
  name_widget(tabs_, "script_tabs", msg::ui_open_scripts);
  tabs_->setDocumentMode(true);
  tabs_->setTabsClosable(true);
  tabs_->setMovable(true);
  tabs_->setExpanding(false);
  top_->addWidget(tabs_, 1, Qt::AlignBottom);
  views_->addWidget(texts_);
  views_->setChildrenCollapsible(false);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addLayout(top_);
  column->addWidget(views_, 1);
  connect(tabs_, &QTabBar::currentChanged, texts_, [this](int index) {
    if (index >= 0 && tabs_->tabData(index).isValid()) texts_->setCurrentWidget(&at(index));
  });
}

Document& ScriptTabs::at(int index) const {
  return *static_cast<Document*>(tabs_->tabData(index).value<QWidget*>());
}

std::vector<Document*> ScriptTabs::documents() const {
  std::vector<Document*> all(static_cast<std::size_t>(count()));
  for (int i = 0; i < count(); ++i) all[static_cast<std::size_t>(i)] = &at(i);
  return all;
}

int ScriptTabs::index_of(const Document& document) const {
  const std::vector<Document*> all = documents();
  return static_cast<int>(std::ranges::find(all, &document) - all.begin());
}

void ScriptTabs::add_tab(Document& document) {
  texts_->addWidget(&document);
  {
    const QSignalBlocker until_it_has_its_script(tabs_);
    tabs_->setTabData(tabs_->addTab({}), QVariant::fromValue<QWidget*>(&document));
  }
  show_view(view_);
  make_current(document);
}

void ScriptTabs::remove_tab(Document& document) {
  tabs_->removeTab(index_of(document));
  texts_->removeWidget(&document);
}

void ScriptTabs::set_other_view(QWidget* other, QWidget* controls) {
  other_ = other;
  views_->insertWidget(0, other);
  views_->setSizes({5500, 4500});
  top_->addWidget(controls);
  show_view(view_);
}

void ScriptTabs::show_view(ScriptView view) {
  if (other_ == nullptr) return;
  const bool moves_the_keyboard =
      std::exchange(view_, view) != view && views_->isAncestorOf(QApplication::focusWidget());
  // Whatever gives a script the keyboard gives it to the view that is on show.
  for (Document* document : documents()) document->setFocusProxy(view == ScriptView::Steps ? other_ : nullptr);
  other_->setVisible(view != ScriptView::Text);
  texts_->setVisible(view != ScriptView::Steps);
  if (moves_the_keyboard) current().setFocus();
}

}  // namespace sindarin::studio
