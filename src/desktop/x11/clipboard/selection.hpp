// The CLIPBOARD selection, by the conventions of the ICCCM. Long contents go in pieces ("INCR") both ways.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "base/message.hpp"
#include "desktop/clipboard.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// One of the forms in which a selection can be had.
struct SelectionFormat {
  xcb_atom_t target = XCB_NONE;
  xcb_atom_t type = XCB_NONE;  // None if the owner refused.
  std::uint8_t item_bits = 8;
  std::shared_ptr<const std::string> bytes;
  bool is_yet_to_be_latin1 = false;  // The bytes are UTF-8, since few ask for it.
};
using SelectionContents = std::vector<SelectionFormat>;

xcb_window_t owner_of_clipboard(const Connection& connection);

// Asks the owner for one format at a time, on a connection of its own.
class SelectionReader {
 public:
  // It fails with `too_large` once more than `most_bytes` have come in all.
  SelectionReader(const DisplayAddress& display, std::size_t most_bytes, Message too_large);

  [[nodiscard]] const Connection& connection() const { return connection_; }
  // Forgets all that was asked of an earlier owner.
  void start_afresh();
  void ask(xcb_atom_t target);
  // Never waits. Throws a Failure if the owner does not answer.
  std::optional<SelectionFormat> poll();

 private:
  bool is_complete_after(const xcb_generic_event_t& event);
  bool take_piece();

  Connection connection_;
  std::size_t most_bytes_;
  Message too_large_;
  xcb_atom_t clipboard_;
  xcb_window_t window_ = XCB_NONE;
  xcb_window_t owner_ = XCB_NONE;
  SelectionFormat format_;
  bool is_in_pieces_ = false;
  std::string bytes_;
  std::size_t total_ = 0;
  std::chrono::steady_clock::time_point last_news_;
};

// Copies the selection in every format that it has.
class SelectionCopier {
 public:
  explicit SelectionCopier(const DisplayAddress& display);
  // As SelectionReader::poll.
  std::optional<SelectionContents> poll();

 private:
  void start();
  void choose_targets(const SelectionFormat& listed);

  SelectionReader reader_;
  xcb_window_t owner_ = XCB_NONE;
  std::vector<xcb_atom_t> wanted_;  // The next one last.
  SelectionContents contents_;
};

std::unique_ptr<Job> read_selection(const DisplayAddress& display);

// Each piece is announced, and asked for, by a change of a property.
void watch_properties(const Connection& connection, xcb_window_t window);

}  // namespace sindarin::x11
