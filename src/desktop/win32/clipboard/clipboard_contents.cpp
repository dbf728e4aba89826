#include "desktop/win32/clipboard/clipboard_contents.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "desktop/watched_clipboard.hpp"

namespace sindarin::win32 {
namespace {

// Windows makes bitmaps, palettes and old metafiles afresh from the formats that are copied. The others are handles
// that mean something only while their owner has the clipboard.
bool can_be_copied(UINT format) {
  constexpr UINT first_registered = 0xC000;
  if (format < first_registered)
    return format < CF_OWNERDISPLAY && format != CF_BITMAP && format != CF_PALETTE && format != CF_METAFILEPICT;
  return format != RegisterClipboardFormatW(L"DataObject") && format != RegisterClipboardFormatW(L"Ole Private Data");
}

std::optional<std::string> bytes_on_clipboard(UINT format, std::size_t most) {
  HANDLE data = GetClipboardData(format);
  if (data == nullptr) return std::nullopt;
  if (format == CF_ENHMETAFILE) {
    auto* const picture = static_cast<HENHMETAFILE>(data);
    std::string bytes(GetEnhMetaFileBits(picture, 0, nullptr), '\0');
    GetEnhMetaFileBits(picture, static_cast<UINT>(bytes.size()), reinterpret_cast<BYTE*>(bytes.data()));
    return bytes;
  }
  const auto* first = static_cast<const char*>(GlobalLock(data));
  if (first == nullptr) return std::nullopt;
  std::string bytes(first, std::min<std::size_t>(GlobalSize(data), most));
  GlobalUnlock(data);
  return bytes;
}

}  // namespace

OpenedClipboard::OpenedClipboard(HWND owner, const Stop* stop) {
  // Even a stopped run gives the clipboard back.
  constexpr Duration patience_after_stop = std::chrono::milliseconds(100);
  const Duration start = steady_now();
  while (OpenClipboard(owner) == 0) {
    if (steady_now() - start > (stop != nullptr && stop->requested() ? patience_after_stop : clipboard_patience))
      return;
    Sleep(2);
  }
  is_open_ = true;
}

OpenedClipboard::~OpenedClipboard() {
  if (is_open_) CloseClipboard();
}

std::optional<std::wstring> fetch_clipboard_text() {
  const OpenedClipboard clipboard(nullptr);
  if (!clipboard.is_open()) return std::nullopt;
  const std::string bytes =
      bytes_on_clipboard(CF_UNICODETEXT, (limits::string_bytes + 1) * sizeof(wchar_t)).value_or("");
  std::wstring text(bytes.size() / sizeof(wchar_t), L'\0');
  bytes.copy(reinterpret_cast<char*>(text.data()), text.size() * sizeof(wchar_t));
  text.resize(std::min(text.find(L'\0'), text.size()));
  return text;
}

std::optional<ClipboardContents> fetch_clipboard_contents() {
  const OpenedClipboard clipboard(nullptr);
  if (!clipboard.is_open()) return std::nullopt;
  ClipboardContents contents;
  std::size_t room = WatchedClipboard::most_bytes_saved;
  for (UINT format = EnumClipboardFormats(0); format != 0; format = EnumClipboardFormats(format)) {
    std::optional<std::string> bytes = can_be_copied(format) ? bytes_on_clipboard(format, room + 1) : std::nullopt;
    if (!bytes) continue;
    if (bytes->size() > room) return ClipboardContents{.is_too_large = true};
    room -= bytes->size();
    contents.formats.push_back({.id = format, .bytes = *std::move(bytes)});
  }
  return contents;
}

ClipboardFormat text_format(std::string_view text) {
  std::wstring units;
  for (const wchar_t unit : wide(without_carriage_returns(text)))
    units += unit == L'\n' ? std::wstring_view(L"\r\n") : std::wstring_view(&unit, 1);
  return {.id = CF_UNICODETEXT,
          .bytes = std::string(reinterpret_cast<const char*>(units.c_str()), (units.size() + 1) * sizeof(wchar_t))};
}

bool put_on_clipboard(const ClipboardFormat& format) {
  if (format.id == CF_ENHMETAFILE) {
    HENHMETAFILE picture =
        SetEnhMetaFileBits(static_cast<UINT>(format.bytes.size()), reinterpret_cast<const BYTE*>(format.bytes.data()));
    return picture != nullptr && SetClipboardData(format.id, picture) != nullptr;
  }
  HGLOBAL data = GlobalAlloc(GMEM_MOVEABLE, std::max<std::size_t>(format.bytes.size(), 1));
  if (data == nullptr) return false;
  std::ranges::copy(format.bytes, static_cast<char*>(GlobalLock(data)));
  GlobalUnlock(data);
  if (SetClipboardData(format.id, data) != nullptr) return true;
  const DWORD error = GetLastError();
  GlobalFree(data);
  SetLastError(error);
  return false;
}

// The first three are Windows' own, and the last is what older clipboard managers look for.
bool mark_as_not_for_history() {
  const std::initializer_list<const wchar_t*> marks = {L"ExcludeClipboardContentFromMonitorProcessing",
                                                       L"CanIncludeInClipboardHistory", L"CanUploadToCloudClipboard",
                                                       L"Clipboard Viewer Ignore"};
  return std::ranges::all_of(marks, [](const wchar_t* name) {
    return put_on_clipboard({.id = RegisterClipboardFormatW(name), .bytes = std::string(sizeof(DWORD), '\0')});
  });
}

}  // namespace sindarin::win32
