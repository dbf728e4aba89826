// Working the steps view with real keys and clicks.
#pragma once

#include "studio/session.hpp"

namespace sindarin::test {

// The middle of a row of the list, or a place that far down it, on the screen.
Point place_of_step(StudioSession& studio, int row, double down = 0.5);
void click_step(StudioSession& studio, int row);
// Holds the button down at the end, so that the drag can be looked at.
void start_dragging_step(StudioSession& studio, int row, int before_row);
void drag_step(StudioSession& studio, int row, int before_row);

void await_dialog(StudioSession& studio, const std::string& id);
// Searches the palette that is open, or is about to be, and takes the first that it finds.
void pick_offer(StudioSession& studio, const std::string& words);
// Each works the Capture button of that field.
void capture_region(StudioSession& studio, const std::string& field, const Region& region);
void capture_key(StudioSession& studio, const std::string& field, const std::string& keys);
void accept_step(StudioSession& studio);

// In Spanish, in an empty macro: a record, a map and steps that use them. `pause` is told of each state worth a look.
void build_a_shop(StudioSession& studio, const std::function<void(const std::string&)>& pause);

}  // namespace sindarin::test
