#include "desktop/win32/doctor.hpp"

#include <array>
#include <bit>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/win32/access/access.hpp"
#include "desktop/win32/keys/keys.hpp"
#include "desktop/win32/listening/stop_key.hpp"
#include "desktop/win32/messages.hpp"
#include "desktop/win32/screen/gdi_screen.hpp"

namespace sindarin::win32 {
namespace {

using system::Finding;
using Verdict = Finding::Verdict;

Finding examine_layout() {
  std::array<wchar_t, 128> name{};
  GetLocaleInfoW(LOWORD(std::bit_cast<std::uintptr_t>(layout_in_use())), LOCALE_SLOCALIZEDDISPLAYNAME, name.data(),
                 name.size());
  return {Verdict::Fine, msg::about_layouts(), to_message(narrow(name.data()))};
}

Finding examine_stop_key(Key key) {
  try {
    const StopKey stop_key(key);
    const Hooks hooks(stop_key.codes(), [](const auto&, const auto&) { return false; });
  } catch (const Failure& failure) {
    return {Verdict::Broken, msg::about_stop_key(), failure.message(), failure.hint()};
  }
  return {Verdict::Fine, msg::about_stop_key(), msg::stop_key_is(in_quotes(key_name(key)))};
}

}  // namespace

std::vector<Finding> examine_desktop(Key stop_key) {
  std::vector<Finding> findings;
  try {
    GdiScreen screen;
    screen.pixel({});
    findings.push_back({Verdict::Fine, msg::about_display(), msg::desktop_unlocked()});
    findings.push_back({Verdict::Fine, msg::about_monitors(), to_message(describe(screen.monitors()))});
  } catch (const Failure& failure) {
    findings.push_back({Verdict::Broken, msg::about_display(), failure.message(), failure.hint()});
  }
  findings.push_back(
      {Verdict::Fine, msg::about_rights(), is_administrator() ? msg::as_administrator() : msg::as_ordinary_user()});
  findings.insert(findings.end(), {examine_layout(), examine_stop_key(stop_key)});
  return findings;
}

}  // namespace sindarin::win32
