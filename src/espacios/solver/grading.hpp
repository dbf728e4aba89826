// Deals that are proved winnable. Work is counted and never timed, so every computer gives the same answers.
#pragma once

#include <stop_token>

#include "espacios/grade.hpp"
#include "espacios/rules.hpp"

namespace sindarin::espacios {

// By how many positions a hunt tries before it wins, without a redeal. None if it is stopped, or finds no win within
// the work of the `hardest` grade.
std::optional<Grade> grade_of(DealNumber number, Rules rules, Grade hardest = Grade::Hard,
                              const std::stop_token& stop = {});

// The first of that grade among the deals that the seed draws. None only if it is stopped.
std::optional<DealNumber> find_deal(Rules rules, Grade grade, std::uint64_t seed, const std::stop_token& stop = {});
std::optional<DealNumber> deal_of_the_day(Rules rules, Day day, const std::stop_token& stop = {});

}  // namespace sindarin::espacios
