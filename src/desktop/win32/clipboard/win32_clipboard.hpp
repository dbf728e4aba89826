#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "base/errand.hpp"
#include "desktop/watched_clipboard.hpp"
#include "desktop/win32/clipboard/clipboard_contents.hpp"

namespace sindarin::win32 {

// Line ends are CR LF on the clipboard, and plain in a script. A text is only promised at first, so that Windows tells
// when a program takes it. It tells once, so those that watch the clipboard are asked to keep off until the run ends.
class Win32Clipboard final : public WatchedClipboard {
 public:
  explicit Win32Clipboard(const Stop& stop) : stop_(stop) {}
  ~Win32Clipboard() override;
  Win32Clipboard(const Win32Clipboard&) = delete;
  Win32Clipboard& operator=(const Win32Clipboard&) = delete;

  std::unique_ptr<Job> read_clipboard() override;
  void write_clipboard(std::string_view text) override;
  std::unique_ptr<Loan> borrow() override;
  void note_cue(PasteCue cue) override;
  // Every program reads the one clipboard, and keeps no copy.
  bool is_change_known() override { return true; }

 private:
  class TextLoan;
  struct Promise {
    std::string text;
    bool is_secret = false;  // Then it is refused to all but the focused program.
  };

  static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM first, LPARAM second);
  HWND window();
  void keep_promise();
  [[nodiscard]] bool is_owner() const { return window_ != nullptr && GetClipboardOwner() == window_; }
  [[nodiscard]] std::shared_ptr<const Promise> standing_promise();
  // With `only_own`, it does nothing if something else has been copied meanwhile.
  void replace(const std::shared_ptr<const Promise>& promise, const std::vector<ClipboardFormat>& formats,
               bool only_own);
  void set_promise(std::shared_ptr<const Promise> promise);

  Uptake uptake() override;
  void ping() override;
  bool is_ping_answered() override { return has_ended(ping_); }

  const Stop& stop_;
  HWND window_ = nullptr;
  std::jthread thread_;
  std::future<bool> ping_;
  std::atomic<bool> has_sent_input_ = false;  // Since the promise.
  std::mutex mutex_;                          // For the two below.
  std::shared_ptr<const Promise> promise_;
  Uptake uptake_;
};

}  // namespace sindarin::win32
