// Small things that every use of the Windows API needs.
#pragma once

#include <windows.h>
#include <memory>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "base/values/duration.hpp"

namespace sindarin::win32 {

std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);
std::string without_carriage_returns(std::string_view text);

// The system's reason for an error code.
Message describe_error(DWORD error);

struct CloseOnce {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseOnce>;

// Some calls fail with a null handle and others with INVALID_HANDLE_VALUE. Here both are null.
inline Handle own(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

enum class Reset : std::uint8_t { ByHand, OnWaking };
Handle make_event(Reset reset);
inline bool is_set(HANDLE object, DWORD patience_ms = 0) {
  return WaitForSingleObject(object, patience_ms) == WAIT_OBJECT_0;
}

// UTF-8 to a file or a pipe, or its characters to a console. Gives the error code, or 0.
DWORD write_all(HANDLE file, std::string_view bytes);

Duration steady_now();
bool is_wine();

}  // namespace sindarin::win32
