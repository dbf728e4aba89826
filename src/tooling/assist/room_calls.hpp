// The names of a room in the scripts of one run. Only the whole run tells which rooms and which users there are.
#pragma once

#include "tooling/assist/mentions.hpp"

namespace sindarin::assist {

// Whether it has a `room_open` whose path is not written out.
bool opens_unseen_room(const Script& script);

class RoomCalls {
 public:
  RoomCalls(const std::string& word, std::vector<Mention>& mentions) : word_(word), mentions_(mentions) {}

  // A call of a built-in of the rooms, with at least one argument.
  void note(const Source& source, const Analysis& analysis, const tree::Call& call, const Builtin& builtin);
  // The path of a `call`, where it is not written out.
  void note_unseen_callee(Site path) { unseen_callees_.push_back(path); }
  // Once all of the run has been noted.
  void add_mentions(const Script& first, const FileSource& files, const RoomFinder& rooms);

 private:
  struct NameArgument {
    const Source* source;
    const tree::Expression* expression;
    Word::Kind kind;
    const tree::TextLiteral* of_variable = nullptr;  // That a furni is to hold, if it is written out.
  };

  void look_in(const NameArgument& argument, const wired::Room& room, bool is_opened);
  void depend_on_name(Mention::Role role, Word::Kind kind, Site site, const wired::Room& room);
  void look_for(const wired::Room& room, bool is_opened);

  const std::string& word_;
  std::vector<Mention>& mentions_;
  std::vector<NameArgument> names_;
  std::vector<Site> unseen_callees_;
  std::set<std::string> users_;
};

}  // namespace sindarin::assist
