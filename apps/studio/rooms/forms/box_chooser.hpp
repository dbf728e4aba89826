#pragma once

#include <QLineEdit>
#include <QListWidget>

#include "studio/kit/wrapped_label.hpp"
#include "studio/rooms/forms/room_page.hpp"
#include "wired/format/boxes.hpp"

namespace sindarin::studio {

// Lists the boxes of one kind, each with its help. What is typed is sought among all kinds, in both languages.
class BoxChooser final : public RoomPage {
 public:
  explicit BoxChooser(wired::BoxKind kind);

  void begin() override;
  // Null if nothing was found.
  [[nodiscard]] const wired::BoxType* current() const;

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void list_boxes();

  wired::BoxKind kind_;
  QLineEdit* search_;
  QListWidget* list_;
  WrappedLabel* help_;
};

}  // namespace sindarin::studio
