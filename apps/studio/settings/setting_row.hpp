#pragma once

#include <QToolButton>

#include "studio/kit/wrapped_label.hpp"
#include "studio/settings/setting_editor.hpp"
#include "tooling/user_settings.hpp"

namespace sindarin::studio {

enum class LabelPlace : std::uint8_t { Beside, Above };

// One setting: its label, its editor, the way back to the script's value, and what is wrong with it.
class SettingRow final : public QWidget {
 public:
  // With no value, it follows the script again. Throws a Failure.
  using Store = std::function<void(const std::optional<std::string>&)>;

  SettingRow(const UserSetting& setting, LabelPlace place, CaptureTools tools, Store store);
  ~SettingRow() override;

  // Whether it can show that one too.
  [[nodiscard]] bool is_for(const UserSetting& setting) const;
  // A change that is not stored yet stays on show.
  void present(const UserSetting& setting);
  // Stores what the user has changed. False if it cannot, and then the row says why.
  bool commit();
  [[nodiscard]] bool is_misfit() const { return setting_.misfit.has_value(); }

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void lay_out(LabelPlace place);
  void drop_change();
  void revert();
  void show_state();

  UserSetting setting_;
  Store store_;
  WrappedLabel* label_ = new WrappedLabel("label");
  SettingEditor* editor_;
  QToolButton* revert_;
  WrappedLabel* fault_ = new WrappedLabel("fault", Hue::Red);
  std::optional<Failure> refusal_;
};

}  // namespace sindarin::studio
