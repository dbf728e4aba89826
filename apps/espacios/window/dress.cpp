#include "espacios/window/dress.hpp"

#include <QApplication>
#include <QPushButton>
#include <QToolTip>

namespace sindarin::espacios {
namespace {

// Only inks that the Amstrad had, and never the orange of the board's frame.
constexpr const char* amstrad_style = R"(
  * { background: #000080; color: #ffff00; border: none; outline: none;
      selection-background-color: #ffff00; selection-color: #000080; }
  QMenuBar, QMenuBar::item { background: #ffff00; color: #000080; }
  QMenuBar::item { padding: 3px 12px; }
  QMenuBar::item:selected { background: #000080; color: #ffff00; }
  QMenu, QDialog, QToolTip { border: 2px solid #00ffff; }
  QMenu { padding: 4px; }
  QMenu::item { padding: 3px 16px 3px 8px; }
  QMenu::item:selected { background: #ffff00; color: #000080; }
  QMenu::item:disabled, QToolButton:disabled { color: #0080ff; }
  QMenu::separator { height: 2px; margin: 4px; background: #00ffff; }
  QMenu::indicator { width: 8px; height: 8px; left: 4px; border: 2px solid #0080ff; }
  QMenu::indicator:checked { background: #00ff00; border-color: #00ff00; }
  QToolBar { spacing: 0; padding: 0; }
  QToolBar::separator { width: 2px; margin: 4px; background: #0080ff; }
  QToolButton { color: #00ffff; padding: 3px 0; }
  QToolButton:hover { background: #00ffff; color: #000080; }
  QPushButton { color: #00ffff; border: 2px solid #00ffff; padding: 3px 8px; }
  QPushButton:hover, QPushButton:focus { background: #00ffff; color: #000080; }
  QLineEdit { border: 2px solid #ffff00; padding: 3px; }
)";

// A style sheet keeps a font from being inherited.
void set_every_font(QWidget& whole, const QFont& font) {
  whole.setFont(font);
  for (QWidget* const part : whole.findChildren<QWidget*>()) {
    if (qobject_cast<QDialog*>(part->window()) == qobject_cast<QDialog*>(&whole)) part->setFont(font);
  }
}

}  // namespace

void dress_window(QWidget& window, const Theme& theme, Pitch pitch) {
  const bool is_amstrad = theme.traits.has_whole_pixels;
  window.setStyleSheet(is_amstrad ? amstrad_style : "");
  set_every_font(window, is_amstrad ? pixel_font(pitch) : QApplication::font());
  QToolTip::setFont(is_amstrad ? pixel_font(Pitch::Narrow) : QApplication::font());
}

void dress_dialog(QDialog& dialog, const Theme& theme) {
  if (!theme.traits.has_whole_pixels) return;
  dialog.setWindowFlag(Qt::FramelessWindowHint);
  for (QPushButton* const button : dialog.findChildren<QPushButton*>()) button->setIcon({});
  set_every_font(dialog, pixel_font(Pitch::Narrow));
  for (QWidget* const part : dialog.findChildren<QWidget*>()) part->setContextMenuPolicy(Qt::NoContextMenu);
}

}  // namespace sindarin::espacios
