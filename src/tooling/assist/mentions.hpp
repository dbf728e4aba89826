// The places where one word is the name of something that a script or a room declares.
#pragma once

#include <functional>

#include "base/text/text.hpp"
#include "tooling/assist/checked_text.hpp"

namespace sindarin::assist {

struct Site {
  const Source::File* file;
  Span span;  // In that file.
};
Site site_of(const Source& source, Span span);

// It is asked of every name in a script, so most are told apart by their size.
inline bool folds_to(std::string_view spelling, const std::string& word) {
  return (spelling.size() == word.size() || !is_ascii(spelling)) && fold_case(spelling) == word;
}

struct Mention {
  enum class Role : std::uint8_t {
    Declaration,
    Use,
    Twin,  // A called script's own declaration of a record that it is passed. The two must stay alike.
    // The rest are not the word, but depend on how it is spelt.
    Stored,
    InJson,
    InSheet,
    WorkedOut,      // A String that may turn out to be the word.
    PassedUnseen,   // To a script whose path is not written out.
    OpenForUnseen,  // Its room is open when such a script is called.
    InUnseenRoom,   // The word in quotes, in a run that opens a room whose path is not written out.
    AlsoUser,       // A furni's name in quotes, where a user of that name would be meant instead.
    // The word as a component of a built-in type, such as a Location's x. It is its own declaration.
    BuiltIn,
  };

  Role role;
  Word::Kind kind;
  Site site;
  Site declaration;
  bool is_local = false;

  [[nodiscard]] bool is_the_word() const { return role <= Role::Twin; }
};

struct RoomFinder {
  std::function<const wired::Room*(const std::filesystem::path& path)> at;  // Null if it cannot be read.
  std::vector<const wired::Room*> in_question;  // A path that is worked out may lead to any of these.
};

// The word is folded. A script must have been through Library::check, and those that it calls are covered too.
void add_mentions(const Script& script, const std::string& word, const FileSource& files, const RoomFinder& rooms,
                  std::vector<Mention>& mentions);
void add_mentions(const wired::Room& room, const std::string& word, const FileSource& files,
                  std::vector<Mention>& mentions);

// It, and all that it leads to by calls whose paths are written out.
std::vector<const Script*> scripts_of_run(const Script& first);
// Null unless it is a text in quotes.
const tree::TextLiteral* as_written_text(const tree::Expression& expression);
// Where it stands between its quotes. Nothing unless the expression is the word, written out.
std::optional<Span> quoted_word(const Source& source, const tree::Expression& expression, const std::string& word);
// Of a name in a room, without its quotes.
Site site_of_name(const wired::Room& room, Span span);
// The variable, furni or stack that a room means by that name. Null if there is none.
const wired::Item* item_meant_by(const wired::Room& room, Word::Kind kind, std::string_view name);
// Nothing if there is no such file, or several.
std::optional<std::filesystem::path> file_meant_by(const FileSource& files, const Source& source,
                                                   const LiteralCall& call);
// Whether a run has left a `.state` file for that script or room.
bool has_stored_values(const FileSource& files, const std::filesystem::path& path);

}  // namespace sindarin::assist
