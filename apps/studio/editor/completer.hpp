#pragma once

#include <QCompleter>
#include <QPlainTextEdit>
#include <QStandardItemModel>
#include <set>

namespace sindarin::studio {

// Offers the language's words and the script's own names as they are typed.
class Completer final : public QCompleter {
 public:
  explicit Completer(QPlainTextEdit* editor);

  void set_script_names(std::set<std::string> names);
  // For the editor to call before it takes a key. True if the key was for the list.
  bool takes(const QKeyEvent& event);
  // And after. With `is_asked_for` the list comes up even before the first letter.
  void update(bool is_asked_for);

 private:
  [[nodiscard]] QTextCursor word_so_far() const;
  void fill();
  void accept(const QString& word);

  QPlainTextEdit* editor_;
  QStandardItemModel* words_;
  std::set<std::string> names_;
  bool is_stale_ = true;
};

}  // namespace sindarin::studio
