#pragma once

#include "base/errand.hpp"
#include "system/this_process.hpp"
#include "system/win32/process/console_stop.hpp"

namespace sindarin::win32 {

class FileWriter final : public system::Output {
 public:
  FileWriter(system::Stream stream, Mode mode, const ConsoleStop& stop);
  // Creates or empties the file.
  FileWriter(const std::string& path, Mode mode, const ConsoleStop& stop);

 private:
  std::size_t put(std::string_view bytes, Patience patience) override;
  bool await_last_write(Patience patience);
  void check(DWORD error) const;

  std::shared_ptr<void> file_;  // A write that was walked away from keeps it open.
  Message name_;
  const ConsoleStop& stop_;
  std::future<DWORD> last_write_;
};

}  // namespace sindarin::win32
