#pragma once

#include <QLabel>
#include <optional>

#include "studio/kit/theme.hpp"

namespace sindarin::studio {

// Plain text on as many lines as it needs. However long a word is, it never makes its window wider.
class WrappedLabel final : public QLabel {
 public:
  explicit WrappedLabel(const char* id, std::optional<Hue> hue = {});

  // With no text it takes no room.
  void show_text(const QString& text);
  void set_hue(std::optional<Hue> hue);

  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override;
  [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
  [[nodiscard]] QSize minimumSizeHint() const override { return {40, fontMetrics().height()}; }

 private:
  void paintEvent(QPaintEvent* event) override;

  std::optional<Hue> hue_;
};

}  // namespace sindarin::studio
