// How a game comes to be on the table.
#include "espacios/solver/grading.hpp"
#include "espacios/window/game_window.hpp"
#include "espacios/window/messages.hpp"
#include "espacios/window/texts.hpp"

namespace sindarin::espacios {

void GameWindow::open_with(const Wishes& wishes) {
  // A deal that is asked for by number alone is the same game for everyone.
  const Rules rules = wishes.rules.value_or(wishes.number ? Rules::Amstrad : rules_);
  const bool wants_another = wishes.number && (*wishes.number != game_.table().number || is_over(game_.table()));
  const bool goes_on = store_.has_game() && !wants_another && rules == rules_;
  const auto begin = [this, rules, number = wishes.number] { number ? start(*number, rules) : start_new(rules); };
  if (!goes_on && !is_in_progress()) {
    begin();
    return;
  }
  show_game();
  find_grade();
  if (goes_on) return;
  once_on_show([this, begin] {
    if (may_abandon()) begin();
  });
}

void GameWindow::start(DealNumber number, Rules rules, std::optional<Day> day) {
  store_.begin(Game(number, rules), day);
  rules_ = rules;
  is_dealing_ = false;
  find_grade();
  show_game();
}

void GameWindow::start_new(Rules rules) {
  if (!store_.saved.level) {
    start(any_deal_(), rules);
    return;
  }
  look_for_deal(rules, std::nullopt,
                [rules, grade = *store_.saved.level, seed = any_deal_()](const std::stop_token& stop) {
                  return find_deal(rules, grade, seed, stop);
                });
}

void GameWindow::start_deal_of_the_day() {
  const Day day = today();
  if ((store_.saved.day == day && is_in_progress()) || !may_abandon()) return;
  look_for_deal(rules_, day,
                [rules = rules_, day](const std::stop_token& stop) { return deal_of_the_day(rules, day, stop); });
}

void GameWindow::look_for_deal(Rules rules, std::optional<Day> day,
                               const std::function<std::optional<DealNumber>(const std::stop_token&)>& find) {
  rules_ = rules;
  is_dealing_ = true;
  show_game();
  dealer_.run(find, [this, rules, day](std::optional<DealNumber> number) { start(number.value(), rules, day); });
}

// Of any deal, however it was chosen.
void GameWindow::find_grade() {
  grade_.reset();
  dealer_.run([table = game_.table()](
                  const std::stop_token& stop) { return grade_of(table.number, table.rules, Grade::Hard, stop); },
              [this](std::optional<Grade> grade) {
                grade_ = grade;
                show_progress();
              });
}

}  // namespace sindarin::espacios
