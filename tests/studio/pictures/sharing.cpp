#include "studio/pictures/photographer.hpp"

namespace sindarin::test {
namespace {

class SharingPictures : Photographer {
 public:
  explicit SharingPictures(const Look& look) : Photographer(look) {}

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
};

}  // namespace

void shoot_panels(const Look& look) {
  SharingPictures(look).take_panels();
}

void shoot_sharing(const Look& look) {
  SharingPictures(look).give_it_away();
}

}  // namespace sindarin::test
