#include "desktop/wayland/gnome/installing.hpp"

#include <charconv>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <thread>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/gnome/messages.hpp"
#include "system/files/writing.hpp"
#include "system/posix/programs/program_job.hpp"
#include "system/posix/user_folders.hpp"

namespace sindarin::wayland::gnome {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view uuid = "macros@sindarin";
constexpr int oldest_version = 43;
constexpr int first_with_modules = 45;

fs::path extension_folder() {
  return posix::data_folder() / "gnome-shell/extensions" / uuid;
}

fs::path secret_file() {
  return posix::state_folder() / "sindarin/gnome-permission";
}

// Empty if it cannot be read.
std::string contents_of(const fs::path& file) try {
  return read_bytes(open_to_read(file).get(), file, std::size_t{1} << 20U);
} catch (const Failure&) {
  return "";
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Failure(msg::gnome_folder_refused(in_quotes(folder.string()), describe_system_error(error.value())));
}

int major_of(const std::string& version) {
  int major = 0;
  std::from_chars(version.data(), version.data() + version.size(), major);
  return major;
}

std::string schema() {
  std::string text = "<schemalist>\n<schema id=\"org.gnome.shell.extensions.sindarin\" path=\"/sindarin/\">\n";
  for (int code = 9; code <= 255; ++code)
    text.append("<key name=\"sindarin-key-")
        .append(std::to_string(code))
        .append("\" type=\"as\"><default>[]</default></key>\n");
  return text.append("</schema>\n</schemalist>\n");
}

std::map<std::string, std::string> files_for(int major) {
  std::map<std::string, std::string> files = {
#include "gnome_extension.inc"
  };
  files["extension.js"] = files.at(major < first_with_modules ? "entry-43.js" : "entry-45.js");
  std::erase_if(files, [](const auto& file) { return file.first.starts_with("entry-"); });
  files["schemas/org.gnome.shell.extensions.sindarin.gschema.xml"] = schema();
  const nlohmann::json metadata = {{"uuid", uuid},
                                   {"name", "Sindarin"},
                                   {"description", "Lets the Sindarin macros that you allow work this desktop."},
                                   {"shell-version", nlohmann::json::array({std::to_string(major)})}};
  files["metadata.json"] = metadata.dump(2) + "\n";
  return files;
}

std::string output_of(std::vector<std::string> words) {
  posix::Children children;
  posix::ProgramJob job({.words = std::move(words), .environment = posix::current_environment()}, children);
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    if (const std::optional<std::string> output = job.poll()) return *output;
  }
}

std::string shells_setting(const char* key) {
  return output_of({"gsettings", "get", "org.gnome.shell", key});
}

// As gsettings writes it: ['a', 'b'].
bool is_listed_in(const char* key) {
  return shells_setting(key).find("'" + std::string(uuid) + "'") != std::string::npos;
}

// The other extensions stay as they are written.
void set_listed_in(const char* key, bool is_listed) {
  if (is_listed_in(key) == is_listed) return;
  const std::string ours = "'" + std::string(uuid) + "'";
  std::string list = shells_setting(key);
  if (is_listed) {
    list.insert(list.rfind(']'), list.find('\'') == std::string::npos ? ours : ", " + ours);
  } else {
    for (const std::string& item : {ours + ", ", ", " + ours, ours}) {
      while (list.find(item) != std::string::npos) list.erase(list.find(item), item.size());
    }
  }
  output_of({"gsettings", "set", "org.gnome.shell", key, list});
  // gsettings only warns if the change is lost.
  if (is_listed_in(key) != is_listed) throw Failure(msg::gnome_setting_refused(key));
}

Message install(int major) {
  const fs::path folder = extension_folder();
  make_folder(folder / "schemas");
  for (const auto& [name, text] : files_for(major)) system::replace_file(folder / name, text);
  output_of({"glib-compile-schemas", folder / "schemas"});
  set_listed_in("disabled-extensions", false);
  set_listed_in("enabled-extensions", true);
  const bool are_all_off = trim(shells_setting("disable-user-extensions")) == "true";
  return are_all_off ? msg::gnome_setup_done_but_off() : msg::gnome_setup_done();
}

Message uninstall() {
  set_listed_in("enabled-extensions", false);
  for (const fs::path& path : {extension_folder(), secret_file()}) {
    std::error_code error;
    fs::remove_all(path, error);
    if (error) throw Failure(msg::gnome_folder_refused(in_quotes(path.string()), describe_system_error(error.value())));
  }
  return msg::gnome_removal_done();
}

}  // namespace

bool is_installed_for(const std::string& version) {
  const fs::path folder = extension_folder();
  return !contents_of(folder / "schemas/gschemas.compiled").empty() &&
         std::ranges::all_of(files_for(major_of(version)),
                             [&](const auto& file) { return contents_of(folder / file.first) == file.second; });
}

std::optional<Setup> plan_installing(const std::string& version) {
  const int major = major_of(version);
  if (major < oldest_version) throw DesktopUnavailable(msg::gnome_too_old(version.empty() ? "?" : version));
  if (is_installed_for(version) && is_listed_in("enabled-extensions") && !is_listed_in("disabled-extensions"))
    return std::nullopt;
  return Setup{{msg::gnome_setup_why(), msg::gnome_setup_what(in_quotes(extension_folder().string()))},
               [major] { return install(major); }};
}

std::optional<Setup> plan_removing() {
  std::error_code unseen;
  if (!fs::exists(extension_folder(), unseen) && !fs::exists(secret_file(), unseen)) return std::nullopt;
  return Setup{{msg::gnome_removal_what(in_quotes(extension_folder().string()))}, uninstall};
}

std::string known_secret() {
  return printable(contents_of(secret_file()).substr(0, 128));
}

void keep_secret(const std::string& secret) {
  make_folder(secret_file().parent_path());
  system::create_private_file(secret_file());
  system::replace_file(secret_file(), secret);
}

}  // namespace sindarin::wayland::gnome
