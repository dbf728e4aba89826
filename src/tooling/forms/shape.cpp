#include "tooling/forms/shape.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin::steps {
namespace {

constexpr int deepest_shape = 16;
constexpr std::string_view broken_head = "broken";

Tightness tightness_of(tree::Operator op) {
  using enum tree::Operator;
  if (op == Or || op == And) return op == Or ? Tightness::Or : Tightness::And;
  if (tree::is_comparison(op)) return Tightness::Comparison;
  return op == Add || op == Subtract ? Tightness::Sum : Tightness::Product;
}

std::string numbered(std::string_view word, auto number) {
  return std::string(word) + " " + std::to_string(static_cast<std::int64_t>(number));
}

class ShapeMaker {
 public:
  ShapeMaker(const Source& source, const Analysis& analysis) : source_(source), analysis_(analysis) {}

  [[nodiscard]] Shape of_value(const tree::Expression& value) const { return of(value, 0); }

  [[nodiscard]] Shape of_clause(const tree::Statement& statement, std::size_t clause) const {
    Shape shape{.head = numbered("statement", statement.node.index())};
    const auto add = [&](const tree::Expression& part) { shape.parts.push_back(of(part, 0)); };
    if (const auto* chain = tree::as<tree::If>(statement); chain != nullptr && clause < chain->branches.size()) {
      if (clause > 0) shape.head = "else if";
      add(chain->branches[clause].condition);
    } else if (clause > 0) {
      const auto* attempt = tree::as<tree::Try>(statement);
      shape.head += " else";
      if (attempt != nullptr) add(*attempt->variable);
    } else if (const auto* call = tree::as<tree::CallStatement>(statement)) {
      return of(*call->call, 0);
    } else {
      if (const tree::Expression* name = name_declared_by(statement)) add(*name);
      if (const auto* loop = tree::as<tree::ForEach>(statement)) std::ranges::for_each(loop->variables, add);
      tree::for_each_part(statement, add, [](const tree::Block&) {});
      shape.head = tree::as<tree::Broken>(statement) != nullptr ? std::string(broken_head)
                                                                : shape.head + particulars_of(statement);
    }
    return shape;
  }

 private:
  static const tree::Expression* name_declared_by(const tree::Statement& statement) {
    if (const auto* declaration = tree::as<tree::Declaration>(statement))
      return declaration->declarators.empty() ? nullptr : &declaration->declarators.front().name;
    if (const auto* loop = tree::as<tree::ForRange>(statement)) return &loop->parts.front();
    if (const auto* record = tree::as<tree::Record>(statement)) return record->name.get();
    if (const auto* function = tree::as<tree::Function>(statement)) return &function->header->name;
    if (const auto* task = tree::as<tree::Task>(statement)) return task->name.get();
    const auto* handler = tree::as<tree::Handler>(statement);
    return handler != nullptr ? handler->variable() : nullptr;
  }

  // What tells apart two statements of one kind with as many parts.
  [[nodiscard]] std::string particulars_of(const tree::Statement& statement) const {
    if (const auto* run = tree::as<tree::RunCommand>(statement)) return numbered("", run->command->id);
    if (const auto* assignment = tree::as<tree::Assignment>(statement)) return numbered("", assignment->op);
    if (const auto* function = tree::as<tree::Function>(statement))
      return numbered(function->header->result ? spelling_of(*function->header->result) : "",
                      function->header->parameters.size());
    if (const auto* declaration = tree::as<tree::Declaration>(statement)) {
      return numbered(spelling_of(*declaration->type), declaration->declarators.size()) +
             (declaration->is_persistent ? " persistent" : "") + (declaration->setting ? " setting" : "");
    }
    const auto* handler = tree::as<tree::Handler>(statement);
    if (handler == nullptr) return "";
    std::string words = handler->trigger->name();
    if (const auto& options = handler->options) {
      words += numbered(options->is_instant ? " instantly" : "", options->reach);
      words.append(options->window ? " in" : "").append(options->condition ? " if" : "");
    }
    return words;
  }

  [[nodiscard]] std::string word(Span span) const { return fold_case(source_.text(span)); }

  [[nodiscard]] std::string spelling_of(const tree::Expression& type) const {
    const auto& [name, keys] = std::get<tree::TypeName>(type.node);
    std::string spelling = word(name);
    for (const Type key : keys) spelling += "[" + type_name(key) + "]";
    return spelling;
  }

  // A chain is read from the left, as its last operator between the rest and its last term.
  [[nodiscard]] Shape of_links(std::span<const tree::Link> links, int depth) const {
    if (links.size() == 1) return of(links.front().operand, depth);
    const Tightness tightness = tightness_of(links.back().op);
    Shape shape{.span = {links.front().operand.span.begin, links.back().operand.span.end}, .tightness = tightness};
    if (links.size() > longest_list) return shape;
    shape.head = numbered("operator", links.back().op);
    shape.parts = {of_links(links.first(links.size() - 1), depth + 1), of(links.back().operand, depth + 1)};
    shape.parts[0].needed = tightness;
    shape.parts[1].needed = static_cast<Tightness>(static_cast<int>(tightness) + 1);
    const bool joins_text = shape.parts[0].type == Type::String || shape.parts[1].type == Type::String;
    shape.type = joins_text ? Type::String : shape.parts[0].type;
    if (shape.type == Type::Number && shape.parts[1].type == Type::Decimal) shape.type = Type::Decimal;
    if (tightness < Tightness::Sum) shape.type = Type::Number;
    return shape;
  }

  [[nodiscard]] std::string head_of(const tree::Expression& expression) const {
    if (tree::as<tree::Broken>(expression) != nullptr) return std::string(broken_head);
    if (const auto* call = tree::as<tree::Call>(expression)) return "call " + word(call->name);
    if (const auto* component = tree::as<tree::Component>(expression)) return "component " + word(component->name);
    if (const auto* unary = tree::as<tree::Unary>(expression)) return numbered("operator", unary->op);
    if (const auto* time = tree::as<tree::TimeSpan>(expression)) return numbered("time", time->unit.count());
    const bool is_word =
        tree::as<tree::Name>(expression) != nullptr || tree::as<tree::NumberLiteral>(expression) != nullptr;
    return is_word ? "word " + word(expression.span) : numbered("value", expression.node.index());
  }

  [[nodiscard]] Shape of(const tree::Expression& bracketed, int depth) const {
    const tree::Expression& expression = tree::without_brackets(bracketed);
    const auto* chain = tree::as<tree::Chain>(expression);
    const auto* unary = tree::as<tree::Unary>(expression);
    Shape shape{.span = expression.span, .tightness = Tightness::Or};
    if (depth < deepest_shape && chain != nullptr) {
      shape = of_links(chain->links, depth);
    } else if (depth < deepest_shape) {
      shape.head = head_of(expression);
      shape.tightness = Tightness::Whole;
      const bool is_call = tree::as<tree::Call>(expression) != nullptr;
      tree::for_each_part(expression, [&](const tree::Expression& part) {
        if (is_call || shape.parts.size() <= 2 * longest_list)
          shape.parts.push_back(of(tree::without_name(part), depth + 1));
      });
      if (unary != nullptr) {
        shape.tightness = unary->op == tree::Operator::Not ? Tightness::Not : Tightness::Prefix;
        shape.parts.front().needed = shape.tightness;
      } else if (tree::as<tree::Index>(expression) != nullptr || tree::as<tree::Component>(expression) != nullptr) {
        shape.parts.front().needed = Tightness::Whole;
      }
    }
    shape.expression = &expression;
    if (expression.id < analysis_.nodes.size()) shape.type = analysis_.of(expression).type;
    return shape;
  }

  const Source& source_;
  const Analysis& analysis_;
};

bool is_written(const tree::Block& block) {
  return !block.statements.empty() || has_braces(block);
}

}  // namespace

bool Shape::is_broken() const {
  return head == broken_head || std::ranges::any_of(parts, &Shape::is_broken);
}

std::size_t count_clauses(const tree::Statement& statement) {
  if (const auto* chain = tree::as<tree::If>(statement))
    return chain->branches.size() + (is_written(chain->otherwise) ? 1 : 0);
  if (const auto* attempt = tree::as<tree::Try>(statement)) return is_written(attempt->rescue) ? 2 : 1;
  const auto* wait = tree::as<tree::WaitUntil>(statement);
  return wait != nullptr && wait->otherwise && is_written(*wait->otherwise) ? 2 : 1;
}

const tree::Block* body_of(const tree::Statement& statement, std::size_t clause) {
  const tree::Block* body = nullptr;
  if (const auto* chain = tree::as<tree::If>(statement)) {
    body = clause < chain->branches.size() ? &chain->branches[clause].body : &chain->otherwise;
  } else if (tree::as<tree::Include>(statement) == nullptr) {
    // The only block of a `wait until` is that of its second clause.
    std::size_t index = tree::as<tree::WaitUntil>(statement) != nullptr ? 1 : 0;
    tree::for_each_part(
        statement, [](const tree::Expression&) {},
        [&](const tree::Block& block) {
          if (index++ == clause) body = &block;
        });
  }
  return body != nullptr && is_written(*body) ? body : nullptr;
}

Shape shape_of(const tree::Statement& statement, std::size_t clause, const Source& source, const Analysis& analysis) {
  return ShapeMaker(source, analysis).of_clause(statement, clause);
}

Shape shape_of(const tree::Expression& value, const Source& source, const Analysis& analysis) {
  return ShapeMaker(source, analysis).of_value(value);
}

}  // namespace sindarin::steps
