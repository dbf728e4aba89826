#include "studio/output/output_panes.hpp"

#include <QHeaderView>
#include <QTabBar>

#include "studio/kit/messages.hpp"
#include "studio/kit/theme.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "tooling/messages.hpp"

namespace sindarin::studio {
namespace {

QSplitter* side_by_side(QWidget* left, QWidget* right, int left_share) {
  auto* both = new QSplitter;
  both->addWidget(left);
  both->addWidget(right);
  both->setSizes({left_share * 100, (100 - left_share) * 100});
  both->setFocusProxy(left);
  return both;
}

QPlainTextEdit* make_reader(const char* id, Phrase<0> name) {
  auto* reader = make_named<QPlainTextEdit>(id, name);
  reader->setReadOnly(true);
  reader->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  reader->setFrameShape(QFrame::NoFrame);
  return reader;
}

}  // namespace

OutputPanes::OutputPanes(const PlaceHandler& go_to)
    : console_(new Console(go_to)),
      problems_(new ProblemList(go_to)),
      why_(new WhyPane(go_to)),
      timeline_(new TimelineView(go_to)) {
  name_widget(this, "output", msg::ui_output);
  name_widget(tabBar(), "output_tabs", msg::ui_output);
  setDocumentMode(true);
  for (QWidget* pane : std::initializer_list<QWidget*>{console_, problems_, why_, timeline_, make_tests_pane(go_to),
                                                       make_debugger_pane(go_to), make_help_pane()})
    addTab(pane, {});
  why_->on_count_changed = [this] { show_counts(); };
  // By a click on its tab, too, it gets the height that its pictures need.
  connect(tabBar(), &QTabBar::tabBarClicked, this, [this](int index) {
    if (widget(index) == why_ && why_->count() > 0) bring_up(Pane::Why);
  });
  localise(this, [this] {
    int index = 0;
    for (const Phrase<0>& title : {msg::ui_console, msg::ui_problems, msg::ui_what_it_saw, msg::ui_timeline,
                                   msg::ui_tests, msg::ui_debugger, msg::ui_help})
      setTabText(index++, tr_text(title()));
    show_counts();
    show_topic();
    show_variables();
  });
}

QWidget* OutputPanes::make_tests_pane(const PlaceHandler& go_to) {
  tests_ = new PlaceList("tests", msg::ui_tests, {msg::ui_result, msg::ui_test, msg::ui_time}, 1,
                         msg::ui_tests_are_empty, go_to);
  QPlainTextEdit* report = make_reader("test_report", msg::ui_test_report);
  report->setFont(code_font());
  report->setLineWrapMode(QPlainTextEdit::NoWrap);
  connect(tests_, &QTreeWidget::currentItemChanged, this, [report](const QTreeWidgetItem* row) {
    report->setPlainText(row != nullptr ? row->data(1, Qt::UserRole).toString() : "");
  });
  return side_by_side(tests_, report, 50);
}

QWidget* OutputPanes::make_debugger_pane(const PlaceHandler& go_to) {
  variables_ = new VariableList(go_to);
  calls_ = new PlaceList("calls", msg::ui_calls, {msg::ui_calls, msg::ui_place}, 0, {}, go_to);
  connect(calls_, &QTreeWidget::currentItemChanged, this, &OutputPanes::show_variables);
  return side_by_side(variables_, calls_, 62);
}

QWidget* OutputPanes::make_help_pane() {
  topics_ = make_named<QTreeWidget>("topics", msg::ui_topics);
  topics_->setHeaderHidden(true);
  topics_->setUniformRowHeights(true);
  topics_->setRootIsDecorated(false);
  topics_->setFrameShape(QFrame::NoFrame);
  topics_->setColumnCount(2);
  topics_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  std::map<QString, std::pair<QString, Message>> in_order;
  for (const Topic& topic : reference_topics()) {
    const QString name = to_qt(topic.names.front());
    in_order.try_emplace(name.toLower() + ' ' + name, name, topic.text);
  }
  // A name alone says nothing to someone who reads no English.
  localise(topics_, [this, in_order] {
    for (int index = 0; const auto& [key, topic] : in_order) {
      if (index == topics_->topLevelItemCount()) new QTreeWidgetItem(topics_, {topic.first});
      topics_->topLevelItem(index++)->setText(1, tr_text(topic.second).simplified());
    }
  });
  help_ = make_reader("help", msg::ui_help);
  localise(help_, [this] { help_->setPlaceholderText(tr_text(msg::ui_help_is_empty())); });
  connect(topics_, &QTreeWidget::currentItemChanged, this, &OutputPanes::show_topic);
  return side_by_side(topics_, help_, 45);
}

void OutputPanes::bring_up(Pane pane) {
  setCurrentIndex(static_cast<int>(pane));
  auto* const splitter = qobject_cast<QSplitter*>(parentWidget());
  const int usual_share = pane == Pane::Why ? 44 : 27;
  const int wanted = splitter->height() * (pane == Pane::Timeline ? 50 : usual_share) / 100;
  // A height that the user chose is only ever added to.
  if (height() >= wanted && height() != last_given_height_) return;
  splitter->setSizes({splitter->height() - wanted, wanted});
  last_given_height_ = height();
}

void OutputPanes::show_counts() {
  const auto title = [this](QWidget* pane, const Message& name, int count) {
    setTabText(indexOf(pane), tr_text(name) + (count > 0 ? QString(" (%1)").arg(count) : ""));
  };
  title(problems_, msg::ui_problems(), problems_->topLevelItemCount());
  title(why_, msg::ui_what_it_saw(), why_->count());
}

void OutputPanes::show_problems(const std::vector<Diagnostic>& diagnostics) {
  problems_->present(diagnostics);
  show_counts();
}

void OutputPanes::clear_tests() {
  tests_->clear();
}

void OutputPanes::add_test(const TestResult& result) {
  QTreeWidgetItem* row = tests_->add_row(
      {tr_text(result.passed ? msg::test_passed() : msg::test_failed()), to_qt(result.name), tr_text(result.length)},
      result.place);
  row->setIcon(0, icon_of(result.passed ? Icon::Tests : Icon::Error));
  // The folder would push the message out of sight.
  const QString file = to_qt(result.place.file);
  row->setData(1, Qt::UserRole, to_qt(result.report).replace(file + ':', file.section('/', -1) + ':'));
  if (!result.passed && tests_->currentItem() == nullptr) tests_->setCurrentItem(row);
}

void OutputPanes::show_calls(std::vector<FrameView> calls) {
  calls_->clear();
  frames_ = std::move(calls);
  for (const FrameView& call : frames_)
    calls_->add_row({call.name.empty() ? tr_text(msg::ui_top_level()) : to_qt(call.name).simplified(),
                     PlaceList::label_of(call.place)},
                    call.place);
  calls_->setCurrentItem(calls_->topLevelItem(0));
  show_variables();
}

void OutputPanes::show_variables() {
  variables_->clear();
  const int row = calls_->currentIndex().row();
  if (row < 0 || std::cmp_greater_equal(row, frames_.size())) return;
  variables_->present(frames_[static_cast<std::size_t>(row)].variables);
}

void OutputPanes::show_help(const std::string& name) {
  const std::vector<Topic> topics = topics_named(name);
  if (!topics.empty())
    topics_->setCurrentItem(topics_->findItems(to_qt(topics.front().names.front()), Qt::MatchExactly).value(0));
  bring_up(Pane::Help);
  if (topics.empty()) topics_->setFocus();
}

void OutputPanes::show_topic() {
  help_->clear();
  if (topics_->currentItem() == nullptr) return;
  QTextCharFormat code;
  code.setFont(code_font());
  QTextCharFormat form = code;
  form.setFontWeight(QFont::Bold);
  QTextCursor cursor(help_->document());
  for (const Topic& topic : topics_named(topics_->currentItem()->text(0).toStdString())) {
    cursor.insertText((cursor.atStart() ? "" : "\n\n") + to_qt(topic.form) + '\n', form);
    cursor.insertText(tr_text(topic.text) + "\n\n" + tr_text(msg::heading_example()) + "  ", {});
    cursor.insertText(to_qt(topic.example), code);
  }
  help_->moveCursor(QTextCursor::Start);
}

}  // namespace sindarin::studio
