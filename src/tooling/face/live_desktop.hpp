#pragma once

#include "runtime/services/settings.hpp"
#include "system/this_process.hpp"
#include "tooling/face/live_face.hpp"

namespace sindarin::face {

// The desktop of a real run, with its pause key and its face.
class LiveDesktop {
 public:
  struct Parts {
    DesktopDriver& driver;
    system::ThisProcess& process;
    Pause& pause;
    TextSink& errors;
  };

  // It takes the pause key and the language from `settings`, and gives them the face and the pause. Throws a Failure.
  LiveDesktop(const Parts& parts, DesktopChoice choice, LiveFace::Wishes wishes, RunSettings& settings);

  [[nodiscard]] Desktop get() const { return desktop_->get(); }
  LiveFace& face() { return *face_; }

 private:
  std::unique_ptr<RunDesktop> desktop_;
  std::optional<LiveFace> face_;
};

}  // namespace sindarin::face
