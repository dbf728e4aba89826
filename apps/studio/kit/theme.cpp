#include "studio/kit/theme.hpp"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleOption>
#include <QToolTip>
#include <array>

#include "studio/kit/icons.hpp"

namespace sindarin::studio {
namespace {

// Fusion, with our icons, room between a table's cells, and boxes to tick that show on a dark ground.
class StudioStyle final : public QProxyStyle {
 public:
  StudioStyle() : QProxyStyle("Fusion") {}

  QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                         const QWidget* widget) const override {
    return QProxyStyle::sizeFromContents(type, option, size, widget) +
           (type == CT_ItemViewItem ? QSize(14, 3) : QSize(0, 0));
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
  }

  QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
    if (which == SP_MessageBoxQuestion) return icon_of(Icon::Note);
    if (which == SP_MessageBoxWarning) return icon_of(Icon::Warning);
    return which == SP_TabCloseButton ? icon_of(Icon::Close) : QProxyStyle::standardIcon(which, option, widget);
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool is_round = element == PE_IndicatorRadioButton;
    if ((!is_round && element != PE_IndicatorCheckBox) || option->state.testFlag(State_HasFocus)) return;
    painter->save();
    painter->setPen(option->palette.placeholderText().color());
    painter->setBrush(Qt::NoBrush);
    painter->setRenderHint(QPainter::Antialiasing, is_round);
    if (is_round) {
      painter->drawEllipse(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
    } else {
      painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    }
    painter->restore();
  }
};

QPalette palette_of(bool is_dark) {
  const auto pick = [is_dark](QRgb light, QRgb dark) { return QColor(is_dark ? dark : light); };
  QPalette palette(pick(0xF3F3F3, 0x33363B), pick(0xEFEFEF, 0x2F3136));
  for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, pick(0x1B1D21, 0xE6E7EA));
    palette.setColor(QPalette::Disabled, role, pick(0x9A9CA0, 0x7C7F86));
  }
  if (is_dark) palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);  // No embossing.
  palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1E2024));
  palette.setColor(QPalette::AlternateBase, pick(0xF4F6F9, 0x282B30));
  palette.setColor(QPalette::ToolTipBase, pick(0xFFFFE6, 0x3A3D42));
  palette.setColor(QPalette::PlaceholderText, pick(0x70747B, 0x989CA4));
  palette.setColor(QPalette::Highlight, pick(0x2F6FD0, 0x3767B0));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  return palette;
}

}  // namespace

void apply_theme(Palette theme) {
  static const bool is_system_dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
  if (dynamic_cast<StudioStyle*>(QApplication::style()) == nullptr) QApplication::setStyle(new StudioStyle);
  QApplication::setPalette(palette_of(theme == Palette::Dark || (theme == Palette::System && is_system_dark)));
  QToolTip::setPalette(QApplication::palette());
}

QColor ink(Hue hue) {
  constexpr std::array<QRgb, 7> on_light = {0xC01C28, 0x985A00, 0x1A7431, 0x00707A, 0x1552B8, 0x7B35B0, 0x666C75};
  constexpr std::array<QRgb, 7> on_dark = {0xFF8080, 0xF0B860, 0x8CD48C, 0x5FD0D8, 0x82B4FF, 0xD0A0F8, 0xAAB0BA};
  const bool is_dark = QApplication::palette().color(QPalette::Base).lightness() < 128;
  return (is_dark ? on_dark : on_light).at(static_cast<std::size_t>(hue));
}

QColor tint(Hue hue) {
  const QColor base = QApplication::palette().color(QPalette::Base);
  const QColor color = ink(hue);
  const auto mix = [](int much, int little) { return ((4 * much) + little) / 5; };
  return {mix(base.red(), color.red()), mix(base.green(), color.green()), mix(base.blue(), color.blue())};
}

QFont code_font() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  // Qt's choice for Windows is thin and faint on a screen, and Wine seldom has it.
  if (font.family() == "Courier New")
    font.setFamilies({"Consolas", "DejaVu Sans Mono", "Liberation Mono", "Courier New"});
  return font;
}

}  // namespace sindarin::studio
