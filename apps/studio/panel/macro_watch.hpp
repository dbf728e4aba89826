#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

namespace sindarin::studio {

// Tells soon after some files, or their folders, may have changed.
class MacroWatch final : public QObject {
 public:
  explicit MacroWatch(std::function<void()> on_news);

  // In place of those before.
  void watch(const QStringList& files);

 private:
  QFileSystemWatcher watcher_;
  QTimer timer_;
};

}  // namespace sindarin::studio
