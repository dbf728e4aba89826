#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include "system/posix/descriptor.hpp"
#include "system/posix/program.hpp"

namespace sindarin::posix {

// A process that starts programs for its owner and sees that none outlives the owner, even one that is killed outright.
// It adopts the programs' orphans, so daemons do not escape. It also owns a private folder, and removes it last.
class Keeper {
 public:
  enum class Role : std::uint8_t {
    Server,   // After `stay`, everything ends when it does.
    Service,  // Ended after the programs, with the server.
    Program,
  };
  // Runs in a process of its own. True if it asked any program to close, which then gets some seconds to do so.
  using AskToClose = std::function<bool()>;

  // It forks, so it must be made before any thread is.
  explicit Keeper(const AskToClose& ask_to_close);
  // Returns once all is gone, unless it is to stay.
  ~Keeper();
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // Throws a Failure if it cannot be started.
  pid_t start(const Program& program, Role role);
  // Nothing while it runs. A signal counts as 128 and its number, as in a shell.
  std::optional<int> exit_status(pid_t process);
  // From now on everything lasts as long as the server does, not as long as the owner.
  void stay();

 private:
  std::optional<int> ask(const std::vector<std::string>& request);

  std::filesystem::path folder_;
  Descriptor channel_;
  pid_t process_ = -1;
  bool stays_ = false;
};

}  // namespace sindarin::posix
