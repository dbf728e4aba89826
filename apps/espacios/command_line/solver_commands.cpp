#include <fmt/format.h>

#include "base/failure.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "espacios/command_line/commands.hpp"
#include "espacios/command_line/messages.hpp"
#include "espacios/game.hpp"
#include "espacios/notation.hpp"
#include "espacios/solver/best_line.hpp"
#include "espacios/solver/survey.hpp"
#include "system/terminal.hpp"

namespace sindarin::espacios {
namespace {

unsigned count_from(std::string_view flag, const std::string& value, unsigned least, unsigned most) {
  const std::optional<unsigned> count = parse_whole<unsigned>(value);
  if (!count || *count < least || *count > most)
    throw Failure(msg::gaps_bad_count(flag, least, most, in_quotes(value)));
  return *count;
}

std::vector<Flag> solver_flags(Rules& rules, Budget& budget) {
  return {flag_with_value("--rules", [&](const std::string& value) { rules = parse_rules(value); }),
          flag_with_value("--time", [&](const std::string& value) { budget.time = app::to_duration("--time", value); }),
          flag_with_value("--threads",
                          [&](const std::string& value) { budget.threads = count_from("--threads", value, 1, 256); }),
          flag_with_value("--memory", [&](const std::string& value) {
            budget.bytes = std::size_t{count_from("--memory", value, 16, 131'072)} << 20U;
          })};
}

std::pair<DealNumber, DealNumber> parse_range(const std::string& text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string::npos) throw Failure(msg::gaps_needs_deals());
  const std::pair range(parse_deal_number(text.substr(0, dots)), parse_deal_number(text.substr(dots + 2)));
  if (range.first > range.second) throw Failure(msg::gaps_needs_deals());
  return range;
}

void show_progress(std::uint64_t done, std::uint64_t total) {
  constexpr std::size_t width = 40;
  const std::string bar = fmt::format("\r[{:<{}}] {}/{}", std::string(width * done / total, '#'), width, done, total);
  std::fputs((done < total ? bar : "\r" + std::string(bar.size(), ' ') + "\r").c_str(), stderr);
}

Solution with_a_guess(const Table& table, Verdict verdict) {
  Game game(table);
  for (const Move move : most_promising_line(table)) game.play(move);
  // A solver that was short of time can miss a win that the guess comes upon.
  return {is_won(game.table()) ? Verdict::Winnable : verdict, game.moves()};
}

}  // namespace

Status solve_command(Arguments arguments, const Console& /*console*/) {
  Rules rules = Rules::Amstrad;
  Budget budget;
  std::optional<std::string> given;
  std::vector<Flag> flags = solver_flags(rules, budget);
  flags.push_back(flag_with_value("--cells", [&](const std::string& value) { given = value; }));
  bool wants_best = false;
  flags.push_back({.name = "--best", .apply = [&](const std::string&) { wants_best = true; }});
  const std::vector<std::string> files = parse(arguments, flags, 1);
  if (given.has_value() != files.empty()) throw Failure(msg::gaps_needs_board());
  const Table table{given ? parse_board(from_unknown_encoding(*given)) : read_board(files.front()), rules};
  Solution solution = solve(table, budget);
  if (wants_best && solution.verdict != Verdict::Winnable) solution = with_a_guess(table, solution.verdict);
  std::string text = std::string(verdict_names.at(static_cast<std::size_t>(solution.verdict))) + "\n";
  for (const Move move : solution.moves) text += to_text(move) + "\n";
  Console::write(text);
  return Status::Success;
}

Status survey_command(Arguments arguments, const Console& console) {
  Rules rules = Rules::Amstrad;
  Budget budget{.time = std::chrono::seconds(1)};
  std::string deals;
  bool wants_json = false;
  std::vector<Flag> flags = solver_flags(rules, budget);
  flags.push_back(flag_with_value("--deals", [&](const std::string& value) { deals = value; }));
  flags.push_back({.name = "--json", .apply = [&](const std::string&) { wants_json = true; }});
  parse(arguments, flags);
  const auto [first, last] = parse_range(deals);
  const std::uint64_t total = std::uint64_t{last} - first + 1;
  const bool is_watched = system::errors_go_to_a_terminal();
  const Tally tally = survey(first, last, rules, budget, [&](const Tally& so_far) {
    if (is_watched) show_progress(so_far.total(), total);
  });
  if (wants_json) {
    Console::write(
        fmt::format(R"({{"rules":"{}","winnable":{},"unwinnable":{},"unknown":{},"low":{:.6f},"high":{:.6f}}})"
                    "\n",
                    name_of(rules), tally.winnable, tally.unwinnable, tally.unknown, tally.low(), tally.high()));
  } else {
    const Message interval =
        msg::gaps_interval(fmt::format("{:.2f}", 100 * tally.low()), fmt::format("{:.2f}", 100 * tally.high()));
    Console::write(fmt::format("winnable {}\nunwinnable {}\nunknown {}\n{}\n", tally.winnable, tally.unwinnable,
                               tally.unknown, interval.in(console.language())));
  }
  return Status::Success;
}

}  // namespace sindarin::espacios
