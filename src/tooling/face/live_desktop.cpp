#include "tooling/face/live_desktop.hpp"

namespace sindarin::face {

LiveDesktop::LiveDesktop(const Parts& parts, DesktopChoice choice, LiveFace::Wishes wishes, RunSettings& settings) {
  wishes.introduction.language = settings.language;
  wishes.introduction.stop_key = choice.stop_key;
  if (settings.pause_key) {
    choice.pause_key = {.key = *settings.pause_key, .pause = &parts.pause};
    wishes.introduction.pause_key = key_name(*settings.pause_key);
  }
  desktop_ = parts.driver.open(parts.process, choice, parts.errors, settings.report);
  settings.face = &face_.emplace(*desktop_, parts.errors, std::move(wishes));
  settings.pause = &parts.pause;
}

}  // namespace sindarin::face
