#pragma once

#include "studio/kit/settings.hpp"
#include "studio/workspace/background_check.hpp"
#include "studio/workspace/disk_watch.hpp"
#include "studio/workspace/document.hpp"
#include "studio/workspace/drafts.hpp"
#include "studio/workspace/script_tabs.hpp"

namespace sindarin::studio {

// The open scripts, of which there is always one at least. What is false has been cancelled, or has failed and said
// why.
class Workspace final : public ScriptTabs {
 public:
  explicit Workspace(Settings& settings);
  ~Workspace() override;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // By its path or its name. Null if it is not open.
  [[nodiscard]] Document* find_open(const QString& id) const;
  [[nodiscard]] ScriptText text_of(const Document& document) const;
  // Where a dialog for files starts.
  [[nodiscard]] QString start_folder() const;
  Drafts& drafts() { return drafts_; }

  Document& add_new(const QString& text = {}, const QString& extension = {});
  // Null if it cannot be read.
  Document* open(const QString& path);
  void ask_to_open();
  // Opens its file if need be.
  Document* show_place(const Place& place);
  // Into its own tab, unless that has unsaved text too.
  void restore(const Draft& draft);
  void note_saved(Document& document);
  bool close_document(Document& document);
  // Asks about each unsaved script, and remembers which were open.
  bool prepare_to_quit();
  void remember_open_files();
  void format_current();
  // After the cursor's line. They work in the window with that title, or on the whole screen if it is empty.
  void insert_in_window(Document& document, const std::string& lines, const std::string& title);

  // While a macro runs nothing can be edited, and no question is asked that its keys might answer.
  void set_locked(bool is_locked);
  [[nodiscard]] bool is_locked() const { return is_locked_; }
  void apply_font_size() const;
  // It goes in the context menu of every text, and its keys work while one has the keyboard.
  void add_text_action(QAction* action);

  std::function<void()> on_change = [] {};  // Of the current script, its name, or its cursor.
  std::function<void()> on_checked = [] {};
  std::function<void()> on_breakpoints_changed = [] {};
  std::function<void()> on_ctrl_click = [] {};
  std::function<void(const Message&)> on_note = [](const Message&) {};

 private:
  Document& add(std::unique_ptr<Document> owned);
  void note_file(Document& document);
  void update_tabs();

  Settings& settings_;
  Drafts drafts_{*this};
  BackgroundCheck check_{*this};
  DiskWatch disk_{*this};
  QList<QAction*> text_actions_;
  int untitled_count_ = 0;
  bool is_locked_ = false;
};

}  // namespace sindarin::studio
