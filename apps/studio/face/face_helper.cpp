#include "studio/face/face_helper.hpp"

#include <QApplication>
#include <iostream>
#include <mutex>
#include <thread>

#include "desktop/driver.hpp"
#include "looks/looks.hpp"
#include "studio/face/macro_face.hpp"
#include "studio/face/messages.hpp"
#include "studio/kit/texts.hpp"
#include "studio/kit/theme.hpp"
#include "system/installation.hpp"

namespace sindarin::studio {
namespace {

std::optional<face::Order> read_order() {
  std::string line;
  return std::getline(std::cin, line) ? face::decode_order(line) : std::nullopt;
}

// Orders wait here for the window's thread, and are thinned out if it falls behind.
class Inbox {
 public:
  // True if it was empty.
  bool add(face::Order order) {
    const std::scoped_lock lock(mutex_);
    const bool was_empty = orders_.empty();
    face::add_thinned(orders_, std::move(order));
    return was_empty;
  }
  std::deque<face::Order> take_all() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(orders_, {});
  }

 private:
  std::mutex mutex_;
  std::deque<face::Order> orders_;
};

// A macro's places are physical pixels, so Qt must scale none. Sizes follow the font, to which this gives the factor.
double take_over_scaling() {
  const double factor = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
  for (const char* name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_AUTO_SCREEN_SCALE_FACTOR"})
    qunsetenv(name);
  qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
  return factor > 0 ? factor : 1;
}

}  // namespace

// It leaves without unwinding, since a thread may still be waiting for orders.
void serve_as_face(int count, char** arguments) {
  const std::optional<face::Order> first = read_order();
  if (!first || !std::holds_alternative<face::Introduction>(*first)) std::_Exit(2);
  const auto& introduction = std::get<face::Introduction>(*first);
  const double scale = take_over_scaling();
  qunsetenv("QT_QPA_PLATFORM");  // Its windows must be on the desktop that the macro works on.
  qunsetenv("SESSION_MANAGER");  // It is not to be started again at the next login.
  system::prepare_for_qt();
  const std::unique_ptr<DesktopView> desktop = choose_desktop()->open_view();

  const QApplication application(count, arguments);
  app::mend_qts_fallbacks();
  QApplication::setApplicationName("sindarin-studio");
  QApplication::setQuitOnLastWindowClosed(false);
  QFont font = QApplication::font();
  if (font.pointSizeF() > 0) font.setPointSizeF(font.pointSizeF() * scale);
  QApplication::setFont(font);
  set_language(introduction.language);
  apply_theme(introduction.palette);

  MacroFace face(introduction, *desktop);
  Inbox inbox;
  std::thread([&] {
    const auto deliver = [&](face::Order order) {
      if (!inbox.add(std::move(order))) return;
      QMetaObject::invokeMethod(&face, [&] { face.obey(inbox.take_all()); }, Qt::QueuedConnection);
    };
    while (std::optional<face::Order> order = read_order()) {
      const bool is_last = std::holds_alternative<face::Farewell>(*order);
      deliver(*std::move(order));
      if (is_last) return;
    }
    deliver(face::Farewell{.was_stopped = true, .error = msg::face_crashed().in(introduction.language)});
  }).detach();
  std::_Exit(QApplication::exec());
}

}  // namespace sindarin::studio
