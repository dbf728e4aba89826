// Starting other programs. No shell is ever involved.
#pragma once

#include <sys/types.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sindarin::posix {

using Environment = std::map<std::string, std::string>;

Environment current_environment();
// The file that running `name` would start.
std::optional<std::string> find_program(const std::string& name);
// Throws a Failure if there is none.
void require_program(const std::string& name);

struct Program {
  std::vector<std::string> words;  // Its name, and then its arguments.
  Environment environment;
  std::string output_file = "/dev/null";
  std::string error_file = "/dev/null";
  std::string folder;          // Empty for the current one.
  int input_descriptor = -1;   // Otherwise it has nothing to read.
  int output_descriptor = -1;  // These two replace the files.
  int error_descriptor = -1;
  bool keeps_other_descriptors = true;  // Those that this process inherited.
};

// In a process group of its own, with default signals. A negative result is minus an errno value.
pid_t spawn(const Program& program);

// From what waitpid gives. A signal counts as 128 and its number, as in a shell.
int exit_status_of(int wait_status);

}  // namespace sindarin::posix
