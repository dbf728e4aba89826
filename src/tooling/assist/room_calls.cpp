#include "tooling/assist/room_calls.hpp"

#include <algorithm>

namespace sindarin::assist {
namespace {

std::vector<const wired::Room*> rooms_opened_in(const std::vector<const Script*>& run, const FileSource& files,
                                                const RoomFinder& finder) {
  std::vector<const wired::Room*> rooms;
  for (const Script* script : run) {
    for (const LiteralCall& call : script->analysis.literal_calls) {
      const std::optional<std::filesystem::path> path =
          call.opener != nullptr ? file_meant_by(files, script->source, call) : std::nullopt;
      const wired::Room* const room = path ? finder.at(*path) : nullptr;
      if (room != nullptr && std::ranges::count(rooms, room) == 0) rooms.push_back(room);
    }
  }
  return rooms;
}

bool may_be_held_by(wired::Scope scope, const tree::TextLiteral* variable, const wired::Room& room) {
  const auto has_scope = [&](wired::VariableId id) { return room.variables[id].scope == scope; };
  return variable == nullptr || std::ranges::any_of(room.variables_named(variable->value), has_scope);
}

}  // namespace

bool opens_unseen_room(const Script& script) {
  if (!script.builtins_used.contains("room_open")) return false;
  const Analysis& analysis = script.analysis;
  const auto opens = [&analysis](const NodeFacts& node) {
    return node.referent == Referent::Builtin && analysis.builtins[node.target].name == "room_open";
  };
  const auto is_seen = [](const LiteralCall& call) { return call.opener != nullptr; };
  return std::ranges::count_if(analysis.nodes, opens) > std::ranges::count_if(analysis.literal_calls, is_seen);
}

void RoomCalls::note(const Source& source, const Analysis& analysis, const tree::Call& call, const Builtin& builtin) {
  const tree::TextLiteral* const first = as_written_text(call.arguments.front());
  if (builtin.name == "room_enter" && first != nullptr) users_.insert(composed(first->value));
  const bool names_variable = builtin.parameters.front().name == "variable";
  if (names_variable) names_.push_back({&source, &call.arguments.front(), Word::Kind::Variable});
  if (builtin.name == "room_position") names_.push_back({&source, &call.arguments.front(), Word::Kind::Furni});
  if (call.arguments.size() < 2 || analysis.of(call.arguments[1]).type == Type::Number) return;
  if (names_variable || builtin.name == "room_click")
    names_.push_back({&source, &call.arguments[1], Word::Kind::Furni, names_variable ? first : nullptr});
}

void RoomCalls::depend_on_name(Mention::Role role, Word::Kind kind, Site site, const wired::Room& room) {
  const Scopes& names = kind == Word::Kind::Furni ? room.furni_names : room.variable_names;
  for (const std::string& spelling : names.spellings_like(word_))
    mentions_.push_back({role, kind, site, site_of_name(room, item_meant_by(room, kind, spelling)->name_span)});
}

void RoomCalls::look_in(const NameArgument& argument, const wired::Room& room, bool is_opened) {
  const auto& [source, expression, kind, of_variable] = argument;
  if (kind == Word::Kind::Furni && !may_be_held_by(wired::Scope::Furni, of_variable, room)) return;
  if (as_written_text(*expression) == nullptr) {
    depend_on_name(Mention::Role::WorkedOut, kind, site_of(*source, expression->span), room);
    return;
  }
  const std::optional<Span> name = quoted_word(*source, *expression, word_);
  const wired::Item* const item = name ? item_meant_by(room, kind, source->text(*name)) : nullptr;
  if (item == nullptr) return;
  // As in the engine, a user comes before a furni whose name is in another case.
  const std::string spelling = composed(source->text(*name));
  const bool may_be_user = kind == Word::Kind::Furni && spelling != item->name && users_.contains(spelling) &&
                           may_be_held_by(wired::Scope::User, of_variable, room);
  const Mention::Role role = is_opened ? Mention::Role::Use : Mention::Role::InUnseenRoom;
  mentions_.push_back({may_be_user ? Mention::Role::AlsoUser : role, kind, site_of(*source, *name),
                       site_of_name(room, item->name_span)});
}

void RoomCalls::look_for(const wired::Room& room, bool is_opened) {
  for (const NameArgument& argument : names_) look_in(argument, room, is_opened);
  for (const Site path : unseen_callees_) {
    for (const Word::Kind kind : {Word::Kind::Variable, Word::Kind::Furni})
      depend_on_name(Mention::Role::OpenForUnseen, kind, path, room);
  }
}

void RoomCalls::add_mentions(const Script& first, const FileSource& files, const RoomFinder& rooms) {
  if (names_.empty() && unseen_callees_.empty()) return;
  const std::vector<const Script*> run = scripts_of_run(first);
  const std::vector<const wired::Room*> opened = rooms_opened_in(run, files, rooms);
  for (const wired::Room* room : opened) look_for(*room, true);
  if (std::ranges::none_of(run, [](const Script* script) { return opens_unseen_room(*script); })) return;
  for (const wired::Room* room : rooms.in_question) {
    if (std::ranges::count(opened, room) == 0) look_for(*room, false);
  }
}

}  // namespace sindarin::assist
