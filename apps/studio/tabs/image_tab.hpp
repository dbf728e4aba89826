#pragma once

#include <QCheckBox>

#include "studio/picture_tools/findings.hpp"
#include "studio/picture_tools/search_fields.hpp"
#include "studio/tabs/variable_tab.hpp"

namespace sindarin::studio {

// No file is written until the arrow is pressed.
class ImageTab final : public VariableTab {
 public:
  ImageTab(Workspace& workspace, Camera& camera);

 private:
  struct KeptFrame {
    std::string path;
    SharedImage picture;  // Null if it cannot be read.
  };

  [[nodiscard]] Offer value() const override;
  [[nodiscard]] bool has_files() const override { return true; }
  [[nodiscard]] Plan plan(const assist::CheckedText& text) const override;
  void reopen(const assist::CheckedText& text) override;
  void forget_value() override;
  void catch_up() override;

  // One for each frame.
  [[nodiscard]] std::vector<std::string> paths() const;
  void capture(bool is_another_frame);
  void touch_up();
  void study();

  Camera& camera_;
  QLabel* thumbnail_;
  QToolButton* add_frame_;
  QPushButton* touch_up_;
  SearchFields* search_ = new SearchFields;
  QToolButton* show_;
  QCheckBox* finding_line_;
  QLabel* finding_label_;

  std::vector<SharedImage> frames_;
  std::vector<KeptFrame> kept_;  // Those of the script's variable of this name.
  bool are_frames_new_ = false;  // Until they are, they follow the name, and so does the search.
  bool is_search_new_ = false;
  std::optional<Failure> unreadable_;
  Finding finding_;
  Lookout lookout_{*this, camera_};
};

}  // namespace sindarin::studio
