#pragma once

#include <array>

#include "studio/capture/camera.hpp"
#include "studio/tabs/variable_tab.hpp"

namespace sindarin::studio {

class RegionTab final : public VariableTab {
 public:
  RegionTab(Workspace& workspace, Camera& camera);

 private:
  [[nodiscard]] Offer value() const override;
  void catch_up() override;
  [[nodiscard]] Region region() const;
  void capture();
  void show_on_screen();

  Camera& camera_;
  std::array<QSpinBox*, 4> parts_;
  QPushButton* show_;
};

}  // namespace sindarin::studio
