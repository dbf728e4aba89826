#pragma once

#include <optional>

#include "base/message.hpp"
#include "studio/kit/icons.hpp"
#include "studio/kit/theme.hpp"
#include "tooling/starters/starter.hpp"

class QPainter;

namespace sindarin::studio {

// How a starter is presented, on its tile and over its questions.
struct StarterFace {
  const char* id;
  Icon icon;
  Hue hue;
  Phrase<0> title;
  Phrase<0> summary;

  // The icon on its tinted ground.
  void paint_badge(QPainter& painter, const QRect& area) const;
};

// With nothing, that of an empty macro.
StarterFace face_of(std::optional<starters::Starter> starter);

}  // namespace sindarin::studio
