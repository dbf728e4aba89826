#include "language/builtins/date_pattern.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "language/builtins/messages.hpp"

namespace sindarin {
namespace {

struct DateCode {
  std::string_view letters;
  std::int64_t TimeFields::* field;
};

constexpr auto date_codes = std::to_array<DateCode>({{"yyyy", &TimeFields::year},
                                                     {"yy", &TimeFields::year},
                                                     {"MM", &TimeFields::month},
                                                     {"M", &TimeFields::month},
                                                     {"dd", &TimeFields::day},
                                                     {"d", &TimeFields::day},
                                                     {"HH", &TimeFields::hour},
                                                     {"H", &TimeFields::hour},
                                                     {"mm", &TimeFields::minute},
                                                     {"m", &TimeFields::minute},
                                                     {"ss", &TimeFields::second},
                                                     {"s", &TimeFields::second}});

struct DatePiece {
  std::string_view text;
  const DateCode* code = nullptr;  // Null if it is only text.
};

std::string_view run_at_start(std::string_view text) {
  return text.substr(0, text.find_first_not_of(text.front()));
}

const DateCode* code_called(std::string_view letters) {
  const auto* const found = std::ranges::find(date_codes, letters, &DateCode::letters);
  return found == date_codes.end() ? nullptr : found;
}

// A word is codes if all of it is, as in yyyyMMdd. Any other is text, as "de" and "at" are, unless it looks like a code
// of some other program: that would be copied as it stands, where a part of the date was meant.
void add_word(std::vector<DatePiece>& pieces, std::string_view word) {
  const bool is_made_of_codes = word.find_first_not_of("yYMdDHhmsST") == std::string_view::npos;
  const bool is_text = !is_made_of_codes || word == "h" || word == "T";
  if (is_text && word.find("aaaa") == std::string_view::npos && word != "AAAA") {
    pieces.push_back({.text = word});
    return;
  }
  for (std::string_view run; !word.empty(); word.remove_prefix(run.size())) {
    run = run_at_start(word);
    if (code_called(run) == nullptr && run != "T" && run != "h")
      throw Failure(msg::unknown_date_code(in_quotes(run)), msg::date_codes_are());
    pieces.push_back({.text = run, .code = code_called(run)});
  }
}

std::vector<DatePiece> pieces_of(std::string_view pattern) {
  std::vector<DatePiece> pieces;
  for (std::size_t end = 0; !pattern.empty(); pattern.remove_prefix(std::exchange(end, 0))) {
    if (const std::size_t close = pattern.find('\'', 1); pattern.front() == '\'' && close != std::string_view::npos) {
      pieces.push_back({.text = close == 1 ? "'" : pattern.substr(1, close - 1)});
      end = close + 1;
    } else if (is_letter(next_character(pattern, end))) {
      for (std::size_t next = end; next < pattern.size() && is_letter(next_character(pattern, next));) end = next;
      add_word(pieces, pattern.substr(0, end));
    } else {
      pieces.push_back({.text = pattern.substr(0, end)});
    }
  }
  return pieces;
}

}  // namespace

LocalTime existing_time(const TimeFields& fields) {
  if (const std::optional<LocalTime> time = time_of(fields)) return *time;
  if (!time_of({fields.year, fields.month, fields.day}))
    throw Failure(msg::no_such_date(fields.day, fields.month, fields.year));
  throw Failure(msg::no_such_time(fields.hour, fields.minute, fields.second));
}

std::string write_date(LocalTime time, std::string_view pattern) {
  const TimeFields fields = fields_of(time);
  std::string text;
  for (const auto& [letters, code] : pieces_of(pattern)) {
    if (code == nullptr) {
      text += letters;
      continue;
    }
    const std::string digits = std::to_string(letters == "yy" ? fields.year % 100 : fields.*code->field);
    text.append(letters.size() - std::min(letters.size(), digits.size()), '0').append(digits);
  }
  return text;
}

LocalTime read_date(std::string_view text, std::string_view pattern) {
  const auto mismatch = [&] { return Failure(msg::date_is_not_like(in_quotes(text), in_quotes(pattern))); };
  TimeFields fields;
  std::string_view rest = trim(text);
  const std::vector<DatePiece> pieces = pieces_of(trim(pattern));
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const auto& [letters, code] = pieces[i];
    if (code == nullptr) {
      if (!rest.starts_with(letters)) throw mismatch();
      rest.remove_prefix(letters.size());
      continue;
    }
    const std::string_view digits =
        rest.substr(0, std::min(rest.find_first_not_of("0123456789"), std::max<std::size_t>(letters.size(), 2)));
    // Spreadsheets drop the zero of 09, which leaves no doubt unless another number stands right beside it.
    const bool has_neighbour =
        (i > 0 && pieces[i - 1].code != nullptr) || (i + 1 < pieces.size() && pieces[i + 1].code != nullptr);
    if (digits.size() < (has_neighbour || code->field == &TimeFields::year ? letters.size() : 1)) throw mismatch();
    fields.*code->field = std::stoi(std::string(digits)) + (letters == "yy" ? 2000 : 0);
    rest.remove_prefix(digits.size());
  }
  if (!rest.empty()) throw mismatch();
  return existing_time(fields);
}

}  // namespace sindarin
