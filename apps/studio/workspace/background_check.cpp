#include "studio/workspace/background_check.hpp"

#include <QPointer>

#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

BackgroundCheck::BackgroundCheck(Workspace& workspace) : workspace_(workspace) {
  timer_.setSingleShot(true);
  timer_.setInterval(250);
  connect(&timer_, &QTimer::timeout, this, &BackgroundCheck::start);
}

void BackgroundCheck::start() {
  if (std::exchange(is_busy_, true)) {
    start_soon();
    return;
  }
  const auto finish = [this, document = QPointer(&workspace_.current())](std::shared_ptr<assist::CheckedText> checked) {
    is_busy_ = false;
    // Places in a text that has changed since would be wrong.
    if (document.isNull() || timer_.isActive()) {
      spent_ = std::move(checked);
      return;
    }
    spent_ = document->checked();
    document->show_check(std::move(checked), document->id().toStdString());
    workspace_.on_checked();
  };
  thread_ = std::jthread(
      [this, finish, text = workspace_.text_of(workspace_.current()), spent = std::move(spent_)]() mutable {
        spent.reset();
        QMetaObject::invokeMethod(this,
                                  [finish, checked = std::make_shared<assist::CheckedText>(text)] { finish(checked); });
      });
}

}  // namespace sindarin::studio
