#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>

#include "desktop/windows.hpp"
#include "language/vm/machine.hpp"

namespace sindarin {

// Decides where a run halts. Whoever shows it to the user supplies the two virtual functions. The scripts must be
// compiled for a debugger.
class Debugger {
 public:
  enum class Move : std::uint8_t { Continue, StepIn, StepOver, StepOut };
  using Breakpoints = std::map<std::string, std::set<std::size_t>>;  // Lines, by a file's path or a script's name.

  // No input is ever sent to `own_window`, the one that the user debugs in.
  Debugger(WindowId own_window, Move first) : own_window_(own_window), move_(first) {}
  virtual ~Debugger() = default;

  // Called between statements and all through a halt, to take the user's orders. It must not wait; an order is news for
  // Clock::wait_for_news.
  virtual void take_orders() = 0;
  virtual void on_halt(const std::vector<FrameView>& calls) = 0;

  // The user's orders. A move that comes while it runs halts it at the next statement.
  void set_breakpoints(Breakpoints breakpoints);
  void go(Move move);

  // The run's side. `task` only tells tasks apart.
  [[nodiscard]] WindowId own_window() const { return own_window_; }
  bool halts_at(const void* task, const Machine& machine);
  [[nodiscard]] bool is_halted() const { return is_halted_; }
  [[nodiscard]] bool is_stepping() const { return move_ != Move::Continue; }
  void on_task_end(const void* task);

 private:
  bool has_breakpoint(const Source::File& file, std::size_t line);

  struct Visit {
    const Source::File* file = nullptr;
    std::size_t line = 0;
    std::uint32_t offset = 0;
    std::size_t depth = 0;
  };

  WindowId own_window_;
  Move move_;
  bool is_halted_ = false;
  const void* task_ = nullptr;  // That is being stepped. Null if any will do.
  std::size_t depth_ = 0;
  Breakpoints breakpoints_;
  std::map<const Source::File*, std::set<std::size_t>> lines_by_file_;
  std::map<const void*, Visit> last_visits_;
};

}  // namespace sindarin
