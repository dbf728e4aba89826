#pragma once

#include "base/errand.hpp"
#include "system/files.hpp"
#include "system/system.hpp"

namespace sindarin::os {

// The part of a real System that is the same everywhere.
class SystemWithFiles : public System {
 public:
  std::future<void> write_file(const std::filesystem::path& path, std::string_view text) final {
    return start_errand([path, bytes = copy_long(text)] { replace_file(path, bytes); });
  }
  std::future<void> append_line(const std::filesystem::path& path, std::string_view line) final {
    return start_errand([path, bytes = copy_long(line)] { append_line_to(path, bytes); });
  }
};

}  // namespace sindarin::os
