#pragma once

#include "espacios/rules.hpp"
#include "terminal/flags.hpp"

namespace sindarin::espacios {

using app::Arguments;
using app::Console;
using app::Flag;
using app::Status;

Status window_command(Arguments arguments, const Console& console);
Status play_command(Arguments arguments, const Console& console);
Status deal_command(Arguments arguments, const Console& console);
Status solve_command(Arguments arguments, const Console& console);
Status survey_command(Arguments arguments, const Console& console);

Flag flag_with_value(std::string name, std::function<void(const std::string&)> apply);
// Gives the operands, and refuses more than `most`.
std::vector<std::string> parse(Arguments arguments, const std::vector<Flag>& flags, std::size_t most = 0);
// "-" is standard input.
Board read_board(const std::string& file);
DealNumber any_deal();

}  // namespace sindarin::espacios
