#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "base/text/words.hpp"
#include "base/values/key.hpp"
#include "espacios/notation.hpp"
#include "espacios/records.hpp"
#include "support/process.hpp"
#include "tooling/reference.hpp"
#include "wired/format/boxes.hpp"

namespace sindarin::test {
namespace {

// On a copy, since runs change stored files.
class Release1 : public testing::Test {
 protected:
  Release1() {
    std::filesystem::copy(project_path("tests/released/1.0"), copy.path(), std::filesystem::copy_options::recursive);
  }

  Outcome run_in(const std::string& folder, const Words& arguments) {
    return run_sindarin(arguments, {.folder = copy.path() / folder});
  }

  Folder copy;
};

std::string without_times(const std::string& trace) {
  std::string events;
  for (const std::string& line : lines_of(trace)) events += line.substr(line.find(' ')) + "\n";
  return events;
}

TEST_F(Release1, ItsScriptsGiveTheSameTracesAndStatuses) {
  const std::vector<std::filesystem::path> traces = files_in("tests/released/1.0/scripts", ".trace");
  EXPECT_GE(traces.size(), 10U);
  for (const std::filesystem::path& trace : traces) {
    const std::string script = trace.stem().string() + ".sdr";
    const auto dry_run = [&] {
      const Outcome outcome =
          run_in("scripts", {"--dry-run", "--seed", "1", "--now", "2026-03-09T14:05:07", "--max-time", "5s", script});
      return outcome.output + "status " + std::to_string(outcome.status) + "\n";
    };
    EXPECT_EQ(dry_run(), read_file(trace)) << trace;
    copy.write("scripts/" + script, "holdtime 0\n" + copy.read("scripts/" + script));
    EXPECT_EQ(without_times(dry_run()), without_times(read_file(trace))) << trace;
  }
}

TEST_F(Release1, ItsNamesAreAllStillThere) {
  std::set<std::string> names;
  for (const Topic& topic : reference_topics()) {
    for (const std::string& form : lines_of(topic.form)) {
      if (topic.kind == Topic::Kind::Command || topic.kind == Topic::Kind::Function) names.insert("form " + form);
    }
    for (const std::string_view name : topic.names) names.insert("word " + std::string(name));
  }
  for (const Key key : named_keys()) names.insert("key " + key_name(key));
  for (const wired::BoxType& box : wired::all_boxes()) {
    names.insert("box " + std::string(box.name));
    for (const wired::Parameter parameter : box.parameters) {
      const std::string argument(type_of(parameter).name);
      names.insert("argument " + box.full_name() + " " + argument);
      if (type_of(parameter).takes != wired::ParameterType::Takes::Choice) continue;
      for (const wired::Choice& choice : choices_of(parameter))
        names.insert("choice " + argument + " " + std::string(choice.name));
    }
  }
  for (const wired::Choice& operation : wired::all_operations())
    names.insert("operation " + std::string(operation.name));
  const Words promised = lines_of(copy.read("names.txt"));
  EXPECT_GT(promised.size(), 300U);
  for (std::string name : promised) {
    // A duration takes all that it did, and more.
    if (const std::size_t at = name.find(" Number [min|sec|msec]"); at != std::string::npos)
      name.insert(at + std::string_view(" Number").size(), "|Decimal").insert(name.find("min|", at), "hours|");
    EXPECT_TRUE(names.contains(name)) << name;
  }
}

TEST_F(Release1, ItsCommandLinesEndAsTheyDid) {
  const Words lines = lines_of(copy.read("flags.txt"));
  EXPECT_GT(lines.size(), 20U);
  for (const std::string& line : lines) {
    const Words words = split_words(line).value();
    const Words arguments(words.begin() + 2, words.end());
    const Words command = words[1] == "espacios" ? espacios_with(arguments) : sindarin_with(arguments);
    const Outcome outcome = Process(command, {.folder = copy.path() / "scripts"}).wait();
    EXPECT_EQ(std::to_string(outcome.status), words[0]) << line << "\n" << outcome.errors;
  }
}

TEST_F(Release1, ItsStateFilesOpenWhole) {
  const Outcome outcome = run_in("stored", {"kept.sdr"});
  EXPECT_EQ(outcome.output, copy.read("stored/kept.output")) << outcome.errors;
}

TEST_F(Release1, ItsSavedGameAndStatisticsOpenWhole) {
  using namespace espacios;
  const SavedGame saved = parse_saved_game(copy.read("stored/game.json"));
  EXPECT_EQ(saved.game.moves(), (std::vector{parse_move("1 8 1 2"), parse_move("3 4 1 10")}));
  EXPECT_EQ(saved.game.moves_made(), 1U);
  EXPECT_THAT(to_text(saved.game.table().board), testing::StartsWith("7D 8S 6S 4D 9H 2S 9S -- 5D"));
  EXPECT_EQ(saved.counted, Counted::AsPlayed);
  EXPECT_EQ(saved.theme, "cpc");
  EXPECT_EQ(parse_statistics(copy.read("stored/statistics.json")),
            (Statistics{{{9, 4, 48}, {3, 0, 21}, {2, 0, 7}, {1, 1, 48}}}));
}

}  // namespace
}  // namespace sindarin::test
