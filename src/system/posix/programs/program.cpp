#include "system/posix/programs/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <string_view>

#include "base/environment.hpp"
#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "base/text/words.hpp"
#include "system/messages.hpp"
#include "system/programs/program_failure.hpp"

namespace sindarin::posix {
namespace {

bool is_executable(const std::string& path) {
  std::error_code ignored;
  return access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path, ignored);
}

}  // namespace

Environment current_environment() {
  Environment environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos) environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

std::optional<std::string> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return is_executable(name) ? std::optional(name) : std::nullopt;
  const std::string path = environment_variable("PATH");
  const std::string folders = (path.empty() ? "/bin:/usr/bin" : path) + ":";
  for (std::string_view rest = folders; !rest.empty(); rest.remove_prefix(rest.find(':') + 1)) {
    std::string candidate = std::filesystem::path(rest.substr(0, rest.find(':'))) / name;
    if (is_executable(candidate)) return candidate;
  }
  return std::nullopt;
}

void require_program(const std::string& name) {
  if (!find_program(name)) system::fail_to_find_program(name);
}

int exit_status_of(int wait_status) {
  return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

pid_t spawn(const Program& program) {
  std::vector<std::string> words = program.words;
  std::vector<std::string> variables;
  for (const auto& [name, value] : program.environment) variables.emplace_back(name).append("=").append(value);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  constexpr int to_append = O_WRONLY | O_CREAT | O_APPEND;
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, program.output_file.c_str(), to_append, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, program.error_file.c_str(), to_append, 0600);

  if (program.input_descriptor >= 0) posix_spawn_file_actions_adddup2(&files, program.input_descriptor, STDIN_FILENO);
  if (program.output_descriptor >= 0)
    posix_spawn_file_actions_adddup2(&files, program.output_descriptor, STDOUT_FILENO);
  if (program.error_descriptor >= 0) posix_spawn_file_actions_adddup2(&files, program.error_descriptor, STDERR_FILENO);
  if (!program.keeps_other_descriptors) posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  if (!program.folder.empty()) posix_spawn_file_actions_addchdir_np(&files, program.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  pid_t process = 0;
  const int error = posix_spawnp(&process, words.front().c_str(), &files, &attributes, null_terminated(words).data(),
                                 null_terminated(variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error == 0 ? process : -error;
}

}  // namespace sindarin::posix
