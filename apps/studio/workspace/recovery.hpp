#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "base/message.hpp"

namespace sindarin::studio {

struct Draft {
  QString path;  // Empty if it never had a file.
  QString text;
  QString base;  // A digest of the file as it was under this text.
  int encoding = 0;
  QString line_end;

  friend bool operator==(const Draft&, const Draft&) = default;
};

// Keeps unsaved text on disk, in one file for each running Studio, so that a crash or a kill loses a second of typing
// at most. A file whose lock nobody holds was left by one.
class Recovery final : public QObject {
 public:
  Recovery();
  ~Recovery() override;
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;

  // Replaces what is kept. It is written on another thread. If that fails the last drafts stay, and the next call tries
  // again.
  void keep(std::vector<Draft> drafts);
  // No other Studio is offered these until this one ends.
  std::vector<Draft> claim_abandoned();
  // Once what `keep` was last given, or anything later, has been written.
  void discard_abandoned();

  // After each attempt to write, with why it failed or an empty message.
  std::function<void(const Message&)> on_written = [](const Message&) {};

 private:
  class Claim;

  // On the writer's thread.
  void write(const std::vector<Draft>& drafts);
  void remove_discarded();

  QString folder_;
  QString path_;
  std::vector<Draft> kept_;
  std::vector<std::unique_ptr<Claim>> claimed_;
  std::atomic<bool> has_failed_ = false;
  // These two are the writer's while it is at work.
  std::unique_ptr<Claim> own_;
  std::vector<std::unique_ptr<Claim>> discarded_;
  QThreadPool writer_;
};

}  // namespace sindarin::studio
