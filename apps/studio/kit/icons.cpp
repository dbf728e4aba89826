#include "studio/kit/icons.hpp"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include "studio/kit/theme.hpp"

namespace sindarin::studio {
namespace {

// On a square of 24 units.
class IconPainter {
 public:
  IconPainter(QPainter& painter, bool is_enabled) : painter_(painter), is_enabled_(is_enabled) {
    use(QApplication::palette().color(QPalette::ButtonText));
  }

  void draw(Icon icon) {
    switch (icon) {
      case Icon::Program:
        tile(0x1F7A4D).solid({{8, 5}, {8, 17}, {11, 14.5}, {13, 19}, {14.5, 18.3}, {12.7, 14}, {16.5, 13.5}});
        break;
      case Icon::ProgramRunning: tile(0x1552B8).solid({{9, 7}, {17, 12}, {9, 17}}); break;
      case Icon::ProgramPaused: tile(0xB86E00).bar(8, 7).bar(14, 7); break;
      case Icon::New: line({{14, 3}, {5, 3}, {5, 21}, {19, 21}, {19, 8}, {14, 3}, {14, 8}, {19, 8}}); break;
      case Icon::Load:
        line({{3, 19}, {3, 5}, {9, 5}, {11, 7}, {19, 7}, {19, 11}, {6, 11}, {3, 19}, {19, 19}, {22, 11}, {19, 11}});
        break;
      case Icon::Save:
        line({{4, 4}, {17, 4}, {20, 7}, {20, 20}, {4, 20}, {4, 4}});
        line({{8, 4}, {8, 9}, {15, 9}, {15, 4}});
        line({{8, 20}, {8, 14}, {16, 14}, {16, 20}});
        break;
      case Icon::Run: use(ink(Hue::Green)).solid({{7, 4}, {20, 12}, {7, 20}}); break;
      case Icon::Pause: use(ink(Hue::Amber)).bar(7, 5.5).bar(15, 5.5); break;
      case Icon::Stop: use(ink(Hue::Red)).solid({{6, 6}, {18, 6}, {18, 18}, {6, 18}}); break;
      case Icon::Debug:
        use(ink(Hue::Green)).line({{9, 4}, {21, 12}, {9, 20}, {9, 4}});
        use(ink(Hue::Red)).dot({6, 17}, 3.5);
        break;
      case Icon::DryRun:
        use(ink(Hue::Blue)).line({{4, 18}, {10, 7}, {15, 16}, {20, 6}});
        dot({4, 18}, 1.5).dot({20, 6}, 1.5);
        break;
      case Icon::Tests: use(ink(Hue::Green)).line({{4, 13}, {10, 19}, {20, 6}}); break;
      case Icon::Record: use(ink(Hue::Red)).dot({12, 12}, 6); break;
      case Icon::StepOver:
        use(ink(Hue::Blue))
            .line({{4, 13}, {7, 7}, {12, 5}, {17, 7}, {20, 13}})
            .line({{15, 12}, {20, 13}, {21.5, 8}})
            .dot({12, 18}, 1.5);
        break;
      case Icon::StepIn:
        use(ink(Hue::Blue)).line({{12, 3}, {12, 14}}).line({{7, 9}, {12, 14}, {17, 9}}).dot({12, 20}, 1.5);
        break;
      case Icon::StepOut:
        use(ink(Hue::Blue)).line({{12, 14}, {12, 3}}).line({{7, 8}, {12, 3}, {17, 8}}).dot({12, 20}, 1.5);
        break;
      case Icon::Insert:
        use(ink(Hue::Blue)).solid({{10, 4}, {14, 4}, {14, 12}, {19, 12}, {12, 20}, {5, 12}, {10, 12}});
        break;
      case Icon::Capture:
        ring(6).line({{12, 2}, {12, 8}}).line({{12, 16}, {12, 22}}).line({{2, 12}, {8, 12}}).line({{16, 12}, {22, 12}});
        break;
      case Icon::Show:
        line({{2, 12}, {6, 7.5}, {12, 5.5}, {18, 7.5}, {22, 12}, {18, 16.5}, {12, 18.5}, {6, 16.5}, {2, 12}})
            .dot({12, 12}, 2.2);
        break;
      case Icon::Revert:
        line({{5, 9}, {15, 9}, {18.5, 10.5}, {20, 14}, {18.5, 17.5}, {15, 19}, {9, 19}})
            .line({{9.5, 4}, {4.5, 9}, {9.5, 14}});
        break;
      case Icon::Options:
        line({{3, 6}, {21, 6}}).line({{3, 12}, {21, 12}}).line({{3, 18}, {21, 18}});
        dot({15, 6}, 1.7).dot({8, 12}, 1.7).dot({13, 18}, 1.7);
        break;
      case Icon::Tray:
        line({{12, 3}, {12, 14}})
            .line({{7.5, 10}, {12, 14.5}, {16.5, 10}})
            .line({{4, 15}, {4, 20}, {20, 20}, {20, 15}});
        break;
      case Icon::Export:
        line({{12, 15}, {12, 4}}).line({{7.5, 8}, {12, 3.5}, {16.5, 8}}).line({{4, 13}, {4, 20}, {20, 20}, {20, 13}});
        break;
      case Icon::Close: line({{7, 7}, {17, 17}}).line({{17, 7}, {7, 17}}); break;
      case Icon::Error:
        use(ink(Hue::Red)).ring(9).line({{8.5, 8.5}, {15.5, 15.5}}).line({{15.5, 8.5}, {8.5, 15.5}});
        break;
      case Icon::Warning:
        use(ink(Hue::Amber)).line({{12, 3}, {22, 20}, {2, 20}, {12, 3}}).line({{12, 10}, {12, 14}}).dot({12, 17}, 0.2);
        break;
      case Icon::Furni:
        use(ink(Hue::Amber))
            .line({{12, 12}, {4, 7}, {12, 3}, {20, 7}, {12, 12}, {12, 21}, {4, 17}, {4, 7}})
            .line({{12, 21}, {20, 17}, {20, 7}});
        break;
      case Icon::User: use(ink(Hue::Blue)).dot({12, 7}, 3).solid({{5, 20}, {7, 14}, {17, 14}, {19, 20}}); break;
      case Icon::Global:
        use(ink(Hue::Green))
            .ring(9)
            .line({{3, 12}, {21, 12}})
            .line({{12, 3}, {8, 9}, {8, 15}, {12, 21}, {16, 15}, {16, 9}, {12, 3}});
        break;
      case Icon::Context:
        use(ink(Hue::Violet)).solid({{14, 3}, {6, 13}, {11, 13}, {10, 21}, {18, 11}, {13, 11}});
        break;
      case Icon::Variable: use(ink(Hue::Teal)).line({{5, 9}, {19, 9}}).line({{5, 15}, {19, 15}}); break;
      case Icon::Stack:
        line({{4, 8}, {12, 4}, {20, 8}, {12, 12}, {4, 8}})
            .line({{4, 12}, {12, 16}, {20, 12}})
            .line({{4, 16}, {12, 20}, {20, 16}});
        break;
      case Icon::Floor: box({4, 4, 16, 16}, 1).line({{12, 4}, {12, 20}}).line({{4, 12}, {20, 12}}); break;
      case Icon::Trigger: tile(0xC77700).solid({{13, 6}, {8, 13}, {12, 13}, {11, 18}, {16, 11}, {12, 11}}); break;
      case Icon::Selector: tile(0x00838F).ring(6).dot({12, 12}, 1); break;
      case Icon::Condition: tile(0x8440BA).line({{12, 6}, {18, 12}, {12, 18}, {6, 12}, {12, 6}}); break;
      case Icon::Addon: tile(0x70757E).line({{12, 7}, {12, 17}}).line({{7, 12}, {17, 12}}); break;
      case Icon::Effect: tile(0x23873C).line({{6, 12}, {18, 12}}).line({{13, 7}, {18, 12}, {13, 17}}); break;
      case Icon::Mouse: use(ink(Hue::Blue)).box({6, 3, 12, 18}, 6).line({{12, 3}, {12, 10}}); break;
      case Icon::Keyboard:
        use(ink(Hue::Violet)).box({2, 6, 20, 13}, 2.5).line({{8, 15}, {16, 15}});
        dot({7, 10.5}, 0.2).dot({12, 10.5}, 0.2).dot({17, 10.5}, 0.2);
        break;
      case Icon::Clock: use(ink(Hue::Teal)).ring(9).line({{12, 7}, {12, 12}, {15.5, 14}}); break;
      case Icon::Heart:
        use(ink(Hue::Red)).dot({8, 9}, 4).dot({16, 9}, 4).solid({{5, 11.8}, {19, 11.8}, {12, 19.5}});
        break;
      case Icon::Picture:
        use(ink(Hue::Green))
            .box({3, 4, 18, 16}, 2)
            .line({{4, 18}, {10, 12}, {14, 16}, {16, 14}, {20, 18}})
            .dot({15.5, 9}, 0.8);
        break;
      case Icon::Table:
        use(ink(Hue::Green))
            .box({3, 4, 18, 16}, 2)
            .line({{3, 9.5}, {21, 9.5}})
            .line({{3, 15}, {21, 15}})
            .line({{10, 4}, {10, 20}});
        break;
      case Icon::Words:
        use(ink(Hue::Violet))
            .line({{5, 8}, {5, 5}, {19, 5}, {19, 8}})
            .line({{12, 5}, {12, 19}})
            .line({{9, 19}, {15, 19}});
        break;
      case Icon::Branch: use(ink(Hue::Amber)).line({{12, 3}, {21, 12}, {12, 21}, {3, 12}, {12, 3}}); break;
      case Icon::Loop:
        use(ink(Hue::Amber)).line({{4, 12}, {4, 7}, {20, 7}}).line({{17, 4}, {20, 7}, {17, 10}});
        line({{20, 12}, {20, 17}, {4, 17}}).line({{7, 14}, {4, 17}, {7, 20}});
        break;
      case Icon::Speech:
        use(ink(Hue::Teal)).line({{4, 5}, {20, 5}, {20, 16}, {11, 16}, {7, 20}, {7, 16}, {4, 16}, {4, 5}});
        break;
      case Icon::Window: use(ink(Hue::Blue)).box({3, 5, 18, 14}, 2).line({{3, 9.5}, {21, 9.5}}); break;
      case Icon::Code: use(ink(Hue::Grey)).line({{9, 7}, {4, 12}, {9, 17}}).line({{15, 7}, {20, 12}, {15, 17}}); break;
      case Icon::Add: use(ink(Hue::Green)).line({{12, 5}, {12, 19}}).line({{5, 12}, {19, 12}}); break;
      case Icon::Edit: line({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}); break;
      case Icon::Copy: box({8, 8, 12, 12}, 2).line({{4, 16}, {4, 4}, {16, 4}}); break;
      case Icon::Delete:
        line({{4, 7}, {20, 7}}).line({{9, 7}, {10, 4}, {14, 4}, {15, 7}}).line({{6, 7}, {7, 20}, {17, 20}, {18, 7}});
        break;
      case Icon::SwitchOff: ring(8).line({{6.5, 17.5}, {17.5, 6.5}}); break;
      case Icon::Eraser:
        line({{20, 20}, {8, 20}, {3, 15}, {14, 4}, {21, 11}, {12, 20}}).line({{8, 10}, {15, 17}});
        break;
      case Icon::Mend:
        use(ink(Hue::Blue)).line({{4, 20}, {14, 10}}).line({{17, 3}, {17, 11}}).line({{13, 7}, {21, 7}});
        break;
      case Icon::Search: box({4, 4, 12, 12}, 6).line({{14.5, 14.5}, {20, 20}}); break;
      case Icon::Up: line({{12, 19}, {12, 5}}).line({{6, 11}, {12, 5}, {18, 11}}); break;
      case Icon::Down: line({{12, 5}, {12, 19}}).line({{6, 13}, {12, 19}, {18, 13}}); break;
      case Icon::Note: use(ink(Hue::Blue)).ring(9).line({{12, 11}, {12, 17}}).dot({12, 7.5}, 0.2); break;
    }
  }

 private:
  IconPainter& use(const QColor& color) {
    const QColor shown = is_enabled_ ? color : QApplication::palette().color(QPalette::Disabled, QPalette::ButtonText);
    painter_.setPen(QPen(shown, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(shown);
    return *this;
  }
  // What follows is drawn on it in white.
  IconPainter& tile(QRgb color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(color));
    painter_.drawRoundedRect(QRectF(1, 1, 22, 22), 5, 5);
    return use(Qt::white);
  }
  IconPainter& bar(qreal left, qreal top) {
    painter_.drawRect(QRectF(left, top, 2, 24 - (2 * top)));
    return *this;
  }
  IconPainter& line(const QList<QPointF>& points) {
    painter_.drawPolyline(points);
    return *this;
  }
  IconPainter& dot(QPointF centre, qreal radius) {
    painter_.drawEllipse(centre, radius, radius);
    return *this;
  }
  IconPainter& ring(qreal radius) {
    painter_.drawArc(QRectF(12 - radius, 12 - radius, 2 * radius, 2 * radius), 0, 360 * 16);
    return *this;
  }
  IconPainter& box(const QRectF& area, qreal radius) {
    QPainterPath outline;
    outline.addRoundedRect(area, radius, radius);
    painter_.strokePath(outline, painter_.pen());
    return *this;
  }
  void solid(const QList<QPointF>& points) { painter_.drawPolygon(points); }

  QPainter& painter_;
  bool is_enabled_;
};

class DrawnIcon final : public QIconEngine {
 public:
  explicit DrawnIcon(Icon icon) : icon_(icon) {}

  [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(icon_); }
  QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override { return {{32, 32}, {128, 128}}; }

  void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(area.topLeft());
    painter->scale(area.width() / 24.0, area.height() / 24.0);
    IconPainter(*painter, mode != QIcon::Disabled).draw(icon_);
    painter->restore();
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

 private:
  Icon icon_;
};

}  // namespace

QIcon icon_of(Icon icon) {
  return QIcon(new DrawnIcon(icon));
}

}  // namespace sindarin::studio
