// What the Studio writes: on a full disk, before a kill, and under a new name.
#include <QComboBox>
#include <QSettings>
#include <csignal>

#include "studio/kit/ini_text.hpp"
#include "studio/kit/theme.hpp"
#include "studio/studio_test.hpp"
#include "support/small_disk.hpp"

namespace sindarin::test {
namespace {

// With a second Studio, in a process of its own, whose files are on a small disk.
class StudioOnSmallDisk : public Studio {
 protected:
  StudioOnSmallDisk() { disk.write("config/sindarin/studio.ini", "[General]\ncountdown=0\n"); }

  void start(const std::string& title) {
    Setting own = setting();
    own.environment["XDG_CONFIG_HOME"] = disk.path() / "config";
    own.environment["XDG_DATA_HOME"] = disk.path() / "data";
    other = std::make_unique<Process>(Words{studio_program(), script}, own);
    await_title(title);
  }
  void kill() {
    other->signal(SIGKILL);
    other->wait();
  }
  void await_title(const std::string& title) {
    ASSERT_EQ(server.run_script("wait until active_window() = \"" + title + "\" timeout 50").status, 0) << title;
  }
  // In the window that is in front.
  void await_sight(const std::string& condition) {
    ASSERT_EQ(server.run_script("attach active_window()  wait until " + condition + " timeout 50").errors, "");
  }
  // The strip reaches the window's left edge.
  void await_warning(bool is_shown) {
    const QColor amber = ask([] { return studio::tint(studio::Hue::Amber); });
    const std::string color =
        QString("[%1, %2, %3]").arg(amber.red()).arg(amber.green()).arg(amber.blue()).toStdString();
    await_sight("find_color(" + color + ", [2, 0, 1, 400]) " + (is_shown ? "!=" : "=") + " nowhere");
  }
  std::string drafts() {
    std::string all;
    for (const std::string& name : disk.names("data/sindarin/drafts"))
      all += name.ends_with(".json") ? disk.read("data/sindarin/drafts/" + name) : "";
    return all;
  }
  void await_draft(const std::string& part) {
    ASSERT_TRUE(eventually([&] { return drafts().find(part) != std::string::npos; })) << drafts();
  }

  SmallDisk disk;
  std::string script = disk.write("work.sdr", "beep\n");
  std::unique_ptr<Process> other;
};

TEST_F(StudioOnSmallDisk, WhenItIsFullEveryFileSurvivesAndTheUserIsTold) {
  start("work.sdr — Sindarin Studio");
  type("// one\n");
  await_draft("// one\\n");
  const auto files = [this] { return drafts() + disk.read("work.sdr") + disk.read("config/sindarin/studio.ini"); };
  const std::string before = files();
  disk.fill(*other, 0);
  type("// two\n");
  await_warning(true);
  type("// three\n");
  press("ctrl+s");
  await_title("Sindarin Studio");
  press("Return");
  await_title("work.sdr* — Sindarin Studio");
  press("alt+v c l");  // Light colours.
  await_title("Sindarin Studio");
  await_sight(R"(contains(read_text(screen()), "settings could not"))");
  press("Return");
  EXPECT_EQ(files(), before);

  disk.make_room(*other);
  await_draft(R"(// one\n// two\n// three\nbeep)");
  await_title("work.sdr* — Sindarin Studio");
  await_warning(false);
}

TEST_F(StudioOnSmallDisk, DraftsAreOfferedOnAFullDiskAndStayUntilTheyHaveAnotherCopy) {
  start("work.sdr — Sindarin Studio");
  type("// precious\n");
  await_draft("// precious\\n");
  disk.fill(*other, 0);
  kill();
  start("Sindarin Studio");
  disk.fill(*other, 0);
  press("Return");
  await_title("work.sdr* — Sindarin Studio");
  await_warning(true);
  EXPECT_THAT(drafts(), HasSubstr("precious"));
  disk.make_room(*other);
  press("ctrl+s ctrl+q");
  EXPECT_EQ(other->wait().status, 0);
  EXPECT_EQ(disk.read("work.sdr"), "// precious\nbeep\n");
  EXPECT_THAT(disk.names("data/sindarin/drafts"), testing::IsEmpty());
}

TEST_F(Studio, ARecordingIsAmongTheDraftsWhileItGoesOn) {
  place({0, 30, 1000, 560});
  open_game({600, 620, 300, 130});
  const auto drafts = [this] {
    std::string all;
    for (const std::string& name : home.names("data/sindarin/drafts")) all += home.read("data/sindarin/drafts/" + name);
    return all;
  };
  click("record");
  await("banner", "passwords included");
  user.user_click(1, {700, 700});
  ASSERT_TRUE(eventually([&] { return drafts().find("click left [700, 700]") != std::string::npos; }));
  ::kill(static_cast<pid_t>(ask([] {
           return std::stol(read_file("/proc/thread-self/children"));  // The worker.
         })),
         SIGKILL);
  await("console", "ended unexpectedly");
  await("script", "click left [700, 700]");
  EXPECT_TRUE(eventually([&] {
    const std::string kept = drafts();
    return kept.find("click left") != std::string::npos && kept.find("click left") == kept.rfind("click left");
  }));
}

TEST_F(Studio, AStopKeyIsSavedAtOnceAndAnotherStudioDoesNotUndoIt) {
  studio::Settings other = ask([] { return studio::Settings::load(); });
  choose("stop_key", "Scroll Lock");
  other.font_size = 20;
  ask([&other] { other.save(); });
  const studio::Settings stored = ask([] { return studio::Settings::load(); });
  EXPECT_EQ(stored.stop_key.toStdString(), "scrolllock");
  EXPECT_EQ(stored.font_size, 20);
}

TEST_F(Studio, SettingsAreReadBackAsTheyWere) {
  QByteArray every_byte;
  for (int byte = 0; byte < 512; ++byte) every_byte.append(static_cast<char>(byte / 2)).append("a7"[byte % 2]);
  const QStringList texts = {"a, b", " \"q\" ", "@x", "c:\\new;=#", "\t1\n", "año 😀", "[x]", "'?%"};
  QVariantMap values = {{"bytes", every_byte}, {"list", texts}, {"none", QStringList()}, {"later/key", "kept"}};
  for (const QString& each : texts) values["text" + QString::number(values.size())] = each;
  const QString path = studio::to_qt(home.write("a.ini", studio::to_ini_text(values)));
  ask([&] {
    const QSettings stored(path, QSettings::IniFormat);
    EXPECT_TRUE(stored.value("none").toStringList().isEmpty());
    values.remove("none");
    for (const QString& key : values.keys()) EXPECT_TRUE(stored.value(key) == values[key]) << key.toStdString();
  });
}

class StudioSaveAs : public Studio {
 protected:
  void save_as(const std::string& name) {
    await([this] { return window().isActiveWindow(); });
    trigger("save_as");
    await("dialog", "Save the script");
    type(name + "\n");
  }
  std::string kept_by(const std::string& name) { return run_sindarin({"state", home.path() / name}).output; }

  const std::string counter = "persistent Number runs = 0\nruns += $1\n";
};

TEST_F(StudioSaveAs, KeptVariablesGoAlongAndStayAsPrivate) {
  using std::filesystem::perms;
  const std::string original = open("a.sdr", counter);
  std::filesystem::permissions(original, perms::owner_read | perms::owner_write);
  run_sindarin({original, "7"});
  save_as("b");
  await("title", "b.sdr —");
  EXPECT_EQ(kept_by("a.sdr") + kept_by("b.sdr"), "Number runs = 7\nNumber runs = 7\n");
  EXPECT_EQ(std::filesystem::status(home.path() / "b.sdr.state").permissions(), perms::owner_read | perms::owner_write);

  open("r.wired", read_file(project_path("examples/score.wired")));
  run_sindarin({"-e", R"(room_open("r.wired")  room_enter("ana")  room_set("points", "ana", 5))"},
               {.folder = home.path()});
  save_as("s");
  await("title", "s.wired —");
  EXPECT_THAT(kept_by("s.wired"), HasSubstr("points[ana] = 5"));
}

TEST_F(StudioSaveAs, AFileAndVariablesThatAreThereAreReplacedOnlyOnRequest) {
  run_sindarin({open("a.sdr", counter), "7"});
  const std::string theirs = "persistent Number other = 2";
  for (const char* name : {"b.sdr", "c.sdr"}) run_sindarin({home.write(name, theirs)});
  const auto replace = [this](const std::string& name, const std::string& choice) {
    save_as(name);
    await("dialog", "already a file called '" + name + ".sdr'");
    answer("Replace");
    await("dialog", "stored variables for '" + name + ".sdr'");
    answer(choice);
  };
  replace("b", "Cancel");
  EXPECT_EQ(home.read("b.sdr") + kept_by("b.sdr"), theirs + "Number other = 2\n");
  replace("b", "Replace");
  await("title", "b.sdr —");
  EXPECT_EQ(kept_by("b.sdr"), "Number runs = 7\n");
  replace("c", "Keep them");
  await("title", "c.sdr —");
  EXPECT_EQ(home.read("c.sdr") + kept_by("c.sdr"), counter + "Number other = 2\n");
}

}  // namespace
}  // namespace sindarin::test
