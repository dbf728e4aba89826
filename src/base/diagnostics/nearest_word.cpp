#include "base/diagnostics/nearest_word.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "base/diagnostics/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_word = 64;
constexpr std::size_t long_word = 8;  // It is still plain with two slips in it.

std::u32string digits_in(std::u32string word) {
  std::erase_if(word, [](char32_t character) { return !is_digit(character); });
  return word;
}

// Insertions, deletions, changes and swaps of neighbours needed to turn one word into the other.
std::size_t edit_distance(std::u32string_view from, std::u32string_view to) {
  std::vector<std::size_t> before_last(to.size() + 1);
  std::vector<std::size_t> last(to.size() + 1);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], before_last[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

NearestWord::NearestWord(std::string_view written)
    : written_(to_utf32(fold_case_and_accents(written))),
      distance_to_beat_(std::min<std::size_t>(written_.size() / 3, 3) + 1) {}

void NearestWord::consider(std::string_view spelling, std::string_view answer) {
  if (written_.size() > longest_word) return;
  const std::u32string candidate = to_utf32(fold_case_and_accents(spelling));
  const std::size_t length_gap =
      std::max(candidate.size(), written_.size()) - std::min(candidate.size(), written_.size());
  if (length_gap > distance_to_beat_) return;
  const std::size_t distance = edit_distance(written_, candidate);
  if (distance == distance_to_beat_ && answer != best_) is_certain_ = false;
  if (distance >= distance_to_beat_) return;
  distance_to_beat_ = distance;
  best_ = answer;
  // Beside `slot1`, `slot2` is another name.
  is_certain_ = distance <= (written_.size() < long_word ? 1U : 2U) && digits_in(written_) == digits_in(candidate);
}

std::optional<Replacement> NearestWord::replacement(Span written) const {
  if (!is_certain_) return std::nullopt;
  return Replacement{written, best_};
}

Message NearestWord::hint(Message otherwise) const {
  return best_.empty() ? std::move(otherwise) : msg::did_you_mean(in_quotes(best_));
}

}  // namespace sindarin
