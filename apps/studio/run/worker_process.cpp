#include "studio/run/worker_process.hpp"

#include "studio/kit/texts.hpp"
#include "worker/worker.hpp"

namespace sindarin::studio {
namespace {

// A worker ends itself well within this, even if it is stuck, or waits its minute for a locked file of variables.
constexpr int longest_wind_up = 70'000;

}  // namespace

WorkerProcess::WorkerProcess(const QString& program, const worker::Assignment& work, Listener listener)
    : listener_(std::move(listener)) {
  connect(&process_, &QProcess::readyReadStandardOutput, this, &WorkerProcess::read_notices);
  connect(&process_, &QProcess::finished, this, [this] {
    read_notices();
    listener_.gone();
  });
  connect(
      &process_, &QProcess::errorOccurred, this,
      [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) listener_.gone();
      },
      Qt::QueuedConnection);
  process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
  process_.start(program, {to_qt(worker::flag)});
  send(work);
}

WorkerProcess::~WorkerProcess() {
  process_.disconnect(this);
  send(worker::StopNow{});
  process_.waitForFinished(longest_wind_up);
}

void WorkerProcess::stop() {
  was_stopped_ = true;
  send(worker::StopNow{});
  QTimer::singleShot(longest_wind_up, &process_, &QProcess::kill);
}

void WorkerProcess::catch_up() {
  if (process_.state() == QProcess::Running) process_.waitForReadyRead(0);
}

void WorkerProcess::read_notices() {
  while (process_.canReadLine()) {
    if (const std::optional<worker::Notice> notice = worker::decode_notice(process_.readLine().toStdString()))
      listener_.notice(*notice);
  }
}

}  // namespace sindarin::studio
