#include "studio/workspace/saving.hpp"

#include <QFileDialog>

#include "base/text/text.hpp"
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
  QFileDialog dialog(&workspace, tr_text(msg::ui_save_title()), workspace.start_folder(),
                     tr_text(msg::ui_file_filter()));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite);  // A desktop's own dialog asks before the suffix is added.
  dialog.setDefaultSuffix(document.is_room() ? "wired" : "sdr");
  dialog.selectFile(document.name());
  if (dialog.exec() != QDialog::Accepted) return false;
  const QString path = dialog.selectedFiles().front();
  if (const Document* other = workspace.find_open(path); other != nullptr && other != &document) {
    show_failure(&workspace, Failure(msg::ui_open_in_other_tab(other->quoted_name())));
    return false;
  }
  const std::string original = document.path().toStdString();
  const std::string name = in_quotes(QFileInfo(path).fileName().toStdString());
  const bool is_new = !QFileInfo::exists(path);
  if (!is_new && ask_user(&workspace, msg::ui_replace_file(name), {msg::ui_overwrite(), msg::ui_cancel()}, 1) != 0)
    return false;
  const KeptVariables variables(original, path.toStdString());
  const int answer = variables.would_replace()
                         ? ask_user(&workspace, msg::ui_replace_variables(name, document.quoted_name()),
                                    {msg::ui_overwrite(), msg::ui_keep_its_variables(), msg::ui_cancel()}, 2)
                         : 0;
  if (answer == 2 || !write_to(workspace, document, path)) return false;
  if (is_new) system::make_as_private_as(original, path.toStdString());
  try {
    if (answer == 0) variables.take_along();
  } catch (const Failure& failure) {
    show_failure(&workspace, Failure(msg::ui_variables_left_behind(in_quotes(original), failure.message())));
  }
  return true;
}

bool settle_unsaved(Workspace& workspace, Document& document) {
  if (!document.is_modified()) return true;
  workspace.setCurrentWidget(&document);
  const int answer = ask_user(&workspace, msg::ui_save_changes(document.quoted_name()),
                              {msg::ui_save(), msg::ui_discard(), msg::ui_cancel()});
  return answer == 1 || (answer == 0 && save(workspace, document));
}

}  // namespace sindarin::studio
