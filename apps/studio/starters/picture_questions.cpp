#include "studio/capture/messages.hpp"
#include "studio/kit/card.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/picture_tools/picture_editor.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/shot_box.hpp"
#include "studio/starters/starter_form.hpp"
#include "tooling/starters/messages.hpp"
#include "tooling/starters/picture_look.hpp"
#include "vision/image_file.hpp"

namespace sindarin::studio {
namespace {

class PictureQuestions final : public StarterForm {
 public:
  PictureQuestions(CaptureTools tools, Key start_key) : StarterForm(tools) {
    const starters::PictureAnswers usual;
    picture_.search = usual.search;
    auto* buttons = new QWidget;
    auto* column = new QVBoxLayout(buttons);
    column->setContentsMargins({});
    column->addWidget(make_button("capture_picture", msg::ui_capture, [this] { pick(); }, Icon::Capture));
    touch_up_ = make_button("touch_up", msg::ui_touch_it_up, [this] { touch_up(); }, Icon::Eraser);
    touch_up_->setEnabled(false);
    column->addWidget(touch_up_);
    column->addStretch();
    add_row(msg::ui_picture_to_click(), form_line_of({shot_, buttons}, 0));
    add_row({}, verdict_);
    set_row_wanted(verdict_, false);
    window_ = add_window_choice(WindowChoice::Source::CapturedPlace);
    set_row_wanted(window_, false);
    for (const Phrase<0> name : {msg::ui_one_click, msg::ui_two_clicks, msg::ui_click_with_right})
      gesture_->addItem(tr_text(name()));
    add_row(msg::ui_when_it_appears(), gesture_);
    add_start_key(start_key);
    begin_more();
    likeness_ = add_row(make_number("likeness", msg::starter_likeness(), starters::likenesses, usual.search.likeness));
    pause_ = add_row(make_number("pause", msg::starter_pause_after_click(), starters::pauses, usual.pause));
  }

 private:
  void pick() {
    camera().pick(Overlay::Task::PickRegion, msg::ui_drag_round_thing(), [this](const Scene& scene, const Region& box) {
      const Region inside = window_->take_window_under(scene, box);
      picture_ = {.frames = {Image::opaque_copy(scene.view(inside))}, .search = starters::PictureAnswers().search};
      judge(Image::opaque_copy(scene.view(window_->field_in(scene))));
      set_row_wanted(window_, true);
      set_row_wanted(verdict_, true);
      touch_up_->setEnabled(true);
      show_picture();
    });
  }

  void judge(Image screen) {
    try {
      starters::require_findable(picture_.frames.front());
      const starters::PictureLook look = starters::look_of_picture(picture_.frames.front(), std::move(screen));
      const int likeness = look.least_likeness();
      const bool has_look_alike = likeness > std::exchange(picture_.search.likeness, likeness);
      verdict_->present(has_look_alike ? Hue::Blue : Hue::Green, Icon::Picture,
                        tr_text(look.copies > 1 ? msg::ui_seen_several_times(look.copies) : msg::ui_seen_once()),
                        tr_text(has_look_alike ? msg::ui_has_look_alike(look.rival, likeness) : msg::ui_stands_out()));
    } catch (const Failure& failure) {
      verdict_->present(Hue::Red, Icon::Error, {}, tr_text(failure).replace("\n\n", " "));
    }
  }

  void touch_up() {
    if (!try_or_show(this, [this] { take_likeness(); })) return;
    const std::optional<SoughtPicture> edited = edit_picture(*this, camera(), picture_);
    if (!edited || *edited == picture_) return;
    picture_ = *edited;
    set_row_wanted(verdict_, false);
    show_picture();
  }

  void show_picture() {
    shot_->present(picture_.frames.front());
    likeness_->present(std::to_string(picture_.search.likeness));
    set_row_wanted(likeness_, picture_.search.kind == assist::PictureSearch::Kind::Alike);
    on_change();
  }

  void take_likeness() {
    if (picture_.search.kind == assist::PictureSearch::Kind::Alike)
      picture_.search.likeness = static_cast<int>(number_in(*likeness_));
  }

  MacroFiles files_for(const starters::Basics& basics) override {
    take_likeness();
    MacroFiles files{.script = script_for(basics, starters::PictureAnswers{.frames = picture_.frames,
                                                                           .search = picture_.search,
                                                                           .gesture = static_cast<starters::Gesture>(
                                                                               gesture_->currentIndex()),
                                                                           .pause = number_in(*pause_)})};
    for (std::size_t index = 0; const Image& frame : picture_.frames)
      files.beside[starters::picture_file_name(basics.language, index++)] = vision::encode_png_with_alpha(frame);
    return files;
  }

  ShotBox* shot_ = new ShotBox(msg::ui_picture_to_click, msg::ui_capture_the_thing(), 6 * fontMetrics().height());
  QPushButton* touch_up_ = nullptr;
  Card* verdict_ = new Card("verdict");
  WindowChoice* window_ = nullptr;
  QComboBox* gesture_ = make_named<QComboBox>("gesture", msg::ui_when_it_appears);
  SettingEditor* likeness_ = nullptr;
  SettingEditor* pause_ = nullptr;
  SoughtPicture picture_;
};

}  // namespace

StarterForm* make_picture_questions(CaptureTools tools, Key start_key) {
  return new PictureQuestions(tools, start_key);
}

}  // namespace sindarin::studio
