#pragma once

#include <cstdint>
#include <string>

#include "backends/posix/descriptor.hpp"
#include "backends/posix/signal_stop.hpp"
#include "base/text_sink.hpp"

namespace sindarin::posix {

// Output that cannot hold up a stop, even when nobody reads the other end.
class FileWriter final : public TextSink {
 public:
  enum class Mode : std::uint8_t { Immediate, Buffered };

  // Borrows the descriptor. `name` is for messages.
  FileWriter(int descriptor, Message name, Mode mode, const SignalStop& stop);
  // Creates or empties the file.
  FileWriter(const std::string& path, Mode mode, const SignalStop& stop);

  void write(std::string_view text) override;
  // Writes what is left. After a stop it waits only a moment for a slow reader.
  void finish();

 private:
  void drain(int patience_ms);
  [[nodiscard]] bool wait_until_writable(int patience_ms) const;

  Descriptor owned_;
  int descriptor_;
  Message name_;
  Mode mode_;
  const SignalStop& stop_;
  bool is_disk_file_;
  bool failed_ = false;
  std::string pending_;
};

}  // namespace sindarin::posix
