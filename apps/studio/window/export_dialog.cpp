#include "studio/window/export_dialog.hpp"

#include <QFileDialog>

#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/window/messages.hpp"
#include "studio/workspace/messages.hpp"
#include "system/files/program_file.hpp"
#include "tooling/assist/stored_files.hpp"

namespace sindarin::studio {
namespace {

QRadioButton* add_kind(QVBoxLayout& column, const char* id, Phrase<0> caption, const Message& meaning) {
  auto* button = make_named<QRadioButton>(id, caption);
  button->setText(tr_text(caption()));
  auto* text = new WrappedLabel("meaning", Hue::Grey);
  text->setText(tr_text(meaning));
  auto* indented = new QHBoxLayout;
  indented->setContentsMargins(22, 0, 0, 6);
  indented->addWidget(text);
  column.addWidget(button);
  column.addLayout(indented);
  return button;
}

}  // namespace

ExportDialog::ExportDialog(QWidget& parent, ScriptText script, const PlaceHandler& go_to)
    : QDialog(&parent),
      script_(std::move(script)),
      choices_(make_choices()),
      report_(new Console([this, go_to](const Place& place) {
        reject();
        if (!isVisible()) go_to(place);
      })),
      export_(make_button(
          "export_now", msg::ui_export_now, [this] { start(); }, Icon::Export)),
      close_(make_button("export_close", msg::ui_export_close, [this] { reject(); })) {
  const QFileInfo source(to_qt(assist::file_on_disk(script_.path)));
  folder_ = source.path();
  setWindowTitle(tr_text(msg::ui_export_title(source.fileName().toStdString())));
  // A program's name can have no extension on Linux, and a bundle cannot be made over itself.
  const QString stem = source.completeBaseName().replace('.', '-') + (assist::is_in_bundle(script_.path) ? "-2" : "");
  output_->setText(QDir::toNativeSeparators(as_chosen_kind(source.dir().filePath(stem))));
  name_widget(report_, "export_report", msg::ui_export_report);
  report_->setPlaceholderText(tr_text(msg::ui_export_report_is_empty()));
  report_->setFrameShape(QFrame::StyledPanel);
  for (QPushButton* button : choices_->findChildren<QPushButton*>()) button->setAutoDefault(false);

  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(export_);
  buttons->addWidget(close_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(14, 14, 14, 14);
  column->setSpacing(10);
  column->addWidget(choices_);
  column->addWidget(verdict_);
  column->addWidget(report_, 1);
  column->addLayout(buttons);
  verdict_->hide();
  export_->setDefault(true);
  output_->setFocus();
  resize(fontMetrics().averageCharWidth() * 100, fontMetrics().height() * 37);
}

QWidget* ExportDialog::make_choices() {
  auto* choices = new QWidget;
  auto* column = new QVBoxLayout(choices);
  column->setContentsMargins({});
  column->setSpacing(2);
  add_kind(*column, "as_bundle", msg::ui_as_bundle, msg::ui_as_bundle_means())->setChecked(true);
  as_program_ = add_kind(*column, "as_program", msg::ui_as_program, msg::ui_as_program_means());
  connect(as_program_, &QRadioButton::toggled, this, [this] { output_->setText(as_chosen_kind(output_->text())); });

  auto* where = new QHBoxLayout;
  where->setSpacing(6);
  where->setContentsMargins(0, 4, 0, 10);
  output_ = add_field<QLineEdit>(where, "export_to", msg::ui_export_to, 1);
  where->addWidget(make_button("browse", msg::ui_browse, [this] { browse(); }));
  column->addLayout(where);
  auto* gathered = new WrappedLabel("gathered");
  gathered->setText(tr_text(msg::ui_what_is_gathered()));
  column->addWidget(gathered);
  column->addSpacing(4);
  column->addLayout(make_added_list());
  return choices;
}

QLayout* ExportDialog::make_added_list() {
  added_ = make_named<QListWidget>("added", msg::ui_added_files);
  added_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  added_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  const auto title_of = [](Phrase<0> caption) { return tr_text(caption()).remove('&').remove(u'…'); };
  QPushButton* remove =
      make_button("remove_added", msg::ui_remove_added, [this] { qDeleteAll(added_->selectedItems()); });
  remove->setEnabled(false);
  connect(added_, &QListWidget::itemSelectionChanged, remove,
          [this, remove] { remove->setEnabled(!added_->selectedItems().isEmpty()); });
  auto* buttons = new QVBoxLayout;
  buttons->setSpacing(4);
  buttons->addWidget(make_button("add_files", msg::ui_add_files, [this, title_of] {
    add(QFileDialog::getOpenFileNames(this, title_of(msg::ui_add_files), folder_));
  }));
  buttons->addWidget(make_button("add_folder", msg::ui_add_folder, [this, title_of] {
    add({QFileDialog::getExistingDirectory(this, title_of(msg::ui_add_folder), folder_)});
  }));
  buttons->addWidget(remove);
  auto* row = new QHBoxLayout;
  row->setSpacing(6);
  row->addWidget(added_, 1);
  row->addLayout(buttons);
  return row;
}

QString ExportDialog::as_chosen_kind(const QString& path) const {
  QString stem = path.trimmed();
  for (const std::string_view extension : {bundle::extension, system::program_extension()}) {
    if (stem.endsWith(to_qt(extension), Qt::CaseInsensitive)) stem.chop(std::ssize(extension));
  }
  return stem.isEmpty() ? stem
                        : stem + to_qt(as_program_->isChecked() ? system::program_extension() : bundle::extension);
}

QString ExportDialog::output() const {
  const QString path = QDir::fromNativeSeparators(as_chosen_kind(output_->text()));
  return path.isEmpty() ? path : QDir(folder_).absoluteFilePath(path);
}

void ExportDialog::browse() {
  const QString path =
      QFileDialog::getSaveFileName(this, windowTitle(), output(), {}, nullptr, QFileDialog::DontConfirmOverwrite);
  if (!path.isEmpty()) output_->setText(QDir::toNativeSeparators(as_chosen_kind(path)));
}

void ExportDialog::add(const QStringList& paths) {
  for (const QString& path : paths) {
    const QString shown = QDir::toNativeSeparators(QDir(folder_).relativeFilePath(path));
    if (path.isEmpty() || !added_->findItems(shown, Qt::MatchExactly).isEmpty()) continue;
    (new QListWidgetItem(shown, added_))->setData(Qt::UserRole, path);
  }
}

void ExportDialog::start() {
  const QString path = output();
  report_->reset();
  if (path.isEmpty()) {
    show_outcome(path, {.failure = Failure(msg::ui_export_needs_name())});
    return;
  }
  output_->setText(QDir::toNativeSeparators(path));
  const std::string name = in_quotes(QFileInfo(path).fileName().toStdString());
  if (path != last_made_ && QFileInfo(path).isFile() &&
      ask_user(this, msg::ui_replace_file(name), {msg::ui_overwrite(), msg::ui_cancel()}, 1) != 0)
    return;
  ExportOrder order{.output = path.toStdString()};
  for (int row = 0; row < added_->count(); ++row)
    order.added.emplace_back(added_->item(row)->data(Qt::UserRole).toString().toStdString());

  for (QWidget* control : std::initializer_list<QWidget*>{choices_, export_, close_}) control->setEnabled(false);
  verdict_->present(Hue::Grey, Icon::Export, {}, tr_text(msg::ui_exporting()));
  thread_ = std::jthread([this, path, order] {
    Outcome outcome;
    try {
      Library library = make_library();
      outcome.exported = export_macro(library, script_.add_to(library), order);
    } catch (const ScriptRejected& rejected) {
      outcome = {.failure = Failure(rejected.message(), rejected.hint()), .exported = {.remarks = rejected.errors()}};
    } catch (const Failure& failure) {
      outcome.failure = failure;
    } catch (const std::bad_alloc&) {
      outcome.failure = Failure(msg::out_of_memory());
    }
    QMetaObject::invokeMethod(this, [this, path, outcome] { show_outcome(path, outcome); });
  });
}

void ExportDialog::show_outcome(const QString& path, const Outcome& outcome) {
  for (QWidget* control : std::initializer_list<QWidget*>{choices_, export_, close_}) control->setEnabled(true);
  const Exported& exported = outcome.exported;
  for (Diagnostic remark : exported.remarks) {
    // The command line's flag is a list here.
    if (remark.hint.english.find("--add") != std::string::npos) remark.hint = msg::ui_add_it_above();
    report_->report(remark);
  }
  if (outcome.failure) {
    verdict_->present(Hue::Red, Icon::Error, tr_text(msg::ui_not_exported()),
                      tr_text(*outcome.failure).replace("\n\n", "\n"));
    output_->setFocus();
  } else {
    last_made_ = path;
    report_->note(msg::ui_files_inside(exported.files.size()));
    for (const std::string& file : exported.files) report_->print_with_place("  " + to_qt(file), {});
    const bool warns = std::ranges::count(exported.remarks, Severity::Warning, &Diagnostic::severity) > 0;
    const QLocale locale(language() == Language::Spanish ? QLocale::Spanish : QLocale::English);
    const QString size = locale.formattedDataSize(static_cast<qint64>(exported.bytes), 1, QLocale::DataSizeSIFormat);
    const Message verdict = (warns ? msg::ui_exported_with_warnings : msg::ui_exported)(
        in_quotes(QFileInfo(path).fileName().toStdString()), size.toStdString());
    verdict_->present(warns ? Hue::Amber : Hue::Green, warns ? Icon::Warning : Icon::Tests, {}, tr_text(verdict));
    close_->setFocus();
  }
  report_->moveCursor(QTextCursor::Start);
}

// Not in the middle of an export, whose outcome must be seen.
void ExportDialog::reject() {
  if (close_->isEnabled()) QDialog::reject();
}

}  // namespace sindarin::studio
