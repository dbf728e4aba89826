#include "studio/picture_tools/picture_editor.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QSlider>

#include "studio/kit/card.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/picture_tools/erasing_tools.hpp"
#include "studio/picture_tools/findings.hpp"
#include "studio/picture_tools/messages.hpp"
#include "studio/picture_tools/picture_canvas.hpp"
#include "studio/picture_tools/picture_strip.hpp"
#include "studio/picture_tools/search_fields.hpp"
#include "studio/workspace/messages.hpp"

namespace sindarin::studio {
namespace {

QLabel* make_editor_heading(const Message& words) {
  auto* label = new QLabel(tr_text(words));
  QFont bold = label->font();
  bold.setBold(true);
  label->setFont(bold);
  return label;
}

class PictureEditor final : public QDialog {
 public:
  PictureEditor(QWidget& parent, Camera& camera, SoughtPicture picture);
  ~PictureEditor() override {
    tools_->on_change = search_->on_change = [] {};
  }
  PictureEditor(const PictureEditor&) = delete;
  PictureEditor& operator=(const PictureEditor&) = delete;

  [[nodiscard]] SoughtPicture picture() const { return {copied_frames(now_.frames), search_->search()}; }

 private:
  struct State {
    std::vector<SharedImage> frames;
    std::size_t chosen = 0;
  };

  QLayout* lay_out_picture();
  QLayout* lay_out_options();
  void wire();
  void paintEvent(QPaintEvent* event) override;
  void reject() override;

  void begin_change();
  void press_at(Point pixel);
  void undo();
  void add_frame();
  void remove_frame();
  void fit_zoom();
  void show_frames();
  void study();

  Camera& camera_;
  State now_;
  std::vector<State> past_;
  // Where the last change erased a colour. It is done afresh when an option changes.
  std::optional<Point> last_click_;
  bool has_been_shown_ = false;

  PictureCanvas* canvas_ = new PictureCanvas;
  QScrollArea* scroller_ = new QScrollArea;
  QSlider* zoom_ = nullptr;
  PictureStrip* strip_ = new PictureStrip({56, 40});
  ErasingTools* tools_ = new ErasingTools;
  SearchFields* search_ = new SearchFields;
  Card* finding_ = new Card("finding");
  QPushButton* undo_ = make_button("undo_erasing", msg::ui_undo_erasing, [this] { undo(); }, Icon::Revert);
  QPushButton* remove_ = make_button("remove_frame", msg::ui_remove_frame, [this] { remove_frame(); }, Icon::Delete);
  QPushButton* show_ = make_button(
      "show_matches", msg::ui_show_matches, [this] { show_matches(camera_, now_.frames, search_->search()); },
      Icon::Show);
  QPushButton* accept_ = make_button("accept", msg::ui_use_picture, [this] { accept(); });
  Lookout lookout_{*this, camera_};
};

PictureEditor::PictureEditor(QWidget& parent, Camera& camera, SoughtPicture picture)
    : QDialog(&parent), camera_(camera), now_{.frames = shared_frames(std::move(picture.frames))} {
  name_widget(this, "picture_editor", msg::ui_picture_editor);
  setWindowTitle(tr_text(msg::ui_picture_editor()));
  search_->set_search(picture.search);
  if (!picture.can_be_tuned) search_->hide();
  auto* whole = new QVBoxLayout(this);
  auto* columns = new QHBoxLayout;
  whole->addLayout(columns, 1);
  columns->setSpacing(14);
  columns->addLayout(lay_out_picture(), 1);
  columns->addLayout(lay_out_options());
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(accept_, QDialogButtonBox::AcceptRole);
  buttons->addButton(make_button("cancel", msg::ui_cancel, [this] { reject(); }), QDialogButtonBox::RejectRole);
  whole->addSpacing(10);
  whole->addWidget(buttons);
  // Enter in a field must not press whichever button comes first.
  for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
  accept_->setDefault(true);
  QWidget* previous = canvas_;
  for (const char* id : {"zoom", "frames", "add_frame", "remove_frame", "erase_color", "erase_tolerance",
                         "erase_everywhere", "eraser", "eraser_side", "undo_erasing", "search", "tolerance",
                         "least_likeness", "look_again", "show_matches", "accept", "cancel"}) {
    auto* next = findChild<QWidget*>(id);
    setTabOrder(std::exchange(previous, next), next);
  }
  canvas_->setFocus();
  wire();
  resize(QSize(860, 560).boundedTo(screen()->availableSize() - QSize(16, 48)));
  show_frames();
  study();
}

QLayout* PictureEditor::lay_out_picture() {
  scroller_->setWidget(canvas_);
  scroller_->setAlignment(Qt::AlignCenter);
  scroller_->setBackgroundRole(QPalette::Mid);
  scroller_->setFocusPolicy(Qt::NoFocus);
  name_widget(strip_, "frames", msg::ui_frames);
  auto* zoom_row = new QHBoxLayout;
  zoom_ = add_field<QSlider>(zoom_row, "zoom", msg::ui_magnification, 1);
  zoom_->setOrientation(Qt::Horizontal);
  zoom_->setPageStep(2);
  auto* frame_buttons = new QVBoxLayout;
  frame_buttons->addWidget(make_button("add_frame", msg::ui_add_frame, [this] { add_frame(); }, Icon::Capture));
  frame_buttons->addWidget(remove_);
  auto* frames_row = new QHBoxLayout;
  frames_row->addWidget(strip_, 1);
  frames_row->addLayout(frame_buttons);
  auto* column = new QVBoxLayout;
  column->setSpacing(6);
  column->addWidget(scroller_, 1);
  column->addLayout(zoom_row);
  column->addLayout(frames_row);
  return column;
}

QLayout* PictureEditor::lay_out_options() {
  auto* why = new WrappedLabel("why_erase", Hue::Grey);
  why->show_text(tr_text(msg::ui_why_erase()));
  auto* column = new QVBoxLayout;
  column->setSpacing(6);
  column->addStrut(fontMetrics().averageCharWidth() * 44);
  column->addWidget(make_editor_heading(msg::ui_erase_background()));
  column->addWidget(why);
  column->addWidget(tools_);
  column->addWidget(undo_);
  column->addSpacing(12);
  column->addWidget(make_editor_heading(msg::ui_kind_of_search()));
  column->addWidget(search_);
  column->addWidget(finding_);
  column->addStretch();
  column->addWidget(make_button("look_again", msg::ui_look_again, [this] { lookout_.look_again(); }, Icon::Search));
  column->addWidget(show_);
  return column;
}

void PictureEditor::wire() {
  canvas_->on_press = [this](Point pixel) { press_at(pixel); };
  canvas_->on_drag = [this](Point from, Point to) {
    if (!tools_->rubs_out() || now_.frames.empty()) return;
    SharedImage& frame = now_.frames[now_.chosen];
    frame = std::make_shared<const Image>(tools_->used_on(*frame, from, to));
    canvas_->show_picture(*frame);
  };
  canvas_->on_release = [this] {
    // What changed nothing leaves nothing to undo.
    if (!past_.empty() && std::ranges::equal(past_.back().frames, now_.frames, [](const auto& one, const auto& other) {
          return one == other || *one == *other;
        })) {
      past_.pop_back();
      last_click_.reset();
    }
    show_frames();
    study();
  };
  canvas_->on_key_aim = [this](Point pixel) {
    scroller_->ensureVisible(canvas_->centre_of(pixel).x(), canvas_->centre_of(pixel).y());
  };
  tools_->on_change = [this] {
    canvas_->set_aim_side(tools_->side());
    if (tools_->rubs_out()) last_click_.reset();
    if (!last_click_) return;
    now_.frames[now_.chosen] =
        std::make_shared<const Image>(tools_->used_on(*past_.back().frames[now_.chosen], *last_click_, *last_click_));
    show_frames();
    study();
  };
  search_->on_change = [this] { study(); };
  connect(zoom_, &QSlider::valueChanged, canvas_, &PictureCanvas::set_zoom);
  connect(strip_, &QListWidget::currentRowChanged, canvas_, [this](int row) {
    if (row < 0) return;
    now_.chosen = static_cast<std::size_t>(row);
    last_click_.reset();
    show_frames();
    fit_zoom();
  });
  new QShortcut(QKeySequence::Undo, this, this, [this] { undo(); });
}

// Only a dialog that is on the screen can be put aside.
void PictureEditor::paintEvent(QPaintEvent* /*event*/) {
  if (std::exchange(has_been_shown_, true)) return;
  QTimer::singleShot(0, this, [this] {
    fit_zoom();
    if (now_.frames.empty()) {
      add_frame();
    } else if (!camera_.has_just_looked()) {
      camera_.shoot([this](const Scene&) { study(); }, false);
    }
  });
}

void PictureEditor::reject() {
  if (past_.empty() || ask_user(this, msg::ui_drop_touches(), {msg::ui_discard(), msg::ui_keep_editing()}, 1) == 0)
    QDialog::reject();
}

void PictureEditor::begin_change() {
  past_.push_back(now_);
  last_click_.reset();
}

void PictureEditor::press_at(Point pixel) {
  if (now_.frames.empty()) return;
  begin_change();
  if (!tools_->rubs_out()) last_click_ = pixel;
  SharedImage& frame = now_.frames[now_.chosen];
  frame = std::make_shared<const Image>(tools_->used_on(*frame, pixel, pixel));
  canvas_->show_picture(*frame);
}

void PictureEditor::undo() {
  if (past_.empty()) return;
  const bool is_same_frame = past_.back().chosen == now_.chosen && past_.back().frames.size() == now_.frames.size();
  now_ = std::move(past_.back());
  past_.pop_back();
  last_click_.reset();
  show_frames();
  if (!is_same_frame) fit_zoom();
  study();
}

void PictureEditor::add_frame() {
  capture_frame(camera_, [this](SharedImage frame) {
    begin_change();
    now_.chosen = now_.frames.size();
    now_.frames.push_back(std::move(frame));
    show_frames();
    fit_zoom();
    study();
  });
}

void PictureEditor::remove_frame() {
  begin_change();
  now_.frames.erase(now_.frames.begin() + static_cast<std::ptrdiff_t>(now_.chosen));
  now_.chosen = now_.chosen > 0 ? now_.chosen - 1 : 0;
  show_frames();
  fit_zoom();
  study();
}

void PictureEditor::fit_zoom() {
  constexpr std::int64_t longest_drawable = 30'000;
  if (now_.frames.empty()) return;
  const Image& frame = *now_.frames[now_.chosen];
  const QSize room = scroller_->maximumViewportSize() - QSize(16, 16);
  const std::int64_t most = std::clamp<std::int64_t>(longest_drawable / std::max(frame.width, frame.height), 1, 24);
  zoom_->setRange(1, static_cast<int>(most));
  zoom_->setValue(static_cast<int>(std::min(room.width() / frame.width, room.height() / frame.height)));
}

void PictureEditor::show_frames() {
  std::vector<PictureStrip::Entry> entries;
  entries.reserve(now_.frames.size());
  for (const SharedImage& frame : now_.frames) entries.push_back({frame, QString::number(entries.size() + 1)});
  strip_->show_entries(entries, static_cast<int>(now_.chosen));
  canvas_->show_picture(now_.frames.empty() ? Image{} : *now_.frames[now_.chosen]);
  undo_->setEnabled(!past_.empty());
  remove_->setEnabled(!now_.frames.empty());
}

void PictureEditor::study() {
  const std::optional<Failure> fault =
      now_.frames.empty() ? Failure(msg::ui_no_frame_yet()) : fault_of_frames(now_.frames, search_->search());
  accept_->setEnabled(!fault);
  show_->setEnabled(!fault);
  if (fault) {
    lookout_.set_study({});
    const bool is_wrong = !now_.frames.empty();
    finding_->present(is_wrong ? Hue::Red : Hue::Grey, is_wrong ? Icon::Error : Icon::Note, {}, tr_text(*fault));
    return;
  }
  lookout_.set_study(study_of_search(now_.frames, search_->search(), [this](const Finding& finding) {
    finding_->present(finding.hue, finding.hue == Hue::Amber ? Icon::Warning : Icon::Search, tr_text(finding.matches),
                      (tr_text(finding.likeness) + '\n' + tr_text(finding.age)).trimmed());
  }));
}

}  // namespace

std::optional<SoughtPicture> edit_picture(QWidget& parent, Camera& camera, SoughtPicture picture) {
  PictureEditor editor(parent, camera, std::move(picture));
  return editor.exec() == QDialog::Accepted ? std::optional(editor.picture()) : std::nullopt;
}

}  // namespace sindarin::studio
