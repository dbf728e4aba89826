#include "desktop/x11/clipboard/x11_clipboard.hpp"

#include "desktop/x11/clipboard/selection.hpp"
#include "desktop/x11/clipboard/selection_owner.hpp"

namespace sindarin::x11 {

class X11Clipboard::SelectionLoan final : public Loan {
 public:
  explicit SelectionLoan(X11Clipboard& clipboard) : clipboard_(clipboard), owner_(clipboard.owner()) {}
  ~SelectionLoan() override {
    try {
      give_back();
    } catch (const Failure&) {
      return;  // The server has gone, and its clipboard with it.
    }
  }
  SelectionLoan(const SelectionLoan&) = delete;
  SelectionLoan& operator=(const SelectionLoan&) = delete;

  bool try_to_put(std::string_view text) override {
    if (!copier_) saved_ = owner_.own_contents();
    if (!saved_ && !copier_) copier_.emplace(clipboard_.display_);
    if (!saved_) saved_ = copier_->poll();
    if (!saved_) return false;
    owner_.offer_text(text, true);
    clipboard_.note_change(true);
    return true;
  }

  bool is_taken() override { return owner_.uptake().may_have_taken; }
  bool is_lost() override { return !owner_.uptake().is_visible; }

  void give_back() override {
    if (!saved_) return;
    owner_.replace_own(*std::exchange(saved_, std::nullopt));
    clipboard_.note_change(false);
  }

 private:
  X11Clipboard& clipboard_;
  SelectionOwner& owner_;
  std::optional<SelectionCopier> copier_;
  std::optional<SelectionContents> saved_;
};

X11Clipboard::X11Clipboard(DisplayAddress display, std::function<Connection&()> connection)
    : display_(std::move(display)), connection_(std::move(connection)) {}

X11Clipboard::~X11Clipboard() = default;

SelectionOwner& X11Clipboard::owner() {
  connection_();
  if (!owner_) owner_ = std::make_unique<SelectionOwner>(display_);
  return *owner_;
}

std::unique_ptr<Job> X11Clipboard::read_clipboard() {
  connection_();
  return read_selection(display_);
}

void X11Clipboard::write_clipboard(std::string_view text) {
  owner().offer_text(text, false);
  note_change(true);
}

std::unique_ptr<Loan> X11Clipboard::borrow() {
  return std::make_unique<SelectionLoan>(*this);
}

bool X11Clipboard::is_change_known() {
  return owner().is_change_known();
}

WatchedClipboard::Uptake X11Clipboard::uptake() {
  return owner().uptake();
}

void X11Clipboard::ping() {
  // The input has to reach the program first.
  connection_().sync();
  owner().ping();
}

bool X11Clipboard::is_ping_answered() {
  return owner().is_ping_answered();
}

}  // namespace sindarin::x11
