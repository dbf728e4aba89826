// The two files that are kept between starts.
#pragma once

#include "espacios/statistics.hpp"

namespace sindarin::espacios {

std::string to_json(const SavedGame& saved);
std::string to_json(const Statistics& statistics);
// Both read every older format too, and throw a Failure if the text is damaged or in a newer one.
SavedGame parse_saved_game(std::string_view text);
Statistics parse_statistics(std::string_view text);

}  // namespace sindarin::espacios
