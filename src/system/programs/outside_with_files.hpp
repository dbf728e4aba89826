#pragma once

#include "base/errand.hpp"
#include "system/files/writing.hpp"
#include "system/programs/outside.hpp"

namespace sindarin::system {

// The part of a real Outside that is the same everywhere.
class OutsideWithFiles : public Outside {
 public:
  std::future<void> write_file(const std::filesystem::path& path, std::string_view text) final {
    return start_errand([path, bytes = copy_long(text)] { replace_file(path, bytes); });
  }
  std::future<void> append_line(const std::filesystem::path& path, std::string_view line) final {
    return start_errand([path, bytes = copy_long(line)] { append_line_to(path, bytes); });
  }
  std::future<void> append_row(const std::filesystem::path& path, std::vector<std::string> cells) final {
    return start_errand([path, cells = std::move(cells)] { append_row_to(path, cells); });
  }
};

}  // namespace sindarin::system
