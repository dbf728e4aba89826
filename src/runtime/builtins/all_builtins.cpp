#include "runtime/builtins/all_builtins.hpp"

#include "runtime/builtins/host.hpp"

namespace sindarin {

std::span<const Builtin> all_builtins() {
  static const std::vector<Builtin> builtins = [] {
    std::vector<Builtin> all;
    all.reserve(256);
    declare_number_builtins({all, Group::Numbers});
    declare_decimal_builtins({all, Group::Numbers});
    declare_text_builtins({all, Group::Text});
    declare_pattern_builtins({all, Group::Text});
    declare_list_builtins({all, Group::Lists});
    declare_ordering_builtins({all, Group::Lists});
    declare_map_builtins({all, Group::Maps});
    declare_json_builtins({all, Group::Maps});
    declare_time_builtins({all, Group::Time});
    declare_input_state_builtins({all, Group::InputState});
    declare_screen_builtins({all, Group::Screen});
    declare_search_builtins({all, Group::Screen});
    declare_measuring_builtins({all, Group::Screen});
    declare_reading_builtins({all, Group::Screen});
    declare_font_builtins({all, Group::Screen});
    declare_window_builtins({all, Group::Windows});
    declare_question_builtins({all, Group::Outside});
    declare_outside_builtins({all, Group::Outside});
    declare_room_builtins({all, Group::Rooms});
    declare_test_builtins({all, Group::Tests});
    return all;
  }();
  return builtins;
}

}  // namespace sindarin
