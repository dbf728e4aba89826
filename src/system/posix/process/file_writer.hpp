#pragma once

#include <string>

#include "system/output.hpp"
#include "system/posix/descriptor.hpp"
#include "system/posix/process/signal_stop.hpp"

namespace sindarin::posix {

class FileWriter final : public system::Output {
 public:
  // Borrows the descriptor. `name` is for messages.
  FileWriter(int descriptor, Message name, Mode mode, const SignalStop& stop);
  // Creates or empties the file.
  FileWriter(const std::string& path, Mode mode, const SignalStop& stop);

 private:
  std::size_t put(std::string_view bytes, Patience patience) override;
  [[nodiscard]] bool wait_until_writable(Patience patience) const;

  Descriptor owned_;
  int descriptor_;
  Message name_;
  const SignalStop& stop_;
  bool is_disk_file_;
};

}  // namespace sindarin::posix
