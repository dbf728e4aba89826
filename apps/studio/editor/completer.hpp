#pragma once

#include <QCompleter>
#include <QKeyEvent>

namespace sindarin::studio {

class CodeView;

// The list of words that comes up as they are typed.
class Completer final : public QCompleter {
 public:
  explicit Completer(CodeView* editor);

  // For the editor to call before it takes a key. True if the key was for the list.
  bool takes(const QKeyEvent& event);
  // And after. With `is_asked_for` the list comes up even before the first letter.
  void update(bool is_asked_for);

 private:
  class Rows;

  [[nodiscard]] QTextCursor word_so_far() const;
  void accept(const QString& word);

  CodeView* editor_;
  Rows* rows_;
};

}  // namespace sindarin::studio
