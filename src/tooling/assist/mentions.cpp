#include "tooling/assist/mentions.hpp"

#include <algorithm>
#include <deque>

#include "base/text/text.hpp"
#include "language/check/checker.hpp"
#include "language/script_path.hpp"
#include "language/syntax/walk.hpp"
#include "language/types/record.hpp"
#include "tooling/assist/room_calls.hpp"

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

bool is_built_in_component(const std::string& word, std::span<const Builtin> builtins) {
  return std::ranges::any_of(basic_types(), [&](Type type) {
    return std::ranges::count(components_of(type, builtins), word, &ComponentFacts::name) > 0;
  });
}

struct RecordHome {
  const Source* source;
  const RecordFacts* record;
};

// A script as one caller sees it. Only the types that it is passed say what `$1.field` means.
struct Visit {
  const Script* script;
  std::vector<Type> parameters;  // Empty unless they can bear on the word.
  std::map<Type, RecordHome> passed;
};

// What the scripts of one run share.
struct MentionSearch {
  const std::string& word;
  const FileSource& files;
  std::vector<Mention>& mentions;
  RoomCalls room_calls;
  bool may_be_built_in;  // Whether a built-in type has a component that is the word.
  std::deque<Visit> visits;
  std::set<std::pair<const Script*, std::vector<Type>>> planned;
};

class ScriptMentions {
 public:
  ScriptMentions(MentionSearch& search, const Visit& visit, const Analysis& analysis)
      : search_(search), visit_(visit), source_(visit.script->source), analysis_(analysis) {}

  void find() {
    const std::size_t known = search_.mentions.size();
    find_declarations();
    if (search_.mentions.size() == known && stands_alone()) return;
    tree::for_each_statement(visit_.script->tree.top, [this](const tree::Statement& statement) {
      if (const auto* declaration = tree::as<tree::Declaration>(statement)) look_in(*declaration->type);
      if (const auto* call = tree::as<tree::CallScript>(statement)) follow(*call);
      tree::for_each_part(
          statement, [this](const tree::Expression& part) { look_in(part); }, [](const tree::Block&) {});
    });
  }

 private:
  // If so, the word can mean only what the script itself declares.
  [[nodiscard]] bool stands_alone() const {
    return search_.visits.size() == 1 && visit_.script->literal_callees.empty() &&
           std::ranges::none_of(visit_.script->builtins_used, [](auto name) { return name.starts_with("room_"); });
  }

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
      if (is_word(component->name)) use_component(component->name, analysis_.of(*component->whole).type, facts);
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

  void use_component(Span name, Type whole, const NodeFacts& facts) {
    if (is_record(whole)) {
      add_field(Role::Use, name, whole);
    } else if (facts.type != Type::Unknown) {
      add(Role::BuiltIn, Word::Kind::Field, name, site_of(source_, name));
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
      if (const std::optional<Span> name = quoted_word(source_, call.arguments[1], search_.word))
        add_field(Role::Use, *name, item_of(first));
      if (as_written_text(call.arguments[1]) == nullptr) add_field(Role::WorkedOut, call.name, item_of(first));
    }
    if (builtin.group == Group::Rooms) search_.room_calls.note(source_, analysis_, call, builtin);
  }

  // The callee may read a field of what it is passed, or declare a twin of the record.
  void pass_unseen(Span path, Type record, const RecordHome& home) {
    add_field(Role::PassedUnseen, path, record);
    const Span name = home.record->node->name->span;
    if (folds_to(home.source->text(name), search_.word))
      add(Role::PassedUnseen, Word::Kind::Record, path, site_of(*home.source, name));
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
    }
    if (as_written_text(*call.path) == nullptr) {
      for (const auto& [record, home] : next.passed) pass_unseen(call.path->span, record, home);
      search_.room_calls.note_unseen_callee(site_of(source_, call.path->span));
    }
    if (next.passed.empty() && !search_.may_be_built_in) next.parameters.clear();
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

}  // namespace

std::vector<const Script*> scripts_of_run(const Script& first) {
  std::vector<const Script*> scripts = {&first};
  std::set<const Script*> seen = {&first};
  for (std::size_t next = 0; next < scripts.size(); ++next) {
    for (const auto& [offset, callee] : scripts[next]->literal_callees) {
      if (seen.insert(callee).second) scripts.push_back(callee);
    }
  }
  return scripts;
}

const tree::TextLiteral* as_written_text(const tree::Expression& expression) {
  return tree::as<tree::TextLiteral>(tree::without_brackets(expression));
}

std::optional<Span> quoted_word(const Source& source, const tree::Expression& expression, const std::string& word) {
  const tree::TextLiteral* const text = as_written_text(expression);
  if (text == nullptr || fold_case(text->value) != word) return std::nullopt;
  const Span quoted = tree::without_brackets(expression).span;
  const std::size_t start = source.text(quoted).find(text->value);
  if (start == std::string_view::npos) return std::nullopt;
  const auto begin = static_cast<std::uint32_t>(quoted.begin + start);
  return Span{begin, begin + static_cast<std::uint32_t>(text->value.size())};
}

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

void add_mentions(const Script& script, const std::string& word, const FileSource& files, const RoomFinder& rooms,
                  std::vector<Mention>& mentions) {
  MentionSearch search{.word = word,
                       .files = files,
                       .mentions = mentions,
                       .room_calls = {word, mentions},
                       .may_be_built_in = is_built_in_component(word, script.analysis.builtins),
                       .visits = {{&script}},
                       .planned = {{&script, {}}}};
  // Visits point into the analyses of their callers.
  std::deque<Analysis> for_calls;
  for (std::size_t next = 0; next < search.visits.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
    const Visit& visit = search.visits[next];
    const Script& visited = *visit.script;
    if (!visit.parameters.empty())
      for_calls.push_back(check_for_call({visited.source, visited.tree, visited.analysis.builtins}, visit.parameters));
    ScriptMentions(search, visit, visit.parameters.empty() ? visited.analysis : for_calls.back()).find();
  }
  search.room_calls.add_mentions(script, files, rooms);
}

}  // namespace sindarin::assist
