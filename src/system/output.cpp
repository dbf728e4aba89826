#include "system/output.hpp"

#include "base/long_work.hpp"

namespace sindarin::os {
namespace {

constexpr std::size_t buffer_size = std::size_t{64} << 10U;
constexpr int last_patience_ms = 500;

struct Haste final : Overseer {
  void check() override {}
  [[nodiscard]] bool is_in_haste() const override { return true; }
};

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
  if (mode_ == Mode::Immediate || pending_bytes_ >= buffer_size) pass_on(0);
}

bool Output::catch_up() {
  if (pending_.empty() || has_failed_ || mode_ == Mode::Buffered) return true;
  Haste haste;
  const Oversight oversight(haste);
  pass_on(0);
  return pending_.empty();
}

void Output::finish() {
  if (!has_failed_) pass_on(last_patience_ms);
}

void Output::pass_on(int patience_ms) {
  has_failed_ = true;
  for (std::size_t sent = 0; !pending_.empty() && (patience_ms > 0 || sent < buffer_size || !is_in_haste());) {
    const std::size_t taken = put(std::string_view(pending_.front()).substr(sent_of_first_, buffer_size), patience_ms);
    if (taken == 0) break;
    sent += taken;
    pending_bytes_ -= taken;
    sent_of_first_ += taken;
    if (sent_of_first_ < pending_.front().size()) continue;
    pending_.pop_front();
    sent_of_first_ = 0;
  }
  if (patience_ms > 0 && pending_.empty()) put({}, patience_ms);
  has_failed_ = false;
}

}  // namespace sindarin::os
