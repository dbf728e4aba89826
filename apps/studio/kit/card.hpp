#pragma once

#include "studio/kit/icons.hpp"
#include "studio/kit/wrapped_label.hpp"

namespace sindarin::studio {

// Something to be read, on a tinted ground with an icon. Its heading and its text are "ID_heading" and "ID_text".
class Card final : public QWidget {
 public:
  explicit Card(const char* id);

  // Either may be empty.
  void present(Hue hue, Icon icon, const QString& heading, const QString& text);

 private:
  void paintEvent(QPaintEvent* event) override;

  Hue hue_ = Hue::Grey;
  Icon icon_ = Icon::Note;
  WrappedLabel* heading_;
  WrappedLabel* text_;
};

}  // namespace sindarin::studio
