#pragma once

#include <QProcess>
#include <QTimer>

#include "worker/protocol.hpp"

namespace sindarin::studio {

// The Studio's end of one worker.
class WorkerProcess final : public QObject {
 public:
  struct Listener {
    std::function<void(const worker::Notice&)> notice;
    std::function<void()> gone;
  };

  WorkerProcess(const QString& program, const worker::Assignment& work, Listener listener);
  // Stops it, and waits for that.
  ~WorkerProcess() override;
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;

  void send(const worker::Order& order) { process_.write(QByteArray::fromStdString(encode(order))); }
  void stop();
  // Takes the notices that have been sent so far, ahead of the event loop.
  void catch_up();
  [[nodiscard]] bool was_stopped() const { return was_stopped_; }

 private:
  void read_notices();

  Listener listener_;
  QProcess process_;
  bool was_stopped_ = false;
};

}  // namespace sindarin::studio
