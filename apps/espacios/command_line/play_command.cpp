#include <fmt/format.h>
#include <cstdio>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "espacios/command_line/commands.hpp"
#include "espacios/command_line/messages.hpp"
#include "espacios/notation.hpp"
#include "espacios/solver/advisor.hpp"
#include "espacios/solver/messages.hpp"
#include "espacios/window/messages.hpp"

namespace sindarin::espacios {
namespace {

std::string picture_of(const Board& board) {
  std::string text = "\n ";
  for (int column = 1; column <= columns; ++column) text += fmt::format("{:>4}", column);
  for (Cell cell = 0; cell < cells; ++cell) {
    if (column_of(cell) == 0) text += fmt::format("\n{}", row_of(cell) + 1);
    text += fmt::format("{:>4}", to_text(board[cell]));
  }
  return text + "\n";
}

// Without the space round it, a byte order mark, or capitals. What does not fit is no move anyway.
std::optional<std::string> read_line() {
  constexpr std::size_t longest = 200;
  std::string bytes;
  int byte = std::getchar();
  if (byte == EOF) return std::nullopt;
  for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
    if (bytes.size() < longest) bytes += static_cast<char>(byte);
  }
  return std::string(trim(fold_case(from_unknown_encoding(bytes))));
}

// Gives what there is to say instead of showing the board.
std::optional<Message> obey(const std::string& line, Game& game, Advisor& advisor) {
  if (line == "hint" || line == "pista") return describe(advisor.advise(game, {.time = std::chrono::seconds(4)}), game);
  if (line == "undo" || line == "deshacer") {
    game.go_to(std::max<std::size_t>(game.moves_made(), 1) - 1);
    return std::nullopt;
  }
  try {
    const std::optional<Message> why = game.play(parse_move(line));
    return why ? std::optional(msg::gaps_refused(*why)) : std::nullopt;
  } catch (const Failure& failure) {
    return msg::gaps_refused(failure.message());
  }
}

Table starting_table(Arguments arguments) {
  std::optional<DealNumber> number;
  std::optional<std::string> file;
  Rules rules = Rules::Amstrad;
  parse(arguments, {flag_with_value("--deal", [&](const std::string& value) { number = parse_deal_number(value); }),
                    flag_with_value("--board", [&](const std::string& value) { file = value; }),
                    flag_with_value("--rules", [&](const std::string& value) { rules = parse_rules(value); })});
  if (file && number) throw Failure(msg::gaps_deal_or_board());
  if (file == "-") throw Failure(msg::gaps_board_is_input());
  if (file) return {read_board(*file), rules};
  if (!number) number = any_deal();
  return {deal(*number), rules, *number};
}

}  // namespace

Status play_command(Arguments arguments, const Console& console) {
  const auto say = [&](const Message& message) { Console::write(message.in(console.language()) + "\n"); };
  Game game(starting_table(arguments));
  Advisor advisor;
  const Table& start = game.table();
  if (start.board == deal(start.number)) say(msg::gaps_deal_is(start.number, name_of(start.rules)));
  say(msg::gaps_heading());
  Console::write(picture_of(start.board));
  while (!is_over(game.table())) {
    if (can_redeal(game.table())) say(msg::gaps_type_redeal());
    const std::optional<std::string> line = read_line();
    if (!line || line == "quit" || line == "salir") break;
    // So that what `solve` prints can be piped in.
    if (line->empty() || std::ranges::count(verdict_names, *line) > 0) continue;
    const std::optional<Message> answer = obey(*line, game, advisor);
    if (answer) {
      say(*answer);
    } else {
      Console::write(picture_of(game.table().board));
    }
  }
  if (is_won(game.table()))
    say(msg::gaps_won(game.moves_made()));
  else if (is_over(game.table()))
    say(msg::gaps_over(score(game.table())));
  Console::write(fmt::format("score {}/{}\n", score(game.table()), full_score));
  return Status::Success;
}

Status deal_command(Arguments arguments, const Console& /*console*/) {
  const std::vector<std::string> operands = parse(arguments, {}, 1);
  if (operands.empty()) throw Failure(msg::gaps_needs_deal());
  Console::write(to_text(deal(parse_deal_number(operands.front()))));
  return Status::Success;
}

}  // namespace sindarin::espacios
