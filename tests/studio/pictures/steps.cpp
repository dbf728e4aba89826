#include "studio/pictures/photographer.hpp"
#include "studio/step_input.hpp"

namespace sindarin::test {
namespace {

class StepPictures : Photographer {
 public:
  explicit StepPictures(const Look& look) : Photographer(look) {}

  // As "Your first macro" does it.
  void build_a_healer() {
    shoot("first-start");
    click("starter_empty");
    await_dialog(*this, "palette");
    shoot("palette");
    pick_offer(*this, say("work in the window", "trabajar en la ventana"));
    await_dialog(*this, "step_form");
    click("pick_window");
    await_overlay();
    user.user_click(1, in_game(300, 100));
    await("step_sentence", say("Game", "Juego"));
    accept_step(*this);
    click("add_step");
    pick_offer(*this, say("when condition", "cuando condición"));
    await_dialog(*this, "palette");
    shoot("conditions");
    pick_offer(*this, say("bar", "barra"));
    await_dialog(*this, "step_form");
    shoot("form-empty");
    const Point corner = in_game(20, 20);
    capture_region(*this, "field_0_0", {corner.x, corner.y, 160L * scale(), 14L * scale()});
    click("field_0_0_kind");
    await_dialog(*this, "palette");
    shoot("values");
    pick_offer(*this, say("new variable", "variable nueva"));
    await_dialog(*this, "step_form");
    click("field_0_0");
    press("ctrl+a");
    type(say("health", "vida"));
    shoot("form");
    accept_step(*this);
    click_step(*this, 3);
    pick_offer(*this, say("press", "pulsar"));
    capture_key(*this, "field_0", "F1");
    accept_step(*this);
    click("add_step");
    pick_offer(*this, say("wait time", "esperar tiempo"));
    accept_step(*this);
    shoot("steps");
  }

  void show_every_kind_of_row() {
    home.write("bandage.png", read_file(project_path("examples/bandage.png")));
    open("all.sdr", "// " + say("Heals with a bandage.", "Cura con una venda.") + R"(
Image bandage = image("bandage.png")
setting Number level = 40 from 10 to 90
Number used, spare = 5
on key 'ctrl' + 'F6' only in "Ultima" {
  while not near(color [120, 40], [200, 30, 30], 20) {
    if find_like(bandage) != nowhere {
      dclick left find_like(bandage)
    } else {
      status used + " / " + spare + " · " + level
    }
    //~ key 'shift' + 'enter'
    wait 1.5 sec
  }
}
wait 10 min
)");
    shoot("rows");
    start_dragging_step(*this, 10, 7);
    shoot("drag");
    press("Escape");
    user.user_button(1, false);
    click_step(*this, 6);
    press("Return");
    await_dialog(*this, "step_form");
    shoot("form-nested");
    press("Escape");
    await_front();
    click_step(*this, 1);
    press("Return");
    await_dialog(*this, "step_form");
    shoot("form-picture");
    press("Escape");
    await_front();
    press("ctrl+2");
    shoot("both");
    press("ctrl+1");
    set_countdown(0);
    click("run");
    await([this] { return !document().running_lines().empty(); });
    shoot("steps-running");
    click("stop");
    await_idle();
    open("faults.sdr", "clik left [1, 2]\nrepeat 3 {\n  key nobody\n  click left find(image(\"gone.png\"))\n}\n");
    shoot("faults");
  }

  void show_data() {
    open("tienda.sdr", "");
    press("ctrl+1");
    build_a_shop(*this, [this](const std::string& state) { shoot(state); });
    press("ctrl+3 ctrl+End Up Up F9");
    press("ctrl+1");
    set_countdown(0);
    click("debug");
    await("variables", "tienda");
    click_row("variables", 2);
    press("Right Down Right");
    shoot("data-debugger");
  }
};

}  // namespace

void shoot_steps(const Look& look) {
  StepPictures pictures(look);
  pictures.build_a_healer();
  pictures.show_every_kind_of_row();
  if (look.language == "es") pictures.show_data();
}

}  // namespace sindarin::test
