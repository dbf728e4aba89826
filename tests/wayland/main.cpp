#include <gmock/gmock.h>
#include <grp.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/environment.hpp"
#include "desktop/driver.hpp"
#include "desktop/wayland/gnome/installing.hpp"
#include "support/process.hpp"

namespace sindarin::test {
namespace {

// Compositors refuse to run as root, and nobody else may be able to reach the build. So it is all copied.
int run_again_unprivileged(char** arguments) {
  namespace fs = std::filesystem;
  constexpr uid_t nobody = 65534;
  const Folder copies;
  fs::permissions(copies.path(), fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
  const fs::path tests = copies.path() / "wayland_tests";
  fs::copy_file("/proc/self/exe", tests);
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

  const pid_t child = fork();
  if (child == 0) {
    const bool is_unprivileged =
        geteuid() != 0 || (setgroups(0, nullptr) == 0 && setgid(nobody) == 0 && setuid(nobody) == 0);
    if (is_unprivileged && chdir(copies.path().c_str()) == 0) execv(tests.c_str(), arguments);
    _exit(127);
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0 ? 0 : 1;
}

}  // namespace
}  // namespace sindarin::test

int main(int argc, char** argv) try {
  using namespace sindarin;
  be_helper_if_asked(argc, argv);
  if (argc == 3 && std::string_view(argv[1]) == "--install-gnome-extension") {
    wayland::gnome::plan_installing(argv[2]).value().carry_out();
    return 0;
  }
  if (environment_variable("SINDARIN_TEST_PROGRAMS").empty()) return test::run_again_unprivileged(argv);
  // The tests set these to their own, and must never find the user's.
  for (const char* name :
       {"DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
    unsetenv(name);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
} catch (const std::exception& failure) {
  std::cerr << failure.what() << "\n";
  return 1;
}
