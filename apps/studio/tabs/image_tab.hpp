#pragma once

#include "studio/capture/camera.hpp"
#include "studio/tabs/variable_tab.hpp"

namespace sindarin::studio {

class ImageTab final : public VariableTab {
 public:
  ImageTab(Workspace& workspace, Camera& camera);

 private:
  [[nodiscard]] Offer value() const override;
  void capture();
  void keep(const Scene& scene, const Region& region, const QString& path);
  std::vector<Region> find_matches(const Scene& scene);

  Camera& camera_;
  QSpinBox* tolerance_ = nullptr;
  QPushButton* show_;
  QLabel* thumbnail_;
  Image image_;
  QString path_;
  Message matches_;
};

}  // namespace sindarin::studio
