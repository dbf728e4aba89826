#include "language/check/surprises.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "language/check/command_lines.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/foreign_code.hpp"
#include "language/syntax/indentation.hpp"
#include "language/syntax/messages.hpp"
#include "language/syntax/misleading_layout.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

using tree::as;
using tree::Expression;
using tree::Operator;

// Whole minutes up to an hour, and whole hours, are how people count in seconds. 1500 and 3000 are not.
bool seems_milliseconds(std::int64_t amount, const tree::Statement& statement) {
  if (const auto* run = as<tree::RunCommand>(statement); run != nullptr && run->command->id != CommandId::Wait)
    return amount >= 10;  // No key is held, and no pointer glides, for so many seconds.
  const bool is_round = amount <= 3600 ? amount % 60 == 0 && amount % 500 != 0 : amount % 3600 == 0;
  return amount >= 100 && !is_round;
}

bool is_ordering(Operator op) {
  return op >= Operator::Less && op <= Operator::GreaterOrEqual;
}

// Whether it can only be 0 or 1, by its form.
bool is_truth(const Expression& expression) {
  const Expression& inner = tree::without_brackets(expression);
  if (const auto* number = as<tree::NumberLiteral>(inner)) return number->value == 0 || number->value == 1;
  if (const auto* unary = as<tree::Unary>(inner)) return unary->op == Operator::Not;
  const auto* chain = as<tree::Chain>(inner);
  return chain != nullptr && (tree::is_comparison(chain->links[1].op) || tree::is_logical(chain->links[1].op));
}

bool is_written_number(const Expression& expression) {
  return as<tree::NumberLiteral>(tree::without_brackets(expression)) != nullptr;
}

// `flags & 4 = 4` has one, since `=` comes first.
bool compares_two_numbers(const Expression& expression) {
  const auto* chain = as<tree::Chain>(expression);
  return chain != nullptr && tree::is_comparison(chain->links[1].op) &&
         std::ranges::all_of(chain->links, is_written_number, &tree::Link::operand);
}

class SurpriseFinder {
 public:
  SurpriseFinder(const ParsedScript& script, const Analysis& analysis, FaultList& warnings)
      : source_(script.source),
        analysis_(analysis),
        warnings_(warnings),
        has_semicolons_(source_.size() > source_.main_file().text.size() ||
                        source_.main_file().text.find(';') != std::string::npos) {}

  void inspect(const tree::Block& block) {
    for (const tree::Statement& statement : block.statements) {
      stint_.add(sizeof statement);
      const bool was_in_test = std::exchange(is_in_test_, is_in_test_ || as<tree::Test>(statement) != nullptr);
      bool has_body = false;
      tree::for_each_part(
          statement, [this, &statement](const Expression& part) { inspect(part, statement); },
          [this, &has_body](const tree::Block& body) {
            has_body = true;
            inspect(body);
          });
      is_in_test_ = was_in_test;
      if (has_semicolons_) judge_semicolon(statement);
      if (has_body) judge_indent({&statement, &block.statements.back() + 1});
    }
  }

 private:
  [[nodiscard]] std::string text_of(const Expression& expression) const {
    return std::string(source_.text(expression.span));
  }

  void inspect(const Expression& expression, const tree::Statement& statement) {
    // Most of a script is these.
    if (as<tree::Name>(expression) != nullptr || as<tree::NumberLiteral>(expression) != nullptr) return;
    if (const auto* time = as<tree::TimeSpan>(expression)) judge_unit(expression, *time, statement);
    if (const auto* chain = as<tree::Chain>(expression)) {
      if (tree::is_comparison(chain->links[1].op) && chain->links.size() > 2) judge_comparisons(expression, *chain);
      if (tree::is_logical(chain->links[1].op)) judge_logic(expression, *chain);
    }
    if (const auto* call = as<tree::Call>(expression); call != nullptr && builtin_of(expression) != nullptr)
      judge_program(*builtin_of(expression), *call);
    if (const auto* unary = as<tree::Unary>(expression)) denied_ = unary->operand.get();
    tree::for_each_part(expression, [this, &statement](const Expression& part) { inspect(part, statement); });
  }

  [[nodiscard]] const Builtin* builtin_of(const Expression& call) const {
    const NodeFacts& facts = analysis_.of(call);
    return facts.referent == Referent::Builtin ? &analysis_.builtins[facts.target] : nullptr;
  }

  // The largest number that is written in 500, random(200, 500) or 500 + random(100). 0 for any other amount.
  [[nodiscard]] std::int64_t largest_written(const Expression& amount) const {
    const Expression& inner = tree::without_brackets(amount);
    if (const auto* number = as<tree::NumberLiteral>(inner)) return number->value;
    const auto* chain = as<tree::Chain>(inner);
    const bool is_sum =
        chain != nullptr && std::ranges::all_of(std::span(chain->links).subspan(1),
                                                [](const tree::Link& link) { return link.op == Operator::Add; });
    const bool is_random =
        as<tree::Call>(inner) != nullptr && builtin_of(inner) != nullptr && builtin_of(inner)->name == "random";
    std::int64_t largest = 0;
    if (is_sum || is_random)
      tree::for_each_part(inner, [&](const Expression& part) { largest = std::max(largest, largest_written(part)); });
    return largest;
  }

  void judge_unit(const Expression& whole, const tree::TimeSpan& time, const tree::Statement& statement) {
    // A test's time is simulated, so it waits long freely.
    if (whole.span.end != time.amount->span.end || is_in_test_) return;
    const std::int64_t amount = largest_written(*time.amount);
    if (!seems_milliseconds(amount, statement)) return;
    const std::string written = text_of(whole);
    warnings_.add(whole.span, msg::amount_is_in_seconds(amount),
                  {msg::give_the_unit(printable(clipped(written, 60))), Replacement{whole.span, written + " msec"}});
  }

  void judge_indent(std::span<const tree::Statement> statements) {
    const tree::Statement* const next = first_that_seems_inside(source_, statements);
    if (next == nullptr) return;
    const tree::Statement& header = statements.front();
    const std::string_view text = source_.text(header.span);
    const auto* chain = as<tree::If>(header);
    const std::string_view first_word = text.substr(0, text.find_first_of(" \t\n(!"));
    const std::string word = in_quotes(chain != nullptr && !chain->otherwise.statements.empty() ? "else" : first_word);
    warnings_.add(next->span,
                  (is_first_on_its_line(source_, next->span) ? msg::line_is_outside : msg::command_is_outside)(word),
                  msg::put_lines_in_braces());
  }

  void judge_semicolon(const tree::Statement& statement) {
    if (const std::optional<Span> sign = semicolon_before(source_, statement))
      warnings_.add(*sign, msg::line_runs_after_semicolon(), {msg::comments_start_with(), Replacement{*sign, "//"}});
  }

  void judge_comparisons(const Expression& whole, const tree::Chain& chain) {
    const tree::Link& second = chain.links[1];
    const tree::Link& third = chain.links[2];
    // `a < b = true` asks about the answer on purpose, as `a < b != c` may.
    const bool is_range = is_ordering(second.op) && is_ordering(third.op);
    const bool are_all_equal = second.op == Operator::Equal && third.op == Operator::Equal && !is_truth(third.operand);
    if (!is_range && !are_all_equal) return;
    Hint hint = write_it_as("1 < x and x < 3");
    const bool is_same_twice = as<tree::Call>(second.operand) == nullptr && !analysis_.of(second.operand).runs_code &&
                               text_of(second.operand).find('(') == std::string::npos;
    if (chain.links.size() == 3 && is_same_twice) {
      const std::string both = std::string(source_.text({whole.span.begin, second.operand.span.end})) + " and " +
                               std::string(source_.text({second.operand.span.begin, whole.span.end}));
      hint = rewriting(whole.span, denied_ == &whole ? "(" + both + ")" : both);
    }
    warnings_.add(third.op_span, msg::compares_the_answer(in_quotes(source_.text(third.op_span))), hint);
  }

  void judge_logic(const Expression& whole, const tree::Chain& chain) {
    for (std::size_t i = 1; i < chain.links.size(); ++i) {
      const Expression& left = chain.links[i - 1].operand;
      const Expression& right = chain.links[i].operand;
      const Span sign = chain.links[i].op_span;
      const bool is_or = chain.links[i].op == Operator::Or;
      if (is_truth(left) && !is_written_number(left) && is_written_number(right) && !is_truth(right) && is_or) {
        warnings_.add(right.span, msg::number_is_always_true(text_of(right)), write_it_as("x = 1 or x = 2"));
        return;
      }
      if (sign.end - sign.begin > 1 || !(is_bits(left, right) || is_bits(right, left) || compares_two_numbers(right)))
        continue;
      const std::string function = is_or ? "bit_or" : "bit_and";
      Hint hint = msg::for_bits_use(function + "(a, b)");
      if (chain.links.size() == 2 && !compares_two_numbers(right) && as<tree::Unary>(left) == nullptr) {
        const std::string call = function + "(" + text_of(left) + ", " + text_of(right) + ")";
        hint = {msg::for_bits_use(printable(clipped(call, 200))), Replacement{whole.span, call}};
      }
      warnings_.add(sign, msg::sign_joins_conditions(in_quotes(source_.text(sign)), is_or ? "'or'" : "'and'"), hint);
      return;
    }
  }

  // A number in digits is no condition, unless it stands beside one.
  [[nodiscard]] bool is_bits(const Expression& one, const Expression& other) const {
    if (is_truth(other) && !is_written_number(other)) return false;
    const Expression& inner = tree::without_brackets(one);
    if (as<tree::Call>(inner) != nullptr && builtin_of(inner) != nullptr)
      return builtin_of(inner)->name.starts_with("shift_") || builtin_of(inner)->name == "bit_not";
    const auto* number = as<tree::NumberLiteral>(inner);
    return number != nullptr && (!is_truth(inner) || (source_.text(inner.span) == "1" && !is_truth(other)));
  }

  void judge_program(const Builtin& builtin, const tree::Call& call) {
    const auto* line = builtin.path_use == PathUse::Runs ? as<tree::TextLiteral>(call.arguments.front()) : nullptr;
    if (line == nullptr || !seems_command_line(line->value)) return;
    const Span span = call.arguments.front().span;
    const std::string apart = as_separate_arguments(line->value);
    const std::string name(builtin.name);
    Hint hint = msg::give_arguments_apart(name + "(" +
                                          (apart.empty() ? R"("ls", "-l")" : printable(clipped(apart, 200))) + ")");
    if (!apart.empty()) hint.replacement = {span, apart};
    warnings_.add(span, msg::all_is_program_name(), hint);
  }

  const Source& source_;
  const Analysis& analysis_;
  FaultList& warnings_;
  bool has_semicolons_;  // Included files may.
  Stint stint_;
  const Expression* denied_ = nullptr;  // What the last `not` stood before.
  bool is_in_test_ = false;
};

}  // namespace

void look_for_surprises(const ParsedScript& script, const Analysis& analysis, FaultList& warnings) {
  SurpriseFinder(script, analysis, warnings).inspect(script.tree.top);
}

}  // namespace sindarin
