#include "studio/starters/starter_dialog.hpp"

#include <QApplication>
#include <QFileDialog>
#include <QPainter>
#include <QScreen>
#include <QTimer>

#include "studio/kit/widgets.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/starter_face.hpp"
#include "studio/workspace/messages.hpp"

namespace sindarin::studio {
namespace {

class StarterBadge final : public QWidget {
 public:
  explicit StarterBadge(const StarterFace& face) : face_(face) { setFixedSize(48, 48); }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    face_.paint_badge(painter, rect());
  }

  StarterFace face_;
};

StarterForm* questions_for(starters::Starter starter, CaptureTools tools, Key start_key) {
  constexpr std::array makers = {make_clicker_questions, make_timer_questions,       make_healer_questions,
                                 make_picture_questions, make_spreadsheet_questions, make_shortcut_questions};
  return makers.at(static_cast<std::size_t>(starter))(tools, start_key);
}

Key start_key_beside(const Workspace& workspace, RunKeys keys) {
  std::vector<std::string> scripts;
  for (const Document* document : workspace.documents()) scripts.push_back(document->text());
  return starters::free_start_key(keys.stop, keys.pause, scripts);
}

}  // namespace

StarterDialog::StarterDialog(const StarterTools& tools, starters::Starter starter, RunKeys keys)
    : QDialog(&tools.window),
      tools_(tools),
      starter_(starter),
      keys_(keys),
      camera_(tools.window, tools.desktop, [this] { return title_of_open_window(); }),
      questions_(questions_for(starter, {camera_, tools.desktop}, start_key_beside(tools.workspace, keys))),
      elsewhere_(make_button("save_elsewhere", msg::ui_save_elsewhere, [this] { choose_folder(); }, Icon::Save)) {
  setObjectName("starter_dialog");
  setWindowTitle(tr_text(face_of(starter).title()));
  scroll_->setFrameShape(QFrame::NoFrame);
  scroll_->setFocusPolicy(Qt::NoFocus);
  scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroll_->setWidgetResizable(true);
  scroll_->setWidget(questions_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(18, 16, 18, 14);
  column->setSpacing(14);
  column->addLayout(make_heading());
  column->addWidget(scroll_, 1);
  column->addWidget(fault_);
  column->addLayout(make_buttons());
  fault_->hide();
  elsewhere_->hide();
  show_folder();

  // A field also changes as it loses the focus to a button, which must not move from under the pointer.
  questions_->on_change = [this] {
    if (QGuiApplication::mouseButtons() == Qt::NoButton) fault_->hide();
  };
  questions_->installEventFilter(this);
  installEventFilter(this);
  resize(std::min(fontMetrics().height() * 40, screen()->availableSize().width() - 16), height());
  fit_height();
  questions_->focus_first();
}

// Fields call the questions, and those the camera and this dialog, as they lose the focus.
StarterDialog::~StarterDialog() {
  if (QWidget* const focused = focusWidget()) focused->clearFocus();
  delete scroll_;
}

QLayout* StarterDialog::make_heading() {
  const StarterFace face = face_of(starter_);
  auto* title = new WrappedLabel("starter_title");
  auto* summary = new WrappedLabel("starter_summary", Hue::Grey);
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(large.pointSizeF() * 1.3);
  title->setFont(large);
  title->setText(tr_text(face.title()));
  summary->setText(tr_text(face.summary()));
  auto* heading = new QGridLayout;
  heading->setHorizontalSpacing(12);
  heading->setVerticalSpacing(0);
  heading->addWidget(new StarterBadge(face), 0, 0, 2, 1);
  heading->addWidget(title, 0, 1);
  heading->addWidget(summary, 1, 1);
  return heading;
}

QLayout* StarterDialog::make_buttons() {
  QPushButton* const create = make_button("create", msg::ui_create_macro, [this] { create_macro(); });
  auto* row = new QHBoxLayout;
  row->setSpacing(6);
  row->addWidget(folder_note_, 1);
  row->addWidget(elsewhere_);
  row->addWidget(create);
  row->addWidget(make_button("give_up", msg::ui_cancel, [this] { reject(); }));
  create->setDefault(true);
  return row;
}

bool StarterDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::LayoutRequest) QTimer::singleShot(0, this, &StarterDialog::fit_height);
  return false;
}

// As tall as its questions need, as far as the screen allows.
void StarterDialog::fit_height() {
  const QMargins margins = layout()->contentsMargins();
  const int inside = width() - margins.left() - margins.right();
  const int questions =
      questions_->hasHeightForWidth() ? questions_->heightForWidth(inside) : questions_->sizeHint().height();
  const QRect room = screen()->availableGeometry().adjusted(0, 2 * fontMetrics().height(), 0, -8);
  const int others =
      layout()->totalHeightForWidth(width()) - scroll_->sizeHint().expandedTo(scroll_->minimumSizeHint()).height();
  const int wanted = std::min(others + questions, room.height());
  if (std::exchange(fitted_height_, wanted) == wanted) return;
  resize(width(), wanted);
  if (isVisible() && geometry().bottom() > room.bottom()) move(x(), y() - (geometry().bottom() - room.bottom()));
}

// The camera is in use until the Studio is back.
void StarterDialog::done(int result) {
  if (!camera_.is_busy()) QDialog::done(result);
}

// A capture brings the macro's window to the front, but does not fail for lack of it.
std::string StarterDialog::title_of_open_window() const {
  const std::string title = questions_->window_title();
  return !title.empty() && matching(tools_.desktop.windows().list(), title).size() == 1 ? title : "";
}

void StarterDialog::create_macro() {
  if (camera_.is_busy()) return;
  MacroFiles files;
  try {
    files = questions_->make_macro({.language = language(), .stop_key = keys_.stop, .pause_key = keys_.pause});
  } catch (const Failure& failure) {
    show_fault({}, failure);
    return;
  }
  try {
    saved_path_ = save_new_macro(files, folder_, tr_text(starters::macro_name(starter_)),
                                 [this](const QString& path) { return tools_.workspace.find_open(path) != nullptr; });
    accept();
  } catch (const Failure& failure) {
    show_fault(tr_text(msg::ui_macro_not_saved()), failure);
    elsewhere_->show();
  }
}

void StarterDialog::choose_folder() {
  const QString chosen = QFileDialog::getExistingDirectory(this, elsewhere_->accessibleName(), QDir::homePath());
  if (chosen.isEmpty()) return;
  folder_ = chosen;
  show_folder();
  create_macro();
}

void StarterDialog::show_folder() {
  const QString inside_home = QDir::home().relativeFilePath(folder_);
  const QString shown = inside_home.startsWith('.') ? folder_ : inside_home;
  folder_note_->setText(tr_text(msg::ui_will_be_saved_in(QDir::toNativeSeparators(shown).toStdString())));
}

void StarterDialog::show_fault(const QString& heading, const Failure& failure) {
  fault_->present(Hue::Red, Icon::Error, heading, tr_text(failure).replace("\n\n", " "));
}

}  // namespace sindarin::studio
