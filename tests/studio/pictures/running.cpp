// Several macros at once, what a macro saw, and the panes that go with them.
#include "base/values/literal.hpp"
#include "studio/pictures/photographer.hpp"
#include "support/lettering.hpp"
#include "system/files/disk_source.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {
namespace {

class RunningPhotographer final : public Photographer {
 public:
  explicit RunningPhotographer(const Look& look) : Photographer(look) {
    trigger("view_text");
    set_countdown(0);
    const Image bandage = vision::read_image(*system::disk_source(), project_path("examples/bandage.png"));
    home.write("bandage.png", vision::encode_png(tinted(bandage, 0x3050FF, 22).view()));
  }

  void shoot_moments() {
    open(say("heal.sdr", "curar.sdr"), attach_ +
                                           "Image bandage = image(\"bandage.png\")\n\ndclick left find(bandage, " +
                                           scaled({440, 280, 190, 150}) + ")\n");
    run_to_a_moment("why");
    click("make_test");
    await("seen_news_text", ".");
    shoot("why-test");

    open(say("bar.sdr", "barra.sdr"), attach_ + "when bar_fill(" + scaled({20, 20, 160, 14}) +
                                          ", [200, 30, 30]) < 40 key 'F1'\nwait 0.5  print \"!\"\n");
    run_to_a_moment("why-bar", true);
    open(say("point.sdr", "punto.sdr"), attach_ + "wait until color [60, 30] = [220, 20, 20] timeout 0.2\n");
    run_to_a_moment("why-colour");
    open(say("gold.sdr", "oro.sdr"), attach_ + "print read_number(" + scaled({270, 180, 90, 40}) + ")\n");
    run_to_a_moment("why-number");
  }

  void shoot_several() {
    for (const auto& [name, status] : {std::pair(say("fishing.sdr", "pescar.sdr"), say("12 fish", "12 peces")),
                                       std::pair(say("mining.sdr", "minar.sdr"), say("3 ores", "3 menas"))}) {
      open(name, "String news = \"" + status + "\"\nstatus news\nprint news\nwhile true {\n  wait 60\n}\n");
      click("run");
      await("console", status);
    }
    click("run_1/pause_one");
    await("banner", say("Paused", "En pausa"));
    click("run");
    await("run_notice_text", ".sdr");
    shoot("several");
    click("stop");
    await_idle();
  }

  void shoot_panes() {
    open(say("typo.sdr", "errata.sdr"), "clik left [1, 2]\nprint nothing\nmousemov [3, 4]\n");
    await("problems", ":3");
    ask([this] { widget<studio::OutputPanes>("output").bring_up(studio::OutputPanes::Pane::Problems); });
    shoot("fixes");
    open(say("loot.sdr", "botin.sdr"),
         attach_ + "click left [300, 220]\nkey 'shift'+'pageup'\nsay \"" + say("hello", "hola") + "\"\n");
    click("dry_run");
    await("timeline", "end");
    await_idle();
    await_front();
    shoot("timeline-words");
    ask([this] { widget<studio::OutputPanes>("output").show_help("find"); });
    shoot("help-topics");
  }

 private:
  [[nodiscard]] std::string scaled(const Region& region) const {
    return literal_of(Region{region.x * scale(), region.y * scale(), region.width * scale(), region.height * scale()});
  }

  void run_to_a_moment(const std::string& state, bool is_stopped = false) {
    const std::size_t before = choices("seen_choice").size();
    click("run");
    if (is_stopped) {
      await("console", "!");
      user.user_tap("Pause");
    }
    await([&] { return std::cmp_greater(widget<QComboBox>("seen_choice").count(), before); });
    bring_to_front();
    shoot(state);
  }

  std::string attach_ = "attach \"" + say("Game", "Juego") + "\"\n";
};

}  // namespace

void shoot_running(const Look& look) {
  RunningPhotographer photographer(look);
  photographer.shoot_moments();
  photographer.shoot_several();
  photographer.shoot_panes();
}

}  // namespace sindarin::test
