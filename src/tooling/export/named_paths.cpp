#include "tooling/export/named_paths.hpp"

#include <algorithm>

#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

class PathFinder {
 public:
  explicit PathFinder(const Script& script) : analysis_(script.analysis) {
    for (const LiteralCall& include : script.includes)
      paths_.push_back({.kind = Kind::Included, .span = include.span, .is_literal = true, .text = include.path});
    tree::for_each_statement(script.tree.top, [this](const tree::Statement& statement) { look_in(statement); });
    std::ranges::stable_sort(paths_, {}, [](const NamedPath& path) { return path.span.begin; });
  }

  std::vector<NamedPath> take() { return std::move(paths_); }

 private:
  using Kind = NamedPath::Kind;

  void look_in(const tree::Statement& statement) {
    if (const auto* call = tree::as<tree::CallScript>(statement)) add(Kind::Called, *call->path);
    if (const auto* run = tree::as<tree::RunCommand>(statement)) {
      for (std::size_t i = 0; i < run->operands.size(); ++i) {
        if (run->command->operands[i] == Operand::Path) add(Kind::Loaded, run->operands[i]);
      }
    }
    tree::for_each_part(statement, [this](const tree::Expression& part) { look_in(part); }, [](const tree::Block&) {});
  }

  void look_in(const tree::Expression& expression) {
    const auto* call = tree::as<tree::Call>(expression);
    if (call != nullptr && analysis_.of(expression).referent == Referent::Builtin)
      add_arguments(analysis_.builtins[analysis_.of(expression).target], call->arguments);
    tree::for_each_part(expression, [this](const tree::Expression& part) { look_in(part); });
  }

  void add_arguments(const Builtin& builtin, const std::vector<tree::Expression>& arguments) {
    switch (builtin.path_use) {
      case PathUse::None: return;
      case PathUse::Loads: add(Kind::Loaded, arguments.front(), builtin.check_file); return;
      case PathUse::Reads: add(Kind::Read, arguments[builtin.path_position()]); return;
      case PathUse::Writes: add(Kind::Written, arguments.front()); return;
      case PathUse::Runs:
        for (const tree::Expression& argument : arguments) add(Kind::GivenToProgram, argument);
        return;
    }
  }

  void add(Kind kind, const tree::Expression& path, FileCheck check_file = nullptr) {
    const tree::Expression& whole = tree::without_brackets(path);
    const auto* sum = tree::as<tree::Chain>(whole);
    const tree::Expression& end = sum != nullptr ? sum->links.back().operand : whole;
    const auto* text = tree::as<tree::TextLiteral>(end);
    const auto* pieces = tree::as<tree::Template>(end);
    const std::string after_values = pieces != nullptr ? pieces->pieces.back().text : "";
    paths_.push_back({.kind = kind,
                      .span = path.span,
                      .is_literal = text != nullptr && sum == nullptr,
                      .text = text != nullptr ? text->value : after_values,
                      .check_file = check_file});
  }

  const Analysis& analysis_;
  std::vector<NamedPath> paths_;
};

}  // namespace

std::vector<NamedPath> paths_named_in(const Script& script) {
  return PathFinder(script).take();
}

bool needs_tesseract(const Script& script) {
  return std::ranges::any_of(script.analysis.nodes, [&script](const NodeFacts& node) {
    return node.referent == Referent::Builtin && script.analysis.builtins[node.target].needs == Needs::Tesseract;
  });
}

}  // namespace sindarin
