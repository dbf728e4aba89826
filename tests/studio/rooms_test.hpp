#pragma once

#include <QComboBox>
#include <QMenu>
#include <QTreeWidget>

#include "studio/rooms/play/room_player.hpp"
#include "studio/studio_test.hpp"

namespace sindarin::test {

using testing::ElementsAre;

class RoomEditor : public Studio {
 protected:
  using Studio::Studio;

  static std::string room_with(const std::string& boxes) {
    return "// Scores.\nvariable p(scope: user)\nvariable q(scope: user)\nvariable f(scope: furni)\n"
           "variable g(scope: global)\nvariable c(scope: context)\n"
           "furni a(x: 1, y: 1) { f: 10 } // The first.\nfurni b(x: 3, y: 2)\n"
           "stack s {\n  trigger.click_furni(furni: {a})\n  " +
           boxes + " // The last.\n}\n";
  }
  void open_room(const std::string& text) {
    open("r.wired", text);
    await([this] { return widget("room_add").isVisible(); });
  }
  void open_last_box(const std::string& boxes) {
    open_room(room_with(boxes));
    click_in("room_parts", [](const QWidget& list) { return list.rect().center(); });
    press("End");
    click("room_edit");
    await_form();
  }
  void open_change(const std::string& arguments) { open_last_box("effect.change_var(" + arguments + ")"); }
  bool has_form() {
    return ask([this] { return window().findChild<QWidget*>("room_form") != nullptr; });
  }
  void await_form() {
    await([this] { return window().findChild<QWidget*>("room_form") != nullptr; });
  }
  void finish_form() {
    click("accept");
    await([this] { return window().findChild<QWidget*>("room_form") == nullptr; });
  }
  void retype(const std::string& id, const std::string& text) {
    click(id);
    press("ctrl+a");
    type(text);
  }
  void expect_change(const std::string& arguments) {
    finish_form();
    EXPECT_EQ(text("script"), room_with("effect.change_var(" + arguments + ")"));
  }
  // From a menu that a button drops down, with real clicks.
  void take_from_menu(const std::string& button, const std::string& action) {
    click(button);
    await([] { return QApplication::activePopupWidget() != nullptr; });
    const QPoint place = ask([&] {
      const auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
      return menu.mapToGlobal(menu.actionGeometry(&widget<QAction>(action)).center());
    });
    user.user_click(1, {place.x(), place.y()});
    await([] { return QApplication::activePopupWidget() == nullptr; });
  }
  void add(const std::string& part) {
    take_from_menu("room_add", "add_" + part);
    await_form();
  }
  void add_box(const std::string& kind, const std::string& sought) {
    add(kind);
    type(sought + "\n");
  }

  // Only inside `ask`.
  studio::RoomGrid& floor() { return widget<studio::RoomGrid>("room_grid"); }
  Point on_screen(Point tile) {
    const QPoint place = ask([&] { return floor().mapToGlobal(floor().centre_of(tile)); });
    return {place.x(), place.y()};
  }
  void drag(Point from, Point to) {
    user.user_move(on_screen(from));
    user.user_button(1, true);
    user.user_move(on_screen(to));
    user.user_button(1, false);
    settle();
  }

  void start_play() {
    press("F5");
    await([this] { return window().findChild<QWidget*>("room_player") != nullptr; });
    await_room();
  }
  void await_room() {
    await([this] { return widget<studio::RoomPlayer>("room_player").has_caught_up(); });
  }
  // For a button in play.
  void act(const std::string& id) {
    click(id);
    await_room();
  }
  studio::RoomScene scene() {
    return ask([this] { return floor().scene(); });
  }
  // The texts of the names and bubbles on the floor, each on a line.
  std::string captions() {
    return ask([this] {
      QString all;
      for (const studio::Caption& caption : floor().captions()) all += caption.text + '\n';
      return all.toStdString();
    });
  }
};

class SpanishRoomEditor : public RoomEditor {
 protected:
  SpanishRoomEditor() : RoomEditor({.locale = "es", .width = 1366, .height = 768}) {}
};

}  // namespace sindarin::test
