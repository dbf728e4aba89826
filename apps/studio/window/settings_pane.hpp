#pragma once

#include <QPointer>

#include "studio/settings/settings_form.hpp"
#include "studio/workspace/document.hpp"

namespace sindarin::studio {

// The current script's settings, beside the editor. It shows only while there are some.
class SettingsPane final : public QWidget {
 public:
  explicit SettingsPane(CaptureTools tools);

  // After each check. While the script has errors, it keeps the settings of its last text that had none.
  void follow(const Document& document);
  void set_wanted(bool is_wanted);
  [[nodiscard]] SettingsForm& form() const { return *form_; }

 private:
  SettingsForm* form_;
  QPointer<const Document> document_;
  bool is_wanted_ = true;
};

}  // namespace sindarin::studio
