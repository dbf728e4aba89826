#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "desktop/x11/connection/display.hpp"
#include "system/posix/programs/helper_process.hpp"
#include "system/posix/programs/program.hpp"

namespace sindarin::x11 {

// A process that starts programs for its owner and sees that none outlives the owner, even one that is killed outright.
// It adopts the programs' orphans, so daemons do not escape. It also owns a private folder, and removes it last.
class Keeper {
 public:
  enum class Role : std::uint8_t {
    Server,   // After `stay`, everything ends when it does.
    Service,  // Ended after the programs, with the server.
    Program,
  };
  static constexpr const char* process_name = "sdr-keeper";

  // In the end the windows on that display are asked to close, and get some seconds to do so.
  explicit Keeper(const DisplayAddress& display);
  // Returns once all is gone, unless it is to stay.
  ~Keeper();
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // Throws a Failure if it cannot be started.
  pid_t start(const posix::Program& program, Role role);
  // Nothing while it runs. A signal counts as 128 and its number, as in a shell.
  std::optional<int> exit_status(pid_t process);
  // From now on everything lasts as long as the server does, not as long as the owner.
  void stay();

 private:
  [[nodiscard]] std::optional<int> ask(const std::vector<std::string>& request) const;

  std::filesystem::path folder_;
  posix::Helper helper_;
  bool stays_ = false;
};

}  // namespace sindarin::x11
