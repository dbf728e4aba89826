// Opening the clipboard, and copying to and from it.
#pragma once

#include <vector>

#include "system/stop.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

// One program at a time has it open, and those that watch it open it after each change.
inline constexpr Duration clipboard_patience = std::chrono::seconds(2);

class OpenedClipboard {
 public:
  // Nothing can be put on it without a window. A stop cuts the patience short.
  explicit OpenedClipboard(HWND owner, const Stop* stop = nullptr);
  ~OpenedClipboard();
  OpenedClipboard(const OpenedClipboard&) = delete;
  OpenedClipboard& operator=(const OpenedClipboard&) = delete;

  [[nodiscard]] bool is_open() const { return is_open_; }

 private:
  bool is_open_ = false;
};

struct ClipboardFormat {
  UINT id = 0;
  std::string bytes;
};

struct ClipboardContents {
  std::vector<ClipboardFormat> formats;
  bool is_too_large = false;
};

// The owner may make its data only now, and take any time over it. Both give nothing if the clipboard stays in use.
std::optional<std::wstring> fetch_clipboard_text();
std::optional<ClipboardContents> fetch_clipboard_contents();

// With CR LF for line ends.
ClipboardFormat text_format(std::string_view text);
// These need the clipboard open, or asked for. False, with the last error set, if it was refused.
bool put_on_clipboard(const ClipboardFormat& format);
bool mark_as_not_for_history();

}  // namespace sindarin::win32
