#include "desktop/wayland/parts/shared_clipboard.hpp"

namespace sindarin::wayland {

class SharedClipboard::Lending final : public Loan {
 public:
  explicit Lending(SharedClipboard& clipboard) : clipboard_(clipboard), port_(clipboard.port()) {}
  ~Lending() override {
    try {
      give_back();
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the desktop has gone, and the clipboard with it.
    }
  }
  Lending(const Lending&) = delete;
  Lending& operator=(const Lending&) = delete;

  bool try_to_put(std::string_view text) override {
    if (!port_.try_to_lend(text)) return false;
    clipboard_.note_put(true);
    return true;
  }
  bool is_taken() override { return clipboard_.uptake().takes > 0; }
  bool is_lost() override { return port_.use().is_replaced; }
  void give_back() override {
    if (std::exchange(is_over_, true)) return;
    port_.end_loan();
    clipboard_.note_put(false);
  }

 private:
  SharedClipboard& clipboard_;
  ClipboardPort& port_;
  bool is_over_ = false;
};

void SharedClipboard::note_put(bool is_for_pasting) {
  note_change(is_for_pasting);
  has_changed_ = true;
  changed_at_ = std::chrono::steady_clock::now();
  reads_before_input_ = 0;
}

void SharedClipboard::write_clipboard(std::string_view text) {
  port().put(text);
  note_put(true);
}

std::unique_ptr<Loan> SharedClipboard::borrow() {
  return std::make_unique<Lending>(*this);
}

bool SharedClipboard::is_change_known() {
  // For managers to have their read, and for Xwayland to tell its programs.
  constexpr std::chrono::milliseconds time_to_spread(50);
  if (!changed_at_) return true;
  if (std::chrono::steady_clock::now() < *changed_at_ + time_to_spread) return false;
  changed_at_.reset();
  reads_before_input_ = port().use().reads;
  return true;
}

WatchedClipboard::Uptake SharedClipboard::uptake() {
  if (!has_changed_) return {};
  const ClipboardPort::Use use = port().use();
  const int takes = use.reads - reads_before_input_;
  return {.is_visible = !use.is_replaced,
          .takes = takes,
          .may_have_taken = takes > 0,
          .last_take = use.last_read,
          .last_request = use.last_read};
}

}  // namespace sindarin::wayland
