#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <thread>

namespace sindarin::system {

// An open file on a disk, for the ways of writing that all systems share. What writes throws a Failure.
class DiskFile {
 public:
  virtual ~DiskFile() = default;

  [[nodiscard]] virtual std::int64_t size() const = 0;
  // Less at the end of the file.
  [[nodiscard]] virtual std::string read(std::int64_t offset, std::size_t most) const = 0;
  // If it fails, some of the bytes may be there.
  virtual void append(std::string_view bytes) = 0;
  virtual void cut_to(std::int64_t size) = 0;
  virtual void flush() = 0;

  // Other Sindarins then wait until the file is closed. One that is frozen in its turn is not waited for for ever.
  void take_turn() {
    using namespace std::chrono_literals;
    const auto give_up = std::chrono::steady_clock::now() + 10s;
    while (!try_to_take_turn() && std::chrono::steady_clock::now() < give_up) std::this_thread::sleep_for(200us);
  }

 private:
  // False only if another has the turn.
  virtual bool try_to_take_turn() = 0;
};

}  // namespace sindarin::system
