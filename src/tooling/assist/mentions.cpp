#include "tooling/assist/mentions.hpp"

#include <algorithm>
#include <deque>

#include "base/text/text.hpp"
#include "language/check/checker.hpp"
#include "language/script_path.hpp"
#include "language/syntax/walk.hpp"
#include "language/types/record.hpp"

namespace sindarin::assist {
namespace {

using Role = Mention::Role;

void add_records_in(Type type, std::set<Type>& records) {
  while (is_list(type) || is_map(type)) type = is_list(type) ? item_of(type) : value_of(type);
  if (!is_record(type) || !records.insert(type).second) return;
  for (const RecordField& field : type->record->fields) add_records_in(field.type, records);
}

std::set<Type> records_in(Type type) {
  std::set<Type> records;
  add_records_in(type, records);
  return records;
}

const tree::TextLiteral* as_written_text(const tree::Expression& expression) {
  return tree::as<tree::TextLiteral>(tree::without_brackets(expression));
}

struct RecordHome {
  const Source* source;
  const RecordFacts* record;
};

// A script as one caller sees it. Only the types that it is passed say what `$1.field` means.
struct Visit {
  const Script* script;
  std::vector<Type> parameters;  // Empty unless they hold a record.
  std::map<Type, RecordHome> passed;
};

// What the scripts of one run share.
struct MentionSearch {
  const std::string& word;
  const FileSource& files;
  std::vector<Mention>& mentions;
  std::vector<const wired::Room*> rooms;
  std::deque<Visit> visits;
  std::set<std::pair<const Script*, std::vector<Type>>> planned;
};

class ScriptMentions {
 public:
  ScriptMentions(MentionSearch& search, const Visit& visit, const Analysis& analysis)
      : search_(search), visit_(visit), source_(visit.script->source), analysis_(analysis) {}

  void find() {
    find_declarations();
    tree::for_each_statement(visit_.script->tree.top, [this](const tree::Statement& statement) {
      if (const auto* declaration = tree::as<tree::Declaration>(statement)) look_in(*declaration->type);
      if (const auto* call = tree::as<tree::CallScript>(statement)) follow(*call);
      tree::for_each_part(
          statement, [this](const tree::Expression& part) { look_in(part); }, [](const tree::Block&) {});
    });
  }

 private:
  [[nodiscard]] bool is_word(Span span) const { return folds_to(source_.text(span), search_.word); }

  void add(Role role, Word::Kind kind, Span span, Site declaration, bool is_local = false) {
    search_.mentions.push_back({role, kind, site_of(source_, span), declaration, is_local});
  }

  void declare(Word::Kind kind, const tree::Expression& name, bool is_local = false) {
    if (is_word(name.span)) add(Role::Declaration, kind, name.span, site_of(source_, name.span), is_local);
  }

  void find_declarations() {
    const bool has_state = !visit_.script->path.empty() && has_stored_values(search_.files, visit_.script->path);
    for (const VariableFacts& variable : analysis_.variables) {
      const Span name = variable.name->span;
      const NodeFacts& facts = analysis_.of(*variable.name);
      if (has_state && facts.referent == Referent::Persistent) depend_on_fields(Role::Stored, name, facts.type);
      if (!is_word(name)) continue;
      variables_.emplace(variable.name->id, name);
      declare(Word::Kind::Variable, *variable.name, variable.block != nullptr);
      if (has_state && (facts.referent == Referent::Persistent || facts.is_setting))
        add(Role::Stored, Word::Kind::Variable, name, site_of(source_, name));
    }
    for (const FunctionFacts& function : analysis_.functions) {
      const tree::Function::Header& header = *function.node->header;
      declare(Word::Kind::Function, header.name);
      if (header.result) look_in(*header.result);
      for (const auto& [type, name] : header.parameters) look_in(type);
    }
    for (const tree::Task* task : analysis_.tasks) declare(Word::Kind::Task, *task->name);
    for (const RecordFacts& record : analysis_.records) declare(record);
  }

  void declare(const RecordFacts& record) {
    const auto twin = visit_.passed.find(record.type);
    const RecordFacts* const passed = twin != visit_.passed.end() ? twin->second.record : nullptr;
    const auto declare_part = [&](Word::Kind kind, const tree::Expression& name, const tree::Expression* as_passed) {
      declare(kind, name);
      if (as_passed != nullptr && is_word(name.span))
        add(Role::Twin, kind, name.span, site_of(*twin->second.source, as_passed->span));
    };
    declare_part(Word::Kind::Record, *record.node->name, passed != nullptr ? passed->node->name.get() : nullptr);
    for (std::size_t i = 0; const tree::Declarator* field : record.fields) {
      declare_part(Word::Kind::Field, field->name, passed != nullptr ? &passed->fields[i]->name : nullptr);
      ++i;
    }
  }

  void look_in(const tree::Expression& expression) {
    const NodeFacts& facts = analysis_.of(expression);
    if (tree::as<tree::Name>(expression) != nullptr) {
      use(expression.span, facts);
    } else if (const auto* type = tree::as<tree::TypeName>(expression)) {
      use(type->word, facts);
    } else if (const auto* component = tree::as<tree::Component>(expression)) {
      if (is_word(component->name)) add_field(Role::Use, component->name, analysis_.of(*component->whole).type);
    } else if (const auto* call = tree::as<tree::Call>(expression)) {
      use(call->name, facts);
      look_in_arguments(*call, facts);
    }
    tree::for_each_part(expression, [this](const tree::Expression& part) { look_in(part); });
  }

  void use(Span span, const NodeFacts& facts) {
    if (facts.referent == Referent::None || !is_word(span)) return;
    const auto add_use = [&](Word::Kind kind, Span declaration) {
      add(Role::Use, kind, span, site_of(source_, declaration), facts.referent == Referent::Local);
    };
    if (facts.is_variable() && variables_.contains(facts.target)) {
      add_use(Word::Kind::Variable, variables_.at(facts.target));
    } else if (facts.referent == Referent::Function) {
      add_use(Word::Kind::Function, analysis_.functions[facts.target].node->header->name.span);
    } else if (facts.referent == Referent::Task) {
      add_use(Word::Kind::Task, analysis_.tasks[facts.target]->name->span);
    } else if (facts.referent == Referent::Record) {
      add_use(Word::Kind::Record, analysis_.records[facts.target].node->name->span);
    }
  }

  [[nodiscard]] std::optional<RecordHome> home_of(Type record) const {
    if (const RecordFacts* own = analysis_.record_of(record)) return RecordHome{&source_, own};
    const auto passed = visit_.passed.find(record);
    return passed != visit_.passed.end() ? std::optional(passed->second) : std::nullopt;
  }

  // If that type has a field that is the word.
  void add_field(Role role, Span span, Type record) {
    const RecordField* const field = is_record(record) ? record->record->field(search_.word) : nullptr;
    const std::optional<RecordHome> home = field != nullptr ? home_of(record) : std::nullopt;
    if (!home) return;
    const auto position = static_cast<std::size_t>(field - record->record->fields.data());
    add(role, Word::Kind::Field, span, site_of(*home->source, home->record->fields[position]->name.span));
  }

  void depend_on_fields(Role role, Span span, Type type) {
    for (const Type record : records_in(type)) add_field(role, span, record);
  }

  // Where it stands between its quotes. Nothing unless the expression is the word, written out.
  [[nodiscard]] std::optional<Span> quoted_word(const tree::Expression& expression) const {
    const tree::TextLiteral* const text = as_written_text(expression);
    if (text == nullptr || fold_case(text->value) != search_.word) return std::nullopt;
    const Span quoted = tree::without_brackets(expression).span;
    const std::size_t start = source_.text(quoted).find(text->value);
    if (start == std::string_view::npos) return std::nullopt;
    const auto begin = static_cast<std::uint32_t>(quoted.begin + start);
    return Span{begin, begin + static_cast<std::uint32_t>(text->value.size())};
  }

  void look_in_arguments(const tree::Call& call, const NodeFacts& facts) {
    for (const tree::Expression& argument : call.arguments) {
      const auto* named = tree::as<tree::Named>(argument);
      if (named != nullptr && facts.referent == Referent::Record && is_word(named->name))
        add_field(Role::Use, named->name, facts.type);
    }
    if (facts.referent != Referent::Builtin || call.arguments.empty()) return;
    const Builtin& builtin = analysis_.builtins[facts.target];
    const Type first = analysis_.of(call.arguments.front()).type;
    if (builtin.name == "to_json" || builtin.name == "from_json") depend_on_fields(Role::InJson, call.name, first);
    if (builtin.name == "read_rows") add_field(Role::InSheet, call.name, item_of(first));
    if (builtin.name == "sort_by") {
      if (const std::optional<Span> name = quoted_word(call.arguments[1])) add_field(Role::Use, *name, item_of(first));
      if (as_written_text(call.arguments[1]) == nullptr) add_field(Role::WorkedOut, call.name, item_of(first));
    }
    if (builtin.group != Group::Rooms) return;
    for (const wired::Room* room : search_.rooms) look_for_room_names(call, builtin, *room);
  }

  void look_for_room_names(const tree::Call& call, const Builtin& builtin, const wired::Room& room) {
    const tree::Expression& first = call.arguments.front();
    const bool names_variable = builtin.parameters.front().name == "variable";
    if (names_variable) look_for_room_name(first, Word::Kind::Variable, room);
    if (call.arguments.size() < 2 || analysis_.of(call.arguments[1]).type == Type::Number) return;
    const auto is_of_furni = [&room](wired::VariableId id) { return room.variables[id].scope == wired::Scope::Furni; };
    const tree::TextLiteral* const variable = as_written_text(first);
    const bool may_name_furni =
        names_variable ? variable == nullptr || std::ranges::any_of(room.variables_named(variable->value), is_of_furni)
                       : builtin.name == "room_click";
    if (may_name_furni) look_for_room_name(call.arguments[1], Word::Kind::Furni, room);
  }

  void look_for_room_name(const tree::Expression& argument, Word::Kind kind, const wired::Room& room) {
    if (const std::optional<Span> name = quoted_word(argument)) {
      if (const wired::Item* item = item_meant_by(room, kind, source_.text(*name)))
        add(Role::Use, kind, *name, site_of(room.source, item->name_span));
    } else if (as_written_text(argument) == nullptr) {
      const Scopes& names = kind == Word::Kind::Furni ? room.furni_names : room.variable_names;
      for (const std::string& spelling : names.spellings_like(search_.word))
        add(Role::WorkedOut, kind, argument.span, site_of(room.source, item_meant_by(room, kind, spelling)->name_span));
    }
  }

  void follow(const tree::CallScript& call) {
    const auto callee = visit_.script->literal_callees.find(call.path->span.begin);
    Visit next{.script = callee != visit_.script->literal_callees.end() ? callee->second : nullptr};
    next.parameters.reserve(call.arguments.size());
    for (const tree::Expression& argument : call.arguments) {
      next.parameters.push_back(analysis_.of(argument).type);
      for (const Type record : records_in(next.parameters.back())) {
        if (const std::optional<RecordHome> home = home_of(record)) next.passed.emplace(record, *home);
      }
      if (as_written_text(*call.path) == nullptr)
        depend_on_fields(Role::PassedUnseen, call.path->span, next.parameters.back());
    }
    if (next.passed.empty()) next.parameters.clear();
    // A script that calls itself with ever deeper lists would never be done with.
    constexpr std::size_t most_visits = 10'000;
    if (next.script != nullptr && search_.visits.size() < most_visits &&
        search_.planned.emplace(next.script, next.parameters).second)
      search_.visits.push_back(std::move(next));
  }

  MentionSearch& search_;
  const Visit& visit_;
  const Source& source_;
  const Analysis& analysis_;
  std::map<tree::NodeId, Span> variables_;  // Those that are the word.
};

void add_rooms_of_run(const Script& first, const RoomFinder& find_room, MentionSearch& search) {
  std::vector<const Script*> scripts = {&first};
  std::set<const Script*> seen = {&first};
  for (std::size_t next = 0; next < scripts.size(); ++next) {
    const Script& script = *scripts[next];
    for (const auto& [offset, callee] : script.literal_callees) {
      if (seen.insert(callee).second) scripts.push_back(callee);
    }
    for (const LiteralCall& call : script.analysis.literal_calls) {
      const std::optional<std::filesystem::path> path =
          call.opener != nullptr ? file_meant_by(search.files, script.source, call) : std::nullopt;
      const wired::Room* const room = path ? find_room(*path) : nullptr;
      if (room != nullptr && std::ranges::count(search.rooms, room) == 0) search.rooms.push_back(room);
    }
  }
}

}  // namespace

Site site_of(const Source& source, Span span) {
  const Source::File& file = source.file_of(span);
  return {.file = &file, .span = {span.begin - file.start, span.end - file.start}};
}

bool has_stored_values(const FileSource& files, const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(files.state_path_of(path), ignored);
}

std::optional<std::filesystem::path> file_meant_by(const FileSource& files, const Source& source,
                                                   const LiteralCall& call) try {
  return find_script(files, source.file_of(call.span).folder, call.path);
} catch (const Failure&) {
  return std::nullopt;  // The check has reported it.
}

void add_mentions(const Script& script, const std::string& word, const FileSource& files, const RoomFinder& find_room,
                  std::vector<Mention>& mentions) {
  MentionSearch search{
      .word = word, .files = files, .mentions = mentions, .visits = {{&script}}, .planned = {{&script, {}}}};
  add_rooms_of_run(script, find_room, search);
  // Visits point into the analyses of their callers.
  std::deque<Analysis> for_calls;
  for (std::size_t next = 0; next < search.visits.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
    const Visit& visit = search.visits[next];
    const Script& visited = *visit.script;
    if (!visit.parameters.empty())
      for_calls.push_back(check_for_call({visited.source, visited.tree, visited.analysis.builtins}, visit.parameters));
    ScriptMentions(search, visit, visit.parameters.empty() ? visited.analysis : for_calls.back()).find();
  }
}

}  // namespace sindarin::assist
