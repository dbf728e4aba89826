#include "system/doctor.hpp"

#include <array>
#include <bit>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/win32/messages.hpp"
#include "desktop/win32/real_screen.hpp"
#include "desktop/win32/stop_key.hpp"
#include "system/tesseract.hpp"
#include "system/win32/access.hpp"
#include "system/win32/keys.hpp"
#include "system/win32/messages.hpp"
#include "system/win32/tesseract.hpp"

namespace sindarin::os {
namespace {

using Verdict = Finding::Verdict;

Finding examine_layout() {
  std::array<wchar_t, 128> name{};
  GetLocaleInfoW(LOWORD(std::bit_cast<std::uintptr_t>(win32::layout_in_use())), LOCALE_SLOCALIZEDDISPLAYNAME,
                 name.data(), name.size());
  return {Verdict::Fine, msg::about_layouts(), to_message(win32::narrow(name.data()))};
}

Finding examine_stop_key(Key key) {
  try {
    const win32::StopKey stop_key(key);
    const win32::Hooks hooks(stop_key.codes(), [](const auto&, const auto&) { return false; });
  } catch (const Failure& failure) {
    return {Verdict::Broken, msg::about_stop_key(), failure.message(), failure.hint()};
  }
  return {Verdict::Fine, msg::about_stop_key(), msg::stop_key_is(in_quotes(key_name(key)))};
}

Finding examine_tesseract() {
  win32::Tesseract reader;
  if (const auto path = win32::find_tesseract()) return try_tesseract(reader, path->string());
  return {Verdict::Limited, to_message("tesseract"), msg::not_installed("read_text"), msg::install_tesseract()};
}

}  // namespace

std::vector<Finding> examine(Key stop_key) {
  std::vector<Finding> findings;
  try {
    win32::RealScreen screen;
    screen.pixel({});
    findings.push_back({Verdict::Fine, msg::about_display(), msg::desktop_unlocked()});
    findings.push_back({Verdict::Fine, msg::about_monitors(), to_message(describe(screen.monitors()))});
  } catch (const Failure& failure) {
    findings.push_back({Verdict::Broken, msg::about_display(), failure.message(), failure.hint()});
  }
  findings.push_back({Verdict::Fine, msg::about_rights(),
                      win32::is_administrator() ? msg::as_administrator() : msg::as_ordinary_user()});
  findings.insert(findings.end(), {examine_layout(), examine_stop_key(stop_key), examine_tesseract()});
  return findings;
}

}  // namespace sindarin::os
