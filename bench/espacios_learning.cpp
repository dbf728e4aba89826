// Learns the weights of src/espacios/solver/traits.hpp, and prints learned_weights.inc.
//
// It plays deals with the weights that it has. From each win it learns to rank the positions on the way above others
// that were tried at the same depth. It counts positions, not time, so a slow computer learns the same.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "base/values/random.hpp"
#include "espacios/solver/explorer.hpp"

namespace sindarin::espacios {
namespace {

// The first was on the way to a win.
using Lesson = std::array<Position::Layout, 8>;

class Learner {
 public:
  // Cards belong in their columns, and in long sequences.
  Learner() {
    for (unsigned rank = 2; rank <= king; ++rank) {
      for (unsigned column = rank; column <= columns; ++column)
        weights_[traits::rank_and_column.at(rank, column)] = -0.1 * (column + 1 - rank);
      for (unsigned blocker = 0; blocker <= king; ++blocker)
        weights_[traits::sequence_and_blocker.at(rank - 1, blocker)] = 0.2 * (rank - 1);
    }
  }

  [[nodiscard]] std::array<std::int16_t, traits::count> rounded() const {
    std::array<std::int16_t, traits::count> all{};
    std::ranges::transform(weights_, all.begin(),
                           [](double weight) { return static_cast<std::int16_t>(std::lround(weight * weight_unit)); });
    return all;
  }

  // Gives how many it won.
  int play(int deals, int effort) {
    const auto weights = rounded();
    int wins = 0;
    for (; deals > 0; --deals) {
      Explorer explorer({deal(next_deal_++), Rules::Suited}, SIZE_MAX, weights);
      if (explorer.advance(effort) != Search::State::Won) continue;
      ++wins;
      take_lessons(explorer);
    }
    return wins;
  }

  void learn(std::size_t passes) {
    const std::size_t steps = passes * lessons_.size();
    for (std::size_t step = 0; step < steps; ++step)
      learn_from(any_of(lessons_), 0.003 * static_cast<double>(steps - step) / static_cast<double>(steps));
  }

 private:
  template <typename Item>
  const Item& any_of(const std::vector<Item>& items) {
    return items[static_cast<std::size_t>(random_.up_to(std::ssize(items) - 1))];
  }

  void take_lessons(const Explorer& explorer) {
    const std::deque<Explorer::Fork>& forks = explorer.forks();
    std::array<std::vector<std::size_t>, 256> tried;
    for (std::size_t fork = 0; fork + 1 < forks.size(); ++fork) {
      if (forks[fork].gaps_to_try == 0) tried.at(forks[fork].level).push_back(fork);
    }
    for (std::size_t fork = forks.back().parent; fork != 0; fork = forks[fork].parent) {
      const std::vector<std::size_t>& rivals = tried.at(forks[fork].level);
      if (rivals.size() < std::tuple_size_v<Lesson>) continue;
      Lesson& lesson = lessons_.emplace_back();
      for (Position::Layout& layout : lesson) layout = explorer.position_of(any_of(rivals)).layout();
      lesson.front() = explorer.position_of(fork).layout();
    }
  }

  // One step down the gradient of a softmax.
  void learn_from(const Lesson& lesson, double rate) {
    std::array<double, std::tuple_size_v<Lesson>> shares{};
    for (std::size_t i = 0; i < lesson.size(); ++i)
      for_each_trait({lesson.at(i), Rules::Suited}, [&](unsigned trait) { shares.at(i) += weights_[trait]; });
    const double most = std::ranges::max(shares);
    double total = 0;
    for (double& share : shares) total += share = std::exp(share - most);
    for (std::size_t i = 0; i < lesson.size(); ++i) {
      const double change = rate * ((i == 0 ? 1 : 0) - (shares.at(i) / total));
      for_each_trait({lesson.at(i), Rules::Suited}, [&](unsigned trait) { weights_[trait] += change; });
    }
  }

  std::vector<double> weights_ = std::vector<double>(traits::count);
  std::vector<Lesson> lessons_;
  DealNumber next_deal_ = 2'000'000;  // The benchmark uses none of these.
  Random random_{1};
};

}  // namespace
}  // namespace sindarin::espacios

int main() try {
  sindarin::espacios::Learner learner;
  for (const auto& [deals, effort] :
       {std::pair(1000, 3000), std::pair(2000, 3000), std::pair(3000, 6000), std::pair(4000, 12'000)}) {
    fmt::print(stderr, "{} of {} deals won in {} positions\n", learner.play(deals, effort), deals, effort);
    learner.learn(3);
  }
  const auto weights = learner.rounded();
  fmt::print("// Printed by bench/espacios_learning.cpp.\n");
  for (std::size_t first = 0; first < weights.size(); first += 20)
    fmt::print("{},\n",
               fmt::join(std::span(weights).subspan(first, std::min<std::size_t>(20, weights.size() - first)), ", "));
  return 0;
} catch (const std::exception&) {
  return 1;
}
