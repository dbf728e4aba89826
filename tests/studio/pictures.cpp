// Usage: studio_pictures FOLDER [all|sharing]
// Makes the manual's pictures of the Studio and the panel; with "all", one of every tab and state in each language,
// palette and scale; with "sharing", those of the panel, the settings and Export in each language and palette.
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

  void take_panels() {
    const std::string path = home.write(say("healer.sdr", "curandero.sdr"), healer());
    open_panel(path);
    ask([this] { window().move(510, 60); });
    press("ctrl+a 5 5 Tab");
    shoot("panel");
    click("setting_potion/capture");
    shoot("panel-key");
    press("F2");
    click("options");
    shoot("panel-options");
    press("Escape");
    choose("pause_key", "F8");
    click("start");
    await("state_text", "3");
    shoot("panel-countdown");
    await("console", "2");
    bring_to_front();
    shoot("panel-running");
    click("pause");
    await_startable();
    shoot("panel-paused");
    click("stop");
    await_idle();
    await_startable();
    click("setting_danger/value");
    press("ctrl+a 9 9 F5");
    shoot("panel-misfit");
    take_troubled_panels();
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

  void give_it_away() {
    open(say("healer.sdr", "curandero.sdr"), healer());
    press("ctrl+End");
    shoot("settings");
    type("if false call \"plan\" + danger\n");
    press("ctrl+s");
    click("run");
    await("macro_status", "%");
    bring_to_front();
    click("pause");
    await("banner", say("Paused", "En pausa"));
    shoot("paused");
    click("stop");
    await_idle();
    trigger("export");
    await("dialog", ".sdr");
    shoot("export");
    click("export_now");
    await("export_verdict_text", ".sdz");
    shoot("exported");
    press("Escape");
    await_front();
    press("ctrl+w");
    ask([this] { workspace().open(studio::to_qt((home.path() / say("healer.sdz", "curandero.sdz")).string())); });
    shoot("bundle");
    press("ctrl+w");
  }

 private:
  [[nodiscard]] std::string say(const char* english, const char* spanish) const {
    return is_spanish_ ? spanish : english;
  }
  void await_front() {
    await([this] { return window().isActiveWindow() && QWidget::keyboardGrabber() == nullptr; });
  }
  [[nodiscard]] Point in_game(std::int64_t x, std::int64_t y) const { return {(190 + x) * scale_, (170 + y) * scale_}; }

  [[nodiscard]] std::string healer() const {
    const auto label = [this](const char* english, const char* spanish) {
      return " label \"" + say(english, spanish) + "\"\n";
    };
    return "setting Number danger = 40 from 10 to 90" + label("Heal below (%)", "Curar por debajo de (%)") +
           "setting Macrokey potion = 'F1'" + label("Potion key", "Tecla de la poción") +
           "setting Region bar = [20, 20, 160, 14]" + label("Health bar", "Barra de vida") +
           "setting Color red = [200, 30, 30]" + label("Colour of the bar", "Color de la barra") +
           "setting String game = \"" + say("Game", "Juego") + "\"" + label("Game window", "Ventana del juego") +
           "setting Number beeps = true" + label("Beep when it heals", "Pitar al curar") + "\nattach game\nstatus \"" +
           say("Health: ", "Vida: ") + "\" + bar_fill(bar, red, 30) + \"%\"\nfor n from 1 to 2 print \"" +
           say("Potions used: ", "Pociones usadas: ") +
           "\" + n\nwhen bar_fill(bar, red, 30) < danger {\n  key potion\n  if beeps beep\n}\n";
  }

  void take_troubled_panels() {
    std::string many =
        "run(\"false\")  append_line(\"log\", clipboard())  on text \"gg\" beep\n"
        "setting Number pause = 250 from 10 to 60000\nsetting Number total = 0\n";
    for (int i = 1; i <= 20; ++i) {
      many += "setting Location p" + std::to_string(i) + " = [10, 20] label \"" +
              repeated(say("Where the <b>ore</b> is & ", "Dónde está la <b>mena</b> & "), i % 3 == 0 ? 4 : 1) + "\"\n";
    }
    open_panel(home.write("many.sdr", many));
    shoot("panel-many");
    press("F5");
    await("console", "false");
    await_startable();
    shoot("panel-failed");
    open_panel(home.write("mistakes.sdr", "beep\nclik left [1, 2]\nkey 'F13x'\n"));
    shoot("panel-mistakes");
    open_panel(home.write("damaged.sdz", "PK"));
    shoot("panel-damaged");
  }

  void shoot(const std::string& state) {
    const std::string path = path_for_(state);
    if (path.empty()) return;
    const bool is_panel = state.starts_with("panel");
    if (!is_panel) await_check();
    ask([] {
      QApplication::sendPostedEvents();  // It draws what is due.
    });
    settle();
    const QRect frame = ask([this] { return window().frameGeometry(); });
    const Region panel{frame.x(), frame.y(), frame.width(), frame.height()};
    const std::string part = state == "panel" && scale_ == 1 ? ", " + to_text(panel) : "";
    server.run_tool(sindarin_with({"-e", "screenshot($1" + part + ")", path}));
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
  const std::string which = argc > 2 ? argv[2] : "";
  const std::set<std::string> in_manual = {"control", "capture", "image", "script", "timeline", "panel", "settings"};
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
    const auto take = [&](const std::string& theme, int scale, const std::string& look) {
      Photographer(language, theme, scale, path_in(look)).take_panels();
      Photographer(language, theme, scale, path_in(look)).give_it_away();
      if (which != "sharing") Photographer(language, theme, scale, path_in(look)).take_all();
    };
    take("light", 1, "");
    if (argc == 2) continue;
    take("dark", 1, "-dark");
    if (which == "all") take(language == "es" ? "dark" : "light", 2, "-200");
  }
}
