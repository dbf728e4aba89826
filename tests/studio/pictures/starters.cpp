#include "studio/pictures/photographer.hpp"

namespace sindarin::test {
namespace {

class StarterPictures : Photographer {
 public:
  explicit StarterPictures(const Look& look) : Photographer(look) {}

  void take_timed() {
    shoot("starters");
    click("new");
    await("dialog", "\n");
    shoot("starters-under-new");
    press("Escape");
    begin("clicker");
    shoot("starter-clicker");
    click("more");
    capture("capture_place", in_game(300, 220), in_game(300, 220));
    click("starter_dialog/start_key/capture");
    press("Pause");
    click("create");
    shoot("starter-clicker-refused");
    press("Escape");

    begin("timer");
    click("add_row");
    capture("window_choice/capture", in_game(300, 220), in_game(300, 220));
    shoot("starter-timer");
    press("Escape");
  }

  void take_watching() {
    begin("healer");
    shoot("starter-healer-empty");
    capture("capture_bar", in_game(14, 14), in_game(186, 40));
    shoot("starter-healer-not-full");
    Image healthy = game_picture();
    const std::int64_t times = scale();
    healthy.fill({20 * times, 20 * times, 160 * times, 14 * times}, {200, 30, 30});
    game.set_background(healthy);
    capture("capture_bar", in_game(14, 14), in_game(186, 40));
    shoot("starter-healer");
    click("more");
    click("has_second_key");
    shoot("starter-healer-more");
    click("has_second_key");
    click("create");
    await("title", ".sdr");
    shoot("starter-made");

    begin("picture");
    shoot("starter-picture-empty");
    capture("capture_picture", in_game(486, 326), in_game(518, 358));
    click("more");
    shoot("starter-picture");
    press("Escape");
  }

  void take_typing() {
    begin("spreadsheet");
    type(home.write("clientes.xlsx", "PK\x03\x04") + "\n");
    shoot("starter-spreadsheet-refused");
    press("ctrl+a");
    type(home.write("clientes.csv", read_file(project_path("examples/customers.csv"))) + "\n");
    click("more");
    shoot("starter-spreadsheet");
    press("Escape");

    std::filesystem::remove_all(home.path() / "Documents/Sindarin");
    home.write("Documents/Sindarin", "");
    begin("shortcuts");
    shoot("starter-shortcuts-empty");
    type(say("gg\tGood game, everyone!", "bp\t¡Buena partida a todos!"));
    click("add_row");
    click("create");
    shoot("starter-not-saved");
    press("Escape");
  }

 private:
  void await_questions() {
    await([this] {
      const QWidget* dialog = window().findChild<QWidget*>("starter_dialog");
      return dialog != nullptr && dialog->isActiveWindow() && QWidget::keyboardGrabber() == nullptr;
    });
  }

  void begin(const std::string& starter) {
    await_front();
    click("new");
    await("dialog", "\n");
    click("starter_" + starter);
    await_questions();
  }

  void capture(const std::string& button, Point from, Point to) {
    click("starter_dialog/" + button);
    await_overlay();
    user.user_move(from);
    user.user_button(1, true);
    user.user_move(to);
    user.user_button(1, false);
    await_questions();
  }
};

}  // namespace

void shoot_starters(const Look& look) {
  StarterPictures pictures(look);
  pictures.take_timed();
  pictures.take_watching();
  pictures.take_typing();
}

}  // namespace sindarin::test
