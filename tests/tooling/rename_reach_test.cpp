// What a rename does where it cannot follow a name. In these texts "|" is the cursor.
#include <gmock/gmock.h>

#include <regex>

#include "tooling/renamer.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

TEST(RenameReach, IncludersAreFoundBesideTheFolderAndByAnyPath) {
  const std::string library = "function f|() {}";
  EXPECT_EQ(Renamer({{"lib/l.sdr", library}, {"mine/a.sdr", R"(include "../lib/l.sdr" f())"}}).renamed()["mine/a.sdr"],
            R"(include "../lib/l.sdr" Z())");
  EXPECT_EQ(Renamer({{"my lib.sdr", library}, {"a.sdr", "include \"my\u00A0lib.sdr\" f()"}}).renamed()["a.sdr"],
            "include \"my\u00A0lib.sdr\" Z()");
  EXPECT_EQ(
      Renamer(
          {{"l.sdr", library}, {"x/y/m.inc", R"(include "../../l.sdr" f())"}, {"a.sdr", R"(include "x/y/m.inc" f())"}})
          .renamed(),
      (NamedTexts{{"l.sdr", "function Z() {}"},
                  {"x/y/m.inc", R"(include "../../l.sdr" Z())"},
                  {"a.sdr", R"(include "x/y/m.inc" Z())"}}));

  const Renamer linked({{"l.sdr", library}, {"a.sdr", R"(include "other.sdr" f())"}});
  std::filesystem::create_symlink("l.sdr", linked.folder.path() / "other.sdr");
  EXPECT_EQ(linked.renamed()["a.sdr"], R"(include "other.sdr" Z())");
  const Renamer room(
      {{"r.wired", "variable v|(scope: global)"}, {"a.sdr", R"(room_open("q.wired") room_set("v", 1))"}});
  std::filesystem::create_symlink("r.wired", room.folder.path() / "q.wired");
  EXPECT_EQ(room.renamed()["a.sdr"], R"(room_open("q.wired") room_set("Z", 1))");
}

TEST(RenameReach, ARoomsNamesAreFollowedIntoQuotesAndEveryKindOfBox) {
  const auto room = [](const std::string& variable, const std::string& furni, const std::string& stack) {
    return "room(width: 3, height: 3)  variable " + variable + "(scope: context)  furni “" + furni + "”(x: 1, y: 1)\n" +
           "stack " + stack +
           " { trigger.user_says(text: \"\", capture: @v)  selector.top(variable: @state, count: @v)\n"
           "effect.move_furni(direction: up, distance: \"@v\", furni: {\"@f\"})  effect.log(text: \"$(@v)\")\n"
           "effect.call_stack(stack: @s, delay: 1) }";
  };
  const auto filled = [&](const Words& names) {
    std::string text = room(names[0], names[1], names[2]);
    for (std::size_t i = 0; i < names.size(); ++i) {
      std::string name = names[i];
      std::erase(name, '|');
      text = std::regex_replace(text, std::regex(std::string("@") + "vfs"[i] + "\\b"), name);
    }
    return text;
  };
  const std::string script = R"(room_open("r.wired")  print room_position("big box"))";
  EXPECT_EQ(Renamer({{"r.wired", filled({"n|", "big box", "go"})}}).renamed()["r.wired"],
            filled({"Z", "big box", "go"}));
  EXPECT_EQ(Renamer({{"r.wired", filled({"n", "big box", "g|o"})}}).renamed()["r.wired"],
            filled({"n", "big box", "Z"}));
  EXPECT_EQ(Renamer({{"r.wired", filled({"n", "big b|ox", "go"})}, {"a.sdr", script}}).renamed(),
            (NamedTexts{{"r.wired", filled({"n", "Z", "go"})},
                        {"a.sdr", R"(room_open("r.wired")  print room_position("Z"))"}}));
}

TEST(RenameReach, ARoomOrACalleeThatIsWorkedOutIsWarnedOf) {
  const auto with = [](const std::string& main, const std::string& callee = "") {
    return Renamer({{"r.wired", "variable points|(scope: global)"}, {"a.sdr", main}, {"b.sdr", callee}});
  };
  const std::string use = R"(print room_get("points"))";
  EXPECT_THAT(with("room_open($1)\n" + use).caution(), HasSubstr("line 2 of 'a.sdr', 'points' belongs to a room"));
  EXPECT_EQ(with("room_open($1)\n" + use).renamed().size(), 1U);
  EXPECT_THAT(with(R"(room_open($1) call "b.sdr")", use).caution(), HasSubstr("line 1 of 'b.sdr'"));
  EXPECT_THAT(
      with(R"(include "b.sdr" go("r" + ".wired") )" + use, "function go(String path) room_open(path)").caution(),
      HasSubstr("line 1 of 'a.sdr'"));
  EXPECT_THAT(with("room_open($1) print room_get($2)").caution(), HasSubstr("a name is worked out"));
  EXPECT_THAT(with("room_open(\"r.wired\")\ncall $1", use).caution(),
              HasSubstr("line 2 of 'a.sdr', a script is chosen"));
  EXPECT_EQ(with(R"(room_open($1) print room_get("laps"))").caution(), "");
  EXPECT_EQ(with(R"(room_open("other.wired") call $1 )" + use).caution(), "");

  EXPECT_THAT(in_one_file("record P| { Number n }  record Q { P[] ps }  call $1 (Q())").caution(),
              HasSubstr("Change 'P' to 'Z' there too"));
  EXPECT_EQ(in_one_file("record P| { Number n }  call $1 (P().n)").caution(), "");
}

TEST(RenameReach, AFieldThatIsAlsoABuiltInComponentIsRefused) {
  const auto with = [](const std::string& field, const std::string& other) {
    return Renamer(
        {{"a.sdr", "record P { Number |" + field + R"( }  call "b.sdr" (P())  call "b.sdr" ()" + other + ")"},
         {"b.sdr", R"(call "c.sdr" ({$1}))"},
         {"c.sdr", "print $1[0]." + field}});
  };
  for (const auto& [field, other] : NamedTexts{{"x", "[1, 2]"}, {"width", "[1, 2, 3, 4]"}, {"year", "now()"}})
    EXPECT_THAT(with(field, other).renamed()["!"], HasSubstr("line 1 of 'c.sdr' is also read from")) << field;
  EXPECT_EQ(with("x", "P()").renamed()["c.sdr"], "print $1[0].Z");
  EXPECT_EQ(with("x", "[1, 2]").renamed("X")["c.sdr"], "print $1[0].X");
}

TEST(RenameReach, AUseThatAnErrorHidesIsRefused) {
  const auto with = [](const std::string& main, const std::string& callee) {
    return Renamer({{"a.sdr", "record P { Number level| }  P p\n" + main}, {"b.sdr", callee}}).renamed();
  };
  for (const auto& [main, callee, place] : std::vector<std::array<std::string, 3>>{
           {R"(call "b.sdr" (p))", "prnt $1.level", "1 of 'b.sdr'"},
           {R"(call "b.sdr" (q))", "print $1.level", "1 of 'b.sdr'"},
           {R"(call "b.sdr" (q))", R"(sort_by($1, "level"))", "1 of 'b.sdr'"},
           {R"(call "b.sdr" (q))", "record P { Number level }  P p = $1", "1 of 'b.sdr'"},
           {R"(cal "b.sdr" (p))", "print $1.level", "1 of 'b.sdr'"},
           {R"(call "b.sdr" (p))", "print $1.level  on stop beep", "1 of 'b.sdr'"},
           {"sort_by(pz,\n\"level\")", "", "3 of 'a.sdr'"},
           {R"(sortby({p}, "level"))", "", "2 of 'a.sdr'"},
           {R"(print "a + p.level)", "", "2 of 'a.sdr'"},
       }) {
    EXPECT_THAT(with(main, callee)["!"], HasSubstr("not clear what 'level' means in line " + place)) << main;
  }
  EXPECT_THAT(with(R"(call "b.sdr" (q))", "print $1.level")["!"], HasSubstr("errors of 'a.sdr'"));
  EXPECT_EQ(with("print \"level\" // level\ncall \"b.sdr\" (p)\nclik 1", "Number level = $1.level")["b.sdr"],
            "Number level = $1.Z");

  const std::string room = "variable points|(scope: global)\n";
  EXPECT_THAT(in_one_file(room + R"x(stack s { effect.show_mesage(text: "$(points)") })x", "r.wired").renamed()["!"],
              HasSubstr("not clear what 'points' means in line 2"));
  EXPECT_THAT(
      Renamer({{"r.wired", room}, {"a.sdr", "room_open(\"r.wired\")\nprint rom_get(\"points\")"}}).renamed()["!"],
      HasSubstr("line 2 of 'a.sdr'"));
  EXPECT_EQ(Renamer({{"r.wired", room}, {"a.sdr", "room_open(\"r.wired\")\nprnt points"}}).renamed().count("!"), 0U);
}

TEST(RenameReach, AUserWhoIsCalledLikeAFurniKeepsTheName) {
  const auto with = [](const std::string& main) {
    return Renamer({{"r.wired", "variable v(scope: furni)  furni tile|(x: 1, y: 1)"},
                    {"l.sdr", R"(function f() { room_open("r.wired")  room_click("ana", "Tile") })"},
                    {"a.sdr", R"(include "l.sdr" )" + main}});
  };
  const Renamer renamer = with(R"(room_enter("Tile") room_click("ana", "tile") print room_get("v", "Tile"))");
  EXPECT_EQ(renamer.renamed().count("l.sdr"), 0U);
  EXPECT_EQ(renamer.renamed()["a.sdr"],
            R"(include "l.sdr" room_enter("Tile") room_click("ana", "Z") print room_get("v", "Z"))");
  EXPECT_THAT(renamer.caution(), HasSubstr("In line 1 of 'l.sdr', 'Tile' stays as it is"));
  EXPECT_EQ(with(R"(room_enter("TILE"))").renamed().count("l.sdr"), 1U);
}

}  // namespace
}  // namespace sindarin::test
