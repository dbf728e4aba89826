#include "studio/panel/opened_macro.hpp"

#include <QFileInfo>

#include "base/files/source_file.hpp"
#include "base/text/text.hpp"
#include "studio/kit/texts.hpp"
#include "studio/panel/messages.hpp"
#include "system/files/writing.hpp"
#include "tooling/assist/stored_files.hpp"

namespace sindarin::studio {

OpenedMacro::OpenedMacro(const QString& file) : stamps_{{file, stamp_of(file)}} {
  try {
    if (wired::is_room_path(file.toStdString()))
      throw Failure(msg::ui_room_is_no_macro(in_quotes(QFileInfo(file).fileName().toStdString())),
                    msg::ui_rooms_open_in_studio());
    system::finish_interrupted_write(file.toStdString());
    const std::string path = assist::script_path_of(file.toStdString());
    text_ = {.name = path, .path = path, .text = decode_source(assist::read_script_bytes(path), path)};
  } catch (const Failure& failure) {
    fault_ = failure;
    return;
  }
  checked_ = std::make_shared<assist::CheckedText>(text_);
  if (checked_->script() == nullptr) return;
  if (can_run()) abilities_ = assist::abilities_in(*checked_->library());
  for (const std::filesystem::path& part : checked_->library()->files_read()) {
    const QString on_disk = to_qt(assist::file_on_disk(part.string()));
    stamps_.emplace(on_disk, stamp_of(on_disk));
  }
}

bool OpenedMacro::can_do_more_than(const OpenedMacro& other) const {
  return std::ranges::any_of(abilities_,
                             [&](const auto& ability) { return !other.abilities_.contains(ability.first); });
}

OpenedMacro::Stamp OpenedMacro::stamp_of(const QString& file) {
  const QFileInfo facts(file);
  return {facts.lastModified(), facts.size()};
}

QStringList OpenedMacro::files() const {
  QStringList all;
  for (const auto& [file, stamp] : stamps_) all.push_back(file);
  return all;
}

bool OpenedMacro::has_changed_on_disk() const {
  return std::ranges::any_of(stamps_, [](const auto& known) { return stamp_of(known.first) != known.second; });
}

QString name_of_macro(const QString& file) {
  const QFileInfo facts(file);
  const bool has_extension = QStringList{"sdr", "sdz", "exe"}.contains(facts.suffix(), Qt::CaseInsensitive);
  return (has_extension && !facts.completeBaseName().isEmpty() ? facts.completeBaseName() : facts.fileName())
      .simplified();
}

}  // namespace sindarin::studio
