#include "studio/workspace/workspace.hpp"

#include <QAction>
#include <QFileDialog>
#include <QStandardPaths>
#include <QTabBar>
#include <QTextBlock>

#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/saving.hpp"
#include "tooling/assist/stored_files.hpp"
#include "tooling/assist/writing.hpp"
#include "tooling/formatting.hpp"

namespace sindarin::studio {
namespace {

constexpr qsizetype most_recent_files = 10;

}  // namespace

Workspace::Workspace(Settings& settings) : settings_(settings) {
  connect(tabs(), &QTabBar::tabCloseRequested, this, [this](int index) { close_document(at(index)); });
  add_new();
  connect(tabs(), &QTabBar::currentChanged, this, [this] {
    check_.start_soon();
    on_change();
    on_checked();
  });
}

// The documents outlive the members, and must not call them as they go.
Workspace::~Workspace() {
  disconnect(tabs(), nullptr, nullptr, nullptr);
  for (Document* document : documents()) {
    disconnect(document, nullptr, this, nullptr);
    disconnect(document->document(), nullptr, this, nullptr);
  }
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
  document.on_ctrl_click = [this] { on_ctrl_click(); };
  document.addActions(text_actions_);
  connect(document.document(), &QTextDocument::contentsChanged, this, [this] {
    check_.start_soon();
    drafts_.keep_soon();
  });
  connect(&document, &QPlainTextEdit::modificationChanged, this, &Workspace::update_tabs);
  connect(&document, &QPlainTextEdit::cursorPositionChanged, this, [this] { on_change(); });

  // An untouched empty script gives way to a file.
  const std::unique_ptr<Document> blank(
      count() == 1 && current().is_untouched() && !document.is_untouched() ? &current() : nullptr);
  add_tab(document);
  if (blank) remove_tab(*blank);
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
  QString script;
  if (!try_or_show(this,
                   [&] { script = to_qt(assist::script_path_of(QFileInfo(path).absoluteFilePath().toStdString())); }))
    return nullptr;
  for (const QString& id : {path, script}) {
    if (Document* known = find_open(id)) {
      make_current(*known);
      return known;
    }
  }
  auto document = std::make_unique<Document>(QString());
  return try_or_show(this, [&] { document->load(script); }) ? &add(std::move(document)) : nullptr;
}

QString Workspace::start_folder() const {
  if (!current().path().isEmpty()) return QFileInfo(current().file_on_disk()).path();
  if (!settings_.recent_files.isEmpty())
    return QFileInfo(to_qt(assist::file_on_disk(settings_.recent_files.front().toStdString()))).path();
  const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
  return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

void Workspace::ask_to_open() {
  for (const QString& path : QFileDialog::getOpenFileNames(this, tr_text(msg::ui_load_title()), start_folder(),
                                                           tr_text(msg::ui_load_filter())))
    open(path);
}

Document* Workspace::show_place(const Place& place) {
  Document* const document = place.line == 0 ? nullptr : open(to_qt(place.file));
  if (document != nullptr) document->go_to(place.line, place.column);
  return document;
}

void Workspace::note_file(Document& document) {
  document.set_dialect(document.is_room() ? assist::Dialect::Room : assist::Dialect::Script);
  if (!document.path().isEmpty()) {
    settings_.recent_files.removeAll(document.path());
    settings_.recent_files.prepend(document.path());
    settings_.recent_files = settings_.recent_files.mid(0, most_recent_files);
    disk_.look_soon();
  }
  check_.start_soon();
  update_tabs();
}

void Workspace::update_tabs() {
  for (const Document* document : documents()) {
    tabs()->setTabText(index_of(*document), as_caption(document->title()) + (document->is_modified() ? " •" : ""));
    tabs()->setTabToolTip(index_of(*document), as_tooltip(QDir::toNativeSeparators(document->id())));
  }
  on_change();
}

void Workspace::note_saved(Document& document) {
  note_file(document);
  drafts_.keep();
}

bool Workspace::close_document(Document& document) {
  if (is_locked_ || !settle_unsaved(*this, document)) return false;
  if (count() == 1) add_new();
  remove_tab(document);
  document.deleteLater();
  drafts_.keep();
  return true;
}

bool Workspace::prepare_to_quit() {
  if (!std::ranges::all_of(documents(), [this](Document* document) { return settle_unsaved(*this, *document); }))
    return false;
  remember_open_files();
  drafts_.give_up();
  return true;
}

void Workspace::remember_open_files() {
  settings_.open_files.clear();
  for (const Document* document : documents()) {
    if (!document->path().isEmpty()) settings_.open_files.push_back(document->path());
  }
}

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

void Workspace::format_current() {
  try_or_show(this, [this] {
    const Formatted result =
        format_file(current().text(), current().id().toStdString(), current().path().toStdString());
    if (!result.errors.empty()) throw Failure(msg::ui_cannot_format());
    current().replace_text(to_qt(result.after));
  });
}

void Workspace::insert_in_window(Document& document, const std::string& lines, const std::string& title) {
  make_current(document);
  // The last check may be of an earlier text.
  const assist::CheckedText checked(text_of(document));
  const QTextBlock block = document.textCursor().block();
  const std::uint32_t line_end = checked.offset_of(static_cast<std::uint32_t>(block.position() + block.length() - 1));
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

void Workspace::add_text_action(QAction* action) {
  action->setShortcutContext(Qt::WidgetShortcut);
  text_actions_.push_back(action);
  for (Document* document : documents()) document->addAction(action);
}

void Workspace::apply_font_size() const {
  for (Document* document : documents()) {
    QFont font = document->font();
    font.setPointSize(settings_.font_size);
    document->setFont(font);
  }
}

}  // namespace sindarin::studio
