// Bundles between the two systems.
#include "wine.hpp"

namespace sindarin::test {
namespace {

class WindowsBundle : public WineTest {
 protected:
  WindowsBundle() {
    folder.write("autor/común/poción.png", png_bytes(3, 1, {1, 2, 3}));
    folder.write("autor/común/count.sdr", R"(persistent Number n  n += 10  print n + " " + image("POCIÓN.png").width)");
    folder.write("autor/juego/names.txt", "ana\n");
    folder.write("autor/juego/heal.sdr", R"(persistent Number n  n += 1  print n  call "..\común\count.sdr"
      append_line("names.txt", "eva")  write_file("logs/last.txt", "" + read_lines("names.txt"))
      if n = 2 fail "enough")");
    create_directory(folder.path() / "amigo");
  }

  const Words exporting = {"export", "autor/juego/heal.sdr", "--add", "autor/juego/names.txt",
                           "-o",     "amigo/curación.sdz"};
};

TEST_F(WindowsBundle, BothSystemsMakeTheSameBundle) {
  ASSERT_EQ(run_sindarin(exporting, {.folder = folder.path()}).errors, "");
  const std::string from_linux = folder.read("amigo/curación.sdz");
  std::filesystem::remove(folder.path() / "amigo/curación.sdz");
  ASSERT_EQ(command(exporting).errors, "");
  EXPECT_TRUE(folder.read("amigo/curación.sdz") == from_linux);
}

TEST_F(WindowsBundle, ItRunsAndKeepsItsFilesBesideIt) {
  ASSERT_EQ(command(exporting).errors, "");
  remove_all(folder.path() / "autor");
  EXPECT_EQ(command({R"(amigo\curación.sdz)"}).output, "1\n10 3\n");
  const Outcome second = command({windows_path(folder.path() / "amigo/curación.sdz")});
  EXPECT_EQ(second.output, "2\n20 3\n");
  EXPECT_THAT(second.errors, testing::HasSubstr(R"(curación.sdz\juego\heal.sdr:3:16: error: enough)"));
  EXPECT_EQ(folder.read("amigo/logs/last.txt"), "{ana,eva,eva}");
  EXPECT_THAT(folder.names("amigo"), testing::ElementsAre("curación.sdz", "curación.sdz...+común+count.sdr.state",
                                                          "curación.sdz.state", "logs", "names.txt"));
  EXPECT_EQ(command({"state", "amigo/curación.sdz"}).output, "Number n = 2\n");
}

// Windows itself would take "a.sdz\.." for the folder that the bundle is in.
TEST_F(WindowsBundle, APathOutOfItStartsFromItsFolder) {
  folder.write("names.txt", "above");
  folder.write("amigo/names.txt", "beside");
  folder.write("autor/up.sdr", R"(print read_lines("..\names.txt"))");
  ASSERT_EQ(command({"export", "autor/up.sdr", "-o", "amigo/up.sdz"}).status, 0);
  EXPECT_EQ(command({"amigo/up.sdz"}).output, "{above}\n");
}

TEST_F(WindowsBundle, ExportRefusesItsOwnInputAndANameWithNoExtension) {
  ASSERT_EQ(command(exporting).errors, "");
  EXPECT_THAT(command({"export", "amigo/curación.sdz", "-o", R"(AMIGO\Curación.SDZ)"}).errors,
              testing::HasSubstr("a file that the export itself needs"));
  EXPECT_THAT(command({"export", "amigo/curación.sdz", "-o", "heal"}).errors,
              testing::HasSubstr("NAME.exe is a program for Windows"));
}

}  // namespace
}  // namespace sindarin::test
