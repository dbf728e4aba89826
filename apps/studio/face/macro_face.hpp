#pragma once

#include <QTimer>

#include "studio/face/frames.hpp"
#include "studio/face/label.hpp"
#include "studio/face/notifications.hpp"
#include "studio/face/questions.hpp"

namespace sindarin::studio {

// All that one run has on the screen. It ends the application once the run is over and the last of that has gone.
class MacroFace final : public QObject {
 public:
  MacroFace(face::Introduction introduction, DesktopView& desktop);

  void obey(const std::deque<face::Order>& orders);

 private:
  void take(const face::Introduction& /*again*/) {}
  void take(const face::ShowStatus& status);
  void take(const face::ShowActivity& activity) { activity_ = activity; }
  void take(const face::Highlight& frame) { frames_.add(frame.region); }
  void take(const face::Notify& notification);
  void take(const face::Ask& ask) { questions_.add(ask); }
  void take(const face::Withdraw& withdrawal) { questions_.withdraw(withdrawal.number); }
  void take(const face::Farewell& farewell);

  [[nodiscard]] Label::Content state_of_run() const;
  void keep_up();
  void keep_up_labels();
  void reply(const face::Answer& answer) const;

  face::Introduction introduction_;
  std::unique_ptr<Overlays> overlays_;
  Label label_;
  Label placed_label_;  // For a status that has a place of its own.
  Frames frames_;
  Notifications notifications_;
  Questions questions_;
  QTimer next_turn_;
  face::ShowActivity activity_;
  face::ShowStatus status_;
  Duration status_since_{};
  std::optional<face::Farewell> farewell_;
  Duration ended_at_{};
};

}  // namespace sindarin::studio
