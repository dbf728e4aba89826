#include "studio/workspace/saving.hpp"

#include <QFileDialog>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/workspace.hpp"
#include "system/files/writing.hpp"
#include "tooling/kept_variables.hpp"

namespace sindarin::studio {
namespace {

bool write_to(Workspace& workspace, Document& document, const QString& path) {
  try {
    [[maybe_unused]] const std::string fits = document.bytes();
  } catch (const Failure& failure) {
    if (ask_user(&workspace, msg::ui_does_not_fit(document.quoted_name(), failure.message()),
                 {msg::ui_save_as_utf8(), msg::ui_cancel()}) != 0)
      return false;
    document.use_utf8();
  }
  if (!try_or_show(&workspace, [&] { document.save(path); })) return false;
  workspace.note_saved(document);
  return true;
}

bool is_bundle_name(const QString& path) {
  return path.endsWith(to_qt(bundle::extension), Qt::CaseInsensitive);
}

std::optional<QString> ask_where_to_save(Workspace& workspace, const Document& document) {
  const bool is_bundled = document.is_in_bundle();
  const QFileInfo own(document.file_on_disk());
  QFileDialog dialog(&workspace, tr_text(msg::ui_save_title()), workspace.start_folder(),
                     tr_text(is_bundled ? msg::ui_load_filter() : msg::ui_file_filter()));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite);  // A desktop's own dialog asks before the suffix is added.
  // An exported program is no `.sdz`, so a copy of it could not be called one.
  const bool can_copy = is_bundled && is_bundle_name(own.fileName());
  const char* const loose_suffix = document.is_room() ? "wired" : "sdr";
  dialog.setDefaultSuffix(can_copy ? "sdz" : loose_suffix);
  dialog.selectFile(can_copy ? own.fileName() : document.name());
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;

  QString file = dialog.selectedFiles().front();
  const std::string name = in_quotes(QFileInfo(file).fileName().toStdString());
  if (can_copy && is_bundle_name(file)) return file;
  if (is_bundle_name(file) || bundle::is_bundle(file.toStdString())) {
    show_failure(&workspace, Failure(msg::ui_bundle_is_no_script(name), msg::ui_save_then_export()));
    return std::nullopt;
  }
  if (is_bundled && ask_user(&workspace, msg::ui_leaves_bundle(name, in_quotes(own.fileName().toStdString())),
                             {msg::ui_save_only_this(), msg::ui_cancel()}, 1) != 0)
    return std::nullopt;
  return file;
}

const Document* other_open_in(const Workspace& workspace, const QString& file, const Document& document) {
  for (const Document* other : workspace.documents()) {
    const QString its_file = other->file_on_disk();
    if (other != &document && (its_file == file || (QFileInfo::exists(file) && QFileInfo(its_file) == QFileInfo(file))))
      return other;
  }
  return nullptr;
}

bool copy_bundle(Workspace& workspace, const std::string& from, const std::string& to) {
  return try_or_show(&workspace, [&] {
    bundle::main_script_of(from);  // One that has been damaged since must not take a good one's place.
    system::replace_file(to, read_bytes(open_to_read(from).get(), from, SIZE_MAX));
  });
}

}  // namespace

bool save(Workspace& workspace, Document& document) {
  if (document.path().isEmpty()) return save_as(workspace, document);
  if (document.disk_state() == Document::DiskState::Changed &&
      ask_user(&workspace, msg::ui_overwrite_changed(document.quoted_name()),
               {msg::ui_overwrite(), msg::ui_cancel()}) != 0)
    return false;
  return write_to(workspace, document, document.path());
}

bool save_as(Workspace& workspace, Document& document) {
  const std::optional<QString> file = ask_where_to_save(workspace, document);
  if (!file) return false;
  const bool copies_bundle = is_bundle_name(*file);
  // In a copy of its bundle it has the place that it had.
  const QString path = copies_bundle ? *file + document.path().mid(document.file_on_disk().size()) : *file;
  if (path == document.path() && copies_bundle) return save(workspace, document);
  if (const Document* other = other_open_in(workspace, *file, document)) {
    show_failure(&workspace, Failure(msg::ui_open_in_other_tab(other->quoted_name())));
    return false;
  }
  const std::string original = (copies_bundle ? document.file_on_disk() : document.path()).toStdString();
  const std::string name = in_quotes(QFileInfo(*file).fileName().toStdString());
  const bool is_new = !QFileInfo::exists(*file);
  if (!is_new && ask_user(&workspace, msg::ui_replace_file(name), {msg::ui_overwrite(), msg::ui_cancel()}, 1) != 0)
    return false;
  const KeptVariables variables(original, file->toStdString());
  const int answer = variables.would_replace()
                         ? ask_user(&workspace, msg::ui_replace_variables(name, document.quoted_name()),
                                    {msg::ui_overwrite(), msg::ui_keep_its_variables(), msg::ui_cancel()}, 2)
                         : 0;
  const std::string model = document.file_on_disk().toStdString();
  if (answer == 2 || (copies_bundle && !copy_bundle(workspace, model, file->toStdString())) ||
      !write_to(workspace, document, path))
    return false;
  if (is_new) system::make_as_private_as(model, file->toStdString());
  try {
    if (answer == 0) variables.take_along();
  } catch (const Failure& failure) {
    show_failure(&workspace, Failure(msg::ui_variables_left_behind(in_quotes(original), failure.message())));
  }
  return true;
}

bool settle_unsaved(Workspace& workspace, Document& document) {
  if (!document.is_modified()) return true;
  workspace.make_current(document);
  const int answer = ask_user(&workspace, msg::ui_save_changes(document.quoted_name()),
                              {msg::ui_save(), msg::ui_discard(), msg::ui_cancel()});
  return answer == 1 || (answer == 0 && save(workspace, document));
}

}  // namespace sindarin::studio
