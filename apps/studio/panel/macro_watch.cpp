#include "studio/panel/macro_watch.hpp"

#include <QFileInfo>

namespace sindarin::studio {

MacroWatch::MacroWatch(std::function<void()> on_news) {
  timer_.setSingleShot(true);
  timer_.setInterval(200);
  connect(&timer_, &QTimer::timeout, this, std::move(on_news));
  for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
    connect(&watcher_, signal, this, [this] {
      if (!timer_.isActive()) timer_.start();
    });
  }
}

void MacroWatch::watch(const QStringList& files) {
  QStringList wanted;
  // Folders too, since many programs save by replacing the file.
  for (const QString& file : files) wanted << file << QFileInfo(file).path();
  for (const QString& path : watcher_.files() + watcher_.directories()) {
    if (wanted.removeAll(path) == 0) watcher_.removePath(path);
  }
  for (const QString& path : wanted) {
    if (QFileInfo::exists(path)) watcher_.addPath(path);
  }
}

}  // namespace sindarin::studio
