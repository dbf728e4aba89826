#include "desktop/win32/overlays/balloon_notifier.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text/text.hpp"

namespace sindarin::win32 {
namespace {

// Loaded on first use, since shell32 is slow to start and the command line has this code too.
BOOL tell_tray(DWORD message, NOTIFYICONDATAW& icon) {
  static HMODULE shell = LoadLibraryExW(L"shell32.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  const auto call = reinterpret_cast<decltype(&Shell_NotifyIconW)>(
      reinterpret_cast<void (*)()>(GetProcAddress(shell, "Shell_NotifyIconW")));
  return call != nullptr ? call(message, &icon) : FALSE;
}

void fill(std::span<wchar_t> field, std::string_view text) {
  std::ranges::fill(field, L'\0');
  std::ranges::copy(wide(clipped(text, field.size() - 2)), field.begin());
}

}  // namespace

BalloonNotifier::~BalloonNotifier() {
  remove_icon();
  if (icon_.hWnd != nullptr) DestroyWindow(icon_.hWnd);
}

void BalloonNotifier::remove_icon() {
  if (std::exchange(has_icon_, false)) tell_tray(NIM_DELETE, icon_);
}

void BalloonNotifier::show(const std::string& title, const std::string& text) {
  if (icon_.hWnd == nullptr) {
    icon_.hWnd = CreateWindowExW(0, L"STATIC", L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
    icon_.hIcon = LoadIconW(GetModuleHandleW(nullptr), MAKEINTRESOURCEW(1));
    icon_.uFlags = NIF_ICON | NIF_INFO | NIF_TIP;
    icon_.dwInfoFlags = NIIF_INFO;
  }
  fill(icon_.szTip, title);
  fill(icon_.szInfoTitle, title);
  fill(icon_.szInfo, text.empty() ? " " : text);
  has_icon_ = (has_icon_ && tell_tray(NIM_MODIFY, icon_) != 0) || tell_tray(NIM_ADD, icon_) != 0;
  is_refused_ = !has_icon_;
  shown_at_ = steady_now();
}

Notifier::State BalloonNotifier::poll() {
  if (std::exchange(is_refused_, false)) return State::Refused;
  if (steady_now() - shown_at_ > std::chrono::seconds(8)) remove_icon();
  return has_icon_ ? State::Lingering : State::Idle;
}

}  // namespace sindarin::win32
