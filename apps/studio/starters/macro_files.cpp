#include "studio/starters/macro_files.hpp"

#include <QDir>
#include <QStandardPaths>

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "studio/starters/messages.hpp"
#include "system/files/writing.hpp"

namespace sindarin::studio {
namespace {

[[noreturn]] void fail_to_make(const QString& path, const Message& reason) {
  throw Failure(msg::cannot_write(in_quotes(QDir::toNativeSeparators(path).toStdString()), reason));
}

Message reason_for(std::error_code error) {
  return describe_system_error(error.default_error_condition().value());
}

bool is_name_taken(const QString& path) {
  return QFileInfo::exists(path) || QFileInfo(path).isSymLink();
}

// In one step, so that no other program can take the name meanwhile. False if it is taken.
bool claim_name(const QString& path, bool is_folder) {
  std::error_code error;
  QFile file(path);
  if (is_folder ? std::filesystem::create_directory(path.toStdString(), error) : file.open(QIODevice::NewOnly))
    return true;
  if (is_name_taken(path)) return false;
  fail_to_make(path, is_folder ? reason_for(error) : to_message(file.errorString().toStdString()));
}

}  // namespace

QString folder_of_macros() {
  return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Sindarin";
}

QString save_new_macro(const MacroFiles& files, const QString& folder, const QString& name,
                       const std::function<bool(const QString&)>& is_open) {
  if (QFileInfo(folder).isFile()) fail_to_make(folder, msg::ui_file_in_the_way());
  std::error_code error;
  std::filesystem::create_directories(folder.toStdString(), error);
  if (error) fail_to_make(folder, reason_for(error));
  const bool has_own_folder = !files.beside.empty();
  for (int number = 1;; ++number) {
    const QString stem = number == 1 ? name : name + ' ' + QString::number(number);
    const QDir home(has_own_folder ? QDir(folder).filePath(stem) : folder);
    const QString script = home.filePath(stem + ".sdr");
    // The settings that a deleted macro left behind would take the place of the answers.
    if (is_open(script) || is_name_taken(script + ".state") ||
        !claim_name(has_own_folder ? home.path() : script, has_own_folder))
      continue;
    try {
      for (const auto& [file, bytes] : files.beside)
        system::replace_file(home.filePath(QString::fromStdString(file)).toStdString(), bytes);
      system::replace_file(script.toStdString(), files.script);
      return script;
    } catch (const Failure&) {
      QFile::remove(script);
      if (has_own_folder) QDir(home).removeRecursively();
      throw;
    }
  }
}

}  // namespace sindarin::studio
