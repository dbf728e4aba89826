#pragma once

#include <QLabel>

#include "base/message.hpp"
#include "base/values/image.hpp"

namespace sindarin::studio {

// A sunken box, "shot", that shows what has been captured, and until then what to capture.
class ShotBox final : public QLabel {
 public:
  ShotBox(Phrase<0> name, const Message& invitation, int height);

  void present(const Image& picture);
};

}  // namespace sindarin::studio
