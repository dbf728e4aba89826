#pragma once

#include <optional>

#include "system/output.hpp"
#include "system/win32/console_stop.hpp"
#include "system/win32/errand.hpp"

namespace sindarin::win32 {

class FileWriter final : public os::Output {
 public:
  FileWriter(os::Stream stream, Mode mode, const ConsoleStop& stop);
  // Creates or empties the file.
  FileWriter(const std::string& path, Mode mode, const ConsoleStop& stop);

 private:
  std::size_t put(std::string_view bytes, int patience_ms) override;
  bool await_last_write(int patience_ms);
  void check(DWORD error) const;

  std::shared_ptr<void> file_;  // A write that was walked away from keeps it open.
  Message name_;
  const ConsoleStop& stop_;
  std::optional<Errand<DWORD>> last_write_;
};

}  // namespace sindarin::win32
