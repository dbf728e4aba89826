#include "espacios/solver/solver.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <unordered_map>

#include "espacios/notation.hpp"
#include "espacios/solver/explorer.hpp"

namespace sindarin::espacios {
namespace {

using Clock = std::chrono::steady_clock;
using State = Search::State;

// Replays a line, and leaves out each stretch that one move can replace.
std::vector<Move> checked_and_shortened(const Table& start, const std::vector<Move>& line) {
  const auto after = [](const Table& table, Move move) {
    const std::variant<Table, Message> outcome = play(table, move);
    if (!std::holds_alternative<Table>(outcome)) throw std::logic_error("the solver made an illegal move");
    return std::get<Table>(outcome);
  };
  std::unordered_map<std::string, std::size_t> progress;
  Table table = start;
  for (std::size_t i = 0; i < line.size(); ++i) progress[to_text((table = after(table, line[i])).board)] = i + 1;
  if (!is_won(table)) throw std::logic_error("the solver's line does not win");

  std::vector<Move> shorter;
  for (table = start; !is_won(table); table = after(table, shorter.back())) {
    shorter.push_back(std::ranges::max(legal_moves(table), {}, [&](Move move) {
      const auto known = progress.find(to_text(after(table, move).board));
      return known != progress.end() ? known->second : 0;
    }));
  }
  return shorter;
}

// Threads share nothing but the answer. The first explores, or divides its time between a proof and a hunt. The others
// only hunt, and so does the first once an explorer has filled its memory.
class Solver {
 public:
  Solver(const Table& table, const Budget& budget)
      : table_(table),
        budget_(budget),
        deadline_(Clock::now() + std::min<Duration>(budget.time, std::chrono::years(1))),
        hunt_bytes_(budget.bytes / (budget.threads + 1) / (table.rules == Rules::Fixed ? 2 : 1)) {}

  Solution run() {
    {
      std::vector<std::jthread> helpers;
      for (unsigned thread = 1; thread < budget_.threads; ++thread) helpers.emplace_back([this] { work(nullptr); });
      const std::size_t own_bytes = budget_.bytes - ((budget_.threads - 1) * hunt_bytes_);
      if (is_explored()) {
        work(std::make_unique<Explorer>(table_, own_bytes), false);
        if (!is_over()) work(nullptr);
      } else {
        work(make_prover(table_, own_bytes - hunt_bytes_));
      }
    }
    if (solution_.verdict == Verdict::Winnable) solution_.moves = checked_and_shortened(table_, solution_.moves);
    return solution_;
  }

 private:
  struct Hunt {
    std::unique_ptr<Search> search;
    long rounds_left = 0;
  };

  [[nodiscard]] bool is_explored() const { return table_.rules == Rules::Suited || table_.rules == Rules::Montana; }
  [[nodiscard]] bool is_over() const {
    return is_decided_ || budget_.stop.stop_requested() || Clock::now() >= deadline_;
  }

  // Where suits are ignored, a hunt that does not win soon is stuck in a dead end, and a fresh one does better.
  Hunt start_hunt() {
    const unsigned number = hunts_++;
    const bool skips_orders = number == 0 && is_explored();
    return {make_hunter(table_, hunt_bytes_, skips_orders, number),
            table_.rules == Rules::Amstrad ? 6 + static_cast<long>(number / 16) : std::numeric_limits<long>::max()};
  }

  void advance(Hunt& hunt) {
    const State state = hunt.search->advance(1000);
    if (state == State::Won) conclude({Verdict::Winnable, hunt.search->line()});
    if (state == State::Full) hunt = {};
    if (state == State::Exhausted || --hunt.rounds_left == 0) hunt = start_hunt();
  }

  // Each rule set gives the proof a part of the time that reflects how many of its deals are lost.
  void advance(std::unique_ptr<Search>& prover) {
    constexpr std::array<int, rules_names.size()> efforts = {400, 1000, 100'000, 1000};
    const State state = prover->advance(efforts.at(static_cast<std::size_t>(table_.rules)));
    if (state == State::Exhausted) conclude({Verdict::Unwinnable});
    if (state == State::Won) conclude({Verdict::Winnable, prover->line()});
    if (state != State::Working) prover.reset();
  }

  void work(std::unique_ptr<Search> prover, bool hunts = true) {
    try {
      for (Hunt hunt = hunts ? start_hunt() : Hunt{}; hunt.search || prover;) {
        if (hunt.search) advance(hunt);
        if (prover && !is_decided_) advance(prover);
        if (is_over()) return;
      }
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the system's cap is as good as ours.
    }
  }

  void conclude(Solution solution) {
    const std::scoped_lock lock(mutex_);
    if (is_decided_) return;
    // The prover can stumble on a win after thousands of moves. That will do only if no hunt succeeds.
    constexpr std::size_t longest_welcome = 400;
    is_decided_ = solution.moves.size() <= longest_welcome;
    if (solution_.moves.empty() || solution.moves.size() < solution_.moves.size()) solution_ = std::move(solution);
  }

  const Table& table_;
  const Budget& budget_;
  Clock::time_point deadline_;
  std::size_t hunt_bytes_;  // For each hunt. The proof has the rest.
  std::atomic<unsigned> hunts_ = 0;
  std::atomic<bool> is_decided_ = false;
  std::mutex mutex_;
  Solution solution_;
};

}  // namespace

unsigned core_count() {
  return std::max(std::thread::hardware_concurrency(), 1U);
}

Solution solve(const Table& table, const Budget& budget) {
  return is_won(table) ? Solution{Verdict::Winnable} : Solver(table, budget).run();
}

}  // namespace sindarin::espacios
