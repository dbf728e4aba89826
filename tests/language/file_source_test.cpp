// All that a script reads comes from its library's source of files, here one that is nowhere on the disk.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "runtime/builtins/all_builtins.hpp"
#include "support/simulation.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {
namespace {

class FilesInMemory final : public FileSource {
 public:
  explicit FilesInMemory(std::map<Path, std::string> files) : files_(std::move(files)) {}

  [[nodiscard]] std::unique_ptr<FileReader> open(const Path& path) const override {
    const auto file = files_.find(real_path(path));
    if (file == files_.end()) throw Failure(to_message("not in memory: " + path.string()));
    return std::make_unique<Reader>(file->second);
  }
  [[nodiscard]] Kind kind_of(const Path& path) const override {
    return files_.contains(real_path(path)) || !names_in(path).empty() ? Kind::Other : Kind::Missing;
  }
  [[nodiscard]] Version version_of(const Path& /*path*/) const override { return {}; }
  [[nodiscard]] std::vector<Path> names_in(const Path& folder) const override {
    std::set<Path> names;
    for (const auto& [path, bytes] : files_) {
      for (Path part = path; part.has_relative_path(); part = part.parent_path()) {
        if (part.parent_path() == real_path(folder)) names.insert(part.filename());
      }
    }
    return {names.begin(), names.end()};
  }
  [[nodiscard]] Path real_path(const Path& path) const override { return path.lexically_normal(); }
  [[nodiscard]] Path link_followed(const Path& path) const override { return path; }

 private:
  class Reader final : public FileReader {
   public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}
    std::string read(std::size_t most) override {
      const std::string_view piece = rest_.substr(0, most);
      rest_.remove_prefix(piece.size());
      return std::string(piece);
    }

   private:
    std::string_view rest_;
  };

  std::map<Path, std::string> files_;
};

Simulation run_from_memory(const std::map<std::filesystem::path, std::string>& files) {
  Library library = make_library({}, std::make_shared<FilesInMemory>(files));
  return simulate(library, library.open("/no/such/folder/main.sdr"));
}

TEST(FileSource, GivesScriptsRoomsPicturesAndData) {
  const Simulation run = run_from_memory({
      {"/no/such/folder/main.sdr", R"(include "LIB\spells.sdr"
                                      print cast()
                                      call "heal" + ".sdr" (3)
                                      print image("dot.png")
                                      print read_lines("pets.txt")
                                      print read_column("pets.csv", "Name")
                                      print file_exists("pets.txt") + " " + file_exists("cats.txt")
                                      room_open("score.wired")  room_set("points", 7)
                                      print room_get("points"))"},
      {"/no/such/folder/lib/spells.sdr", R"(function String cast() return "In Mani")"},
      {"/no/such/folder/heal.sdr", "print $1"},
      {"/no/such/folder/dot.png", vision::encode_png(Image::filled(3, 2, opaque).view())},
      {"/no/such/folder/pets.txt", "cat\r\ndog\r\n"},
      {"/no/such/folder/pets.csv", "Age,Name\n2,Rex\n"},
      {"/no/such/folder/score.wired", "variable points(scope: global)"},
  });
  for (const Diagnostic& diagnostic : without_warnings(run.diagnostics)) ADD_FAILURE() << diagnostic.message.english;
  EXPECT_EQ(run.printed, "In Mani\n3\nimage 3x2\n{cat,dog}\n{Rex}\n1 0\n7\n");
}

TEST(FileSource, HidesTheDisk) {
  const Simulation run = run_from_memory(
      {{"/no/such/folder/main.sdr", R"(print file_exists("/dev/null")  print read_lines("/dev/null"))"}});
  EXPECT_EQ(run.printed, "0\n");
  EXPECT_THAT(run.diagnostics.back().message.english, testing::HasSubstr("not in memory: /dev/null"));
}

}  // namespace
}  // namespace sindarin::test
