#include "studio/rooms/play/room_player.hpp"

#include "studio/kit/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "studio/rooms/forms/built_in_names.hpp"
#include "studio/rooms/play/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {
namespace {

constexpr int milliseconds_a_frame = 20;
// After a longer wait, as for a busy room or a sleeping computer, the room does not rush to make it up.
constexpr double longest_frame = 0.25;
// Each line costs the window a layout, and nobody can read more.
constexpr double most_lines_at_once = 300;
constexpr double lines_a_second = 60;
constexpr qsizetype longest_log_line = 1000;

Message name_of_value(const wired::Room& room, wired::VariableId variable) {
  if (variable == wired::UserScore) return msg::parameter_score();
  return variable == wired::FurniState ? msg::ui_furni_state() : to_message(room.variables[variable].name);
}

}  // namespace

RoomPlayer::RoomPlayer(std::shared_ptr<const wired::Room> room, RoomGrid& floor, Console& console,
                       const std::function<void(std::size_t line)>& go_to_line)
    : room_(std::move(room)),
      floor_(floor),
      console_(console),
      run_(std::make_shared<RoomRun>(room_)),
      transport_(new Transport),
      controls_(new UserControls(*room_, floor)),
      lights_(new StackLights(*room_)),
      values_(new PlaceList("values", msg::ui_variables, {msg::ui_holder, msg::ui_variable, msg::ui_value}, 1,
                            msg::ui_no_values, [](const Place&) {})),
      shows_timer_(std::ranges::any_of(room_->stacks, [](const wired::Stack& stack) {
        return stack.has_box(wired::BoxId::TimerReaches) || stack.has_box(wired::BoxId::CompareTimer);
      })) {
  setObjectName("room_player");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 4, 0);
  column->setSpacing(4);
  column->addWidget(controls_);
  column->addWidget(lights_);
  column->addWidget(values_, 1);
  setFocusProxy(controls_);

  controls_->on_action = [this](RoomRun::Action action, Bubble bubble) {
    request({std::move(action), std::move(bubble)});
  };
  transport_->on_step = [this] {
    animation_.fade(0.5);
    lights_->fade(1);  // Only what this step fires is lit.
    request({.action = take_one_step, .moves_clock = true});
  };
  transport_->on_skip = [this](Duration time) {
    fade(std::chrono::duration<double>(time).count());
    request({.action = [time](wired::Engine& engine) { engine.advance_to(engine.now() + time); }, .moves_clock = true});
  };
  for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
    connect(lights_, signal, this, [this, go_to_line](const QListWidgetItem* chip) {
      go_to_line(room_->source.line_of(room_->stacks[static_cast<std::size_t>(lights_->row(chip))].span));
    });
  }
  localise(this, [this] { request({.action = [](wired::Engine&) {}}); });
  request({.action = &wired::Engine::start});
  frames_.setTimerType(Qt::PreciseTimer);
  connect(&frames_, &QTimer::timeout, this, &RoomPlayer::tick);
  frames_.start(milliseconds_a_frame);
  since_frame_.start();
  since_note_.start();
}

void RoomPlayer::request(Request request) {
  waiting_.push_back(std::move(request));
}

void RoomPlayer::tick() {
  const double seconds = std::min(static_cast<double>(since_frame_.restart()) / 1000, longest_frame);
  const bool is_running = !transport_->is_paused();
  seconds_owed_ = is_running ? std::min(seconds_owed_ + seconds, longest_frame) : 0;
  lines_allowed_ = std::min(lines_allowed_ + (seconds * lines_a_second), most_lines_at_once);
  if (is_running) fade(seconds);
  animation_.glide(seconds, transport_->speed());
  animation_.mark_user(controls_->user());
  if (has_news_) floor_.show_scene(animation_.scene());
  if (work_.is_busy()) return;
  if (!waiting_.empty()) {
    lines_allowed_ = most_lines_at_once;
    start(std::move(waiting_.front()), true);
    waiting_.pop_front();
  } else if (is_running) {
    const Duration time(std::llround(std::exchange(seconds_owed_, 0) * transport_->speed() * 1e6));
    start({.action = [time](wired::Engine& engine) { keep_pace(engine, time); }, .moves_clock = true}, false);
  }
}

void RoomPlayer::fade(double seconds) {
  animation_.fade(seconds);
  lights_->fade(seconds);
}

void RoomPlayer::start(Request request, bool is_users) {
  is_acting_ = is_users;
  work_.start([this, run = run_, request = std::move(request), lines = static_cast<std::size_t>(lines_allowed_)] {
    return
        [this, request, news = run->perform(request.action, lines)]() mutable { take_news(std::move(news), request); };
  });
}

void RoomPlayer::take_news(RoomNews news, const Request& request) {
  write_log(news);
  // It would only fail again, fifty times a second.
  if (!news.failure.empty() && request.moves_clock) transport_->pause();
  transport_->show_news(news);
  controls_->show_users(news.scene.users);
  lights_->light(news.stacks);
  show_values(news);
  if (news.failure.empty()) animation_.add_bubble(request.bubble);
  animation_.show(std::move(news.scene));
  has_news_ = true;
  if (std::exchange(is_acting_, false)) floor_.show_scene(animation_.scene());
}

void RoomPlayer::write_log(const RoomNews& news) {
  for (const wired::Explanation& line : news.lines) {
    console_.print_with_place(clock_reading(line.time, 2) + ' ' + tr_text(choice_for(line.event).label()) + ' ' +
                                  with_variables_in_words(tr_text(line.subject).left(longest_log_line)),
                              line.span.end != 0 ? room_->source.place(line.span) : Place{});
  }
  lines_allowed_ -= static_cast<double>(news.lines.size());
  lines_left_out_ += news.lines_left_out;
  if (lines_left_out_ > 0 && (is_acting_ || since_note_.hasExpired(1000))) {
    console_.note(msg::ui_more_lines(std::exchange(lines_left_out_, 0)));
    since_note_.start();
  }
  for (const Diagnostic& warning : news.warnings) console_.report(warning);
  if (!news.failure.empty()) console_.report({.message = news.failure});
}

// In place, so that the list can be scrolled while it changes.
void RoomPlayer::show_values(const RoomNews& news) {
  int count = 0;
  const auto show_row = [&](const QString& holder, const Message& variable, const QString& value) {
    const QStringList cells = {holder.isEmpty() ? tr_text(msg::scope_global()) : holder.simplified().left(24),
                               tr_text(variable), value};
    QTreeWidgetItem* const row =
        count < values_->topLevelItemCount() ? values_->topLevelItem(count) : values_->add_row(cells);
    for (int column = 0; column < cells.size(); ++column) row->setText(column, cells[column]);
    ++count;
  };
  if (shows_timer_) show_row({}, msg::ui_room_timer(), clock_reading(news.timer, 1));
  for (const auto& [holder, variable, number] : news.values)
    show_row(holder, name_of_value(*room_, variable), QString::number(number));
  while (values_->topLevelItemCount() > count) delete values_->topLevelItem(values_->topLevelItemCount() - 1);
}

}  // namespace sindarin::studio
