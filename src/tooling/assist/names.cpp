#include "tooling/assist/names.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"
#include "wired/room_edit.hpp"

namespace sindarin::assist {
namespace {

// A block that is still being written has no end yet.
std::uint32_t last_offset_in(const Source& source, const tree::Block& block, const Source::File& file) {
  const auto end_of_file = static_cast<std::uint32_t>(file.start + file.text.size());
  const std::uint32_t last = block.statements.empty() ? block.span.begin : block.statements.back().span.end;
  if (block.span.end != 0) {
    const std::string rest = fold_case(source.text({.begin = last, .end = block.span.end}));
    return rest.ends_with('}') || rest.ends_with("end") ? block.span.end - 1 : end_of_file;
  }
  const std::size_t next = file.text.find_first_not_of(" \t\n", last - file.start);
  return block.statements.empty() || next == std::string::npos ? end_of_file
                                                               : static_cast<std::uint32_t>(file.start + next);
}

// The innermost name or call whose own word touches the offset.
class UseFinder {
 public:
  explicit UseFinder(std::uint32_t offset) : offset_(offset) {}

  void look_in(const tree::Block& block) {
    for (const tree::Statement& statement : block.statements) {
      if (!touches(statement.span, offset_)) continue;
      tree::for_each_part(
          statement, [this](const tree::Expression& part) { look_in(part); },
          [this](const tree::Block& part) { look_in(part); });
    }
  }

  const tree::Expression* use = nullptr;
  Span word;

 private:
  void look_in(const tree::Expression& expression) {
    if (!touches(expression.span, offset_)) return;
    const auto* call = tree::as<tree::Call>(expression);
    if (call != nullptr ? touches(call->name, offset_) : tree::as<tree::Name>(expression) != nullptr) {
      use = &expression;
      word = call != nullptr ? call->name : expression.span;
    }
    tree::for_each_part(expression, [this](const tree::Expression& part) { look_in(part); });
  }

  std::uint32_t offset_;
};

std::optional<OwnName> field_declared_at(const Script& script, std::uint32_t offset) {
  for (const RecordFacts& record : script.analysis.records) {
    for (std::size_t i = 0; i < record.fields.size() && is_record(record.type); ++i) {
      if (const Span name = record.fields[i]->name.span; touches(name, offset))
        return OwnName{.span = name, .declaration = declaration_of(record.type, record.type->record->fields[i])};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string with_type(Type type, std::string_view name) {
  return (type == Type::Unknown || type == Type::Nothing ? "" : type_name(type) + " ") + std::string(name);
}

std::string in_brief(std::string_view code) {
  std::string brief;
  for (const char byte : clipped(trim(code), 200)) {
    const bool is_gap = byte == ' ' || byte == '\n' || byte == '\t';
    if (!is_gap || !brief.ends_with(' ')) brief += is_gap ? ' ' : byte;
  }
  return printable(brief);
}

Word::Kind kind_of(const wired::Item& item) {
  if (item.kind == wired::Item::Kind::Floor) return Word::Kind::Keyword;
  if (item.kind == wired::Item::Kind::Variable) return Word::Kind::Variable;
  return item.kind == wired::Item::Kind::Furni ? Word::Kind::Furni : Word::Kind::Stack;
}

const VariableFacts* variable_meant_by(const Script& script, const tree::Expression& expression) {
  const NodeFacts& facts = script.analysis.of(expression);
  if (!facts.is_variable()) return nullptr;
  return &*std::ranges::find(script.analysis.variables, facts.target,
                             [](const VariableFacts& variable) { return variable.name->id; });
}

Span scope_of(const Script& script, const VariableFacts& variable) {
  const Span name = variable.name->span;
  return {.begin = name.end, .end = last_offset_in(script.source, *variable.block, script.source.file_of(name))};
}

std::string declaration_of(const Script& script, const VariableFacts& variable) {
  const NodeFacts& facts = script.analysis.of(*variable.name);
  return (facts.referent == Referent::Persistent ? "persistent " : "") +
         with_type(facts.type, script.source.text(variable.name->span));
}

std::string declaration_of(const Script& script, const FunctionFacts& function) {
  const tree::Function::Header& header = *function.node->header;
  std::string parameters;
  for (std::size_t i = 0; i < header.parameters.size(); ++i)
    add_to_list(parameters, with_type(function.parameters[i], script.source.text(header.parameters[i].second.span)));
  return "function " + with_type(function.result, script.source.text(header.name.span)) + "(" + parameters + ")";
}

std::string declaration_of(const Script& script, const tree::Task& task) {
  return "task " + std::string(script.source.text(task.name->span));
}

std::string declaration_of(const Script& script, const RecordFacts& record) {
  std::string text = "record " + std::string(script.source.text(record.node->name->span)) + " {";
  for (const tree::Declarator* field : record.fields) {
    text += field == record.fields.front() ? " " : "  ";
    text += with_type(script.analysis.of(field->name).type, script.source.text(field->name.span));
  }
  return text + " }";
}

std::string declaration_of(Type record, const RecordField& field) {
  return with_type(field.type, type_name(record) + "." + field.name);
}

std::string declaration_of(const wired::Room& room, const wired::Item& item) {
  const std::string head(room.source.text({item.span.begin, item.name_span.end}));
  if (item.arguments.empty()) return in_brief(head);
  return in_brief(head + "(" + wired::joined(wired::written_arguments(room, item.arguments)) + ")");
}

std::optional<OwnName> own_name_at(const Script& script, std::uint32_t offset) {
  const Analysis& analysis = script.analysis;
  UseFinder finder(offset);
  finder.look_in(script.tree.top);
  if (finder.use != nullptr) {
    if (const VariableFacts* variable = variable_meant_by(script, *finder.use))
      return OwnName{.span = finder.word, .declaration = declaration_of(script, *variable)};
    const NodeFacts& facts = analysis.of(*finder.use);
    if (facts.referent == Referent::Task)
      return OwnName{.span = finder.word, .declaration = declaration_of(script, *analysis.tasks[facts.target])};
    if (facts.referent == Referent::Record)
      return OwnName{.span = finder.word, .declaration = declaration_of(script, analysis.records[facts.target])};
    if (facts.referent != Referent::Function) return std::nullopt;
    return OwnName{.span = finder.word, .declaration = declaration_of(script, analysis.functions[facts.target])};
  }
  for (const VariableFacts& variable : analysis.variables) {
    if (touches(variable.name->span, offset))
      return OwnName{.span = variable.name->span, .declaration = declaration_of(script, variable)};
  }
  for (const FunctionFacts& function : analysis.functions) {
    if (const Span name = function.node->header->name.span; touches(name, offset))
      return OwnName{.span = name, .declaration = declaration_of(script, function)};
  }
  for (const tree::Task* task : analysis.tasks) {
    if (touches(task->name->span, offset))
      return OwnName{.span = task->name->span, .declaration = declaration_of(script, *task)};
  }
  return field_declared_at(script, offset);
}

}  // namespace sindarin::assist
