#pragma once

#include <QScrollArea>

#include "studio/kit/card.hpp"
#include "studio/settings/setting_row.hpp"

namespace sindarin::studio {

// A macro's settings, for the panel and the Studio. Each change is stored as it is made.
class SettingsForm final : public QScrollArea {
 public:
  SettingsForm(LabelPlace place, CaptureTools tools);
  ~SettingsForm() override;
  SettingsForm(const SettingsForm&) = delete;
  SettingsForm& operator=(const SettingsForm&) = delete;

  // The script is that library's, and has no errors. Null for none.
  void present(std::shared_ptr<const Library> library, const Script* script);
  [[nodiscard]] bool is_empty() const { return rows_.empty() && !fault_; }
  // Before a run: stores what is still being typed. If that cannot be, it goes to the row and gives false.
  bool commit();
  // If a stored value no longer fits the script, it goes to the row and gives true.
  bool point_out_misfit();
  void set_locked(bool is_locked);
  void focus_first();
  // All that it takes to need no scrolling.
  [[nodiscard]] int full_height(int width) const { return widget()->heightForWidth(width); }

 private:
  bool event(QEvent* event) override;
  void read_values();
  // False if the rows are for other settings.
  bool show_in_rows(const std::vector<UserSetting>& settings);
  void make_rows(const std::vector<UserSetting>& settings);
  void remove_rows();
  void show_remark();
  void go_to(SettingRow& row);
  [[nodiscard]] bool has_file() const { return script_ != nullptr && !script_->path.empty(); }

  LabelPlace place_;
  CaptureTools tools_;
  std::shared_ptr<const Library> library_;
  const Script* script_ = nullptr;
  std::optional<Failure> fault_;
  Card* remark_ = new Card("settings_remark");
  QVBoxLayout* column_ = new QVBoxLayout;
  std::vector<SettingRow*> rows_;
  bool is_locked_ = false;
};

}  // namespace sindarin::studio
