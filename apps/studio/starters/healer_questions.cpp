#include <QCheckBox>

#include "studio/capture/messages.hpp"
#include "studio/kit/card.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/settings/screen_editor.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/shot_box.hpp"
#include "studio/starters/starter_form.hpp"
#include "tooling/starters/messages.hpp"
#include "vision/measuring/bar_fill.hpp"

namespace sindarin::studio {
namespace {

class HealerQuestions final : public StarterForm {
 public:
  HealerQuestions(CaptureTools tools, Key start_key) : StarterForm(tools) {
    const starters::HealerAnswers usual;
    QPushButton* const capture = make_button("capture_bar", msg::ui_capture, [this] { pick(); }, Icon::Capture);
    add_row(msg::starter_bar(), form_line_of({shot_, capture}, 0));
    reading_row_ =
        form_line_of({reading_, make_button("read_again", msg::ui_read_again, [this] { look(); }, Icon::Show)}, 0);
    add_row({}, reading_row_);
    window_ = add_window_choice(WindowChoice::Source::CapturedPlace);
    limit_ = add_row(make_number("limit", msg::starter_limit(), starters::bar_limits, usual.limit));
    potion_ = add_row(make_key("potion", msg::starter_potion(), Chord(Key::F1)));
    cool_down_ = add_row(make_number("cool_down", msg::starter_cool_down(), starters::cool_downs, usual.cool_down));
    add_start_key(start_key);
    begin_more();
    add_lesser_rows(usual);
    show_reading();
  }

 private:
  void add_lesser_rows(const starters::HealerAnswers& usual) {
    has_second_key_->setText(tr_text(msg::ui_has_second_key()));
    add_row({}, has_second_key_);
    second_key_ = add_row(make_key("second_key", msg::starter_second_key(), {}));
    set_row_wanted(second_key_, false);
    connect(has_second_key_, &QCheckBox::toggled, this, [this](bool has) { set_row_wanted(second_key_, has); });
    changes_color_->setText(tr_text(msg::ui_bar_changes_color()));
    changes_color_->setChecked(!usual.waits_while_hidden);
    changes_color_->setToolTip(as_tooltip(tr_text(msg::ui_bar_changes_color_means())));
    add_row({}, changes_color_);
    color_ = add_row(make_field("color", {.type = Type::Color, .label = tr_text(msg::starter_bar_color())}, ""));
    tolerance_ = add_row(make_number("tolerance", msg::starter_tolerance(), starters::tolerances, 0));
    for (SettingEditor* field : {color_, tolerance_}) {
      field->on_done = [this] {
        show_reading();
        on_change();
      };
    }
  }

  void pick() {
    camera().pick(Overlay::Task::PickRegion, msg::ui_drag_round_bar(), [this](const Scene& scene, const Region& box) {
      bar_ = window_->take_window_under(scene, box);
      captured_ = latest_ = Image::opaque_copy(scene.view(bar_));
      const starters::BarLook look = starters::look_of_bar(captured_.view());
      color_->present(to_text(look.color));
      tolerance_->present(std::to_string(look.tolerance));
      has_looked_again_ = false;
      show_reading();
      on_change();
    });
  }

  void look() {
    camera().shoot([this](const Scene& scene) {
      const Region place = window_->in_script(bar_);
      const Region seen = place.at(place.corner() + scene.origin);
      if (overlap(seen, scene.field) != seen) {
        reading_->present(Hue::Amber, Icon::Warning, {}, tr_text(msg::ui_bar_is_out_of_sight()));
        return;
      }
      latest_ = Image::opaque_copy(scene.view(seen));
      has_looked_again_ = true;
      show_reading();
    });
  }

  void show_reading() {
    const bool has_bar = !captured_.pixels.empty();
    for (QWidget* row : std::initializer_list<QWidget*>{reading_row_, window_, color_, tolerance_})
      set_row_wanted(row, has_bar);
    if (!has_bar) return;
    shot_->present(latest_);
    try {
      const starters::BarLook look{color_of(color_->value()),
                                   static_cast<std::uint8_t>(std::stoi(tolerance_->value()))};
      starters::require_bar(captured_.view(), look);
      const std::int64_t percent = vision::bar_fill(latest_.view(), look.color, look.tolerance);
      const bool is_doubtful = percent < 100 && !has_looked_again_;
      const Message advice = has_looked_again_ ? msg::ui_bar_should_agree() : msg::ui_bar_can_be_tried();
      reading_->present(is_doubtful ? Hue::Amber : Hue::Green, is_doubtful ? Icon::Warning : Icon::Heart,
                        tr_text(msg::ui_bar_reads(percent)), tr_text(is_doubtful ? msg::ui_bar_is_not_full() : advice));
    } catch (const Failure& failure) {
      reading_->present(Hue::Red, Icon::Error, {}, tr_text(failure).replace("\n\n", " "));
    }
  }

  MacroFiles files_for(const starters::Basics& basics) override {
    starters::HealerAnswers answers{.bar = window_->in_script(bar_),
                                    .picture = captured_,
                                    .limit = number_in(*limit_),
                                    .potion = key_in(*potion_),
                                    .cool_down = number_in(*cool_down_),
                                    .waits_while_hidden = !changes_color_->isChecked()};
    if (has_second_key_->isChecked()) answers.second_key = key_in(*second_key_);
    if (!captured_.pixels.empty())
      answers.look = {color_of(value_in(*color_)), static_cast<std::uint8_t>(number_in(*tolerance_))};
    return {.script = script_for(basics, answers)};
  }

  ShotBox* shot_ = new ShotBox(msg::starter_bar, msg::ui_capture_the_full_bar(), 3 * fontMetrics().height());
  Card* reading_ = new Card("reading");
  QWidget* reading_row_ = nullptr;
  WindowChoice* window_ = nullptr;
  SettingEditor* limit_ = nullptr;
  SettingEditor* potion_ = nullptr;
  SettingEditor* cool_down_ = nullptr;
  QCheckBox* has_second_key_ = make_named<QCheckBox>("has_second_key", msg::ui_has_second_key);
  SettingEditor* second_key_ = nullptr;
  QCheckBox* changes_color_ = make_named<QCheckBox>("changes_color", msg::ui_bar_changes_color);
  SettingEditor* color_ = nullptr;
  SettingEditor* tolerance_ = nullptr;
  Region bar_;  // On the screen, as it was captured.
  Image captured_;
  Image latest_;
  bool has_looked_again_ = false;
};

}  // namespace

StarterForm* make_healer_questions(CaptureTools tools, Key start_key) {
  return new HealerQuestions(tools, start_key);
}

}  // namespace sindarin::studio
