#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace sindarin::studio {

class Workspace;

// Notices when another program changes or removes an open file.
class DiskWatch final : public QObject {
 public:
  explicit DiskWatch(Workspace& workspace);

  // From then on it also watches the files that have been opened since.
  void look_soon() { timer_.start(); }

 private:
  void look();

  Workspace& workspace_;
  QFileSystemWatcher watcher_;
  QTimer timer_;
};

}  // namespace sindarin::studio
