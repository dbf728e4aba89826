#pragma once

#include <QTabWidget>

#include "studio/tabs/control_tab.hpp"

namespace sindarin::studio {

// The strip above the editor: Control, and a tab for each type of variable.
class HelperTabs final : public QTabWidget {
 public:
  HelperTabs(Workspace& workspace, Camera& camera, UsersDesktop& desktop, Settings& settings);

  [[nodiscard]] std::string chosen_title() const { return control_->chosen_title(); }
  void refresh() { static_cast<HelperTab*>(currentWidget())->refresh(); }

  // It is as tall as the tab on show, and leaves the rest to the script.
  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override {
    return {QTabWidget::minimumSizeHint().width(), sizeHint().height()};
  }
  [[nodiscard]] bool hasHeightForWidth() const override { return false; }

 private:
  ControlTab* control_;
};

}  // namespace sindarin::studio
