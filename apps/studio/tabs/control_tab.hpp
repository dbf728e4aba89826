#pragma once

#include <QComboBox>

#include "studio/capture/camera.hpp"
#include "studio/tabs/helper_tab.hpp"

namespace sindarin::studio {

// The window that macros are attached to, and how a run starts and stops.
class ControlTab final : public HelperTab {
 public:
  ControlTab(Workspace& workspace, Camera& camera, UsersDesktop& desktop, Settings& settings);

  // Empty for none.
  [[nodiscard]] std::string chosen_title() const { return windows_->currentData().toString().toStdString(); }

 private:
  [[nodiscard]] Offer offer() const override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void list_windows(const QString& chosen);

  UsersDesktop& desktop_;
  QComboBox* windows_;
};

}  // namespace sindarin::studio
