#include "wayland/unprivileged.hpp"

#include <grp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include "base/environment.hpp"
#include "desktop/wayland/gnome/installing.hpp"

namespace sindarin::test {
namespace {

// Nobody else may be able to reach the build, so it is all copied.
int run_again_unprivileged(Words words) {
  namespace fs = std::filesystem;
  constexpr uid_t nobody = 65534;
  const Folder copies;
  fs::permissions(copies.path(), fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
  const fs::path program = copies.path() / fs::canonical("/proc/self/exe").filename();
  fs::copy_file("/proc/self/exe", program);
  fs::copy(NO_CARD_LIBRARY, copies.path());
  fs::copy(fs::path(sindarin_with({}).front()).parent_path(), copies.path());
  fs::copy(project_path("examples/espacios"), copies.path() / "demo");
  fs::copy(project_path("tests/programs"), copies.path() / "programs");
  for (const auto& copy : fs::recursive_directory_iterator(copies.path()))
    fs::permissions(copy, fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
  setenv("SINDARIN_UNDER_TEST", (copies.path() / "sindarin").c_str(), 1);
  setenv("SINDARIN_TEST_PROGRAMS", (copies.path() / "programs").c_str(), 1);
  // Or Mutter would refuse a folder of sockets that is neither root's nor its user's.
  std::error_code there_already;
  if (fs::create_directory("/tmp/.X11-unix", there_already))
    fs::permissions("/tmp/.X11-unix", fs::perms::all | fs::perms::sticky_bit);

  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  const pid_t child = fork();
  if (child == 0) {
    const bool is_unprivileged =
        geteuid() != 0 || (setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) == 0);
    if (is_unprivileged && chdir(copies.path().c_str()) == 0) execv(program.c_str(), arguments.data());
    _exit(127);
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0 ? 0 : 1;
}

}  // namespace

bool install_extension_if_asked(const Words& command) {
  if (command.size() != 3 || command[1] != "--install-gnome-extension") return false;
  wayland::gnome::plan_installing(command[2]).value().carry_out();
  return true;
}

int run_unprivileged(const Words& command, const std::function<int()>& work) {
  if (environment_variable("SINDARIN_TEST_PROGRAMS").empty()) return run_again_unprivileged(command);
  // A headless desktop has its own, and the user's must never be found.
  for (const char* name :
       {"DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
    unsetenv(name);
  return work();
}

}  // namespace sindarin::test
