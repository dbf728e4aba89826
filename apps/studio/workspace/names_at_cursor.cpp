#include "studio/workspace/names_at_cursor.hpp"

#include <QPointer>
#include <QScopeGuard>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/rename_dialog.hpp"

namespace sindarin::studio {

NamesAtCursor::NamesAtCursor(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
  setObjectName("names_at_cursor");
}

void NamesAtCursor::ask(Question question, std::function<void(const Failure&)> on_refusal) {
  Document& document = workspace_.current();
  ScriptText text = workspace_.text_of(document);
  // The places in an open file must be those of its tab, even if another program has just changed it.
  for (const Document* other : workspace_.documents()) {
    if (other != &document && !other->path().isEmpty()) text.unsaved[other->path().toStdString()] = other->text();
  }
  const auto still_stands = [this, asked = QPointer(&document), words = text.text,
                             cursor = document.textCursor().position(), was_locked = workspace_.is_locked()] {
    return asked == &workspace_.current() && asked->textCursor().position() == cursor &&
           workspace_.is_locked() == was_locked && asked->text() == words;
  };
  work_.start([question = std::move(question), on_refusal = std::move(on_refusal), text = std::move(text),
               offset = document.cursor_offset(), still_stands] {
    BackgroundWork::Report report;
    try {
      report = question(assist::CheckedText(text), offset);
    } catch (const Failure& failure) {
      report = [on_refusal, failure] { on_refusal(failure); };
    }
    return [still_stands, report] {
      if (still_stands()) report();
    };
  });
}

// Only the text that was asked about can have no file.
Document* NamesAtCursor::open_file(const std::string& path, Document& asked) {
  return path.empty() ? &asked : workspace_.open(to_qt(path));
}

void NamesAtCursor::go_to_definition() {
  const auto show = [this](const assist::Spot& spot) {
    if (Document* const document = open_file(spot.file, workspace_.current())) {
      document->select(spot.span);
      document->setFocus();
    }
  };
  ask(
      [this, show](const assist::CheckedText& text, std::uint32_t offset) {
        return [this, show, spot = assist::definition_at(text, offset)] { spot ? show(*spot) : on_no_definition(); };
      },
      [this](const Failure& failure) { show_failure(&workspace_, failure); });
}

void NamesAtCursor::rename() {
  // It opens before the answer comes, or the keys that are typed meanwhile would go into the script.
  RenameDialog dialog(workspace_, workspace_.current().word_at_cursor());
  dialog.on_chosen = [&](const std::string& name) { try_name(dialog, name); };
  ask(
      [](const assist::CheckedText& text, std::uint32_t offset) {
        assist::name_to_rename(text, offset);
        return [] {};
      },
      [&dialog](const Failure& failure) { dialog.refuse_any_name(failure); });
  dialog.exec();
  work_.cancel();
}

void NamesAtCursor::try_name(RenameDialog& dialog, const std::string& name) {
  const auto finish = [this, &dialog, name](const assist::Renaming& renaming) {
    if (!dialog.agrees_to(name, renaming.caution)) return;
    try {
      if (carry_out(renaming, name)) dialog.accept();
    } catch (const Failure& failure) {
      dialog.refuse(name, failure);
    }
  };
  ask(
      [finish, name](const assist::CheckedText& text, std::uint32_t offset) {
        return [finish, renaming = assist::rename_at(text, offset, name)] { finish(renaming); };
      },
      [&dialog, name](const Failure& failure) { dialog.refuse(name, failure); });
}

bool NamesAtCursor::carry_out(const assist::Renaming& renaming, const std::string& name) {
  Document& first = workspace_.current();
  const auto come_back = qScopeGuard([&] {
    workspace_.make_current(first);
    first.setFocus();
  });
  std::map<std::string, assist::ScriptChange> by_file;
  for (const assist::Spot& spot : renaming.spots) by_file[spot.file].replacements.push_back({spot.span, name});

  std::map<Document*, const assist::ScriptChange*> changes;
  std::set<std::string> old_names;
  std::string others;
  for (const auto& [file, change] : by_file) {
    Document* const document = open_file(file, first);
    if (document == nullptr) return false;
    changes[document] = &change;
    if (document != &first) add_to_list(others, document->quoted_name());
    const std::string text = document->text();
    for (const auto& [span, words] : change.replacements)
      old_names.insert(span.end > text.size() ? ""
                                              : fold_case(composed(text.substr(span.begin, span.end - span.begin))));
  }
  // A file that was not open has now been read a second time.
  if (old_names.size() != 1) throw Failure(msg::ui_changed_while_renaming());
  for (const auto& [document, change] : changes) document->apply(*change);
  if (!others.empty()) workspace_.on_note(msg::ui_renamed_elsewhere(in_quotes(name), others));
  return true;
}

}  // namespace sindarin::studio
