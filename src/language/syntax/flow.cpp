#include "language/syntax/flow.hpp"

#include <algorithm>

#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

bool has_own_break(const tree::Block& block) {
  bool found = false;
  for (const tree::Statement& statement : block.statements) {
    if (tree::as<tree::Break>(statement) != nullptr) return true;
    const bool is_loop = tree::as<tree::While>(statement) != nullptr || tree::as<tree::Repeat>(statement) != nullptr ||
                         tree::as<tree::ForRange>(statement) != nullptr ||
                         tree::as<tree::ForEach>(statement) != nullptr;
    if (is_loop) continue;
    tree::for_each_part(
        statement, [](const tree::Expression&) {},
        [&](const tree::Block& inner) { found = found || has_own_break(inner); });
  }
  return found;
}

struct CanEnd {
  bool operator()(const tree::Block& block) const { return can_end(block); }
  bool operator()(const tree::While& loop) const { return !is_endless(loop); }
  bool operator()(const tree::Try& attempt) const { return can_end(attempt.body) || can_end(attempt.rescue); }
  bool operator()(const tree::Guarded& guarded) const { return guarded.limit || can_end(guarded.body); }
  bool operator()(const tree::If& chain) const {
    return can_end(chain.otherwise) ||
           std::ranges::any_of(chain.branches, [](const tree::Branch& branch) { return can_end(branch.body); });
  }
  template <typename Node>
  bool operator()(const Node& /*node*/) const {
    return !(std::is_same_v<Node, tree::Break> || std::is_same_v<Node, tree::Continue> ||
             std::is_same_v<Node, tree::Exit> || std::is_same_v<Node, tree::Return> ||
             std::is_same_v<Node, tree::Fail>);
  }
};

}  // namespace

bool is_endless(const tree::While& loop) {
  const auto* constant = tree::as<tree::NumberLiteral>(tree::without_brackets(*loop.condition));
  return constant != nullptr && constant->value != 0 && !has_own_break(loop.body);
}

bool can_end(const tree::Statement& statement) {
  return std::visit(CanEnd{}, statement.node);
}

bool can_end(const tree::Block& block) {
  return std::ranges::all_of(block.statements, [](const tree::Statement& statement) { return can_end(statement); });
}

}  // namespace sindarin
