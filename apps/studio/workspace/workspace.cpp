#include "studio/workspace/workspace.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QPointer>
#include <QStandardPaths>
#include <QTabBar>
#include <QTextBlock>

#include "base/text/text.hpp"
#include "system/files/writing.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"
#include "tooling/assist/writing.hpp"
#include "tooling/formatting.hpp"
#include "tooling/kept_variables.hpp"

namespace sindarin::studio {
namespace {

constexpr qsizetype most_recent_files = 10;

std::string quoted_name(const Document& document) {
  return in_quotes(document.name().toStdString());
}

}  // namespace

Workspace::Workspace(Settings& settings) : settings_(settings) {
  name_widget(this, "workspace", msg::ui_open_scripts);
  name_widget(tabBar(), "script_tabs", msg::ui_open_scripts);
  setDocumentMode(true);
  setTabsClosable(true);
  setMovable(true);
  const auto set_up = [this](QTimer& timer, int milliseconds, void (Workspace::*action)()) {
    timer.setSingleShot(true);
    timer.setInterval(milliseconds);
    connect(&timer, &QTimer::timeout, this, action);
  };
  set_up(draft_timer_, 800, &Workspace::keep_drafts);
  set_up(disk_timer_, 200, &Workspace::look_at_disk);
  recovery_.on_written = [this](const Message& fault) {
    if (!fault.empty() && !draft_timer_.isActive()) draft_timer_.start();
    on_drafts_written(fault);
  };
  // Folders too, since many editors save by replacing the file.
  for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
    connect(&watcher_, signal, this, [this] {
      if (!disk_timer_.isActive()) disk_timer_.start();
    });
  }
  connect(this, &QTabWidget::tabCloseRequested, this,
          [this](int index) { close_document(*static_cast<Document*>(widget(index))); });
  add_new();
  connect(this, &QTabWidget::currentChanged, this, [this] {
    check_.start_soon();
    on_change();
    on_checked();
  });
}

// The documents outlive the members, and must not call them as they go.
Workspace::~Workspace() {
  disconnect(this, nullptr, this, nullptr);
  for (Document* document : documents()) {
    disconnect(document, nullptr, this, nullptr);
    disconnect(document->document(), nullptr, this, nullptr);
  }
}

std::vector<Document*> Workspace::documents() const {
  std::vector<Document*> all(static_cast<std::size_t>(count()));
  for (int i = 0; i < count(); ++i) all[static_cast<std::size_t>(i)] = static_cast<Document*>(widget(i));
  return all;
}

ScriptText Workspace::text_of(const Document& document) const {
  ScriptText script{
      .name = document.id().toStdString(), .path = document.path().toStdString(), .text = document.text()};
  for (const Document* other : documents()) {
    if (other != &document && other->is_modified() && !other->path().isEmpty())
      script.unsaved[other->path().toStdString()] = other->text();
  }
  return script;
}

Document& Workspace::add(std::unique_ptr<Document> owned) {
  Document& document = *owned.release();
  document.set_locked(is_locked_);
  document.on_breakpoints_changed = [this] { on_breakpoints_changed(); };
  connect(document.document(), &QTextDocument::contentsChanged, this, [this] {
    check_.start_soon();
    if (!draft_timer_.isActive()) draft_timer_.start();
  });
  connect(&document, &QPlainTextEdit::modificationChanged, this, &Workspace::update_tabs);
  connect(&document, &QPlainTextEdit::cursorPositionChanged, this, [this] { on_change(); });

  // An untouched empty script gives way to a file.
  const std::unique_ptr<Document> blank(
      count() == 1 && current().is_untouched() && !document.is_untouched() ? &current() : nullptr);
  setCurrentIndex(addTab(&document, {}));
  if (blank) removeTab(0);
  apply_font_size();
  note_file(document);
  document.setFocus();
  return document;
}

Document& Workspace::add_new(const QString& text, const QString& extension) {
  if (count() == 1 && !text.isEmpty() && current().is_untouched()) untitled_count_ = 0;
  auto document = std::make_unique<Document>(tr_text(msg::ui_untitled(++untitled_count_)) + extension);
  document->set_text(text);
  document->document()->setModified(false);
  return add(std::move(document));
}

Document* Workspace::find_open(const QString& id) const {
  for (Document* document : documents()) {
    const bool is_same_file =
        !document->path().isEmpty() && QFileInfo::exists(id) && QFileInfo(id) == QFileInfo(document->path());
    if (document->id() == id || is_same_file) return document;
  }
  return nullptr;
}

Document* Workspace::open(const QString& path) {
  if (Document* known = find_open(path)) {
    setCurrentWidget(known);
    return known;
  }
  auto document = std::make_unique<Document>(QString());
  return try_or_show(this, [&] { document->load(QFileInfo(path).absoluteFilePath()); }) ? &add(std::move(document))
                                                                                        : nullptr;
}

QString Workspace::start_folder() const {
  if (!current().path().isEmpty()) return QFileInfo(current().path()).path();
  if (!settings_.recent_files.isEmpty()) return QFileInfo(settings_.recent_files.front()).path();
  const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
  return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

void Workspace::ask_to_open() {
  for (const QString& path : QFileDialog::getOpenFileNames(this, tr_text(msg::ui_load_title()), start_folder(),
                                                           tr_text(msg::ui_file_filter())))
    open(path);
}

Document* Workspace::show_place(const Place& place) {
  Document* const document = place.line == 0 ? nullptr : open(to_qt(place.file));
  if (document != nullptr) document->go_to(place.line, place.column);
  return document;
}

void Workspace::note_file(Document& document) {
  document.set_dialect(document.is_room() ? Dialect::Room : Dialect::Script);
  if (!document.path().isEmpty()) {
    settings_.recent_files.removeAll(document.path());
    settings_.recent_files.prepend(document.path());
    settings_.recent_files = settings_.recent_files.mid(0, most_recent_files);
    disk_timer_.start();
  }
  check_.start_soon();
  update_tabs();
}

void Workspace::update_tabs() {
  for (const Document* document : documents()) {
    setTabText(indexOf(document), as_caption(document->name()) + (document->is_modified() ? " •" : ""));
    setTabToolTip(indexOf(document), as_tooltip(document->id()));
  }
  on_change();
}

bool Workspace::write(Document& document, const QString& path) {
  try {
    [[maybe_unused]] const std::string fits = document.bytes();
  } catch (const Failure& failure) {
    if (ask_user(this, msg::ui_does_not_fit(quoted_name(document), failure.message()),
                 {msg::ui_save_as_utf8(), msg::ui_cancel()}) != 0)
      return false;
    document.use_utf8();
  }
  if (!try_or_show(this, [&] { document.save(path); })) return false;
  note_file(document);
  keep_drafts();
  return true;
}

bool Workspace::save(Document& document) {
  if (document.path().isEmpty()) return save_as(document);
  if (document.disk_state() == Document::DiskState::Changed &&
      ask_user(this, msg::ui_overwrite_changed(quoted_name(document)), {msg::ui_overwrite(), msg::ui_cancel()}) != 0)
    return false;
  return write(document, document.path());
}

bool Workspace::save_as(Document& document) {
  QFileDialog dialog(this, tr_text(msg::ui_save_title()), start_folder(), tr_text(msg::ui_file_filter()));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite);  // A desktop's own dialog asks before the suffix is added.
  dialog.setDefaultSuffix(document.is_room() ? "wired" : "sdr");
  dialog.selectFile(document.name());
  if (dialog.exec() != QDialog::Accepted) return false;
  const QString path = dialog.selectedFiles().front();
  if (const Document* other = find_open(path); other != nullptr && other != &document) {
    show_failure(this, Failure(msg::ui_open_in_other_tab(quoted_name(*other))));
    return false;
  }
  const std::string original = document.path().toStdString();
  const std::string name = in_quotes(QFileInfo(path).fileName().toStdString());
  const bool is_new = !QFileInfo::exists(path);
  if (!is_new && ask_user(this, msg::ui_replace_file(name), {msg::ui_overwrite(), msg::ui_cancel()}, 1) != 0)
    return false;
  const KeptVariables variables(original, path.toStdString());
  const int answer = variables.would_replace()
                         ? ask_user(this, msg::ui_replace_variables(name, quoted_name(document)),
                                    {msg::ui_overwrite(), msg::ui_keep_its_variables(), msg::ui_cancel()}, 2)
                         : 0;
  if (answer == 2 || !write(document, path)) return false;
  if (is_new) system::make_as_private_as(original, path.toStdString());
  try {
    if (answer == 0) variables.take_along();
  } catch (const Failure& failure) {
    show_failure(this, Failure(msg::ui_variables_left_behind(in_quotes(original), failure.message())));
  }
  return true;
}

bool Workspace::settle_unsaved(Document& document) {
  if (!document.is_modified()) return true;
  setCurrentWidget(&document);
  const int answer = ask_user(this, msg::ui_save_changes(quoted_name(document)),
                              {msg::ui_save(), msg::ui_discard(), msg::ui_cancel()});
  return answer == 1 || (answer == 0 && save(document));
}

bool Workspace::close_document(Document& document) {
  if (is_locked_ || !settle_unsaved(document)) return false;
  if (count() == 1) add_new();
  removeTab(indexOf(&document));
  document.deleteLater();
  keep_drafts();
  return true;
}

bool Workspace::prepare_to_quit() {
  if (!std::ranges::all_of(documents(), [this](Document* document) { return settle_unsaved(*document); })) return false;
  settings_.open_files.clear();
  for (const Document* document : documents()) {
    if (!document->path().isEmpty()) settings_.open_files.push_back(document->path());
  }
  draft_timer_.stop();
  recovery_.on_written = [](const Message&) {};  // Or a failure would bring back what has just been discarded.
  recovery_.keep({});
  return true;
}

void Workspace::keep_drafts() {
  std::vector<Draft> drafts;
  for (const Document* document : documents()) {
    if (document->is_modified()) drafts.push_back(document->draft());
  }
  if (!recording_.isEmpty()) drafts.push_back({.text = recording_});
  recovery_.keep(std::move(drafts));
}

void Workspace::keep_recording(const QString& script) {
  if (std::exchange(recording_, script) != script) keep_drafts();
}

// Into its own tab, unless that has unsaved text too.
void Workspace::restore(const Draft& draft) {
  Document* const known = draft.path.isEmpty() ? nullptr : find_open(draft.path);
  if (known != nullptr && !known->is_modified()) {
    known->restore(draft);
    note_file(*known);
    return;
  }
  auto document = std::make_unique<Document>(tr_text(msg::ui_untitled(++untitled_count_)));
  document->restore(known != nullptr ? Draft{.text = draft.text} : draft);
  add(std::move(document));
}

void Workspace::offer_drafts() {
  const std::vector<Draft> drafts = recovery_.claim_abandoned();
  if (drafts.empty()) return;
  QStringList names;
  for (const Draft& draft : drafts)
    names.push_back(draft.path.isEmpty() ? tr_text(msg::ui_a_new_script()) : QFileInfo(draft.path).fileName());
  const int answer = ask_user(this, msg::ui_offer_drafts(names.join(", ").toStdString()),
                              {msg::ui_recover(), msg::ui_discard(), msg::ui_later()});
  if (answer == 2) return;
  if (answer == 0) {
    for (const Draft& draft : drafts) restore(draft);
  }
  keep_drafts();
  recovery_.discard_abandoned();
}

void Workspace::look_at_disk() {
  if (is_locked_ || QApplication::activeModalWidget() != nullptr) {
    disk_timer_.start();
    return;
  }
  for (Document* document : documents()) {
    if (document->path().isEmpty()) continue;
    for (const QString& path : {document->path(), QFileInfo(document->path()).path()}) {
      if (QFileInfo::exists(path) && !watcher_.files().contains(path) && !watcher_.directories().contains(path))
        watcher_.addPath(path);
    }
    const Document::DiskState state = document->disk_state();
    if (state == Document::DiskState::Same) continue;
    // The user may be typing as the question comes up, so its default loses nothing.
    const bool reloads = state == Document::DiskState::Changed &&
                         (!document->is_modified() || ask_user(this, msg::ui_changed_on_disk(quoted_name(*document)),
                                                               {msg::ui_reload(), msg::ui_keep_mine()}, 1) == 0);
    if (reloads && try_or_show(this, [&] { document->load(document->path()); })) {
      on_note(msg::ui_reloaded(quoted_name(*document)));
      continue;
    }
    if (state == Document::DiskState::Gone) on_note(msg::ui_file_gone(quoted_name(*document)));
    document->accept_disk_state();
    keep_drafts();
  }
}

void Workspace::format_current() {
  try_or_show(this, [this] {
    const Formatted result =
        format_file(current().text(), current().id().toStdString(), current().path().toStdString());
    if (!result.errors.empty()) throw Failure(msg::ui_cannot_format());
    current().replace_text(to_qt(result.after));
  });
}

void Workspace::insert_in_window(Document& document, const std::string& lines, const std::string& title) {
  setCurrentWidget(&document);
  // The last check may be of an earlier text.
  const assist::CheckedText checked(text_of(document));
  const QTextBlock block = document.textCursor().block();
  const std::uint32_t line_end =
      checked.offset_of(static_cast<std::size_t>(block.blockNumber()), block.text().toStdString().size());
  const assist::Insertion insertion = assist::in_its_window(checked, line_end, lines, title);
  QTextCursor one_step(document.document());
  one_step.beginEditBlock();
  document.insert_lines(to_qt(insertion.lines));
  if (!insertion.at_top.empty()) document.insert_at_top(to_qt(insertion.at_top));
  one_step.endEditBlock();
}

void Workspace::set_locked(bool is_locked) {
  is_locked_ = is_locked;
  for (Document* document : documents()) document->set_locked(is_locked);
}

void Workspace::apply_font_size() const {
  for (Document* document : documents()) {
    QFont font = document->font();
    font.setPointSize(settings_.font_size);
    document->setFont(font);
  }
}

}  // namespace sindarin::studio
