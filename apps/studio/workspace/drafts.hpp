#pragma once

#include <QTimer>

#include "studio/workspace/recovery.hpp"

namespace sindarin::studio {

class Workspace;

// Sees that the workspace's unsaved text has a copy on disk, and offers back what a crash left.
class Drafts final : public QObject {
 public:
  explicit Drafts(Workspace& workspace);

  void keep();
  void keep_soon();
  // A recording that is in no script yet is kept as a new one. Empty once it is over.
  void keep_recording(const QString& script);
  void offer_abandoned();
  // At the end, once the user has saved or discarded everything.
  void give_up();

  // Why unsaved text has no copy on disk, or an empty message when it has.
  std::function<void(const Message&)> on_written = [](const Message&) {};

 private:
  Workspace& workspace_;
  Recovery recovery_;
  QTimer timer_;
  QString recording_;
};

}  // namespace sindarin::studio
