#include <set>

#include "base/failure.hpp"
#include "espacios/boards.hpp"
#include "espacios/records.hpp"
#include "espacios/solver/position.hpp"
#include "support/property.hpp"

namespace sindarin::test {
namespace {

std::string refusal(const Table& table, const std::string& move) {
  const std::variant<Table, Message> outcome = play(table, parse_move(move));
  return std::holds_alternative<Message>(outcome) ? std::get<Message>(outcome).english : "";
}

Game played_until_stuck(Game game) {
  while (!legal_moves(game.table()).empty()) game.play(legal_moves(game.table()).front());
  return game;
}

TEST(GapsRules, DealsNeverChange) {
  EXPECT_EQ(to_text(deal(1)), first_deal);
  EXPECT_THAT(to_text(deal(4'294'967'295)), testing::StartsWith("-- 9H 4C 5S 6D 9C 7H JH 4D 4H QH 10C --"));
}

TEST(GapsRules, EachSetHasItsOwnIdeaOfWhatFits) {
  const auto under = [](Rules rules, const std::string& move) { return refusal({deal(1), rules}, move); };
  EXPECT_EQ(under(Rules::Amstrad, "1 8 1 2"), "");
  EXPECT_EQ(under(Rules::Amstrad, "1 7 1 2"), "that gap takes any 8, not the 9♠");
  EXPECT_EQ(under(Rules::Suited, "1 8 1 2"), "that gap takes the 8♦, not the 8♠");
  EXPECT_EQ(under(Rules::Suited, "3 11 1 2"), "");
  EXPECT_EQ(under(Rules::Suited, "1 6 4 1"), "");
  EXPECT_EQ(under(Rules::Fixed, "1 6 4 1"), "that gap takes the 2♦, not the 2♠");
  EXPECT_EQ(under(Rules::Fixed, "4 5 4 1"), "");
  EXPECT_THAT(under(Rules::Amstrad, "1 6 2 2"), HasSubstr("after a king"));
  EXPECT_THAT(under(Rules::Amstrad, "1 2 1 10"), HasSubstr("no card at row 1, column 2"));
  EXPECT_THAT(under(Rules::Amstrad, "1 8 1 3"), HasSubstr("no gap at row 1, column 3"));
  EXPECT_THAT(under(Rules::Amstrad, "redeal"), HasSubstr("only the montana"));
  EXPECT_THAT(under(Rules::Montana, "redeal"), HasSubstr("when no card can move"));
}

TEST(GapsRules, ATwoLeavesColumnOneUnlessItIsLocked) {
  Board board = finished_board();
  std::swap(board[0], board[12]);
  std::swap(board[1], board[25]);
  EXPECT_EQ(refusal({board, Rules::Amstrad}, "2 1 1 1"), "");
  EXPECT_EQ(refusal({board, Rules::Suited}, "2 1 1 1"), "");
  EXPECT_THAT(refusal({board, Rules::Montana}, "2 1 1 1"), HasSubstr("locked"));
  EXPECT_THAT(refusal({board, Rules::Amstrad}, "2 13 1 2"), HasSubstr("after another gap"));
}

TEST(GapsRules, AmstradScoresByColumnAndTheOthersBySequence) {
  Board board = finished_board();
  std::swap(board[2], board[15]);
  EXPECT_TRUE(is_won({board, Rules::Amstrad}));
  EXPECT_EQ(score({board, Rules::Suited}), 28);
  std::swap(board[0], board[1]);
  EXPECT_EQ(score({board, Rules::Amstrad}), 46);
  board = finished_board();
  for (Cell cell = 0; cell < columns; ++cell) std::swap(board[cell], board[cell + columns]);
  EXPECT_TRUE(is_won({board, Rules::Suited}));
  EXPECT_EQ(score({board, Rules::Fixed}), 24);
}

TEST(GapsRules, MontanaRedealsTwiceAndKeepsEachSequence) {
  Game game(1, Rules::Montana);
  for (int round = 0; round < 2; ++round) {
    game = played_until_stuck(game);
    const Table before = game.table();
    ASSERT_FALSE(is_over(before));
    ASSERT_EQ(game.play(redeal), std::nullopt);
    EXPECT_EQ(parse_board(to_text(game.table().board)), game.table().board);
    for (Cell cell = 0; cell < cells; ++cell) {
      const bool follows_sequence = column_of(cell) == 0 || is_in_place(before, cell - 1);
      EXPECT_EQ(game.table().board[cell].is_gap(), follows_sequence && !is_in_place(before, cell));
      EXPECT_TRUE(!is_in_place(before, cell) || game.table().board[cell] == before.board[cell]);
    }
  }
  // Saved games depend on this shuffle.
  EXPECT_THAT(to_text(game.table().board), testing::StartsWith("2C 3C 4C -- 10H JH 9D 5H 10C 8D 8H 10D QS"));
  EXPECT_TRUE(is_over(played_until_stuck(game).table()));
}

TEST(GapsRules, TheSolversMovesAreExactlyThoseThatAreAllowed) {
  check_property(60, [] {
    Game game(static_cast<DealNumber>(any_below(1'000'000)), static_cast<Rules>(any_below(4)));
    for (int moves = any_below(60); moves > 0 && !legal_moves(game.table()).empty(); --moves)
      game.play(any_of(legal_moves(game.table())));
    std::set<std::string> allowed;
    for (Cell pair = 0; pair < cells * cells; ++pair) {
      const Move move{pair / cells, pair % cells};
      if (game.table().board[move.to].is_gap() && play(game.table(), move).index() == 0) allowed.insert(to_text(move));
    }
    std::set<std::string> generated;
    const Position position(game.table());
    for (const Position::Step step : position.steps()) generated.insert(to_text(position.move_of(step)));
    RC_ASSERT(generated == allowed);
    RC_ASSERT(legal_moves(game.table()).size() == allowed.size());
  });
}

TEST(GapsRecords, ASavedGameKeepsItsRedealsAndWhatWasUndone) {
  Game game = played_until_stuck(Game(1, Rules::Montana));
  game.play(redeal);
  game = played_until_stuck(game);
  const Table last = game.table();
  game.go_to(3);
  SavedGame back = parse_saved_game(to_json(SavedGame{game, Counted::AsPlayed, "cpc"}));
  EXPECT_EQ(back.game.table(), game.table());
  back.game.go_to(1000);
  EXPECT_EQ(back.game.table(), last);
}

TEST(GapsRecords, AFileWithAnyFaultIsRefused) {
  const std::string good =
      R"({"format":1,"rules":"amstrad","deal":1,"moves":["1 8 1 2"],"made":1,"counted":1,"theme":"cpc"})";
  EXPECT_EQ(parse_saved_game(good).game.moves_made(), 1U);
  for (std::size_t size = 0; size < good.size(); ++size) EXPECT_THROW(parse_saved_game(good.substr(0, size)), Failure);
  for (const auto& [right, wrong] : std::map<std::string, std::string>{{"1 8", "1 7"},
                                                                       {"\"made\":1", "\"made\":2"},
                                                                       {"\"deal\":1", "\"deal\":-1"},
                                                                       {"\"cpc\"", "3"},
                                                                       {"amstrad", "x"}})
    EXPECT_THROW(parse_saved_game(std::string(good).replace(good.find(right), right.size(), wrong)), Failure) << wrong;
  EXPECT_THROW(parse_statistics(R"({"format":1})"), Failure);
}

}  // namespace
}  // namespace sindarin::test
