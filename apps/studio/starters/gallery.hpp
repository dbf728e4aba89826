#pragma once

#include <QGridLayout>
#include <QWidget>
#include <functional>
#include <optional>

#include "tooling/starters/starter.hpp"

namespace sindarin::studio {

// A heading, a tile for each starter, and one for an empty macro, in as many columns as fit. The tiles are
// "starter_clicker", "starter_timer", "starter_healer", "starter_picture", "starter_spreadsheet", "starter_shortcuts"
// and "starter_empty". It scrolls by itself where it lacks room.
class StarterGallery final : public QWidget {
 public:
  StarterGallery();

  // With three columns.
  [[nodiscard]] QSize sizeHint() const override;

  // With nothing for an empty macro. It comes from the event loop, so the gallery may be deleted in it.
  std::function<void(std::optional<starters::Starter>)> on_chosen = [](std::optional<starters::Starter>) {};

 private:
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void arrange(int columns);

  QGridLayout* grid_ = new QGridLayout;
  QList<QWidget*> tiles_;
  int columns_ = 0;
};

}  // namespace sindarin::studio
