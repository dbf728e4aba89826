#include "studio/rooms/floor/furni_art.hpp"
#include "studio/rooms_test.hpp"

namespace sindarin::test {
namespace {

class RoomPlay : public RoomEditor {
 protected:
  RoomPlay() : RoomEditor({.width = 1366, .height = 768}) {}

  void play(const std::string& room) {
    open_room(room);
    start_play();
  }
  void pause() {
    click("play_pause");
    act("play_step");  // By now the last of the running clock has come in too.
  }
  double clock() { return std::stod(text("room_clock")); }
  QColor light_of(int stack) {
    return ask([&] {
      const auto& lights = widget<QListWidget>("stack_lights");
      const QRect chip = lights.visualItemRect(lights.item(stack));
      return lights.viewport()->grab().toImage().pixelColor(chip.center().x(), chip.top() + 3);
    });
  }
  void expect_nothing_to_be_covered() {
    ask([this] {
      std::vector<QRectF> areas;
      for (const studio::UserPiece& each : floor().scene().users) {
        const QRectF square = floor().plan().area_of(each, each.size);
        areas.push_back(square.adjusted(square.width() * 0.22, square.height() * 0.05, -square.width() * 0.22,
                                        -square.height() * 0.15));
      }
      for (const studio::Caption& caption : floor().captions()) areas.push_back(caption.area);
      for (const QRectF& area : areas) {
        EXPECT_EQ(std::ranges::count_if(areas, [&](const QRectF& other) { return other.intersects(area); }), 1);
        EXPECT_TRUE(QRectF(floor().viewport()->rect()).contains(area));
      }
    });
  }
};

TEST_F(RoomPlay, TheFloorGetsMostOfTheWindowAndShowsAllItsRows) {
  place({2, 22, 1362, 740});
  play("room(width: 16, height: 16)\n");
  ask([this] {
    const QSize view = floor().viewport()->size();
    EXPECT_GT(view.width() * view.height(), window().width() * window().height() / 2);
    EXPECT_TRUE(floor().viewport()->rect().contains(floor().plan().area_of(Region{0, 0, 16, 16})));
    EXPECT_GE(floor().plan().side, 36);
  });
  // Scroll bars come with a closer look, and do not keep each other there.
  const QSize whole = ask([this] { return floor().viewport()->size(); });
  click_tile({1, 1});
  press("plus");
  await([&] { return floor().viewport()->width() < whole.width(); });
  press("minus");
  await([&] { return floor().viewport()->size() == whole; });
}

TEST_F(RoomPlay, AUserWalksSmoothlyAndTheClockCanBePausedSteppedAndSpedUp) {
  play(
      "room(width: 9, height: 3)\nfurni pad(x: 2, y: 0)\n"
      "stack lit {\ntrigger.walk_on_furni(furni: {pad})\neffect.join_team(team: blue)\neffect.give_score(value: "
      "3)\neffect.freeze()\n}\n"
      "stack unmet {\ntrigger.walk_on_furni(furni: {pad})\ncondition.in_team(team: red)\neffect.kick()\n}\n"
      "stack thaw {\ntrigger.user_acts(action: wave)\neffect.unfreeze()\n}\n");
  pause();
  act("enter");
  const double paused_at = clock();
  const QColor unlit = light_of(0);
  click_tile({8, 0});
  await_room();
  EXPECT_EQ(scene().users.at(0).tile, (Point{0, 0}));
  EXPECT_EQ(clock(), paused_at);
  act("play_step");
  EXPECT_EQ(scene().users.at(0).tile, (Point{1, 0}));
  EXPECT_NEAR(clock(), paused_at + 0.5, 0.01);
  act("play_step");
  const studio::UserPiece caught = scene().users.at(0);
  EXPECT_TRUE(caught.is_frozen);
  EXPECT_EQ(caught.team, wired::Team::Blue);
  EXPECT_EQ(text("score_blue"), "Blue 3");
  EXPECT_FALSE(is_shown("score_red"));
  EXPECT_EQ(captions(), "ana · 3\n");
  EXPECT_EQ(light_of(0), QColor(0xFFD21F));
  EXPECT_EQ(light_of(1), QColor(0xF28B82));
  EXPECT_EQ(light_of(2), unlit);

  retype("deed", "wave\n");
  click_tile({8, 0});
  click("play_pause");
  await([this] {
    const studio::UserPiece& walker = floor().scene().users.at(0);
    return walker.tile.x > 2 && walker.shift.x() > 0.1 && walker.shift.x() < 0.9;
  });
  choose("play_speed", "16×");
  click("play_pause");
  const double before = clock();
  QElapsedTimer watch;
  watch.start();
  click("play_pause");
  EXPECT_TRUE(eventually([&] { return clock() > before + 16; }));
  EXPECT_LT(watch.elapsed(), 15'000);
  EXPECT_TRUE(eventually([&] { return light_of(0) == unlit; }));
  EXPECT_EQ(scene().users.at(0).tile, (Point{8, 0}));
}

TEST_F(RoomPlay, UsersOnOneTileAndTheirBubblesCoverNoOther) {
  play(
      "room(width: 8, height: 6)\nfurni spot(x: 4, y: 3)\nfurni dice(x: 6, y: 1, solid: true)\n"
      "stack hello {\ntrigger.user_enters()\neffect.teleport(furni: {spot})\neffect.show_message(text: \"Hi, "
      "$(username)\")\n}\n"
      "stack roll {\ntrigger.click_furni(furni: {dice})\neffect.toggle_furni(furni: {dice})\neffect.set_visible(furni: "
      "{spot}, visible: false)\n}\n"
      "stack tile {\ntrigger.click_tile()\neffect.show_message(text: \"Tile $(@tile.x)\", everyone: true)\n}\n");
  pause();
  for (int i = 0; i < 3; ++i) act("enter");
  retype("user", "<i>eve</i> &amp;\n");
  retype("speech", "<img src=x>\n");
  await_room();
  EXPECT_THAT(captions(), AllOf(HasSubstr("ana\n"), HasSubstr("bruno\n"), HasSubstr("Hi, carla\n"),
                                HasSubstr("Hi, <i>eve</i> &amp;\n"), HasSubstr("<img src=x>\n")));
  await([this] { return floor().scene().ripples.empty(); });
  expect_nothing_to_be_covered();

  click_tile({4, 3});
  EXPECT_EQ(text("user"), "ana");
  click_tile({6, 1});
  await("values", "dice|State|1");
  user.user_click(3, on_screen({2, 5}));
  await("console", "Tile 2");
  await_room();
  EXPECT_THAT(captions(), HasSubstr("Tile 2\n"));
  EXPECT_TRUE(scene().furni.at(0).is_hidden);
  EXPECT_EQ(scene().furni.at(1).state, 1);
  act("leave");
  EXPECT_EQ(scene().users.size(), 3U);
}

TEST_F(RoomPlay, ARunawayRoomLeavesTheWindowFree) {
  // Each signal changes a thousand furni and sends two more, for ever.
  std::string room = R"room(variable n(scope: global)
stack clock {
  trigger.periodic(every: 1 msec)
  effect.send_signal(antenna: a)
}
stack twice {
  trigger.signal(antenna: a)
  selector.furni_in_area(area: [0, 0, 1, 1])
  effect.change_var(variable: n, operation: add, value: 1)
  effect.toggle_furni(target: selector)
  effect.send_signal(antenna: a)
  effect.send_signal(antenna: a)
}
)room";
  for (int i = 0; i < 1000; ++i) room.append("furni f").append(std::to_string(i)).append("(x: 0, y: 0)\n");
  play(room);
  // The window takes clicks while the engine is still at its first event.
  click("speech");
  click("deed");
  EXPECT_EQ(text("values"), "Global|n|0\n");
  await("console", "still busy after three seconds");
  EXPECT_THAT(text("console"), HasSubstr("more lines are not shown"));
  EXPECT_TRUE(ask([this] { return widget<QToolButton>("play_pause").isChecked(); }));
  // And play can be ended in the middle of the next.
  click("play_pause");
  click("room_play");
  EXPECT_TRUE(is_shown("room_parts"));
}

TEST_F(RoomPlay, EachTypeAndStateOfFurniLooksDifferent) {
  std::string text;
  int count = 0;
  for (const char* type : {"wall",  "muro",  "gate",   "dice",   "finish",  "switch", "portal", "seat",  "ball", "lamp",
                           "plant", "coin",  "trophy", "arrow",  "ice",     "gem",    "ladder", "snake", "mud",  "rock",
                           "table", "board", "tile",   "tile 2", "baldosa", "<b>",    "樹",     "7",     "a",    "b"}) {
    for (const char* values : {"", "{ @state: 1 }", "{ @visible: 0 }"}) {
      text.append("furni f").append(std::to_string(++count)).append("(x: 0, y: 0, type: \"");
      text.append(type).append("\") ").append(values).append("\n");
    }
  }
  ask([&] {
    const wired::Room room("r.wired", text);
    ASSERT_TRUE(room.errors.empty());
    std::set<QByteArray> pictures;
    for (const studio::FurniPiece& furni : studio::scene_of(room).furni) {
      QImage picture(48, 48, QImage::Format_RGB32);
      picture.fill(Qt::white);
      QPainter painter(&picture);
      draw_furni(painter, picture.rect(), furni);
      pictures.emplace(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
    }
    EXPECT_EQ(pictures.size(), room.furni.size());
  });
}

}  // namespace
}  // namespace sindarin::test
