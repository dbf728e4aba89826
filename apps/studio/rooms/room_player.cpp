#include "studio/rooms/room_player.hpp"

#include <QDoubleSpinBox>

#include "studio/kit/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/output/messages.hpp"
#include "studio/rooms/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {
namespace {

// The room runs on the window's thread, so one action may take only so long and say only so much.
constexpr qint64 longest_action = 3000;
constexpr int most_lines_per_action = 300;
constexpr int most_values_shown = 500;

}  // namespace

RoomPlayer::RoomPlayer(std::shared_ptr<const wired::Room> room, Console& console)
    : room_(std::move(room)),
      console_(console),
      engine_(*room_, {}, random_,
              {.explain = [this](const wired::Explanation& line) { explain(line); },
               .warn = [this](const Diagnostic& warning) { console_.report(warning); },
               .check_for_stop =
                   [this] {
                     if (action_time_.hasExpired(longest_action)) throw Failure(msg::ui_room_too_busy());
                   }}),
      grid_(new RoomGrid("play_grid")),
      values_(new PlaceList("values", msg::ui_variables, {msg::ui_holder, msg::ui_variable, msg::ui_value}, 1,
                            msg::ui_no_values, [](const Place&) {})) {
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(make_controls(), 0, 0, 1, 2);
  layout->addWidget(grid_->in_scroll_area(), 1, 0);
  layout->addWidget(values_, 1, 1);
  layout->setColumnStretch(0, 2);
  layout->setColumnStretch(1, 3);
  grid_->on_chosen = grid_->on_opened = [this](Point tile) { use_tile(tile); };
  setFocusProxy(users_);
  localise(this, [this] { show_state(); });
}

QLayout* RoomPlayer::make_controls() {
  auto* upper = new QHBoxLayout;
  users_ = add_field<QComboBox>(upper, "user", msg::scope_user);
  users_->setEditable(true);
  users_->setInsertPolicy(QComboBox::NoInsert);
  users_->setMinimumContentsLength(8);
  users_->setEditText("ana");
  connect(users_, &QComboBox::activated, this, [this] { show_state(); });
  upper->addWidget(make_button("enter", msg::ui_enter, [this] { act([this] { engine_.enter(user()); }); }));
  upper->addWidget(make_button("leave", msg::ui_leave, [this] { act([this] { engine_.leave(user()); }); }));
  auto* speech = add_field<QLineEdit>(upper, "speech", msg::ui_says, 1);
  connect(speech, &QLineEdit::returnPressed, this, [this, speech] {
    act([&] { engine_.say(user(), speech->text().toStdString()); });
    speech->clear();
  });
  auto* antenna = add_field<QLineEdit>(upper, "signal", msg::ui_signal_to);
  connect(antenna, &QLineEdit::returnPressed, this,
          [this, antenna] { act([&] { engine_.signal(antenna->text().trimmed().toStdString()); }); });

  auto* lower = new QHBoxLayout;
  tool_ = add_field<QComboBox>(lower, "tool", msg::ui_on_the_floor);
  tool_->addItems({"", ""});
  tool_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  auto* seconds = add_field<QDoubleSpinBox>(lower, "seconds", msg::ui_time);
  seconds->setRange(0.1, 3600);
  seconds->setDecimals(1);
  seconds->setValue(1);
  seconds->setSuffix(" s");
  lower->addWidget(make_button("advance", msg::ui_advance, [this, seconds] {
    act([&] { engine_.advance_to(engine_.now() + std::chrono::milliseconds(std::lround(seconds->value() * 1000))); });
  }));
  lower->addWidget(clock_ = make_plain_label("room_clock"), 1);
  localise(this, [this, speech, antenna] {
    tool_->setItemText(0, tr_text(msg::ui_walk_there()));
    tool_->setItemText(1, tr_text(msg::ui_click_there()));
    for (QLineEdit* line : {speech, antenna}) line->setPlaceholderText(tr_text(msg::ui_then_enter()));
  });
  auto* both = new QVBoxLayout;
  both->addLayout(upper);
  both->addLayout(lower);
  return both;
}

void RoomPlayer::act(const std::function<void()>& action) {
  action_time_.start();
  lines_in_action_ = 0;
  try {
    action();
  } catch (const Failure& failure) {
    console_.report({.message = failure.message()});
  }
  if (lines_in_action_ > most_lines_per_action)
    console_.note(msg::ui_more_lines(lines_in_action_ - most_lines_per_action));
  show_state();
}

void RoomPlayer::use_tile(Point tile) {
  if (tool_->currentIndex() == 0) {
    act([&] { engine_.walk(user(), tile); });
  } else if (const Piece* piece = grid_->choose_piece(tile)) {
    act([this, name = piece->name.toStdString()] { engine_.click(user(), name); });
  }
}

void RoomPlayer::explain(const wired::Explanation& line) {
  if (++lines_in_action_ > most_lines_per_action) return;
  const QString time = QString::number(std::chrono::duration<double>(line.time).count(), 'f', 3) + " s";
  console_.print_with_place(
      time + "  " + tr_text(choice_for(line.event).label()).leftJustified(10) + tr_text(line.subject),
      line.span.end != 0 ? room_->source.place(line.span) : Place{});
}

void RoomPlayer::show_state() {
  wired::RoomState& state = engine_.state();
  const QString current = users_->currentText();
  std::vector<Piece> pieces;
  for (wired::Holder furni; furni.slot < room_->furni.size(); ++furni.slot)
    pieces.push_back({.name = to_qt(room_->furni[furni.slot].name), .tile = state.tile_of(wired::Scope::Furni, furni)});
  users_->clear();
  for (const wired::Holder user : state.users()) {
    const QString name = to_qt(state.name_of(wired::Scope::User, user));
    pieces.push_back(
        {.name = name, .tile = state.tile_of(wired::Scope::User, user), .is_user = true, .is_marked = name == current});
    users_->addItem(name);
  }
  users_->setCurrentIndex(users_->findText(current));
  users_->setEditText(current);
  grid_->show_pieces(std::move(pieces));
  clock_->setText(tr_text(msg::ui_room_clock(
      locale().toString(std::chrono::duration<double>(engine_.now()).count(), 'f', 1).toStdString())));
  show_values();
}

void RoomPlayer::show_values() {
  wired::RoomState& state = engine_.state();
  values_->clear();
  const auto add = [&](wired::Scope scope, wired::Holder holder) {
    for (wired::VariableId id = 0; id < room_->variables.size() && values_->topLevelItemCount() < most_values_shown;
         ++id) {
      const wired::Int* const value =
          room_->variables[id].scope == scope ? state.column(id).find(holder.slot) : nullptr;
      if (value == nullptr || (id < wired::FirstDeclared && (id != wired::FurniState || *value == 0))) continue;
      values_->add_row(
          {scope == wired::Scope::Global ? tr_text(msg::scope_global()) : to_qt(state.name_of(scope, holder)),
           to_qt(room_->variables[id].name), QString::number(*value)});
    }
  };
  add(wired::Scope::Global, {});
  for (const wired::Holder user : state.users()) add(wired::Scope::User, user);
  for (wired::Holder furni; furni.slot < room_->furni.size(); ++furni.slot) add(wired::Scope::Furni, furni);
}

}  // namespace sindarin::studio
