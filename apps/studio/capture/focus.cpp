#include "studio/capture/focus.hpp"

#include "studio/kit/widgets.hpp"

namespace sindarin::studio {

void bring_to_front(QWidget& window, UsersDesktop& desktop) {
  try_or_show(&window, [&] { desktop.windows().activate(window.winId()); });
}

}  // namespace sindarin::studio
