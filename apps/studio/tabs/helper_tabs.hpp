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

 private:
  ControlTab* control_;
};

}  // namespace sindarin::studio
