#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sindarin {

// Something slow that ends in a text. Dropping it gives it up.
class Job {
 public:
  virtual ~Job() = default;
  // Never waits. Throws a Failure if it has failed.
  virtual std::optional<std::string> poll() = 0;
  // Then other tasks' input waits, since it would go into this job's dialog.
  [[nodiscard]] virtual bool has_the_keyboard() const { return false; }
};

struct Invocation {
  std::vector<std::string> words;  // No shell ever sees them.
  std::filesystem::path folder;
};

// Programs, files and the terminal.
class System {
 public:
  virtual ~System() = default;

  // The job gives the program's output.
  virtual std::unique_ptr<Job> run(const Invocation& program) = 0;
  virtual void launch(const Invocation& program) = 0;
  virtual std::unique_ptr<Job> ask(std::string_view prompt) = 0;
  // These two only start the write, if there is one to wait for.
  [[nodiscard]] virtual std::future<void> write_file(const std::filesystem::path& path, std::string_view text) = 0;
  [[nodiscard]] virtual std::future<void> append_line(const std::filesystem::path& path, std::string_view line) = 0;
};

// Reads the text in a picture.
class TextReader {
 public:
  virtual ~TextReader() = default;
  // Throws a Failure if it cannot work.
  virtual void require_installed() const = 0;
  // `pgm` is the bytes of a picture file, dark on white.
  virtual std::unique_ptr<Job> read_text(std::string_view pgm, bool is_one_line) = 0;
};

class FinishedJob final : public Job {
 public:
  explicit FinishedJob(std::string text = "") : text_(std::move(text)) {}
  std::optional<std::string> poll() override { return std::move(text_); }

 private:
  std::string text_;
};

}  // namespace sindarin
