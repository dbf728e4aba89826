// Renaming among files on the disk. In their texts "|" is the cursor.
#pragma once

#include <ranges>

#include "support/files.hpp"
#include "tooling/assist/rename.hpp"

namespace sindarin::test {

using NamedTexts = std::map<std::string, std::string>;

// Files on the disk, one of which has the cursor.
class Renamer {
 public:
  explicit Renamer(NamedTexts files) : files_(std::move(files)) {
    ScriptText asked;
    for (auto& [name, text] : files_) {
      const std::size_t mark = text.find('|');
      if (mark != std::string::npos) text.erase(mark, 1);
      std::filesystem::create_directories((folder.path() / name).parent_path());
      const std::string path = folder.write(name, text);
      if (mark == std::string::npos) continue;
      asked = {.name = path, .path = path, .text = text};
      offset = static_cast<std::uint32_t>(mark);
    }
    checked = assist::CheckedText(asked);
  }

  [[nodiscard]] std::string name_of(const assist::Spot& spot) const {
    return std::filesystem::relative(spot.file, folder.path()).generic_string();
  }

  // "lib.sdr 0:7"
  [[nodiscard]] std::string definition() const {
    const std::optional<assist::Spot> spot = assist::definition_at(checked, offset);
    return spot ? name_of(*spot) + " " + std::to_string(spot->line) + ":" + std::to_string(spot->column) : "none";
  }

  // The files that change, or else the refusal under "!".
  [[nodiscard]] NamedTexts renamed(const std::string& name = "Z", const assist::WorkFolders& folders = {}) const try {
    NamedTexts changed;
    const assist::Renaming renaming = assist::rename_at(checked, offset, name, folders);
    for (const auto& spot : std::views::reverse(renaming.spots)) {
      std::string& text = changed.try_emplace(name_of(spot), files_.at(name_of(spot))).first->second;
      text.replace(spot.span.begin, spot.span.end - spot.span.begin, name);
    }
    return changed;
  } catch (const Failure& failure) {
    return {{"!", failure.message().english}};
  }

  [[nodiscard]] std::string caution() const { return assist::rename_at(checked, offset, "Z").caution.english; }

  Folder folder;
  assist::CheckedText checked;
  std::uint32_t offset = 0;

 private:
  NamedTexts files_;
};

inline Renamer in_one_file(const std::string& text, const std::string& name = "a.sdr") {
  return Renamer(NamedTexts{{name, text}});
}

}  // namespace sindarin::test
