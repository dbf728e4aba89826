// Usage: studio_pictures FOLDER [all]
// Makes the manual's pictures of the Studio; with "all", one of every tab and state in each language, palette and
// scale.
#include <QApplication>
#include <QPainter>
#include <set>

#include "studio/session.hpp"

namespace sindarin::test {
namespace {

// A made-up game: a health bar, a hero, and a pack with a bandage in it.
Image game_picture(int scale) {
  QImage picture(640 * scale, 440 * scale, QImage::Format_RGB32);
  QPainter painter(&picture);
  painter.scale(scale, scale);
  for (int tile = 0; tile < 16 * 11; ++tile)
    painter.fillRect(tile % 16 * 40, tile / 16 * 40, 40, 40, QColor(74, 120 + (tile * 7 % 5 * 4), 62));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  for (const QPoint tree : {QPoint(70, 300), QPoint(150, 370), QPoint(520, 90), QPoint(380, 60), QPoint(90, 150)}) {
    painter.fillRect(tree.x() - 4, tree.y(), 8, 36, QColor(92, 64, 40));
    painter.setBrush(QColor(34, 84, 44));
    painter.drawEllipse(tree, 26, 24);
  }
  painter.setBrush(QColor(52, 84, 170));
  painter.drawRoundedRect(288, 210, 24, 36, 8, 8);
  painter.setBrush(QColor(236, 196, 156));
  painter.drawEllipse(QPoint(300, 202), 10, 10);
  painter.fillRect(16, 16, 168, 22, QColor(30, 24, 24));
  painter.fillRect(20, 20, 120, 14, QColor(200, 30, 30));
  painter.setBrush(QColor(110, 76, 44));
  painter.drawRoundedRect(460, 300, 160, 120, 10, 10);
  painter.drawImage(QPoint(490, 330), QImage(studio::to_qt(project_path("examples/bandage.png").string())));
  return Image::opaque_copy({reinterpret_cast<const std::uint32_t*>(picture.constBits()), picture.width(),
                             picture.height(), picture.width()});
}

class Photographer : StudioSession {
 public:
  Photographer(const std::string& language, const std::string& theme, int scale,
               std::function<std::string(const std::string&)> path_for)
      : StudioSession({.locale = language, .scale = scale, .is_first_start = true}),
        is_spanish_(language == "es"),
        scale_(scale),
        path_for_(std::move(path_for)) {
    trigger(theme);
    server.run_tool({"xsetroot", "-solid", "#46607a"});
    game_.open_window(say("Game", "Juego"), {190L * scale, 170L * scale, 640L * scale, 440L * scale});
    game_.set_background(ask([scale] { return game_picture(scale); }));
    await([this] { return !window().isActiveWindow(); });
    bring_to_front();
    place({2, 22, (1024L * scale) - 4, (768L * scale) - 28});
  }

  void take_all() {
    shoot("first-start");
    press("ctrl+w");
    capture();
    write();
    look_into();
    build_a_room();
    go_wrong();
  }

 private:
  [[nodiscard]] std::string say(const char* english, const char* spanish) const {
    return is_spanish_ ? spanish : english;
  }
  void await_front() {
    await([this] { return window().isActiveWindow() && QWidget::keyboardGrabber() == nullptr; });
  }
  [[nodiscard]] Point in_game(std::int64_t x, std::int64_t y) const { return {(190 + x) * scale_, (170 + y) * scale_}; }

  void shoot(const std::string& state) {
    const std::string path = path_for_(state);
    if (path.empty()) return;
    await_check();
    ask([] {
      QApplication::sendPostedEvents();  // It draws what is due.
    });
    settle();
    server.run_tool(sindarin_with({"-e", "screenshot($1)", path}));
  }

  void capture() {
    open(say("heal.sdr", "curar.sdr"), "");
    click("pick_window");
    await_overlay();
    user.user_click(1, in_game(300, 100));
    await("Control/offer", "attach");
    await_front();
    shoot("control");
    press("alt+2");
    type(say("bar", "barra"));
    click("Location/capture_both");
    await_overlay();
    user.user_move(in_game(136, 26));
    shoot("capture");
    user.user_click(1, in_game(136, 26));
    await("Color/red", "200");
    await_front();
    shoot("location");
    click("Location/insert");
    press("alt+3");
    type(say("full", "llena"));
    shoot("color");
    click("Color/insert");
    press("alt+7");
    type(say("bandage", "venda"));
    click("Image/capture");
    await_overlay();
    user.user_move(in_game(490, 334));
    user.user_button(1, true);
    user.user_move(in_game(514, 350));
    shoot("region");
    user.user_button(1, false);
    await("Image/offer", "image(");
    await_front();
    shoot("image");
    click("show_matches");
    await_overlay();
    shoot("matches");
    press("Escape");
    await_front();
    click("Image/insert");
  }

  void write() {
    press("alt+4");
    type("key\tq");
    shoot("macrokey");
    press("alt+5");
    type("n\t12");
    shoot("number");
    press("alt+6");
    type("s\tsay \"hi\"");
    shoot("string");
    press("alt+1");
    click("Control/insert");
    press("alt+2");
    click("script");
    press("ctrl+End");
    type(
        say("\nwhile true {\nif color bar != full {\ndclick left find(bandage)\nclick left [300, 220]\nwait 5 "
            "sec\n}\nwait 200 msec\n}\n",
            "\nwhile true {\nif color barra != llena {\ndclick left find(venda)\nclick left [300, 220]\nwait 5 "
            "sec\n}\nwait 200 msec\n}\n"));
    press("ctrl+s");
    shoot("script");
    type("mo");
    shoot("completion");
    press("Escape BackSpace BackSpace ctrl+h");
    shoot("find");
    press("Escape alt+m");
    shoot("menu");
    press("Escape Escape");
  }

  void look_into() {
    Image hurt = ask([this] { return game_picture(scale_); });
    hurt.fill({90L * scale_, 20L * scale_, 50L * scale_, 14L * scale_}, {30, 24, 24});
    game_.set_background(hurt);
    click("dry_run");
    await("console", ".");
    await_front();
    click_row("timeline", 5);
    shoot("timeline");
    ask([this] { document().setFocus(); });
    press("F9");
    click("debug");
    await("banner", "3");
    shoot("countdown");
    await("variables", "Color");
    await_front();
    shoot("debugger");
    click("stop");
    await_idle();
    click("record");
    await("banner", say("Recording", "Grabando"));
    bring_to_front();
    shoot("recording");
    click("stop");
    await_idle();
  }

  void build_a_room() {
    open(say("score.wired", "marcador.wired"), read_file(project_path("examples/score.wired")));
    await("room_parts", "gold");
    click_row("room_parts", 0);
    press("End Up Up");
    shoot("room");
    click("room_edit");
    await("dialog", "variable");
    shoot("change-variable");
    choose("source", choices("source").front());
    await([this] { return widget("pick_grid").isVisible(); });
    click_tile("pick_grid", {3, 2});
    shoot("pick-furni");
    press("Escape");
    await_front();
    click("room_play");
    click("enter");
    click_tile("play_grid", {3, 2});
    shoot("play");
    press("ctrl+w");
  }

  void go_wrong() {
    open("tests.sdr",
         "test \"adds\" { assert 1 + 1 = 2 }\ntest \"heals\" {\n  key 'F1'\n  assert length(sent()) = 3\n}\n");
    click("run_tests");
    await("console", "1");
    shoot("tests");
    press("ctrl+End");
    type("Number unused\nclik left [1, 2]\nkey 'F13x'\n");
    press("F5");
    await("console", "error");
    await_idle();
    shoot("console");
    press("F6 Right");
    shoot("problems");
    press("F6 F6 Down Home F1");
    shoot("help");
    press("ctrl+w");
    await("dialog", "?");
    shoot("question");
    press("Escape");
    await_front();
    trigger("private_run");
    await("dialog", ":");
    shoot("private");
  }

  XClient game_{server.display()};
  bool is_spanish_;
  int scale_;
  std::function<std::string(const std::string&)> path_for_;
};

}  // namespace
}  // namespace sindarin::test

int main(int argc, char** argv) {
  using sindarin::test::Photographer;
  if (argc < 2) return 2;
  const std::filesystem::path folder = std::filesystem::absolute(argv[1]);
  std::filesystem::create_directories(folder);
  const std::set<std::string> in_manual = {"control", "capture", "image", "script", "timeline"};
  const std::set<std::string> in_english_only = {"debugger", "room", "change-variable"};
  for (const std::string language : {"en", "es"}) {
    const auto path_in = [&](const std::string& look) {
      return [&, look](const std::string& state) {
        const bool is_in_manual = in_manual.contains(state) || (in_english_only.contains(state) && language == "en");
        return argc > 2 || is_in_manual
                   ? (folder / state).concat("-").concat(language).concat(look).concat(".png").string()
                   : "";
      };
    };
    Photographer(language, "light", 1, path_in("")).take_all();
    if (argc == 2) continue;
    Photographer(language, "dark", 1, path_in("-dark")).take_all();
    Photographer(language, language == "es" ? "dark" : "light", 2, path_in("-200")).take_all();
  }
}
