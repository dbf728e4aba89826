#include "espacios/notation.hpp"

#include <sstream>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "espacios/messages.hpp"

namespace sindarin::espacios {
namespace {

constexpr std::u32string_view suit_letters = U"CHSD";
constexpr std::u32string_view suit_symbols = U"♣♥♠♦♧♡♤♢";
constexpr std::u32string_view rank_letters = U"A23456789TJQK";

using Words = std::vector<std::string>;

Words words_in(std::string_view line) {
  Words words(1);
  for (const char32_t character : to_utf32(line)) {
    // Phones add these to a suit's symbol, and spreadsheets put quotes round cells.
    if (character == U'\uFE0F' || character == U'\uFE0E' || character == '"') continue;
    if (!is_space(character) && character != ',' && character != ';') {
      append_utf8(words.back(), character);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::optional<Card> parse_card(const std::string& word) {
  // A word processor turns two hyphens into a dash.
  if (word == "--" || word == "–" || word == "—") return Card{};
  std::u32string letters = to_utf32(word);
  std::ranges::transform(letters, letters.begin(), upper_case);
  if (letters.starts_with(U"10")) letters.replace(0, 2, U"T");
  if (letters.size() != 2) return std::nullopt;
  const std::size_t rank = rank_letters.find(letters[0]);
  const std::size_t suit = std::min(suit_letters.find(letters[1]), suit_symbols.find(letters[1]));
  if (std::max(rank, suit) == std::u32string_view::npos) return std::nullopt;
  return rank == 0 ? Card{} : Card{static_cast<int>(rank) + 1, static_cast<Suit>(suit % rows)};
}

std::vector<Words> rows_in(std::string_view text) {
  std::vector<Words> found;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) {
    if (Words words = words_in(line); !words.empty()) found.push_back(std::move(words));
  }
  if (found.size() == 1 && found[0].size() > columns) {
    const Words all = found[0];
    if (all.size() != cells) throw Failure(msg::gaps_cell_count(all.size()));
    found.clear();
    for (auto start = all.begin(); start != all.end(); start += columns) found.emplace_back(start, start + columns);
  }
  if (found.size() != rows) throw Failure(msg::gaps_row_count(found.size()), msg::gaps_board_form());
  return found;
}

void check_pack(const Board& board) {
  std::string missing;
  std::string repeated;
  for (Cell each = 0; each < full_score; ++each) {
    const Card card{(each / rows) + 2, static_cast<Suit>(each % rows)};
    int count = 0;
    for (Cell cell = 0; cell < cells; ++cell) count += board[cell] == card ? 1 : 0;
    if (count != 1) add_to_list(count == 0 ? missing : repeated, to_text(card));
  }
  if (!repeated.empty())
    throw Failure(missing.empty() ? msg::gaps_repeated(repeated) : msg::gaps_repeated_and_missing(repeated, missing));
  if (!missing.empty()) throw Failure(msg::gaps_missing(missing));
}

}  // namespace

std::string rank_name(int rank) {
  return rank == 10 ? "10" : to_utf8(rank_letters.substr(static_cast<std::size_t>(rank - 1), 1));
}

std::string to_text(Card card) {
  return card.is_gap() ? "--"
                       : rank_name(card.rank) + to_utf8(suit_letters.substr(static_cast<std::size_t>(card.suit), 1));
}

std::string with_symbol(Card card) {
  return card.is_gap() ? "--"
                       : rank_name(card.rank) + to_utf8(suit_symbols.substr(static_cast<std::size_t>(card.suit), 1));
}

std::string to_text(const Board& board) {
  std::string text;
  for (Cell cell = 0; cell < cells; ++cell) text += to_text(board[cell]) + (column_of(cell + 1) == 0 ? "\n" : " ");
  return text;
}

std::string to_text(Move move) {
  const auto place = [](Cell cell) {
    return std::to_string(row_of(cell) + 1) + " " + std::to_string(column_of(cell) + 1);
  };
  return move == redeal ? "redeal" : place(move.from) + " " + place(move.to);
}

Board parse_board(std::string_view text) {
  Board board;
  for (Cell cell = 0; const Words& row : rows_in(text)) {
    const int number = row_of(cell) + 1;
    for (const std::string& word : row) {
      const std::optional<Card> card = parse_card(word);
      if (!card) throw Failure(msg::gaps_unknown_card(in_quotes(word), number), msg::gaps_board_form());
      if (row.size() == columns) board[cell++] = *card;
    }
    if (row.size() != columns) throw Failure(msg::gaps_row_length(number, row.size()), msg::gaps_board_form());
  }
  check_pack(board);
  return board;
}

Move parse_move(std::string_view text) {
  const Words words = words_in(text);
  if (words.size() == 1 && (fold_case(words[0]) == "redeal" || fold_case(words[0]) == "repartir")) return redeal;
  if (words.size() != 4 ||
      !std::ranges::all_of(words, [](const auto& word) { return parse_whole<DealNumber>(word).has_value(); }))
    throw Failure(msg::gaps_move_form());
  const auto cell_at = [&](std::size_t first) {
    const DealNumber row = *parse_whole<DealNumber>(words[first]) - 1;
    const DealNumber column = *parse_whole<DealNumber>(words[first + 1]) - 1;
    if (row >= rows || column >= columns) throw Failure(msg::gaps_off_the_board());
    return static_cast<Cell>((row * columns) + column);
  };
  return {cell_at(0), cell_at(2)};
}

Rules parse_rules(std::string_view text) {
  const auto* found = std::ranges::find(rules_names, fold_case(text));
  if (found == rules_names.end()) throw Failure(msg::gaps_unknown_rules(in_quotes(text)));
  return static_cast<Rules>(found - rules_names.begin());
}

DealNumber parse_deal_number(std::string_view text) {
  if (const std::optional<DealNumber> number = parse_whole<DealNumber>(text)) return *number;
  throw Failure(msg::gaps_bad_deal_number(in_quotes(text)));
}

}  // namespace sindarin::espacios
