#pragma once

#include <QFileSystemWatcher>
#include <QTabWidget>
#include <QTimer>

#include "studio/kit/settings.hpp"
#include "studio/workspace/background_check.hpp"
#include "studio/workspace/document.hpp"
#include "studio/workspace/recovery.hpp"

namespace sindarin::studio {

// The open scripts, of which there is always one at least. It sees that no text is lost: not by closing, by another
// program's save, or by a crash. What is false has been cancelled, or has failed and said why.
class Workspace final : public QTabWidget {
 public:
  explicit Workspace(Settings& settings);
  ~Workspace() override;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  [[nodiscard]] Document& current() const { return *static_cast<Document*>(currentWidget()); }
  [[nodiscard]] std::vector<Document*> documents() const;
  [[nodiscard]] ScriptText text_of(const Document& document) const;

  Document& add_new(const QString& text = {}, const QString& extension = {});
  // Null if it cannot be read.
  Document* open(const QString& path);
  void ask_to_open();
  // Opens its file if need be.
  Document* show_place(const Place& place);
  bool save(Document& document);
  bool save_as(Document& document);
  bool close_document(Document& document);
  // Asks about each unsaved script, and remembers which were open.
  bool prepare_to_quit();
  void offer_drafts();
  // A recording that is in no script yet is kept with the drafts, as a new one. Empty once it is over.
  void keep_recording(const QString& script);
  void format_current();
  // After the cursor's line. They work in the window with that title, or on the whole screen if it is empty.
  void insert_in_window(Document& document, const std::string& lines, const std::string& title);

  // While a macro runs nothing can be edited, and no question is asked that its keys might answer.
  void set_locked(bool is_locked);
  void apply_font_size() const;

  std::function<void()> on_change = [] {};  // Of the current script, its name, or its cursor.
  std::function<void()> on_checked = [] {};
  std::function<void()> on_breakpoints_changed = [] {};
  std::function<void(const Message&)> on_note = [](const Message&) {};
  // Why unsaved text has no copy on disk, or an empty message when it has.
  std::function<void(const Message&)> on_drafts_written = [](const Message&) {};

 private:
  Document& add(std::unique_ptr<Document> owned);
  [[nodiscard]] Document* find_open(const QString& id) const;
  [[nodiscard]] QString start_folder() const;
  bool write(Document& document, const QString& path);
  bool settle_unsaved(Document& document);
  void note_file(Document& document);
  void update_tabs();
  void keep_drafts();
  void restore(const Draft& draft);
  void look_at_disk();

  Settings& settings_;
  Recovery recovery_;
  BackgroundCheck check_{*this};
  QFileSystemWatcher watcher_;
  QTimer draft_timer_;
  QTimer disk_timer_;
  QString recording_;
  int untitled_count_ = 0;
  bool is_locked_ = false;
};

}  // namespace sindarin::studio
