// The same programs in Sindarin and in Lua.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <stdexcept>

#include "report.hpp"
#include "support/process.hpp"

namespace sindarin::bench {
namespace {

struct Sample {
  std::string answer;
  double milliseconds = 0;
  double mebibytes = 0;
};

// GNU time measures the memory, since a child of this process would start out as large as it.
Sample sample(test::Words command) {
  command.insert(command.begin(), {"time", "-f", "%M"});
  const Stopwatch watch;
  const test::Outcome outcome = test::Process(command).wait();
  if (outcome.status != 0) throw std::runtime_error(command.back() + " failed: " + outcome.errors);
  return {
      .answer = outcome.output, .milliseconds = watch.milliseconds(), .mebibytes = std::stod(outcome.errors) / 1024};
}

// The median of several runs of each, taken in turn.
std::array<Sample, 2> compare(const std::string& script, const std::string& lua) {
  const std::array commands = {test::sindarin_with({script}), test::Words{"lua5.4", lua}};
  std::array<Sample, 2> results;
  std::array<std::vector<double>, 2> times;
  std::array<std::vector<double>, 2> sizes;
  for (std::size_t run = 0; run < 14; ++run) {
    Sample& result = results.at(run % 2) = sample(commands.at(run % 2));
    times.at(run % 2).push_back(result.milliseconds);
    sizes.at(run % 2).push_back(result.mebibytes);
    result.milliseconds = median(times.at(run % 2));
    result.mebibytes = median(sizes.at(run % 2));
  }
  if (results[0].answer != results[1].answer)
    throw std::runtime_error(script + " gives " + results[0].answer + ", but Lua " + results[1].answer);
  return results;
}

}  // namespace

void measure_language() {
  const auto [our_empty, their_empty] = compare("/dev/null", "/dev/null");
  print_header("The language beside Lua 5.4", {"Program", "Sindarin", "Lua", "Times as fast", "Our memory", "Lua's"});
  const std::vector<std::filesystem::path> programs = test::files_in("bench/programs", ".sdr");
  double product = 1;
  for (const std::filesystem::path& program : programs) {
    const auto [ours, theirs] = compare(program, std::filesystem::path(program).replace_extension(".lua"));
    product *= theirs.milliseconds / ours.milliseconds;
    print_row({program.stem(), fmt::format("{:.0f} ms", ours.milliseconds),
               fmt::format("{:.0f} ms", theirs.milliseconds),
               fmt::format("{:.2f}", theirs.milliseconds / ours.milliseconds),
               fmt::format("{:+.1f} MiB", ours.mebibytes - our_empty.mebibytes),
               fmt::format("{:+.1f} MiB", theirs.mebibytes - their_empty.mebibytes)});
  }
  print_row({"Geometric mean", "", "",
             fmt::format("{:.2f}", std::pow(product, 1.0 / static_cast<double>(programs.size()))), "", ""});
}

}  // namespace sindarin::bench
