#pragma once

#include <filesystem>
#include <map>

#include "base/errand.hpp"
#include "base/failure.hpp"
#include "base/files/file_source.hpp"
#include "language/types/object.hpp"
#include "runtime/data/rows.hpp"
#include "system/files/inflow.hpp"

namespace sindarin {

// The files that a script reads and writes. No disk and no pipe holds up a stop, and each read sees the writes before
// it.
class DataFiles {
 public:
  explicit DataFiles(SharedFiles files) : files_(std::move(files)) {}

  // These give a list of Strings, and throw a Failure.
  Shared read_lines(const std::filesystem::path& path);
  Shared read_column(const std::filesystem::path& path, const std::string& heading);
  // These too throw one.
  Shared read_text(const std::filesystem::path& path);
  Shared read_rows(const std::filesystem::path& path, Type record);
  bool exists(const std::filesystem::path& path);

  // Throws the write's Failure. A stop leaves the write to go on by itself. `note` is called unless it has failed.
  void write(const std::function<std::future<void>()>& start, const std::function<void()>& note);
  // For a write that was left. If it has failed, no other statement is to blame, and `finish` throws that.
  void await_writes();
  void finish();

 private:
  using Divide = std::function<Pieces(std::string text)>;
  using Build = std::function<Shared(const Pieces& pieces)>;
  struct Stream {
    std::unique_ptr<system::Inflow> inflow;  // Null once it has ended.
    std::shared_ptr<std::string> bytes = std::make_shared<std::string>();
  };

  // The first is called on another thread.
  Shared read(const std::filesystem::path& path, const Divide& divide, const Build& build);
  // Null for an ordinary file.
  std::shared_ptr<const std::string> drain_if_stream(const std::filesystem::path& path);

  SharedFiles files_;
  std::future<void> last_write_;
  FirstFailure late_failure_;
  FileErrands<std::unique_ptr<system::Inflow>> openings_;
  FileErrands<Pieces> readings_;
  FileErrands<bool> lookups_;
  // A pipe gives its bytes only once, so a read that a `within` cut short is taken up again by the next.
  std::map<std::filesystem::path, Stream> unfinished_;
};

}  // namespace sindarin
