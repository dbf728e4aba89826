#pragma once

#include <string_view>

#include "runtime/input/hands.hpp"

namespace sindarin {

// Pastes, and changes the clipboard without spoiling a paste that is under way. It tells the clipboard of each press
// and release, since a script can set off a paste with those too.
class Paster {
 public:
  Paster(Clipboard& clipboard, Timeline& timeline, Trace& trace, Attachment& attachment, Hands& hands);
  Paster(const Paster&) = delete;
  Paster& operator=(const Paster&) = delete;

  // `gap` is the pause between its keys.
  void paste(std::string_view text, Duration gap);
  void replace_clipboard(std::string_view text);

 private:
  PasteCue cue_of(Hands::Holdable what, bool is_down);
  void note_input(Hands::Holdable what, bool is_down);
  void await_earlier_pastes();
  void hold_input_until_change_is_known();
  void let_paste_finish();

  Clipboard& clipboard_;
  Timeline& timeline_;
  Trace& trace_;
  Attachment& attachment_;
  Hands& hands_;
  bool has_ctrl_ = false;
  bool has_shift_ = false;
  bool is_text_new_ = false;
};

}  // namespace sindarin
