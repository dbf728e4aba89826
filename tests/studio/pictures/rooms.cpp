#include "studio/pictures/photographer.hpp"
#include "studio/rooms/play/room_player.hpp"

namespace sindarin::test {
namespace {

class RoomPhotographer : public Photographer {
 public:
  explicit RoomPhotographer(const Look& look) : Photographer(look) {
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

  void play() {}
};

}  // namespace

void shoot_rooms(const Look& look) {
  const RoomPhotographer photographer(look);
}

}  // namespace sindarin::test
