#include "studio/tabs/control_tab.hpp"

#include "base/text/text.hpp"
#include "studio/capture/run_keys.hpp"
#include "studio/kit/messages.hpp"
#include "studio/tabs/messages.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::studio {

ControlTab::ControlTab(Workspace& workspace, Camera& camera, UsersDesktop& desktop, Settings& settings)
    : HelperTab(workspace), desktop_(desktop), windows_(add_field<QComboBox>(row(), "windows", msg::ui_window, 1)) {
  windows_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  windows_->setMinimumContentsLength(12);
  windows_->addItem({});
  windows_->installEventFilter(this);
  setFocusProxy(windows_);
  localise(this, [this] { windows_->setItemText(0, tr_text(msg::ui_no_window())); });
  connect(windows_, &QComboBox::currentIndexChanged, this, &HelperTab::refresh);
  const auto pick = [this, &camera] {
    camera.pick_window([this](const WindowInfo& window) { list_windows(to_qt(window.title)); });
  };
  row()->addWidget(make_button("pick_window", msg::ui_pick_window, pick, Icon::Capture));

  QSpinBox* countdown = add_spin_box("countdown", msg::ui_countdown, 0, 99);
  countdown->setSuffix(" s");
  countdown->setValue(settings.countdown);
  connect(countdown, &QSpinBox::valueChanged, this, [&settings](int seconds) {
    settings.countdown = seconds;
    settings.save_now();
  });

  add_run_key_lists(row(), settings);
}

HelperTab::Offer ControlTab::offer() const {
  if (const std::optional<std::string>& own = workspace().current().checked()->attaches_to())
    return {.remark = msg::ui_script_attaches(in_quotes(*own))};
  if (chosen_title().empty()) return {.remark = msg::ui_why_attach()};
  return {.line = assist::attach_line(chosen_title())};
}

// The list is made afresh whenever the user is about to look at it.
bool ControlTab::eventFilter(QObject* /*watched*/, QEvent* event) {
  const bool is_arriving =
      event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
  if (is_arriving || event->type() == QEvent::MouseButtonPress) list_windows(windows_->currentData().toString());
  return false;
}

void ControlTab::list_windows(const QString& chosen) {
  QStringList titles;
  try {
    for (const WindowInfo& other : desktop_.windows().list()) {
      if (!is_own_window(other.id)) titles.push_back(to_qt(other.title));
    }
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): with no X server there are no windows to offer.
  }
  if (!chosen.isEmpty()) titles.push_back(chosen);
  titles.removeDuplicates();
  titles.sort(Qt::CaseInsensitive);
  windows_->setCurrentIndex(0);
  while (windows_->count() > 1) windows_->removeItem(1);
  for (const QString& title : titles) windows_->addItem(title.simplified().left(200), title);
  windows_->setCurrentIndex(std::max(windows_->findData(chosen), 0));
}

}  // namespace sindarin::studio
