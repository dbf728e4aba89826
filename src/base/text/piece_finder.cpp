#include "base/text/piece_finder.hpp"

namespace sindarin {
namespace {

// Up to this length the plain search is quicker, and its worst case is no danger.
constexpr std::size_t short_piece = 32;

}  // namespace

std::size_t PieceFinder::find(std::string_view text, std::size_t from) {
  if (piece_.size() > text.size() - from) return std::string_view::npos;
  if (piece_.size() <= short_piece) return find_short(text, from, piece_);
  if (shift_ == 0) prepare();
  return find_long(text, from);
}

std::size_t PieceFinder::find_short(std::string_view text, std::size_t from, std::string_view piece) const {
  for (;; from += stretch_bytes) {
    const std::string_view stretch = text.substr(from, stretch_bytes + piece.size());
    const std::size_t found = stretch.find(piece);
    stint_.add(std::min(found, stretch.size()));
    if (found != std::string_view::npos) return from + found;
    if (from + stretch.size() == text.size()) return std::string_view::npos;
  }
}

PieceFinder::Suffix PieceFinder::greatest_suffix(bool in_reverse_order) const {
  Suffix best;
  for (std::size_t rival = 1, alike = 0; rival + alike < piece_.size(); stint_.add(2)) {
    const char theirs = piece_[rival + alike];
    const char ours = piece_[best.start + alike];
    if (theirs == ours) {
      if (++alike < best.period) continue;
      rival += best.period;
    } else if ((theirs < ours) != in_reverse_order) {
      rival += alike + 1;
      best.period = rival - best.start;
    } else {
      best = {.start = rival++};
    }
    alike = 0;
  }
  return best;
}

void PieceFinder::prepare() {
  const Suffix suffix = std::ranges::max({greatest_suffix(false), greatest_suffix(true)}, {}, &Suffix::start);
  cut_ = suffix.start;
  is_periodic_ = are_same(piece_.substr(0, cut_), piece_.substr(suffix.period, cut_), stint_);
  shift_ = is_periodic_ ? suffix.period : std::max(cut_, piece_.size() - cut_) + 1;
}

std::size_t PieceFinder::find_long(std::string_view text, std::size_t from) const {
  const std::size_t size = piece_.size();
  // `known` bytes at the start of the piece are known to match here.
  for (std::size_t at = from, known = 0; at + size <= text.size();) {
    if (known == 0) {
      const std::size_t next = find_short(text, at + cut_, piece_.substr(cut_, 8));
      if (next == std::string_view::npos || next - cut_ + size > text.size()) break;
      at = next - cut_;
    }
    const std::size_t start = std::max(cut_, known);
    const std::size_t end = start + common_start(piece_.substr(start), text.substr(at + start), stint_);
    if (end < size) {
      at += end - cut_ + 1;
      known = 0;
      continue;
    }
    const std::size_t unknown = cut_ - std::min(cut_, known);
    if (are_same(piece_.substr(known, unknown), text.substr(at + known, unknown), stint_)) return at;
    at += shift_;
    known = is_periodic_ ? size - shift_ : 0;
  }
  return std::string_view::npos;
}

}  // namespace sindarin
