#include "studio/pictures/photographer.hpp"

namespace sindarin::test {
namespace {

class EditingPictures : Photographer {
 public:
  explicit EditingPictures(const Look& look) : Photographer(look) {}

  void take_all() {
    trigger("view_text");
    press("ctrl+w");
    capture();
    write();
    look_into();
    go_wrong();
  }

 private:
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
    await("Image/finding", "100");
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
    press("Escape Escape ctrl+End Up Up Up Up Up Up Up End Left Left Left Menu");
    shoot("context-menu");
    press("Escape F2");
    await("dialog", "\n");
    shoot("rename");
    type("while\n");
    await("rename_remark", "while");
    shoot("rename-refused");
    press("Escape");
    await_front();
    press("ctrl+End");
  }

  void look_into() {
    Image hurt = game_picture();
    hurt.fill({90L * scale(), 20L * scale(), 50L * scale(), 14L * scale()}, {30, 24, 24});
    game.set_background(hurt);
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
};

}  // namespace

void shoot_editing(const Look& look) {
  EditingPictures(look).take_all();
}

}  // namespace sindarin::test
