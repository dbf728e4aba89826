#include "language/syntax/walk.hpp"

#include <span>

#include "base/long_work.hpp"

namespace sindarin::tree {
namespace {

struct PartFinder {
  const ExpressionVisitor& visit_expression;
  const BlockVisitor& visit_block;

  void part(const Expression& expression) const { visit_expression(expression); }
  void part(const Block& block) const { visit_block(block); }
  void part(const Link& link) const { part(link.operand); }
  void part(const Declarator& declarator) const { part(declarator.value); }
  void part(const Template::Piece& piece) const { part(piece.value); }
  void part(const Branch& branch) const { parts(branch.condition, branch.body); }
  template <typename Part>
  void part(const std::unique_ptr<Part>& perhaps) const {
    if (perhaps) part(*perhaps);
  }
  template <typename Part>
  void part(const std::vector<Part>& several) const {
    for (const Part& each : several) part(each);
  }
  template <typename... Parts>
  void parts(const Parts&... each) const {
    (part(each), ...);
  }

  void operator()(const Group& node) const { parts(node.inner); }
  void operator()(const Tuple& node) const { parts(node.components); }
  void operator()(const Unary& node) const { parts(node.operand); }
  void operator()(const Chain& node) const { parts(node.links); }
  void operator()(const TimeSpan& node) const { parts(node.amount); }
  void operator()(const ListLiteral& node) const { parts(node.items); }
  void operator()(const MapLiteral& node) const { parts(node.parts); }
  void operator()(const Template& node) const { parts(node.pieces); }
  void operator()(const Named& node) const { parts(node.value); }
  void operator()(const Call& node) const { parts(node.arguments); }
  void operator()(const Index& node) const { parts(node.list, node.index); }
  void operator()(const Component& node) const { parts(node.whole); }

  void operator()(const Block& node) const { parts(node); }
  void operator()(const Declaration& node) const {
    parts(node.declarators);
    if (node.setting) parts(node.setting->least, node.setting->most, node.setting->label);
  }
  void operator()(const Assignment& node) const { parts(node.target, node.value); }
  void operator()(const If& node) const { parts(node.branches, node.otherwise); }
  void operator()(const While& node) const { parts(node.condition, node.body); }
  void operator()(const Repeat& node) const { parts(node.count, node.body); }
  void operator()(const Exit& node) const { parts(node.status); }
  void operator()(const CallScript& node) const { parts(node.path, node.arguments); }
  void operator()(const RunCommand& node) const { parts(node.operands); }
  void operator()(const CallStatement& node) const { parts(node.call); }
  void operator()(const ForEach& node) const { parts(node.list, node.body); }
  void operator()(const Try& node) const { parts(node.body, node.rescue); }
  void operator()(const Return& node) const { parts(node.value); }
  void operator()(const Fail& node) const { parts(node.reason); }
  void operator()(const Assert& node) const { parts(node.condition); }
  void operator()(const WaitUntil& node) const { parts(node.condition, node.timeout, node.otherwise); }
  void operator()(const Guarded& node) const { parts(node.limit, node.body); }
  void operator()(const Function& node) const { parts(node.body); }
  void operator()(const Record& node) const { parts(node.body); }
  void operator()(const Task& node) const { parts(node.body); }
  void operator()(const Handler& node) const {
    if (node.variable() == nullptr) part(node.operand);
    if (const auto& options = node.options)
      parts(options->stand_in, options->tapped, options->window, options->condition);
    part(node.body);
  }
  void operator()(const Test& node) const { parts(node.name, node.body); }
  void operator()(const Include& node) const { parts(node.included); }
  void operator()(const ForRange& node) const {
    for (const Expression& bound : std::span(node.parts).subspan(1)) part(bound);
    part(node.body);
  }

  template <typename Leaf>
  void operator()(const Leaf& /*node*/) const {}
};

}  // namespace

void for_each_part(const Expression& expression, const ExpressionVisitor& visit) {
  std::visit(PartFinder{visit, {}}, expression.node);
}

void for_each_part(const Statement& statement, const ExpressionVisitor& visit_expression,
                   const BlockVisitor& visit_block) {
  std::visit(PartFinder{visit_expression, visit_block}, statement.node);
}

void for_each_statement(const Block& block, const std::function<void(const Statement&)>& visit) {
  Stint stint;
  for (const Statement& statement : block.statements) {
    stint.add(sizeof statement);
    visit(statement);
    for_each_part(statement, [](const Expression&) {}, [&](const Block& inner) { for_each_statement(inner, visit); });
  }
}

void for_each_top_statement(const Block& top, const std::function<void(const Statement&)>& visit) {
  for (const Statement& statement : top.statements) {
    if (const auto* include = as<Include>(statement)) {
      for_each_top_statement(include->included, visit);
    } else {
      visit(statement);
    }
  }
}

}  // namespace sindarin::tree
