#pragma once

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

#include "studio/kit/settings.hpp"

namespace sindarin::studio {

// The choice between the steps, the text and both, and whether the helper tabs show above the steps.
class ViewSwitch final : public QToolBar {
 public:
  ViewSwitch(Settings& settings, std::function<void()> on_change);

  void add_to(QMenu& menu) const;
  // A room has no steps.
  [[nodiscard]] ScriptView view_for(bool is_room) const { return is_room ? ScriptView::Text : settings_.view; }
  [[nodiscard]] bool wants_helpers() const { return settings_.view != ScriptView::Steps || helpers_->isChecked(); }

 private:
  Settings& settings_;
  QActionGroup* views_ = new QActionGroup(this);
  QAction* helpers_ = new QAction(this);
};

}  // namespace sindarin::studio
