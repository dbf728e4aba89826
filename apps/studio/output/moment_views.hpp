// The two pictures of a moment. Each keeps the moment that it is given, which must outlive it there. Null is for none.
#pragma once

#include <QWidget>

#include "tooling/moments/moment.hpp"

namespace sindarin::studio {

// The whole picture, dimmed outside the region, with the candidate outlined.
class SeenView final : public QWidget {
 public:
  SeenView();
  void present(const moments::Moment* moment);

 private:
  void paintEvent(QPaintEvent* event) override;

  const moments::Moment* moment_ = nullptr;
  QImage scaled_;
};

// What was wanted beside what came nearest, both enlarged, over a gauge of their likeness.
class ComparisonView final : public QWidget {
 public:
  ComparisonView();
  void present(const moments::Moment* moment);

 private:
  void paintEvent(QPaintEvent* event) override;
  void paint_tile(QPainter& painter, const QRect& area, const QString& caption, const QImage& picture) const;
  void paint_gauge(QPainter& painter, const QRect& area) const;

  const moments::Moment* moment_ = nullptr;
  QImage wanted_;
  QImage seen_;
};

}  // namespace sindarin::studio
