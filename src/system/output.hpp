#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "base/long_work.hpp"
#include "base/memory_limit.hpp"
#include "base/text/text_sink.hpp"

namespace sindarin::system {

// Output that cannot hold up a stop or a time limit, even when nobody reads the other end. What could not be written
// by then is kept for later.
class Output : public TextSink {
 public:
  enum class Mode : std::uint8_t { Immediate, Buffered };

  explicit Output(Mode mode) : mode_(mode) {}

  void write(std::string_view text) final;
  bool catch_up() final;
  // Writes what is left. After a stop, or in haste, it waits only a moment for a slow reader.
  void finish();

 protected:
  // How long to wait for the reader.
  struct Patience {
    bool waits = true;  // Until a stop, or until there is haste.
    int last_ms = 0;    // And then for this long.

    [[nodiscard]] bool may_wait() const { return waits && !is_in_haste(); }
  };

 private:
  // Gives how much it took; with no bytes, it only sees earlier ones out. Throws a FatalFailure.
  virtual std::size_t put(std::string_view bytes, Patience patience) = 0;
  void pass_on(Patience patience);

  Mode mode_;
  bool has_failed_ = false;
  std::deque<std::string> pending_;
  std::size_t sent_of_first_ = 0;
  std::size_t pending_bytes_ = 0;
  MemoryShare backlog_;
};

}  // namespace sindarin::system
