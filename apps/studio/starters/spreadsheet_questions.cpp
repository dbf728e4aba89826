#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QStandardPaths>
#include <QTreeWidget>

#include "base/text/text.hpp"
#include "studio/kit/card.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/starter_form.hpp"
#include "tooling/starters/messages.hpp"
#include "tooling/starters/spreadsheet.hpp"

namespace sindarin::studio {
namespace {

class SpreadsheetQuestions final : public StarterForm {
 public:
  SpreadsheetQuestions(CaptureTools tools, Key start_key) : StarterForm(tools) {
    const starters::SpreadsheetAnswers usual;
    path_->setPlaceholderText(tr_text(msg::ui_sheet_saved_as_csv()));
    connect(path_, &QLineEdit::editingFinished, this, [this] {
      if (path() != read_path_) read_file();
    });
    path_->installEventFilter(this);
    add_row(
        msg::starter_file(),
        form_line_of({path_, make_button("choose_file", msg::ui_choose_sheet, [this] { browse(); }, Icon::Load)}, 0));
    add_row({}, verdict_);
    add_columns();
    between_ = add_row(make_key("between_fields", msg::starter_between_fields(), usual.between_fields));
    after_ = add_row(make_key("after_row", msg::starter_after_row(), usual.after_row));
    add_start_key(start_key);
    begin_more();
    pause_ = add_row(make_number("pause", msg::starter_pause_after_row(), starters::pauses, usual.pause));
    heading_line_ = add_row(make_number("heading_line", msg::ui_heading_line(), {1, 20}, 1));
    heading_line_->on_done = [this] {
      if (heading_line_->is_touched()) outline();
    };
    for (QWidget* row : std::initializer_list<QWidget*>{verdict_, columns_row_, heading_line_})
      set_row_wanted(row, false);
  }

 private:
  void add_columns() {
    // The last row is shown since it may be one of totals.
    columns_->setHeaderLabels(
        {tr_text(msg::ui_columns_to_type()), tr_text(msg::ui_first_row()), tr_text(msg::ui_last_row())});
    columns_->setRootIsDecorated(false);
    columns_->setAlternatingRowColors(true);
    columns_->header()->setSectionResizeMode(QHeaderView::Stretch);
    columns_->setFixedHeight(9 * fontMetrics().height());
    connect(columns_, &QTreeWidget::itemChanged, this, [this] { on_change(); });
    // Space ticks the box only from its own cell.
    connect(columns_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& cell) {
      if (cell.column() > 0) columns_->setCurrentIndex(cell.siblingAtColumn(0));
    });
    auto* arrows = new QWidget;
    auto* column = new QVBoxLayout(arrows);
    column->setContentsMargins({});
    for (const int step : {-1, 1}) {
      const Phrase<0> name = step < 0 ? msg::ui_type_it_sooner : msg::ui_type_it_later;
      auto* button = make_named<QToolButton>(step < 0 ? "sooner" : "later", name);
      button->setArrowType(step < 0 ? Qt::UpArrow : Qt::DownArrow);
      button->setToolTip(tr_text(name()));
      connect(button, &QToolButton::clicked, this, [this, step] { move_column(step); });
      column->addWidget(button);
    }
    column->addStretch();
    columns_row_ = form_line_of({columns_, arrows}, 0);
    add_row({}, columns_row_);
  }

  // Enter after a path shows the file, where it would otherwise make the macro unseen.
  bool eventFilter(QObject* /*path*/, QEvent* event) override {
    if (event->type() != QEvent::KeyPress || path() == read_path_) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter) return false;
    read_file();
    return true;
  }

  // Windows puts quotes round a path that is copied.
  [[nodiscard]] std::string path() const {
    QString written = path_->text().trimmed();
    if (written.size() > 1 && written.startsWith('"') && written.endsWith('"')) written = written.mid(1).chopped(1);
    return written.isEmpty() ? "" : QDir::toNativeSeparators(QFileInfo(written).absoluteFilePath()).toStdString();
  }

  void browse() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString chosen =
        QFileDialog::getOpenFileName(this, tr_text(msg::starter_file()), path().empty() ? documents : to_qt(path()),
                                     tr_text(msg::ui_sheet_filter()));
    if (chosen.isEmpty()) return;
    path_->setText(QDir::toNativeSeparators(chosen));
    read_file();
  }

  void read_file() {
    read_path_ = path();
    heading_line_->present("1");
    outline();
  }

  // With the headings where the user has said, or else where they seem to be.
  void outline() {
    columns_->clear();
    fault_.reset();
    on_change();
    set_row_wanted(verdict_, !read_path_.empty());
    set_row_wanted(heading_line_, !read_path_.empty());
    try {
      if (!read_path_.empty()) {
        const std::optional<std::size_t> line =
            heading_line_->is_touched() ? std::optional(std::stoul(heading_line_->value())) : std::nullopt;
        show_outline(starters::outline_with_rows(starters::read_spreadsheet(read_path_), read_path_, line));
      }
    } catch (const Failure& failure) {
      fault_ = failure;
      verdict_->present(Hue::Red, Icon::Error, {}, tr_text(failure).replace("\n\n", " "));
    }
    set_row_wanted(columns_row_, columns_->topLevelItemCount() > 0);
  }

  void show_outline(const CsvOutline& outline) {
    const auto shown = [](const std::string& cell) { return to_qt(clipped(cell, 200)).simplified(); };
    for (const auto& [heading, first_cell, last_cell, can_be_named] : outline.columns) {
      const Message unusable = heading.empty() ? msg::ui_no_heading() : msg::ui_heading_twice(heading);
      auto* item = new QTreeWidgetItem(
          {shown(can_be_named ? heading : unusable.in(language())), shown(first_cell), shown(last_cell)});
      item->setData(0, Qt::UserRole, to_qt(heading));
      item->setCheckState(0, can_be_named ? Qt::Checked : Qt::Unchecked);
      item->setDisabled(!can_be_named);
      columns_->addTopLevelItem(item);
    }
    heading_line_->present(std::to_string(outline.heading_line));
    verdict_->present(outline.heading_line > 1 ? Hue::Blue : Hue::Green, Icon::Table,
                      tr_text(msg::ui_rows_to_type(outline.rows)),
                      tr_text(outline.heading_line > 1 ? msg::ui_headings_are_lower(outline.heading_line)
                                                       : msg::ui_tick_the_columns()));
  }

  void move_column(int step) {
    const int from = columns_->indexOfTopLevelItem(columns_->currentItem());
    if (from < 0 || from + step < 0 || from + step >= columns_->topLevelItemCount()) return;
    QTreeWidgetItem* const item = columns_->takeTopLevelItem(from);
    columns_->insertTopLevelItem(from + step, item);
    columns_->setCurrentItem(item);
  }

  MacroFiles files_for(const starters::Basics& basics) override {
    // The user may have put the file right meanwhile, and then has yet to see it.
    if (fault_ || path() != read_path_) {
      read_file();
      if (!read_path_.empty()) throw Failure(fault_ ? msg::ui_mend_the_sheet() : msg::ui_look_at_columns());
    }
    starters::SpreadsheetAnswers answers{.path = read_path_,
                                         .between_fields = key_in(*between_),
                                         .after_row = key_in(*after_),
                                         .pause = number_in(*pause_)};
    for (int row = 0; row < columns_->topLevelItemCount(); ++row) {
      const QTreeWidgetItem& item = *columns_->topLevelItem(row);
      if (item.checkState(0) == Qt::Checked)
        answers.headings.push_back(item.data(0, Qt::UserRole).toString().toStdString());
    }
    return {.script = script_for(basics, answers)};
  }

  QLineEdit* path_ = make_named<QLineEdit>("sheet", msg::starter_file);
  Card* verdict_ = new Card("verdict");
  QTreeWidget* columns_ = make_named<QTreeWidget>("columns", msg::ui_columns_to_type);
  QWidget* columns_row_ = nullptr;
  SettingEditor* between_ = nullptr;
  SettingEditor* after_ = nullptr;
  SettingEditor* pause_ = nullptr;
  SettingEditor* heading_line_ = nullptr;
  std::string read_path_;
  std::optional<Failure> fault_;
};

}  // namespace

StarterForm* make_spreadsheet_questions(CaptureTools tools, Key start_key) {
  return new SpreadsheetQuestions(tools, start_key);
}

}  // namespace sindarin::studio
