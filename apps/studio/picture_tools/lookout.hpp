#pragma once

#include <QTimer>

#include "studio/capture/camera.hpp"
#include "studio/pictures/background_work.hpp"

namespace sindarin::studio {

// Has the screen studied on another thread, and again whenever it changes while a widget is on show and in use.
class Lookout final : public QObject {
 public:
  struct View {
    // Both are nothing until the camera has taken a picture.
    std::optional<Scene> now;
    std::optional<Scene> last_whole;
  };
  // It must own all that it reads. One call ends before the next begins.
  using Study = std::function<BackgroundWork::Report(const View&)>;

  Lookout(QWidget& widget, Camera& camera);

  // In place of the one before, whose reports are dropped. It may be empty.
  void set_study(Study study);
  // With the Studio out of the way.
  void look_again();

 private:
  void look();

  QWidget& widget_;
  Camera& camera_;
  Study study_;
  bool is_studied_ = false;
  std::optional<Scene> studied_;
  QTimer timer_;
  BackgroundWork work_;
};

}  // namespace sindarin::studio
