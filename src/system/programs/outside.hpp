#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "system/programs/job.hpp"

namespace sindarin {

struct Invocation {
  std::vector<std::string> words;  // No shell ever sees them.
  std::filesystem::path folder;
};

// What a script reaches beyond the desktop: programs, files and the terminal.
class Outside {
 public:
  virtual ~Outside() = default;

  // The job gives the program's output.
  virtual std::unique_ptr<Job> run(const Invocation& program) = 0;
  virtual void launch(const Invocation& program) = 0;
  virtual std::unique_ptr<Job> ask(std::string_view prompt) = 0;
  // These only start the write, if there is one to wait for.
  [[nodiscard]] virtual std::future<void> write_file(const std::filesystem::path& path, std::string_view text) = 0;
  [[nodiscard]] virtual std::future<void> append_line(const std::filesystem::path& path, std::string_view line) = 0;
  [[nodiscard]] virtual std::future<void> append_row(const std::filesystem::path& path,
                                                     std::vector<std::string> cells) = 0;
};

}  // namespace sindarin
