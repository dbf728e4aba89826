#include "studio/rooms/play/user_controls.hpp"

#include <QMenu>
#include <QPointer>

#include "base/text/text.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/rooms/forms/suggestions.hpp"
#include "studio/rooms/play/messages.hpp"
#include "wired/format/messages.hpp"

namespace sindarin::studio {
namespace {

QString unused_user_name(const QStringList& used) {
  const QStringList names = {"ana", "bruno", "carla", "dani", "eva", "fran", "gala", "hugo"};
  for (qsizetype i = 0;; ++i) {
    const QString name = names[i % names.size()] + (i < names.size() ? "" : QString::number(1 + (i / names.size())));
    if (!used.contains(name)) return name;
  }
}

QStringList words_heard_in(const wired::Room& room) {
  QStringList words;
  for (const wired::Stack& stack : room.stacks) {
    for (const wired::Box& trigger : stack.triggers) {
      if (trigger.has(wired::Parameter::Text) && !trigger.text.empty()) words << to_qt(trigger.text);
    }
  }
  words.removeDuplicates();
  return words;
}

}  // namespace

UserControls::UserControls(const wired::Room& room, RoomGrid& floor) : floor_(floor) {
  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins({});
  rows->setSpacing(4);
  const auto add_row = [rows] {
    auto* row = new QHBoxLayout;
    rows->addLayout(row);
    return row;
  };
  QHBoxLayout* row = add_row();
  users_ = add_field<QComboBox>(row, "user", msg::scope_user, 1);
  users_->setEditable(true);
  users_->setCompleter(nullptr);
  users_->setInsertPolicy(QComboBox::NoInsert);
  users_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  users_->setEditText(unused_user_name({}));
  connect(users_->lineEdit(), &QLineEdit::returnPressed, this, [this] {
    if (!present_.contains(user())) enter();
  });
  row->addWidget(make_button("enter", msg::ui_enter, [this] { enter(); }));
  row->addWidget(make_button("leave", msg::ui_leave, [this] { act(&wired::Engine::leave); }));
  setFocusProxy(users_);

  row = add_row();
  add_prompt(row, "speech", msg::ui_says, words_heard_in(room), [this](const QString& words) {
    act([text = words.toStdString()](wired::Engine& engine, const std::string& user) { engine.say(user, text); },
        Bubble::Kind::Speech, words);
  });
  add_prompt(row, "deed", msg::ui_does, suggestions_for(room, wired::Parameter::Action), [this](const QString& words) {
    act([name = words.trimmed().toStdString()](wired::Engine& engine,
                                               const std::string& user) { engine.act(user, name); },
        Bubble::Kind::Action, words);
  });

  row = add_row();
  tool_ = add_field<QComboBox>(row, "tool", msg::ui_on_the_floor, 1);
  tool_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  for (const Phrase<0>& label : {msg::ui_walk_there, msg::ui_click_there, msg::ui_click_the_tile, msg::ui_jump_there}) {
    tool_->addItem({});
    localise(tool_, [this, label, index = tool_->count() - 1] { tool_->setItemText(index, tr_text(label())); });
  }
  if (const QStringList antennas = suggestions_for(room, wired::Parameter::Antenna); !antennas.isEmpty()) {
    add_prompt(row, "signal", msg::ui_signal_to, antennas, [this](const QString& antenna) {
      on_action([name = antenna.trimmed().toStdString()](wired::Engine& engine) { engine.signal(name); }, {});
    });
  }

  const auto use = [this](Point tile) { use_tile(tile, static_cast<Tool>(tool_->currentIndex())); };
  floor.handlers = {.on_chosen = use, .on_opened = use, .on_right_click = [this](Point tile) { click_on(tile); }};
}

void UserControls::add_prompt(QBoxLayout* row, const char* id, Phrase<0> caption, const QStringList& suggestions,
                              const std::function<void(const QString&)>& send) {
  auto* line = add_field<QLineEdit>(row, id, caption, 1);
  localise(line, [line] { line->setPlaceholderText(tr_text(msg::ui_then_enter())); });
  connect(line, &QLineEdit::returnPressed, this, [line, send] {
    if (!line->text().trimmed().isEmpty()) send(line->text());
    line->clear();
  });
  if (suggestions.isEmpty()) return;
  auto* menu = new QMenu(line);
  menu->setObjectName(std::string(id) + "_suggestions");
  for (const QString& words : suggestions.mid(0, 30))
    menu->addAction(as_caption(words.simplified().left(60)), this, [send, words] { send(words); });
  QAction* const offer = line->addAction(icon_of(Icon::Down), QLineEdit::TrailingPosition);
  connect(offer, &QAction::triggered, menu,
          [line, menu] { menu->popup(line->mapToGlobal(line->rect().bottomLeft())); });
}

QString UserControls::user() const {
  return to_qt(composed(users_->currentText().trimmed().toStdString()));
}

void UserControls::show_users(const std::vector<UserPiece>& users) {
  QStringList names;
  for (const UserPiece& each : users) names << each.name;
  if (names == present_) return;
  const QString typed = users_->currentText();
  present_ = names;
  users_->clear();
  users_->addItems(names);
  users_->setCurrentIndex(users_->findText(typed));
  users_->setEditText(typed);
}

void UserControls::act(const Deed& deed, Bubble::Kind kind, const QString& words) const {
  on_action([deed, name = user().toStdString()](wired::Engine& engine) { deed(engine, name); },
            {.kind = kind, .user = user(), .text = words.left(240)});
}

// If that user is in the room, another comes in.
void UserControls::enter() {
  if (user().isEmpty() || present_.contains(user())) users_->setEditText(unused_user_name(present_));
  act(&wired::Engine::enter);
}

void UserControls::use_tile(Point tile, Tool tool) {
  switch (tool) {
    case Tool::Walk: walk_to(tile); break;
    case Tool::Click: click_on(tile); break;
    case Tool::ClickTile:
      act([tile](wired::Engine& engine, const std::string& user) { engine.click_tile(user, tile); });
      break;
    case Tool::Jump: act([tile](wired::Engine& engine, const std::string& user) { engine.walk(user, tile); }); break;
  }
}

// Nobody can walk onto a user or a solid furni, so a click on those means something else.
void UserControls::walk_to(Point tile) {
  QStringList there;
  for (const UserPiece& each : floor_.scene().users) {
    if (each.tile == tile) there << each.name;
  }
  const auto& furni = floor_.scene().furni;
  const auto solid =
      std::ranges::find_if(furni, [tile](const FurniPiece& each) { return each.tile == tile && each.style.is_solid; });
  if (!there.isEmpty()) {
    users_->setCurrentText(there[(there.indexOf(user()) + 1) % there.size()]);
  } else if (solid != furni.end()) {
    act([name = solid->name.toStdString()](wired::Engine& engine, const std::string& user) {
      engine.click(user, name);
    });
  } else {
    act([tile](wired::Engine& engine, const std::string& user) { engine.go(user, tile); });
  }
}

void UserControls::click_on(Point tile) {
  if (floor_.pieces_on(tile).empty()) {
    use_tile(tile, Tool::ClickTile);
    return;
  }
  // Play may end while a menu asks which piece is meant.
  const QPointer<QWidget> alive(this);
  const std::optional<RoomGrid::Choice> piece = floor_.choose_piece(tile);
  if (piece && !alive.isNull())
    act([name = piece->name.toStdString()](wired::Engine& engine, const std::string& user) {
      engine.click(user, name);
    });
}

}  // namespace sindarin::studio
