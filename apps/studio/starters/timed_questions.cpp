// The questions of the auto-clicker, and of keys on a timer.
#include "base/values/literal.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/row_list.hpp"
#include "studio/starters/starter_form.hpp"
#include "tooling/starters/messages.hpp"

namespace sindarin::studio {
namespace {

class ClickerQuestions final : public StarterForm {
 public:
  ClickerQuestions(CaptureTools tools, Key start_key)
      : StarterForm(tools),
        period_(add_row(make_number("period", msg::starter_click_period(), starters::click_periods,
                                    starters::ClickerAnswers().period))) {
    add_hint("pace", msg::ui_clicks_a_second());
    add_start_key(start_key);
    begin_more();
    for (const Key button : {Key::MouseLeft, Key::MouseRight, Key::MouseMiddle})
      button_->addItem(tr_text(readable_name(button)));
    add_row(msg::ui_which_button(), button_);
    where_->addItem(tr_text(msg::ui_at_the_pointer()));
    add_row(
        msg::starter_click_place(),
        form_line_of({where_, make_button("capture_place", msg::ui_capture, [this] { capture(); }, Icon::Capture)}, 0));
    window_ = add_window_choice(WindowChoice::Source::CapturedPlace);
    window_->on_change = [this] { show_place(); };
    connect(where_, &QComboBox::activated, this, [this] {
      if (where_->currentIndex() == 0) forget_place();
    });
    forget_place();
  }

 private:
  MacroFiles files_for(const starters::Basics& basics) override {
    return {.script = script_for(
                basics, starters::ClickerAnswers{.period = number_in(*period_),
                                                 .button = static_cast<Button>(button_->currentIndex()),
                                                 .place = place_ ? std::optional(place_in_script()) : std::nullopt})};
  }

  [[nodiscard]] Point place_in_script() const { return window_->in_script(*place_).corner(); }

  void capture() {
    camera().pick(Overlay::Task::PickPoint, msg::ui_click_a_point(), [this](const Scene& scene, const Region& point) {
      if (!place_) where_->addItem({});
      place_ = window_->take_window_under(scene, point);
      set_row_wanted(window_, true);
      where_->setCurrentIndex(1);
      show_place();
    });
  }

  void show_place() { where_->setItemText(1, tr_text(msg::ui_at_the_point(literal_of(place_in_script())))); }

  void forget_place() {
    place_.reset();
    where_->removeItem(1);
    window_->forget_window();
    set_row_wanted(window_, false);
  }

  SettingEditor* period_;
  QComboBox* button_ = make_named<QComboBox>("button", msg::ui_which_button);
  QComboBox* where_ = make_named<QComboBox>("where", msg::starter_click_place);
  WindowChoice* window_ = nullptr;
  std::optional<Region> place_;  // On the screen.
};

class TimerQuestions final : public StarterForm {
 public:
  TimerQuestions(CaptureTools tools, Key start_key)
      : StarterForm(tools), keys_(new RowList(msg::ui_add_key, [this](int before) { return make_row(before); })) {
    add_row({}, keys_);
    add_window_choice(WindowChoice::Source::OwnButton);
    add_start_key(start_key);
  }

 private:
  QWidget* make_row(int before) {
    constexpr int digit_keys = 9;
    const Key digit = key_after(Key{U'1'}, static_cast<unsigned>(before % digit_keys));
    SettingEditor* const key = make_key("key", msg::ui_key_to_press(), Chord(digit));
    SettingEditor* const period =
        make_number("period", msg::ui_how_often(), starters::timer_periods, starters::TimedKey().period);
    period->findChild<QWidget*>("range")->hide();
    auto* unit = make_named<QComboBox>("unit", msg::ui_unit_of_time);
    for (const Phrase<0> name : {msg::ui_in_seconds, msg::ui_in_minutes, msg::ui_in_milliseconds})
      unit->addItem(tr_text(name()));
    QWidget* const row = form_line_of(
        {new QLabel(tr_text(msg::ui_press_this())), key, new QLabel(tr_text(msg::ui_every_this())), period, unit}, 1);
    row->setFocusProxy(key->findChild<QPushButton*>());
    return row;
  }

  MacroFiles files_for(const starters::Basics& basics) override {
    starters::TimerAnswers answers;
    for (const QWidget* row : keys_->rows()) {
      const auto field = [row](const char* id) { return static_cast<SettingEditor*>(row->findChild<QWidget*>(id)); };
      answers.keys.push_back(
          {.key = key_in(*field("key")),
           .period = number_in(*field("period")),
           .unit = static_cast<starters::TimerUnit>(row->findChild<QComboBox*>("unit")->currentIndex())});
    }
    return {.script = script_for(basics, answers)};
  }

  RowList* keys_;
};

}  // namespace

StarterForm* make_clicker_questions(CaptureTools tools, Key start_key) {
  return new ClickerQuestions(tools, start_key);
}

StarterForm* make_timer_questions(CaptureTools tools, Key start_key) {
  return new TimerQuestions(tools, start_key);
}

}  // namespace sindarin::studio
