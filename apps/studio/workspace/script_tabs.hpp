#pragma once

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

#include "studio/kit/settings.hpp"
#include "studio/workspace/document.hpp"

namespace sindarin::studio {

// A tab for each open script, over its text, another view of it, or the two side by side.
class ScriptTabs : public QWidget {
 public:
  [[nodiscard]] Document& current() const { return *static_cast<Document*>(texts_->currentWidget()); }
  // In the order of their tabs.
  [[nodiscard]] std::vector<Document*> documents() const;
  [[nodiscard]] int count() const { return tabs_->count(); }
  void make_current(const Document& document) { tabs_->setCurrentIndex(index_of(document)); }
  // To the tab so many places on, going round.
  void turn(int places) { tabs_->setCurrentIndex((tabs_->currentIndex() + places + count()) % count()); }

  // `other` shows whichever script is current, and `controls` go at the end of the tabs.
  void set_other_view(QWidget* other, QWidget* controls);
  void show_view(ScriptView view);

 protected:
  ScriptTabs();

  [[nodiscard]] QTabBar* tabs() const { return tabs_; }
  [[nodiscard]] Document& at(int index) const;
  [[nodiscard]] int index_of(const Document& document) const;
  void add_tab(Document& document);
  // It is then the caller's to delete.
  void remove_tab(Document& document);

 private:
  QTabBar* tabs_ = new QTabBar;
  QHBoxLayout* top_ = new QHBoxLayout;
  QSplitter* views_ = new QSplitter;
  QStackedWidget* texts_ = new QStackedWidget;
  QWidget* other_ = nullptr;
  ScriptView view_ = ScriptView::Text;
};

}  // namespace sindarin::studio
