#pragma once

#include <csignal>

#include "support/desktop_test.hpp"
#include "support/overlays.hpp"
#include "system/posix/programs/process_tree.hpp"

namespace sindarin::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A macro runs in a folder of its own, and goes on past each `step("name")` when the test says so.
class FaceTest : public DesktopTest {
 protected:
  void start(const std::string& script, Words options = {}) {
    options.push_back(
        folder.write("heal.sdr", "function step(String name) { print name  wait until file_exists(name) }\n" + script));
    Words command = sindarin_with(options);
    // As when a desktop starts it.
    command.insert(command.begin(), {"sh", "-c", R"(exec "$@" </dev/null)", "sh"});
    macro.emplace(command, setting);
  }
  Process& running() { return macro.value(); }
  void reach(const std::string& step) { running().await_output(step + "\n"); }
  void pass(const std::string& step) const { folder.write(step, ""); }
  [[nodiscard]] bool is_on_a_label(const std::string& text) const {
    return eventually([&] { return text_of_popups(server).find(text) != std::string::npos; });
  }
  pid_t helper() {
    for (const auto& [process, is_busy] : posix::descendants_of(running().id())) {
      if (read_file("/proc/" + std::to_string(process) + "/cmdline").find("--face") != std::string::npos)
        return process;
    }
    throw std::runtime_error("there is no helper");
  }

  Folder folder;
  Setting setting = server.setting();
  std::optional<Process> macro;
};

}  // namespace sindarin::test
