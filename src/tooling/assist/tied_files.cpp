#include "tooling/assist/tied_files.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "tooling/assist/names.hpp"
#include "tooling/assist/room_calls.hpp"
#include "tooling/assist/utf16.hpp"

namespace sindarin::assist {
namespace {

// Folded. Besides the word there, a room's name may be all of a text in quotes, or all of a message's $(…).
std::vector<std::string> names_at(const Line& line, std::size_t column) {
  std::vector<std::string> names;
  if (const auto [begin, end] = word_at(line, column); begin != end)
    names.push_back(fold_case(line.text.substr(begin, end - begin)));
  const Source source("", line.text);
  for (const Token& token : scan(source).tokens) {
    if (token.kind != TokenKind::Text || column < token.span.begin || column > token.span.end) continue;
    names.push_back(fold_case(text_of_literal(source.text(token.span))));
    const std::size_t start = line.text.rfind("$(", column);
    if (start != std::string::npos)
      names.push_back(fold_case(line.text.substr(start + 2, line.text.find(')', start) - start - 2)));
  }
  return names;
}

}  // namespace

TiedFiles::TiedFiles(const ScriptText& text, const WorkFolders& folders) : nearby_(library_, text, folders) {
  library_.look_for_errors_only();
  const auto overlay = [this](const std::string& path, const std::string& unsaved) {
    library_.overlay(path, unsaved);
    return spellings_.insert_or_assign(files().real_path(path).string(), path).first->first;
  };
  for (const auto& [path, unsaved] : text.unsaved) overlay(path, unsaved);
  if (!text.path.empty()) own_path_ = overlay(text.path, text.text);
}

TiedFiles::TiedFiles(const CheckedText& text, const WorkFolders& folders) : TiedFiles(text.written(), folders) {
  set_own({.script = text.script(), .room = text.room()});
}

TiedFiles::TiedFiles(const ScriptText& text) : TiedFiles(text, {}) {
  if (wired::is_room_path(text.name)) {
    set_own({.room = (rooms_[own_path_] = std::make_unique<wired::Room>(text.name, text.text)).get()});
    return;
  }
  Script& script = text.add_to(library_);
  library_.check(script);
  set_own({.script = &script});
}

void TiedFiles::set_own(Root own) {
  own_ = own;
  roots_.emplace(own_path_, own);
  real_paths_.emplace(&own.source().main_file(), own_path_);
}

TiedFiles::Key TiedFiles::key_of(Site site) {
  const auto [known, is_new] = real_paths_.try_emplace(site.file);
  if (is_new) known->second = files().real_path(site.file->name).string();
  return {site.span.begin, known->second};
}

bool TiedFiles::is_of_room(const NamedThing& thing) {
  const std::string path(key_of(thing.asked.declaration).second);
  return path == own_path_ ? own_.room != nullptr : rooms_.contains(path);
}

std::string TiedFiles::name_for(const std::filesystem::path& path) const {
  if (path.empty()) return "";
  const std::string real = files().real_path(path).string();
  const auto open = spellings_.find(real);
  return open != spellings_.end() ? open->second : real;
}

const wired::Room* TiedFiles::room_at(const std::filesystem::path& path) try {
  const std::string real = files().real_path(path).string();
  if (real == own_path_) return own_.room;
  std::unique_ptr<wired::Room>& room = rooms_[real];
  if (!room) room = std::make_unique<wired::Room>(real, library_.text_of(real));
  return room.get();
} catch (const Failure&) {
  return nullptr;
}

void TiedFiles::add(const std::string& real_path) {
  if (roots_.contains(real_path)) return;
  mentions_.clear();
  if (wired::is_room_path(real_path) || rooms_.contains(real_path)) {
    if (const wired::Room* room = room_at(real_path)) roots_.emplace(real_path, Root{.room = room});
    return;
  }
  try {
    Script& script = library_.open(real_path);
    library_.check(script);
    roots_.emplace(real_path, Root{.script = &script});
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): what cannot be read as a script uses no name.
  }
}

bool TiedFiles::take_in(const std::string& real_path) {
  if (real_path.empty() || !taken_in_.insert(real_path).second) return false;
  const std::size_t before = roots_.size();
  add(real_path);
  for (const std::string& user : nearby_.leading_to(real_path)) add(user);
  return roots_.size() > before;
}

bool TiedFiles::take_in_openers() {
  bool has_grown = false;
  for (const std::string& path : nearby_.spelling("room_open")) {
    try {
      if (opens_unseen_room(library_.open(path))) has_grown = take_in(path) || has_grown;
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): what cannot be read as a script uses no name.
    }
  }
  return has_grown;
}

// A library does not see the users that its includer lets in.
void TiedFiles::drop_uses_that_may_be_users(std::vector<Mention>& mentions) {
  std::set<Key> places;
  for (const Mention& mention : mentions) {
    if (mention.role == Mention::Role::AlsoUser) places.insert(key_of(mention.site));
  }
  if (places.empty()) return;
  std::erase_if(mentions,
                [&](const Mention& mention) { return mention.is_the_word() && places.contains(key_of(mention.site)); });
}

const std::vector<Mention>& TiedFiles::mentions_of(const std::string& word) {
  const auto [known, is_new] = mentions_.try_emplace(word);
  std::vector<Mention>& mentions = known->second;
  if (!is_new) return mentions;
  RoomFinder rooms{.at = [this](const std::filesystem::path& path) { return room_at(path); }};
  for (const auto& [path, root] : roots_) {
    if (root.room != nullptr) rooms.in_question.push_back(root.room);
  }
  for (const auto& [path, root] : roots_) {
    if (root.script != nullptr) add_mentions(*root.script, word, files(), rooms, mentions);
    if (root.room != nullptr) add_mentions(*root.room, word, files(), mentions);
  }
  drop_uses_that_may_be_users(mentions);
  return mentions;
}

std::vector<Mention> TiedFiles::same_thing_as(const Mention& asked, std::vector<Mention> mentions) {
  const auto is_of = [this](const std::set<Key>& declarations, const Mention& mention) {
    return declarations.contains(key_of(mention.declaration));
  };
  std::set<Key> declarations = {key_of(asked.declaration)};
  for (std::size_t known = 0; std::exchange(known, declarations.size()) != declarations.size();) {
    std::vector<Key> places;
    for (const Mention& mention : mentions) {
      if (mention.is_the_word() && is_of(declarations, mention)) places.push_back(key_of(mention.site));
    }
    std::ranges::sort(places);
    for (const Mention& mention : mentions) {
      if (mention.is_the_word() && !is_of(declarations, mention) &&
          std::ranges::binary_search(places, key_of(mention.site)))
        declarations.insert(key_of(mention.declaration));
    }
  }
  std::erase_if(mentions, [&](const Mention& mention) { return !is_of(declarations, mention); });
  return mentions;
}

std::optional<NamedThing> TiedFiles::thing_at(std::uint32_t offset) {
  const Source& source = own_.source();
  if (offset > source.main_file().text.size()) return std::nullopt;
  const Span around = source.line_around({offset, offset});
  const Line line{.text = std::string(source.text(around))};
  const std::vector<std::string> words = names_at(line, offset - around.begin);
  if (words.empty()) return std::nullopt;
  // Only an includer or a caller can tell what these names mean.
  const Script* const script = own_.script;
  const bool may_lean_on_others =
      script != nullptr &&
      (!script->errors.empty() || script->analysis.highest_parameter > 0 ||
       std::ranges::any_of(script->builtins_used, [](auto name) { return name.starts_with("room_"); }));
  do {
    for (const std::string& word : words) {
      const std::vector<Mention>& mentions = mentions_of(word);
      const auto found = std::ranges::find_if(mentions, [&](const Mention& mention) {
        return mention.is_the_word() && touches(mention.site.span, offset) && key_of(mention.site).second == own_path_;
      });
      if (found == mentions.end()) continue;
      const Mention asked = *found;
      return NamedThing{.word = word, .asked = asked, .mentions = same_thing_as(asked, mentions)};
    }
  } while (may_lean_on_others && take_in(own_path_));
  return std::nullopt;
}

void TiedFiles::complete(NamedThing& thing) {
  while (!thing.asked.is_local) {
    std::set<const Source::File*> files;
    for (const Mention& mention : thing.mentions) files.insert({mention.site.file, mention.declaration.file});
    bool has_grown = false;
    for (const Source::File* file : files) has_grown = take_in(std::string(key_of({.file = file}).second)) || has_grown;
    if (is_of_room(thing)) has_grown = take_in_openers() || has_grown;
    if (!has_grown) return;
    thing.mentions = same_thing_as(thing.asked, mentions_of(thing.word));
  }
}

std::vector<Spot> TiedFiles::spots_of(const std::vector<Mention>& mentions) {
  std::map<std::string_view, std::map<std::uint32_t, const Mention*>> by_file;
  for (const Mention& mention : mentions) {
    if (mention.is_the_word()) by_file[key_of(mention.site).second].emplace(mention.site.span.begin, &mention);
  }
  std::vector<Spot> spots;
  spots.reserve(mentions.size());
  for (const auto& [path, in_order] : by_file) {
    const std::string name = name_for(path);
    const Source::File& file = *in_order.begin()->second->site.file;
    const std::string_view text = file.text;
    Spot last;
    for (const auto& [begin, mention] : in_order) {
      const auto line = static_cast<std::uint32_t>(std::ranges::upper_bound(file.line_starts, file.start + begin) -
                                                   file.line_starts.begin() - 1);
      // Counting goes on from the one before, since a line may be very long.
      const std::uint32_t from = line == last.line ? last.span.begin : file.line_starts[line] - file.start;
      last = {.file = name,
              .span = mention->site.span,
              .line = line,
              .column = (line == last.line ? last.column : 0) + units_in(text.substr(from, begin - from)),
              .length = units_in(text.substr(begin, mention->site.span.end - begin)),
              .is_declaration = mention->role != Mention::Role::Use};
      spots.push_back(last);
    }
  }
  return spots;
}

}  // namespace sindarin::assist
