#include "studio/workspace/disk_watch.hpp"

#include <QApplication>
#include <QFileInfo>

#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

DiskWatch::DiskWatch(Workspace& workspace) : workspace_(workspace) {
  timer_.setSingleShot(true);
  timer_.setInterval(200);
  connect(&timer_, &QTimer::timeout, this, &DiskWatch::look);
  // Folders too, since many editors save by replacing the file.
  for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
    connect(&watcher_, signal, this, [this] {
      if (!timer_.isActive()) look_soon();
    });
  }
}

void DiskWatch::look() {
  if (workspace_.is_locked() || QApplication::activeModalWidget() != nullptr) {
    look_soon();
    return;
  }
  for (Document* document : workspace_.documents()) {
    if (document->path().isEmpty()) continue;
    const QString file = document->file_on_disk();
    for (const QString& path : {file, QFileInfo(file).path()}) {
      if (QFileInfo::exists(path) && !watcher_.files().contains(path) && !watcher_.directories().contains(path))
        watcher_.addPath(path);
    }
    const Document::DiskState state = document->disk_state();
    if (state == Document::DiskState::Same) continue;
    // The user may be typing as the question comes up, so its default loses nothing.
    const bool reloads =
        state == Document::DiskState::Changed &&
        (!document->is_modified() || ask_user(&workspace_, msg::ui_changed_on_disk(document->quoted_name()),
                                              {msg::ui_reload(), msg::ui_keep_mine()}, 1) == 0);
    if (reloads && try_or_show(&workspace_, [&] { document->load(document->path()); })) {
      workspace_.on_note(msg::ui_reloaded(document->quoted_name()));
      continue;
    }
    if (state == Document::DiskState::Gone)
      workspace_.on_note(
          (document->is_in_bundle() ? msg::ui_gone_from_bundle : msg::ui_file_gone)(document->quoted_name()));
    document->accept_disk_state();
    workspace_.drafts().keep();
  }
}

}  // namespace sindarin::studio
