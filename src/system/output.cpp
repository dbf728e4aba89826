#include "system/output.hpp"

namespace sindarin::system {
namespace {

constexpr std::size_t buffer_size = std::size_t{64} << 10U;
constexpr int last_patience_ms = 500;

}  // namespace

void Output::write(std::string_view text) {
  if (has_failed_ || text.empty()) return;  // A failure has been reported once.
  backlog_.set(pending_bytes_ > buffer_size ? pending_bytes_ : 0);
  if (pending_.empty() || pending_.back().size() + text.size() > buffer_size) {
    std::string copy = copy_long(text);
    pending_.push_back(std::move(copy));
  } else {
    pending_.back() += text;
  }
  pending_bytes_ += text.size();
  if (mode_ == Mode::Immediate || pending_bytes_ >= buffer_size) pass_on({});
}

bool Output::catch_up() {
  if (pending_.empty() || has_failed_ || mode_ == Mode::Buffered) return true;
  pass_on({.waits = false});
  return pending_.empty();
}

void Output::finish() {
  if (!has_failed_) pass_on({.last_ms = last_patience_ms});
}

void Output::pass_on(Patience patience) {
  has_failed_ = true;
  for (std::size_t sent = 0;
       !pending_.empty() && (patience.last_ms > 0 || sent < buffer_size || patience.may_wait());) {
    const std::size_t taken = put(std::string_view(pending_.front()).substr(sent_of_first_, buffer_size), patience);
    if (taken == 0) break;
    sent += taken;
    pending_bytes_ -= taken;
    sent_of_first_ += taken;
    if (sent_of_first_ < pending_.front().size()) continue;
    pending_.pop_front();
    sent_of_first_ = 0;
  }
  if (patience.last_ms > 0 && pending_.empty()) put({}, patience);
  has_failed_ = false;
}

}  // namespace sindarin::system
