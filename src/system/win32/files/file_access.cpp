#include "system/win32/files/file_access.hpp"

#include <aclapi.h>

#include <algorithm>
#include <array>
#include <optional>

#include "system/files/writing.hpp"
#include "system/win32/files/open_file.hpp"

namespace sindarin::win32 {
namespace {

// Allowing and denying entries are laid out alike.
using Rule = ACCESS_ALLOWED_ACE;

// They point into the descriptor. Nothing if it has no list, which lets everyone in.
std::optional<std::vector<Rule*>> rules_in(std::vector<char>& security) {
  BOOL is_present = FALSE;
  BOOL is_default = FALSE;
  ACL* list = nullptr;
  if (security.empty() || GetSecurityDescriptorDacl(security.data(), &is_present, &list, &is_default) == 0 ||
      is_present == 0 || list == nullptr)
    return std::nullopt;
  std::vector<Rule*> rules;
  void* entry = nullptr;
  for (DWORD i = 0; i < list->AceCount && GetAce(list, i, &entry) != 0; ++i) {
    auto* const rule = static_cast<Rule*>(entry);
    if (rule->Header.AceType <= ACCESS_DENIED_ACE_TYPE) rules.push_back(rule);
  }
  return rules;
}

bool is_about_reading(const Rule& rule, BYTE type) {
  return rule.Header.AceType == type && (rule.Mask & (FILE_READ_DATA | GENERIC_READ | GENERIC_ALL)) != 0;
}

// Who is in which group is not known here, so a rule that denies anyone is taken to deny all.
bool lets_read(const std::vector<Rule*>& rules, PSID reader) {
  const auto denies = [](const Rule* rule) { return is_about_reading(*rule, ACCESS_DENIED_ACE_TYPE); };
  return std::ranges::none_of(rules, denies) && std::ranges::any_of(rules, [reader](Rule* rule) {
           return is_about_reading(*rule, ACCESS_ALLOWED_ACE_TYPE) &&
                  (EqualSid(&rule->SidStart, reader) != 0 || IsWellKnownSid(&rule->SidStart, WinWorldSid) != 0);
         });
}

// This user has all rights besides, and nothing is inherited from the folder any more.
void set_rules(HANDLE file, const std::vector<Rule*>& rules) {
  struct {
    TOKEN_USER token;
    std::array<char, SECURITY_MAX_SID_SIZE> room_for_its_id;
  } user{};
  HANDLE opened = nullptr;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) == 0) return;
  const Handle token(opened);
  DWORD size = 0;
  if (GetTokenInformation(token.get(), TokenUser, &user, sizeof user, &size) == 0) return;

  std::vector<char> room(sizeof(ACL) + ((rules.size() + 1) * (sizeof(Rule) + SECURITY_MAX_SID_SIZE)));
  auto* const list = reinterpret_cast<ACL*>(room.data());
  bool is_whole = InitializeAcl(list, static_cast<DWORD>(room.size()), ACL_REVISION) != 0;
  for (Rule* rule : rules) {
    const auto add = rule->Header.AceType == ACCESS_DENIED_ACE_TYPE ? AddAccessDeniedAce : AddAccessAllowedAce;
    is_whole = is_whole && add(list, ACL_REVISION, rule->Mask, &rule->SidStart) != 0;
  }
  if (is_whole && AddAccessAllowedAce(list, ACL_REVISION, FILE_ALL_ACCESS, user.token.User.Sid) != 0) {
    SetSecurityInfo(file, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, nullptr,
                    nullptr, list, nullptr);
  }
}

}  // namespace

std::vector<char> security_of(HANDLE file, SECURITY_INFORMATION parts) {
  DWORD size = 0;
  GetKernelObjectSecurity(file, parts, nullptr, 0, &size);
  std::vector<char> security(size);
  if (GetKernelObjectSecurity(file, parts, security.data(), size, &size) == 0) security.clear();
  return security;
}

}  // namespace sindarin::win32

namespace sindarin::system {

bool create_private_file(const std::filesystem::path& path) {
  if (win32::try_to_open(path, GENERIC_WRITE, CREATE_NEW)) return true;
  if (GetLastError() != ERROR_FILE_EXISTS) win32::fail_to_write(path, GetLastError());
  const win32::Handle there = win32::try_to_open(path, GENERIC_WRITE, OPEN_EXISTING);
  LARGE_INTEGER length{};
  return there && GetFileSizeEx(there.get(), &length) != 0 && length.QuadPart == 0;
}

void make_as_private_as(const std::filesystem::path& model, const std::filesystem::path& path) {
  using win32::Rule;
  if (win32::is_device_path(path)) return;
  const win32::Handle original = win32::try_to_open(model, READ_CONTROL, OPEN_EXISTING);
  if (!original) return;
  const win32::Handle file = win32::try_to_open(path, READ_CONTROL | WRITE_DAC, OPEN_ALWAYS);
  if (!file) return;
  std::vector<char> of_model = win32::security_of(original.get(), DACL_SECURITY_INFORMATION);
  std::vector<char> of_file = win32::security_of(file.get(), DACL_SECURITY_INFORMATION);
  const std::optional<std::vector<Rule*>> limits = win32::rules_in(of_model);
  if (!limits || of_file.empty() || of_file == of_model) return;
  const std::optional<std::vector<Rule*>> present = win32::rules_in(of_file);
  std::vector<Rule*> kept = present.value_or(std::vector<Rule*>());
  std::erase_if(kept, [&](Rule* rule) {
    return win32::is_about_reading(*rule, ACCESS_ALLOWED_ACE_TYPE) && !win32::lets_read(*limits, &rule->SidStart);
  });
  if (kept != present) win32::set_rules(file.get(), kept);
}

}  // namespace sindarin::system
