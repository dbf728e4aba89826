#include "studio/capture/focus.hpp"

#include "studio/kit/widgets.hpp"

namespace sindarin::studio {

void bring_to_front(QWidget& window, Platform& platform) {
  try_or_show(&window, [&] { platform.windows().activate(window.winId()); });
}

}  // namespace sindarin::studio
