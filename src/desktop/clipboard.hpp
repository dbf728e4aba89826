#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "system/programs/job.hpp"

namespace sindarin {

// What a press or a release may mean to the program that gets it.
enum class PasteCue : std::uint8_t {
  None,
  MayPaste,  // Any click or key may choose Paste from a menu.
  Pastes,
};

// The clipboard, for the length of one `paste`. Dropping it gives the clipboard back as well as can be done.
class Loan {
 public:
  virtual ~Loan() = default;
  // False until all that the clipboard holds has been saved. Only the focused program may then have the text.
  virtual bool try_to_put(std::string_view text) = 0;
  virtual bool is_taken() = 0;
  // Whether something else has been copied since. That is then left alone.
  virtual bool is_lost() = 0;
  virtual void give_back() = 0;
};

// None of this waits for another program.
class Clipboard {
 public:
  virtual ~Clipboard() = default;

  virtual std::unique_ptr<Job> read_clipboard() = 0;
  virtual void write_clipboard(std::string_view text) = 0;
  virtual std::unique_ptr<Loan> borrow() = 0;

  // Just after the script has sent it.
  virtual void note_cue(PasteCue cue) = 0;
  // False while a paste that the script set off may still be unserved. Throws a Failure if its program has hung.
  virtual bool may_be_replaced() = 0;
  // False while the focused program would still paste what the clipboard held before.
  virtual bool is_change_known() = 0;
};

}  // namespace sindarin
