#include "tooling/assist/navigation.hpp"

#include "tooling/assist/names.hpp"
#include "tooling/assist/tied_files.hpp"

namespace sindarin::assist {
namespace {

const LiteralCall* path_at(const Script& script, std::uint32_t offset) {
  for (const std::vector<LiteralCall>* paths : {&script.includes, &script.analysis.literal_calls}) {
    for (const LiteralCall& path : *paths) {
      if (touches(path.span, offset)) return &path;
    }
  }
  return nullptr;
}

}  // namespace

std::optional<Spot> definition_at(const CheckedText& text, std::uint32_t offset, const WorkFolders& folders) {
  if (text.source() == nullptr) return std::nullopt;
  TiedFiles tied(text, folders);
  if (const LiteralCall* path = text.script() != nullptr ? path_at(*text.script(), offset) : nullptr) {
    const std::optional<std::filesystem::path> file = file_meant_by(tied.files(), *text.source(), *path);
    // An editor could wait for ever to open a pipe.
    if (!file || tied.files().kind_of(*file) != FileSource::Kind::Other) return std::nullopt;
    return Spot{.file = tied.name_for(*file), .is_declaration = true};
  }
  const std::optional<NamedThing> thing = tied.thing_at(offset);
  if (!thing) return std::nullopt;
  const Site declaration = thing->asked.declaration;
  return tied.spots_of({{Mention::Role::Declaration, thing->asked.kind, declaration, declaration}}).front();
}

std::vector<Spot> references_at(const CheckedText& text, std::uint32_t offset, const WorkFolders& folders) {
  if (text.source() == nullptr) return {};
  TiedFiles tied(text, folders);
  std::optional<NamedThing> thing = tied.thing_at(offset);
  if (!thing) return {};
  tied.complete(*thing);
  return tied.spots_of(thing->mentions);
}

}  // namespace sindarin::assist
