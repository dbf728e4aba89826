#include "desktop/win32/clipboard/win32_clipboard.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <future>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/messages.hpp"
#include "desktop/messages.hpp"
#include "desktop/win32/clipboard/messages.hpp"
#include "system/messages.hpp"

namespace sindarin::win32 {

template <typename Result>
class ClipboardFetch {  // NOLINT(misc-use-internal-linkage): a class of the header has one.
 public:
  explicit ClipboardFetch(std::function<std::optional<Result>()> fetch) : errand_(start_errand(std::move(fetch))) {}

  // Null until it has come.
  [[nodiscard]] const Result* poll() {
    if (errand_.valid()) {
      if (!has_ended(errand_)) {
        if (steady_now() > give_up_) throw Failure(msg::clipboard_silent());
        return nullptr;
      }
      result_ = errand_.get();
    }
    if (!result_) throw Failure(msg::clipboard_refused(msg::reason_in_use()));
    return &*result_;
  }

 private:
  std::future<std::optional<Result>> errand_;
  std::optional<Result> result_;
  Duration give_up_ = steady_now() + (3 * clipboard_patience);
};

namespace {

class ClipboardJob final : public Job {
 public:
  std::optional<std::string> poll() override {
    const std::string* text = fetch_.poll();
    if (text == nullptr) return std::nullopt;
    if (text->size() > limits::string_bytes) throw Failure(msg::answer_too_long());
    return without_carriage_returns(*text);
  }

 private:
  ClipboardFetch<std::string> fetch_{[] {
    const std::optional<std::wstring> units = fetch_clipboard_text();
    return units ? std::optional(narrow(*units)) : std::nullopt;
  }};
};

DWORD process_behind(HWND window) {
  DWORD process = 0;
  GetWindowThreadProcessId(window, &process);
  return process;
}

bool has_class_starting(HWND window, std::wstring_view start) {
  std::array<wchar_t, 64> name{};
  GetClassNameW(window, name.data(), static_cast<int>(name.size()));
  return std::wstring_view(name.data()).starts_with(start);
}

// A window may have another process's inside it, as a web view is.
bool is_of_foreground_program(HWND opener) {
  HWND front = GetForegroundWindow();
  // A Store app has the system ask for it.
  if (has_class_starting(front, L"ApplicationFrameWindow") || has_class_starting(front, L"Windows.UI.Core"))
    return true;
  std::vector<DWORD> processes = {process_behind(front)};  // NOLINT(misc-const-correctness): the callback fills it.
  const auto add = [](HWND child, LPARAM list) -> BOOL {
    std::bit_cast<std::vector<DWORD>*>(list)->push_back(process_behind(child));
    return TRUE;
  };
  if (front != nullptr) EnumChildWindows(front, add, std::bit_cast<LPARAM>(&processes));
  return std::ranges::count(processes, process_behind(opener)) > 0;
}

}  // namespace

class Win32Clipboard::TextLoan final : public Loan {
 public:
  explicit TextLoan(Win32Clipboard& clipboard) : clipboard_(clipboard), promise_(clipboard.standing_promise()) {
    if (!promise_) fetch_.emplace(fetch_clipboard_contents);
  }
  ~TextLoan() override {
    try {
      give_back();
    } catch (const Failure&) {
      return;  // The run is ending for another reason already.
    }
  }
  TextLoan(const TextLoan&) = delete;
  TextLoan& operator=(const TextLoan&) = delete;

  bool try_to_put(std::string_view text) override {
    if (fetch_) {
      const ClipboardContents* contents = fetch_->poll();
      if (contents == nullptr) return false;
      if (contents->is_too_large) throw Failure(msg::clipboard_too_large(), msg::copy_something_small());
      formats_ = contents->formats;
      fetch_.reset();
    }
    is_lent_ = true;
    clipboard_.replace(std::make_shared<const Promise>(Promise{.text = copy_long(text), .is_secret = true}), {}, false);
    clipboard_.note_change(true);
    return true;
  }

  bool is_taken() override { return clipboard_.uptake().may_have_taken; }
  bool is_lost() override { return !clipboard_.is_owner(); }

  void give_back() override {
    if (!std::exchange(is_lent_, false)) return;
    clipboard_.note_change(false);
    clipboard_.replace(promise_, formats_, true);
  }

 private:
  Win32Clipboard& clipboard_;
  std::shared_ptr<const Promise> promise_;
  std::optional<ClipboardFetch<ClipboardContents>> fetch_;
  std::vector<ClipboardFormat> formats_;
  bool is_lent_ = false;
};

Win32Clipboard::~Win32Clipboard() {
  if (window_ == nullptr) return;
  try {
    if (const std::shared_ptr<const Promise> promise = standing_promise()) {
      // A program that finds the clipboard open pastes nothing.
      expect_no_paste_from_a_menu();
      while (!stop_.requested() && !may_be_replaced()) Sleep(2);
      replace(nullptr, promise->is_secret ? std::vector<ClipboardFormat>() : std::vector{text_format(promise->text)},
              true);
    }
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): closing the window is a last chance to keep the promise.
  }
  PostMessageW(window_, WM_CLOSE, 0, 0);
  thread_.join();
}

LRESULT CALLBACK Win32Clipboard::receive(HWND window, UINT message, WPARAM first, LPARAM second) {
  auto* const self = std::bit_cast<Win32Clipboard*>(GetWindowLongPtrW(window, GWLP_USERDATA));
  switch (message) {
    case WM_RENDERFORMAT: self->keep_promise(); return 0;
    case WM_RENDERALLFORMATS: {
      const OpenedClipboard clipboard(window, &self->stop_);
      const std::shared_ptr<const Promise> promise = self->standing_promise();
      if (clipboard.is_open() && promise && !promise->is_secret) put_on_clipboard(text_format(promise->text));
      return 0;
    }
    case WM_DESTROY: PostQuitMessage(0); return 0;
    default: return DefWindowProcW(window, message, first, second);
  }
}

// It has a thread of its own, since whoever pastes waits for its answer.
HWND Win32Clipboard::window() {
  if (window_ != nullptr) return window_;
  std::promise<std::pair<HWND, DWORD>> made;
  auto outcome = made.get_future();
  thread_ = std::jthread([this, made = std::move(made)]() mutable {
    const WNDCLASSW kind{.lpfnWndProc = receive, .lpszClassName = L"SindarinClipboard"};
    RegisterClassW(&kind);
    HWND own = CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr);
    const DWORD error = GetLastError();
    SetWindowLongPtrW(own, GWLP_USERDATA, std::bit_cast<LONG_PTR>(this));
    made.set_value({own, error});
    for (MSG message{}; own != nullptr && GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
  });
  const auto [own, error] = outcome.get();
  if (own == nullptr) throw Failure(msg::clipboard_refused(describe_error(error)));
  return window_ = own;
}

void Win32Clipboard::keep_promise() {
  // Many programs open it without saying who they are. Those that watch it do so before any key is sent.
  HWND opener = GetOpenClipboardWindow();
  const bool is_focused = opener != nullptr ? is_of_foreground_program(opener) : has_sent_input_.load();
  const std::scoped_lock lock(mutex_);
  if (!promise_ || (promise_->is_secret && !is_focused) || !put_on_clipboard(text_format(promise_->text))) return;
  uptake_.is_visible = false;
  if (!is_focused) return;
  uptake_.takes = 1;
  uptake_.may_have_taken = true;
  uptake_.last_take = uptake_.last_request = std::chrono::steady_clock::now();
  // Chromium reads the text at once, and again, unseen, when its page gets round to pasting.
  if (has_class_starting(GetForegroundWindow(), L"Chrome_WidgetWin")) uptake_.lag = std::chrono::milliseconds(750);
}

std::shared_ptr<const Win32Clipboard::Promise> Win32Clipboard::standing_promise() {
  const bool is_ours = is_owner();
  const std::scoped_lock lock(mutex_);
  return is_ours ? promise_ : nullptr;
}

void Win32Clipboard::set_promise(std::shared_ptr<const Promise> promise) {
  const std::scoped_lock lock(mutex_);
  uptake_ = {.is_visible = promise != nullptr};
  promise_ = std::move(promise);
  has_sent_input_ = false;
}

void Win32Clipboard::replace(const std::shared_ptr<const Promise>& promise, const std::vector<ClipboardFormat>& formats,
                             bool only_own) {
  const OpenedClipboard clipboard(window(), &stop_);
  if (!clipboard.is_open()) {
    if (stop_.requested()) return;
    throw Failure(msg::clipboard_refused(msg::reason_in_use()));
  }
  if (only_own && !is_owner()) return;
  set_promise(promise);
  bool is_done = EmptyClipboard() != 0;
  if (is_done && promise) {
    SetClipboardData(CF_UNICODETEXT, nullptr);
    is_done = mark_as_not_for_history();
  }
  if (!is_done || !std::ranges::all_of(formats, put_on_clipboard))
    throw Failure(msg::clipboard_refused(describe_error(GetLastError())));
}

std::unique_ptr<Job> Win32Clipboard::read_clipboard() {
  // Asking Windows would use up the promise.
  if (const auto promise = standing_promise())
    return std::make_unique<FinishedJob>(
        without_carriage_returns(std::string_view(promise->text).substr(0, promise->text.find('\0'))));
  return std::make_unique<ClipboardJob>();
}

void Win32Clipboard::write_clipboard(std::string_view text) {
  replace(std::make_shared<const Promise>(Promise{.text = copy_long(text)}), {}, false);
  note_change(true);
}

std::unique_ptr<Loan> Win32Clipboard::borrow() {
  return std::make_unique<TextLoan>(*this);
}

void Win32Clipboard::note_cue(PasteCue cue) {
  has_sent_input_ = true;
  WatchedClipboard::note_cue(cue);
}

WatchedClipboard::Uptake Win32Clipboard::uptake() {
  const bool is_ours = is_owner();
  const std::scoped_lock lock(mutex_);
  Uptake seen = uptake_;
  seen.is_visible = seen.is_visible && is_ours;
  return seen;
}

// It is answered as soon as the program looks for messages, and so just before it reads its input.
void Win32Clipboard::ping() {
  ping_ = start_errand([front = GetForegroundWindow()] {
    constexpr UINT patience_ms = 15'000;
    return front == nullptr || SendMessageTimeoutW(front, WM_NULL, 0, 0, SMTO_NORMAL, patience_ms, nullptr) != 0;
  });
}

}  // namespace sindarin::win32
