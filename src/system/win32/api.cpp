#include "system/win32/api.hpp"

#include <array>

#include "base/failure.hpp"
#include "base/messages.hpp"
#include "base/text/codecs_win32.hpp"
#include "base/text/text.hpp"
#include "system/win32/messages.hpp"

namespace sindarin::win32 {

std::wstring wide(std::string_view text) {
  return from_code_page(CP_UTF8, text);
}

std::string narrow(std::wstring_view text) {
  return to_code_page(CP_UTF8, text);
}

std::string without_carriage_returns(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  Stint stint;
  for (const char byte : text) {
    stint.add(1);
    if (byte == '\n' && result.ends_with('\r')) result.pop_back();
    result += byte;
  }
  return result;
}

Message describe_error(DWORD error) {
  constexpr DWORD elevation_required = 740;  // MinGW's headers lack it.
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE: return msg::reason_missing();
    case ERROR_ACCESS_DENIED: return msg::reason_forbidden();
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return msg::reason_disk_full();
    case ERROR_WRITE_PROTECT: return msg::reason_read_only();
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return msg::reason_reader_left();
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return msg::reason_in_use();
    case ERROR_INVALID_NAME: return msg::reason_bad_name();
    case elevation_required: return msg::reason_needs_administrator();
    default: break;
  }
  std::array<wchar_t, 512> text{};
  constexpr DWORD in_one_line =
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
  const DWORD size = FormatMessageW(in_one_line, nullptr, error, 0, text.data(), text.size(), nullptr);
  return to_message(narrow({text.data(), size}) + "(" + std::to_string(error) + ")");
}

Handle make_event(Reset reset) {
  Handle event(CreateEventW(nullptr, reset == Reset::ByHand ? TRUE : FALSE, FALSE, nullptr));
  if (!event) throw Failure(describe_error(GetLastError()));
  return event;
}

DWORD write_all(HANDLE file, std::string_view bytes) {
  DWORD done = 0;
  const bool is_console = GetFileType(file) == FILE_TYPE_CHAR && GetConsoleMode(file, &done) != 0;
  for (; !bytes.empty(); bytes.remove_prefix(done)) {
    if (is_console) {
      const std::string_view piece = first_bytes(bytes, 8192);
      const std::wstring text = wide(piece);
      if (WriteConsoleW(file, text.data(), static_cast<DWORD>(text.size()), &done, nullptr) == 0) return GetLastError();
      done = static_cast<DWORD>(std::max<std::size_t>(piece.size(), 1));
    } else if (WriteFile(file, bytes.data(), static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U)), &done,
                         nullptr) == 0) {
      return GetLastError();
    }
  }
  return 0;
}

bool is_wine() {
  static const bool is_it = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
  return is_it;
}

Duration steady_now() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace sindarin::win32
