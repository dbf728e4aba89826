#include "studio/settings/settings_form.hpp"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryFile>

#include "studio/kit/widgets.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {

SettingsForm::SettingsForm(LabelPlace place, CaptureTools tools) : place_(place), tools_(tools) {
  name_widget(this, "settings", msg::ui_settings);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* sheet = new QWidget;
  auto* all = new QVBoxLayout(sheet);
  all->setContentsMargins(2, 2, 2, 2);
  column_->setSpacing(place == LabelPlace::Beside ? 8 : 10);
  all->addWidget(remark_);
  all->addLayout(column_);
  all->addStretch(1);
  setWidget(sheet);
  localise(this, [this] { show_remark(); });
}

// A field that loses the focus as it goes would call the members.
SettingsForm::~SettingsForm() {
  remove_rows();
}

void SettingsForm::present(std::shared_ptr<const Library> library, const Script* script) {
  // What is being typed is for the macro that was on show.
  const bool is_another = script == nullptr || script_ == nullptr || script->path != script_->path;
  if (is_another) remove_rows();
  library_ = std::move(library);
  script_ = script;
  read_values();
}

void SettingsForm::read_values() {
  fault_.reset();
  try {
    const std::vector<UserSetting> settings =
        script_ != nullptr ? settings_of(*library_, *script_) : std::vector<UserSetting>();
    if (!show_in_rows(settings)) make_rows(settings);
  } catch (const Failure& failure) {
    fault_ = failure;
  }
  show_remark();
}

bool SettingsForm::show_in_rows(const std::vector<UserSetting>& settings) {
  const auto shows = [](const SettingRow* row, const UserSetting& setting) { return row->is_for(setting); };
  if (!std::ranges::equal(rows_, settings, shows)) return false;
  for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i]->present(settings[i]);
  return true;
}

void SettingsForm::remove_rows() {
  const std::vector<SettingRow*> rows = std::exchange(rows_, {});
  for (SettingRow* row : rows) row->commit();
  for (const SettingRow* row : rows) delete row;
}

void SettingsForm::make_rows(const std::vector<UserSetting>& settings) {
  remove_rows();
  for (const UserSetting& setting : settings) {
    rows_.push_back(
        new SettingRow(setting, place_, tools_, [this, name = setting.name](const std::optional<std::string>& value) {
          store_setting(*library_, *script_, name, value);
          show_in_rows(settings_of(*library_, *script_));
        }));
    column_->addWidget(rows_.back());
    rows_.back()->show();
  }
  set_locked(is_locked_);
}

void SettingsForm::show_remark() {
  const auto is_in_writable_folder = [this] {
    const QFileInfo file(to_qt(library_->files()->state_path_of(script_->path).string()));
    // Windows marks folders such as the desktop as read-only, and means nothing by it.
    return QFileInfo(file.absolutePath()).isWritable() || QTemporaryFile(file.absoluteFilePath()).open();
  };
  if (fault_) {
    remark_->present(Hue::Red, Icon::Error, tr_text(msg::ui_settings_unreadable()), tr_text(*fault_));
  } else if (!rows_.empty() && !has_file()) {
    remark_->present(Hue::Blue, Icon::Note, {}, tr_text(msg::ui_save_to_change_settings()));
  } else if (!rows_.empty() && !is_in_writable_folder()) {
    remark_->present(Hue::Amber, Icon::Warning, {}, tr_text(msg::ui_folder_read_only()));
  } else {
    remark_->hide();
  }
}

bool SettingsForm::commit() {
  SettingRow* refused = nullptr;
  for (SettingRow* row : rows_) {
    if (!row->commit() && refused == nullptr) refused = row;
  }
  if (refused != nullptr) go_to(*refused);
  return refused == nullptr;
}

bool SettingsForm::point_out_misfit() {
  const auto misfit = std::ranges::find_if(rows_, &SettingRow::is_misfit);
  if (misfit != rows_.end()) go_to(**misfit);
  return misfit != rows_.end();
}

void SettingsForm::go_to(SettingRow& row) {
  row.setFocus();
  // The row has just grown by its message.
  QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
  ensureVisible(0, row.geometry().center().y(), 0, row.height());
}

void SettingsForm::set_locked(bool is_locked) {
  is_locked_ = is_locked;
  for (SettingRow* row : rows_) row->setEnabled(!is_locked && has_file());
}

void SettingsForm::focus_first() {
  if (!rows_.empty()) rows_.front()->setFocus();
}

bool SettingsForm::event(QEvent* event) {
  // A panel or the Studio may have changed them meanwhile.
  if (event->type() == QEvent::WindowActivate && !is_locked_) read_values();
  return QScrollArea::event(event);
}

}  // namespace sindarin::studio
