#include "base/text/text.hpp"
#include "studio/pictures/photographer.hpp"
#include "studio/rooms/play/room_player.hpp"

namespace sindarin::test {
namespace {

class RoomPictures : Photographer {
 public:
  explicit RoomPictures(const Look& look) : Photographer(look) {}

  void take_all() {
    build();
    play();
  }

 private:
  void open_example(const std::string& name) {
    open(name, read_file(project_path("examples/" + name)));
    await([this] { return widget("room_add").isVisible(); });
  }
  void await_form() {
    await([this] { return window().findChild<QWidget*>("room_form") != nullptr; });
  }
  void await_room() {
    await([this] { return widget<studio::RoomPlayer>("room_player").has_caught_up(); });
  }

  void build() {
    open_example("score.wired");
    click_row("room_parts", 0);
    press("End Up Up Return");
    await_form();
    choose("source", choices("source").front());
    await([this] { return widget("furni").isVisible(); });
    click_tile({3, 2});
    shoot("change-variable");
    press("Escape");
    for (const char* part : {"floor", "variable", "furni", "stack", "effect"}) {
      trigger(std::string("add_") + part);
      await_form();
      shoot(std::string("add-") + part);
      press("Escape");
    }
    press("ctrl+w");
  }

  void walk_to(Point tile) {
    click_tile(tile);
    await_room();
    trigger("advance_10");
    await_room();
  }

  void play() {
    open_example("freeze-tag.wired");
    click_row("room_parts", 0);
    press(repeated("Down ", 8));
    shoot("room");
    click("room_play");
    click("play_pause");
    for (const auto& [gate, spot] :
         {std::pair<Point, Point>({1, 2}, {2, 6}), {{10, 2}, {9, 6}}, {{10, 2}, {6, 5}}, {{1, 2}, {3, 3}}}) {
      click("enter");
      await_room();
      walk_to(gate);
      walk_to(spot);
    }
    click("speech");
    type("start\n");
    click_tile({5, 5});
    for (int step = 0; step < 3 && text("score_red").ends_with('0'); ++step) {
      click("play_step");
      await_room();
    }
    click("speech");
    type(say("Got you!\n", "¡Te pillé!\n"));
    await_room();
    await([this] { return widget<studio::RoomGrid>("room_grid").scene().ripples.empty(); });
    shoot("play");
  }
};

}  // namespace

void shoot_rooms(const Look& look) {
  RoomPictures(look).take_all();
}

}  // namespace sindarin::test
