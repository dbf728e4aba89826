// A checked text and the other files that a question about one of its names leads to, each checked as if it were run.
#pragma once

#include "tooling/assist/mentions.hpp"
#include "tooling/assist/nearby_scripts.hpp"

namespace sindarin::assist {

// One thing that has a name. Two declarations are one thing if any place means both, as a function in a library may
// use a variable of each script that includes it.
struct NamedThing {
  std::string word;               // Folded.
  Mention asked;                  // Where the question was.
  std::vector<Mention> mentions;  // A place may come several times.
};

class TiedFiles {
 public:
  // The same for each copy of a file: an offset, and the file's real path, which is empty if it has none.
  using Key = std::pair<std::uint32_t, std::string_view>;

  // A script or a room; the other is null.
  struct Root {
    const Script* script = nullptr;
    const wired::Room* room = nullptr;

    [[nodiscard]] const Source& source() const { return script != nullptr ? script->source : room->source; }
    [[nodiscard]] const FaultList& errors() const { return script != nullptr ? script->errors : room->errors; }
  };

  // The text must have a source, and outlive this.
  TiedFiles(const CheckedText& text, const WorkFolders& folders);
  // Checks the text itself, for its errors only. Throws a Failure if it is not text.
  explicit TiedFiles(const ScriptText& text);
  TiedFiles(const TiedFiles&) = delete;
  TiedFiles& operator=(const TiedFiles&) = delete;

  // In the files so far, and in more only if those cannot tell.
  std::optional<NamedThing> thing_at(std::uint32_t offset);
  // Takes in every file that could use it.
  void complete(NamedThing& thing);
  // Passes over a file that cannot be read.
  void add(const std::string& real_path);

  // In all the files so far, whatever it means there.
  const std::vector<Mention>& mentions_of(const std::string& word);
  // Of the word itself, each once, by file and then in order.
  std::vector<Spot> spots_of(const std::vector<Mention>& mentions);
  Key key_of(Site site);
  bool is_of_room(const NamedThing& thing);
  // As Spot::file has it.
  [[nodiscard]] std::string name_for(const std::filesystem::path& path) const;

  // By real path.
  [[nodiscard]] const std::map<std::string, Root>& roots() const { return roots_; }
  [[nodiscard]] const FileSource& files() const { return *library_.files(); }
  [[nodiscard]] bool is_cut_short() const { return nearby_.is_cut_short(); }

 private:
  TiedFiles(const ScriptText& text, const WorkFolders& folders);
  void set_own(Root own);
  const wired::Room* room_at(const std::filesystem::path& path);
  // With all that lead to it. Whether any was new.
  bool take_in(const std::string& real_path);
  // Those that may open any room, since they work out its path. Whether any was new.
  bool take_in_openers();
  void drop_uses_that_may_be_users(std::vector<Mention>& mentions);
  std::vector<Mention> same_thing_as(const Mention& asked, std::vector<Mention> mentions);

  Library library_ = make_editors_library();
  NearbyScripts nearby_;
  std::string own_path_;
  Root own_;
  std::map<std::string, std::string> spellings_;  // Of the open texts' paths, by the real ones.
  std::map<std::string, Root> roots_;
  std::set<std::string> taken_in_;
  std::map<std::string, std::unique_ptr<wired::Room>> rooms_;
  std::map<const Source::File*, std::string> real_paths_;
  std::map<std::string, std::vector<Mention>> mentions_;  // By word, until a file is added.
};

}  // namespace sindarin::assist
