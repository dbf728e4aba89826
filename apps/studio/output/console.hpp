#pragma once

#include <QPlainTextEdit>
#include <QTimer>
#include <deque>
#include <functional>

#include "base/diagnostics/diagnostic.hpp"
#include "studio/output/place_link.hpp"

namespace sindarin::studio {

// What macros print, and their errors, which lead to their lines. It keeps only the latest lines.
class Console final : public QPlainTextEdit {
 public:
  explicit Console(PlaceHandler go_to);
  // For someone who never sees the script: faults are sentences, with no code, and lead nowhere.
  Console();

  // The text ends with a line end. A signature says which macro it comes from.
  void print(const QString& text, const QString& signature = {});
  // One line, which leads to that place.
  void print_with_place(const QString& line, const Place& place);
  void report(Diagnostic diagnostic, const QString& signature = {});
  void note(const Message& message, const QString& signature = {});
  void reset();

 private:
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void changeEvent(QEvent* event) override;

  void report_in_words(const Diagnostic& diagnostic, const QTextCharFormat& format);
  void flush();
  void append(const QString& text, const QTextCharFormat& format);

  PlaceHandler go_to_;
  std::deque<QString> waiting_;  // Lines are added in batches, since each addition costs a layout.
  QTimer flush_timer_;
};

}  // namespace sindarin::studio
