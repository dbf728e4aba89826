#pragma once

#include <QPlainTextEdit>
#include <functional>
#include <set>

#include "tooling/assist/variables.hpp"

namespace sindarin::studio {

class Completer;
class Gutter;
class Highlighter;
class LinePictures;

// A script's text on show: its colours, line numbers, breakpoints, faults, thumbnails, and the keys that edit it.
// What reads and changes the text itself is in code_view_text.cpp.
class CodeView : public QPlainTextEdit {
 public:
  CodeView();

  // Exactly as it is, with "\n" line ends.
  [[nodiscard]] std::string text() const;
  void set_text(const QString& text);
  // Each is one undoable edit, and does nothing while it is read-only.
  void replace_text(const QString& new_text);
  void insert_at_top(const QString& line);
  void insert_lines(const QString& lines);
  void apply(const assist::ScriptChange& change);
  // Lines and columns count from 1, and columns in characters.
  void go_to(std::size_t line, std::size_t column = 1);
  // In bytes of its text.
  void select(Span span);
  [[nodiscard]] std::uint32_t cursor_offset() const;
  [[nodiscard]] std::string word_at_cursor() const;
  void set_locked(bool is_locked);

  // It must be of the text as it stands. The faults that are in `file` are underlined.
  void show_check(std::shared_ptr<const assist::CheckedText> checked, const std::string& file);
  // The last one, which is never null.
  [[nodiscard]] const std::shared_ptr<const assist::CheckedText>& checked() const { return checked_; }
  [[nodiscard]] bool is_checked() const { return has_been_checked_ && edits_.empty(); }
  [[nodiscard]] assist::Cursor locate(const QTextCursor& cursor) const;

  // Zero for none.
  void show_halt(std::size_t line);
  [[nodiscard]] std::size_t halt_line() const { return halt_line_; }
  // Where the tasks of a running macro are.
  void show_running(std::set<std::size_t> lines);
  [[nodiscard]] const std::set<std::size_t>& running_lines() const { return running_lines_; }
  void toggle_breakpoint(QTextBlock block);
  // Any that edits have left on a line with no statement move on first.
  std::set<std::size_t> breakpoints();
  void set_dialect(assist::Dialect dialect);
  Completer& completer() { return *completer_; }

  std::function<void()> on_breakpoints_changed = [] {};
  std::function<void()> on_progress = [] {};    // The halt or the running lines have changed.
  std::function<void()> on_ctrl_click = [] {};  // The cursor is then at the click.

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  // It has the view's actions too.
  void contextMenuEvent(QContextMenuEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  // Qt shows where lines are only to the view itself.
  friend class Gutter;
  friend class LinePictures;
  struct Fault {
    QTextCursor range;
    Diagnostic diagnostic;
  };
  struct Edit {
    int position;
    int removed;
    int added;
  };

  [[nodiscard]] QTextBlock next_statement_from(QTextBlock block) const;
  // A line end, and the indent of the line that should follow the cursor.
  [[nodiscard]] QString line_break_at(const QTextCursor& cursor) const;
  [[nodiscard]] QTextCursor cursor_at(std::size_t line, std::size_t column) const;
  [[nodiscard]] QString tooltip_at(const QTextCursor& cursor) const;
  bool edit_for(const QKeyEvent& event);
  void paint_marked_lines();
  void redraw();
  void follow_cursor();
  void underline_faults();
  void place_gutter();

  Gutter* gutter_;
  Highlighter* highlighter_;
  Completer* completer_;
  LinePictures* pictures_;
  std::shared_ptr<const assist::CheckedText> checked_ = std::make_shared<assist::CheckedText>();
  std::vector<Edit> edits_;  // Since that check.
  bool has_been_checked_ = false;
  std::vector<Fault> faults_;
  std::size_t cursor_line_ = 1;
  std::size_t halt_line_ = 0;
  std::set<std::size_t> running_lines_;
};

}  // namespace sindarin::studio
