#include "system/programs/autostart.hpp"

#include <array>

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "system/win32/api.hpp"
#include "system/win32/command_line.hpp"

namespace sindarin::system {
namespace {

constexpr const wchar_t* run_key = LR"(Software\Microsoft\Windows\CurrentVersion\Run)";
// Where the Task Manager notes what the user has turned off, by an odd first byte.
constexpr const wchar_t* approval_key = LR"(Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run)";

void require_registry_done(LSTATUS status) {
  if (status == ERROR_SUCCESS) return;
  throw Failure(msg::cannot_write(in_quotes("HKCU\\" + win32::narrow(run_key)),
                                  win32::describe_error(static_cast<DWORD>(status))));
}

}  // namespace

bool has_autostart(const std::string& id) {
  const std::wstring name = win32::wide(id);
  std::array<BYTE, 16> approval{};
  DWORD size = approval.size();
  RegGetValueW(HKEY_CURRENT_USER, approval_key, name.c_str(), RRF_RT_REG_BINARY, nullptr, approval.data(), &size);
  return approval.front() % 2 == 0 && RegGetValueW(HKEY_CURRENT_USER, run_key, name.c_str(), RRF_RT_REG_SZ, nullptr,
                                                   nullptr, nullptr) == ERROR_SUCCESS;
}

void add_autostart(const AutostartEntry& entry) {
  const std::wstring name = win32::wide(entry.id);
  const std::wstring line =
      win32::wide(win32::command_line(entry.command.front(), std::span(entry.command).subspan(1)));
  // Windows would pass over a longer one in silence.
  if (line.size() >= MAX_PATH) require_registry_done(ERROR_FILENAME_EXCED_RANGE);
  require_registry_done(RegSetKeyValueW(HKEY_CURRENT_USER, run_key, name.c_str(), REG_SZ, line.c_str(),
                                        static_cast<DWORD>((line.size() + 1) * sizeof(wchar_t))));
  RegDeleteKeyValueW(HKEY_CURRENT_USER, approval_key, name.c_str());
}

void remove_autostart(const std::string& id) {
  const std::wstring name = win32::wide(id);
  const LSTATUS status = RegDeleteKeyValueW(HKEY_CURRENT_USER, run_key, name.c_str());
  if (status != ERROR_FILE_NOT_FOUND) require_registry_done(status);
  RegDeleteKeyValueW(HKEY_CURRENT_USER, approval_key, name.c_str());
}

}  // namespace sindarin::system
