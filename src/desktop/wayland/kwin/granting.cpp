#include "desktop/wayland/kwin/granting.hpp"

#include <algorithm>
#include <set>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "desktop/wayland/kwin/messages.hpp"
#include "desktop/wayland/kwin/protocol.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "system/files/writing.hpp"
#include "system/posix/user_folders.hpp"

namespace sindarin::wayland::kwin {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view grant_prefix = "sindarin-kwin-";

fs::path applications_folder() {
  return posix::data_folder() / "applications";
}

// Each copy of a program has a file of its own.
fs::path grant_file_of(const fs::path& program) {
  std::uint32_t hash = 0;
  for (const char byte : program.string()) hash = (hash * 31) + static_cast<unsigned char>(byte);
  return applications_folder() / (std::string(grant_prefix) + std::to_string(hash) + ".desktop");
}

bool has_its_grant(const fs::path& program) try {
  const fs::path file = grant_file_of(program);
  return read_bytes(open_to_read(file).get(), file, std::size_t{1} << 16U) == grant_for(program);
} catch (const Failure&) {
  return false;
}

std::set<fs::path> own_programs() {
  std::error_code error;
  const fs::path own = fs::canonical("/proc/self/exe", error);
  if (error) throw Failure(msg::file_unusable("/proc/self/exe", describe_system_error(error.value())));
  std::set<fs::path> programs = {own};
  for (const char* name : {"sindarin", "sindarin-studio"}) {
    const fs::path sibling = fs::canonical(own.parent_path() / name, error);
    if (!error) programs.insert(sibling);
  }
  return programs;
}

// KWin looks for new files only every second or two.
bool is_granted_soon() {
  Stop unheeded;
  wire::Patience patience(unheeded, "KWin");
  for (int tries = 0; tries < 20; ++tries) {
    if (wire::Display display(patience); is_granted(display)) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
  return false;
}

Message grant(const std::set<fs::path>& programs) {
  std::error_code error;
  fs::create_directories(applications_folder(), error);
  if (error)
    throw Failure(msg::file_unusable(in_quotes(applications_folder().string()), describe_system_error(error.value())));
  for (const fs::path& program : programs) system::replace_file(grant_file_of(program), grant_for(program));
  return is_granted_soon() ? msg::kwin_setup_done() : msg::kwin_setup_done_but_unseen();
}

Message revoke(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    std::error_code error;
    fs::remove(file, error);
    if (error) throw Failure(msg::file_unusable(in_quotes(file.string()), describe_system_error(error.value())));
  }
  return msg::kwin_removal_done();
}

}  // namespace

bool is_granted(wire::Display& display) {
  return !display.globals(protocol::fake_input()).empty() && !display.globals(protocol::key_state()).empty();
}

std::string grant_for(const fs::path& program) {
  const std::string path = program.string();
  // The format's escapes for these are not those by which KWin reads the line.
  if (path.find_first_of("\"\\") != std::string::npos || !is_utf8(path) ||
      std::ranges::any_of(to_utf32(path), is_control))
    throw Failure(msg::kwin_path_unusable(in_quotes(path)));
  return "[Desktop Entry]\nType=Application\nName=Sindarin\nNoDisplay=true\nExec=\"" + path +
         "\"\nX-KDE-Wayland-Interfaces=org_kde_kwin_fake_input,org_kde_kwin_keystate\n"
         "X-KDE-DBUS-Restricted-Interfaces=org.kde.KWin.ScreenShot2\n";
}

std::optional<Setup> plan_granting() {
  const std::set<fs::path> programs = own_programs();
  if (std::ranges::all_of(programs, has_its_grant)) return std::nullopt;
  std::string names;
  for (const fs::path& program : programs) add_to_list(names, in_quotes(program.string()));
  return Setup{{msg::kwin_setup_why(), msg::kwin_setup_what(in_quotes(applications_folder().string()), names)},
               [programs] { return grant(programs); }};
}

std::optional<Setup> plan_revoking() {
  std::vector<fs::path> files;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(applications_folder(), no_folder)) {
    const fs::path& file = entry.path();
    if (file.filename().string().starts_with(grant_prefix) && file.extension() == ".desktop") files.push_back(file);
  }
  if (files.empty()) return std::nullopt;
  return Setup{{msg::kwin_removal_what(in_quotes(applications_folder().string()))}, [files] { return revoke(files); }};
}

}  // namespace sindarin::wayland::kwin
