// Bundles that Sindarin did not make. Python writes them, so that no mistake can be shared with the reader.
#include "base/failure.hpp"
#include "bundle/contents.hpp"
#include "giving_test.hpp"

namespace sindarin::test {
namespace {

class BadBundle : public GivingTest {
 protected:
  // The statements may add to the zip `z`, whose script would leave two files if it ran.
  void make(const std::string& statements, const std::string& manifest = R"({"format": 1, "main": "heal.sdr"})") {
    const std::string program = R"py(
import sys, warnings, zipfile
warnings.simplefilter("ignore")
with zipfile.ZipFile("heal.sdz", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as z:
    if sys.argv[2]: z.writestr("sindarin-bundle.json", sys.argv[2])
    z.writestr("heal.sdr", 'persistent Number n = 1  write_file("ran", "")')
    exec(sys.argv[1]))py";
    const Outcome outcome = Process({"python3", "-c", program, statements, manifest}, {.folder = home.path()}).wait();
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
  }

  void expect_refused(const std::string& cause) {
    for (const char* command : {"run", "check", "test", "state", "fmt", "panel"}) {
      const Outcome outcome = friend_runs({command, "heal.sdz"});
      EXPECT_EQ(outcome.status, 2) << command;
      EXPECT_THAT(outcome.errors, testing::HasSubstr("cannot open the bundle 'heal.sdz': " + cause)) << command;
    }
    EXPECT_THAT(home.names(), testing::ElementsAre("heal.sdz"));
  }

  void expect_to_run() {
    EXPECT_EQ(friend_runs({"heal.sdz"}).errors, "");
    EXPECT_TRUE(std::filesystem::remove(home.path() / "ran") && std::filesystem::remove(bundle() + ".state"));
  }
};

TEST_F(BadBundle, OneOfFormatOneRunsWhateverElseItsManifestSays) {
  make("", R"({"format": 1, "main": "./HEAL.sdr", "author": {"name": "Ana"}, "data": ["gone.txt"]})");
  expect_to_run();
}

TEST_F(BadBundle, WhatIsNoZipOrIsCutShortIsRefused) {
  make("");
  const std::string whole = read_file(bundle());
  for (const std::string& bytes : {std::string(), std::string("print 1"), whole.substr(0, whole.size() / 2)}) {
    home.write("heal.sdz", bytes);
    expect_refused("it is damaged, or is not a zip file");
  }
}

TEST_F(BadBundle, DamageToAFileThatTheRunWouldNeverReadIsRefusedToo) {
  make("z.writestr('late.png', 'picture', zipfile.ZIP_STORED)");
  std::string bytes = read_file(bundle());
  bytes[bytes.find("picture")] = 'P';
  home.write("heal.sdz", bytes);
  expect_refused("'late.png' in it is damaged");
}

TEST_F(BadBundle, NoChangedByteGivesAFileOtherBytes) {
  author.write("a.png", picture(7));
  author.write("heal.sdr", R"(print image("a.png").width  // )" + repeated("compressed ", 20));
  give("heal.sdr");
  const std::string whole = read_file(bundle());
  const bundle::Contents sound = bundle::unpack_contents(bundle::Bytes(whole));
  std::size_t refusals = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string bytes = whole;
    bytes[at] = static_cast<char>(bytes[at] ^ 0x04);
    try {
      const bundle::Contents contents = bundle::unpack_contents(bundle::Bytes(bytes));
      ASSERT_EQ(contents.entries.size(), sound.entries.size()) << at;
      for (std::size_t i = 0; i < sound.entries.size(); ++i) {
        EXPECT_EQ(contents.entries[i].name, sound.entries[i].name) << at;
        EXPECT_EQ(contents.entries[i].bytes.view(), sound.entries[i].bytes.view()) << at;
      }
    } catch (const Failure&) {
      ++refusals;
    }
  }
  EXPECT_GT(refusals, whole.size() / 2);
}

TEST_F(BadBundle, ANewerFormatIsToldAsSuchWhateverElseIsNew) {
  make("z.writestr('../new', '', zipfile.ZIP_LZMA)", R"({"format": 2})");
  expect_refused("it is of format 2, and this Sindarin knows only format 1");
  EXPECT_THAT(run_sindarin({bundle()}, {.environment = {{"LC_ALL", "es_ES.UTF-8"}}}).errors,
              testing::HasSubstr("instala un Sindarin más reciente"));
}

TEST_F(BadBundle, ItsManifestMustBeThereAndMakeSense) {
  make("", "");
  expect_refused("'sindarin-bundle.json' is missing from it");
  make("", R"({"format": 1, "main": "other.sdr"})");
  expect_refused("'other.sdr' is missing from it");
  make("", R"({"format": 1, "main": "../heal.sdr"})");
  expect_refused("it has the path '../heal.sdr', which leads outside it");
  for (const std::string& manifest : Words{
           "{", "[]", R"({"format": "1", "main": "heal.sdr"})", R"({"format": 1, "main": 1})",
           R"({"format": 1, "main": "heal.sdr", "moved": [)" + repeated("[", 50'000) + repeated("]", 50'000) + "]}"}) {
    make("", manifest);
    expect_refused("'sindarin-bundle.json' in it is damaged");
  }
}

TEST_F(BadBundle, NoPathMayLeadOutside) {
  for (const std::string path : {"../a", "b/../../a", "/a", "C:/a", "C:a"}) {
    make("z.writestr('" + path + "', '')");
    expect_refused("it has the path '" + path + "', which leads outside it");
  }
  make(R"(z.writestr('..\\a', ''))");
  expect_refused("it has the path '../a', which leads outside it");
  for (const std::string path : {"b/.. /a", "heal.sdr:stream"}) {
    make("z.writestr('" + path + "', '')");
    expect_refused("it has the path '" + path + "', which not every system allows");
  }
}

TEST_F(BadBundle, ALinkIsRefused) {
  make("link = zipfile.ZipInfo('a.txt'); link.external_attr = 0o120777 << 16; z.writestr(link, 'heal.sdr')");
  expect_refused("'a.txt' in it is a link");
}

TEST_F(BadBundle, NoNameMayStandForTwoThings) {
  make("z.writestr('HEAL.sdr', 'print 2')");
  expect_refused("it has 'HEAL.sdr' twice");
  make("z.writestr('a', ''); z.writestr('a/b', '')");
  expect_refused("it has 'a' twice");
}

TEST_F(BadBundle, AnUnusualCompressionIsNamed) {
  make("z.writestr('a', 'text', zipfile.ZIP_BZIP2)");
  expect_refused("'a' in it has a password, or an unusual kind of compression");
  make("zipfile.ZIP64_LIMIT = 1000; z.writestr('a', bytes(2000))");
  expect_refused("it is in the Zip64 form");
}

TEST_F(BadBundle, ItMayHaveTenThousandFiles) {
  make("for i in range(9998): z.writestr(str(i), '')");
  expect_to_run();
  make("for i in range(9999): z.writestr(str(i), '')");
  expect_refused("it has more than the limit of 10,000 files");
}

TEST_F(BadBundle, AFileNeverUnpacksToMoreThanItDeclares) {
  make("z.writestr('a', bytes(1 << 20)); z.getinfo('a').file_size = 10");
  expect_refused("'a' in it is damaged");
}

using HeavyBadBundle = BadBundle;

TEST_F(HeavyBadBundle, ItMayUnpackTo256MiB) {
  const std::string room = "(256 << 20) - sum(item.file_size for item in z.infolist())";
  make("z.writestr('a', bytes(" + room + "))");
  expect_to_run();
  make("z.writestr('a', bytes(" + room + ")); z.writestr('b', 'x')");
  expect_refused("its files are larger than the limit of 256 MiB");
}

}  // namespace
}  // namespace sindarin::test
