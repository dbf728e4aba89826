#include "tooling/assist/rename.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/types/value.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/assist/messages.hpp"
#include "tooling/assist/unread_uses.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::assist {
namespace {

std::string quoted_file_name(const std::string& file) {
  return in_quotes(std::filesystem::path(file).filename().string());
}

Message line_of_file(std::size_t line, const std::string& file) {
  return msg::line_in_file(line, quoted_file_name(file));
}

Message line_of_site(Site site) {
  const std::vector<std::uint32_t>& starts = site.file->line_starts;
  const auto line = std::ranges::upper_bound(starts, site.file->start + site.span.begin) - starts.begin();
  return line_of_file(static_cast<std::size_t>(line), site.file->name);
}

std::string_view text_at(Site site) {
  return std::string_view(site.file->text).substr(site.span.begin, site.span.end - site.span.begin);
}

NamedThing thing_to_rename(TiedFiles& tied, std::uint32_t offset) {
  std::optional<NamedThing> thing = tied.thing_at(offset);
  if (!thing) throw Failure(msg::nothing_to_rename());
  return *std::move(thing);
}

// Even where nothing uses it yet.
void require_nothing_hidden(const NamedThing& thing, const std::string& name) {
  const std::string folded = fold_case(name);
  const Word::Kind kind = thing.asked.kind;
  const bool is_called = kind == Word::Kind::Function || (kind == Word::Kind::Record && name == folded);
  const bool is_variable = kind == Word::Kind::Variable && !wired::is_room_path(thing.asked.declaration.file->name);
  const bool hides = (is_called && std::ranges::count(all_builtins(), folded, &Builtin::name) > 0) ||
                     (is_variable && std::ranges::count(built_in_constants(), folded, &Constant::name) > 0);
  if (hides && folded != thing.word) throw Failure(msg::rename_would_hide(in_quotes(folded)));
}

void require_no_unread_use(TiedFiles& tied, const NamedThing& thing) {
  if (const std::optional<UnreadUse> use = find_unread_use(tied, thing)) {
    throw Failure(msg::rename_after_mending(in_quotes(text_at(use->site)), line_of_site(use->site),
                                            quoted_file_name(use->with_errors->name())));
  }
}

// One `$1.x` may be passed a record by one call, and a Location by another.
void require_no_built_in_use(TiedFiles& tied, const NamedThing& thing) {
  std::set<TiedFiles::Key> built_in;
  for (const Mention& mention : tied.mentions_of(thing.word)) {
    if (mention.role == Mention::Role::BuiltIn) built_in.insert(tied.key_of(mention.site));
  }
  for (const Mention& mention : thing.mentions) {
    if (mention.kind == Word::Kind::Field && built_in.contains(tied.key_of(mention.site)))
      throw Failure(msg::rename_shares_built_in(in_quotes(text_at(mention.site)), line_of_site(mention.site)));
  }
}

// The texts with the new name in them.
class RenamedTexts {
 public:
  RenamedTexts(ScriptText text, TiedFiles& tied, const NamedThing& thing, const std::string& name)
      : text_(std::move(text)) {
    std::map<std::string_view, std::map<std::uint32_t, Site>> by_file;
    for (const Mention& mention : thing.mentions) {
      if (mention.is_the_word())
        by_file[tied.key_of(mention.site).second].emplace(mention.site.span.begin, mention.site);
    }
    for (const auto& [path, sites] : by_file) {
      const std::string& before = sites.begin()->second.file->text;
      std::string after;
      after.reserve(before.size() + (sites.size() * name.size()));
      std::vector<Shift>& shifts = shifts_[path];
      shifts.push_back({});
      for (const auto& [begin, site] : sites) {
        after.append(before, shifts.back().before, begin - shifts.back().before).append(name);
        shifts.push_back({.before = site.span.end, .after = static_cast<std::uint32_t>(after.size())});
      }
      after.append(before, shifts.back().before);
      // It is decoded again, which takes off one mark.
      if (after.starts_with("\uFEFF")) after.insert(0, "\uFEFF");
      const std::string file = tied.name_for(path);
      (file == text_.path ? text_.text : text_.unsaved[file]) = std::move(after);
    }
  }

  [[nodiscard]] const ScriptText& text() const { return text_; }

  // Where that place has gone.
  [[nodiscard]] TiedFiles::Key moved(TiedFiles::Key key) const {
    const auto shifts = shifts_.find(key.second);
    if (shifts == shifts_.end()) return key;
    const Shift& last = *std::prev(std::ranges::upper_bound(shifts->second, key.first, {}, &Shift::before));
    return {last.after + key.first - last.before, key.second};
  }

 private:
  struct Shift {
    std::uint32_t before = 0;
    std::uint32_t after = 0;
  };

  ScriptText text_;
  std::map<std::string_view, std::vector<Shift>> shifts_;
};

// No line moves, but the words of an error may hold the name. So they are counted by line.
void require_no_more_errors(const TiedFiles& before, const TiedFiles& after) {
  for (const auto& [path, root] : after.roots()) {
    const TiedFiles::Root& earlier = before.roots().at(path);
    std::map<std::pair<std::string, std::size_t>, int> counts;
    for (const Diagnostic& error : earlier.errors().diagnostics(earlier.source()))
      ++counts[{error.place.file, error.place.line}];
    for (const Diagnostic& error : root.errors().diagnostics(root.source())) {
      if (error.place.line != 0 && --counts[{error.place.file, error.place.line}] < 0)
        throw Failure(msg::rename_would_break(line_of_file(error.place.line, error.place.file), error.message));
    }
  }
}

struct Bond {
  std::pair<TiedFiles::Key, TiedFiles::Key> ends;  // A place, and the declaration that it means.
  Site site;
};

template <typename Move>
std::vector<Bond> bonds_of(TiedFiles& tied, const std::vector<Mention>& mentions, const Move& move) {
  std::vector<Bond> bonds;
  for (const Mention& mention : mentions) {
    if (mention.is_the_word())
      bonds.push_back({{move(tied.key_of(mention.site)), move(tied.key_of(mention.declaration))}, mention.site});
  }
  std::ranges::sort(bonds, {}, &Bond::ends);
  bonds.erase(std::ranges::unique(bonds, {}, &Bond::ends).begin(), bonds.end());
  return bonds;
}

// Only a name that is spelt as the old one or as the new one can come to mean something else.
void prove_rename(const CheckedText& text, TiedFiles& tied, const NamedThing& thing, const std::string& name) {
  const std::string folded = fold_case(name);
  const auto with_new_word = [&](TiedFiles& in, std::vector<Mention> mentions) {
    if (folded != thing.word) std::ranges::copy(in.mentions_of(folded), std::back_inserter(mentions));
    return mentions;
  };
  require_no_unread_use(tied, thing);
  if (folded != thing.word) require_no_built_in_use(tied, thing);

  const RenamedTexts renamed(text.written(), tied, thing, name);
  TiedFiles after(renamed.text());
  for (const auto& [path, root] : tied.roots()) after.add(path);
  require_no_more_errors(tied, after);

  const std::vector<Bond> wanted = bonds_of(tied, with_new_word(tied, tied.mentions_of(thing.word)),
                                            [&renamed](TiedFiles::Key key) { return renamed.moved(key); });
  const std::vector<Bond> found = bonds_of(after, with_new_word(after, after.mentions_of(thing.word)), std::identity());
  const auto [lost, gained] = std::ranges::mismatch(wanted, found, {}, &Bond::ends, &Bond::ends);
  if (lost == wanted.end() && gained == found.end()) return;
  const bool is_lost = gained == found.end() || (lost != wanted.end() && lost->ends < gained->ends);
  throw Failure(msg::rename_would_confuse(in_quotes(name), line_of_site((is_lost ? lost : gained)->site)));
}

Message caution_for(const Mention& mention, const std::string& from, const std::string& to) {
  const Message where = line_of_site(mention.site);
  switch (mention.role) {
    case Mention::Role::InJson: return msg::rename_changes_json(from, to, where);
    case Mention::Role::InSheet: return msg::rename_changes_heading(from, to, where);
    case Mention::Role::WorkedOut: return msg::rename_misses_text(from, to, where);
    case Mention::Role::PassedUnseen: return msg::rename_misses_callee(from, to, where);
    case Mention::Role::OpenForUnseen: return msg::rename_misses_room_callee(from, to, where);
    case Mention::Role::InUnseenRoom: return msg::rename_misses_opener(from, to, where);
    case Mention::Role::AlsoUser: return msg::rename_leaves_user(in_quotes(text_at(mention.site)), to, where);
    default:
      return (mention.kind == Word::Kind::Field ? msg::rename_leaves_stored_field : msg::rename_leaves_stored)(from,
                                                                                                               to);
  }
}

// One of each kind.
Message cautions_for(const TiedFiles& tied, const NamedThing& thing, const std::string& name) {
  const std::string from = in_quotes(text_at(thing.asked.declaration));
  Message all;
  if (from == in_quotes(name)) return all;
  const auto add = [&all](const Message& caution) {
    add_to_list(all.english, caution.english, " ");
    add_to_list(all.spanish, caution.spanish, " ");
  };
  std::set<Mention::Role> told;
  for (const Mention& mention : thing.mentions) {
    if (!mention.is_the_word() && told.insert(mention.role).second) add(caution_for(mention, from, in_quotes(name)));
  }
  if (tied.is_cut_short()) add(msg::rename_misses_scripts(from));
  return all;
}

}  // namespace

Spot name_to_rename(const CheckedText& text, std::uint32_t offset, const WorkFolders& folders) {
  if (text.source() == nullptr) throw Failure(msg::nothing_to_rename());
  TiedFiles tied(text, folders);
  return tied.spots_of({thing_to_rename(tied, offset).asked}).front();
}

Renaming rename_at(const CheckedText& text, std::uint32_t offset, const std::string& new_name,
                   const WorkFolders& folders) {
  if (text.source() == nullptr) throw Failure(msg::nothing_to_rename());
  TiedFiles tied(text, folders);
  NamedThing thing = thing_to_rename(tied, offset);
  if (Message fault = fault_of_spelling(new_name); !fault.empty()) throw Failure(std::move(fault));
  require_nothing_hidden(thing, new_name);
  tied.complete(thing);
  prove_rename(text, tied, thing, new_name);
  return {.spots = tied.spots_of(thing.mentions), .caution = cautions_for(tied, thing, new_name)};
}

}  // namespace sindarin::assist
