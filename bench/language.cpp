// The same programs in Sindarin, in Lua and in LuaJIT.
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

constexpr std::size_t runners = 4;

// The median of several runs of each, taken in turn: Sindarin, Lua, and LuaJIT without and with its compiler.
std::array<Sample, runners> compare(const std::string& script, const std::string& lua, const std::string& luajit) {
  const std::array commands = {test::sindarin_with({script}), test::Words{"lua5.4", lua},
                               test::Words{"luajit", "-joff", luajit}, test::Words{"luajit", luajit}};
  std::array<Sample, runners> results;
  std::array<std::vector<double>, runners> times;
  std::array<std::vector<double>, runners> sizes;
  for (std::size_t run = 0; run < 7 * runners; ++run) {
    const std::size_t runner = run % runners;
    Sample& result = results.at(runner) = sample(commands.at(runner));
    if (result.answer != results[0].answer)
      throw std::runtime_error(script + " gives " + results[0].answer + ", but " + commands.at(runner).front() + " " +
                               result.answer);
    times.at(runner).push_back(result.milliseconds);
    sizes.at(runner).push_back(result.mebibytes);
    result.milliseconds = median(times.at(runner));
    result.mebibytes = median(sizes.at(runner));
  }
  return results;
}

void measure_programs(const std::string& title, const std::vector<std::string>& names,
                      const std::array<Sample, runners>& empty) {
  print_header(title, {"Program", "Sindarin", "Lua 5.4", "Times as fast", "As LuaJIT's interpreter", "As its compiler",
                       "Our memory", "Lua's"});
  std::array<double, runners> products{1, 1, 1, 1};
  for (const std::string& name : names) {
    const std::filesystem::path lua = test::project_path("bench/programs/" + name + ".lua");
    // LuaJIT has Lua 5.1's operators, so some programs are written again for it.
    const std::filesystem::path rewritten = lua.parent_path() / "luajit" / lua.filename();
    const auto all =
        compare(std::filesystem::path(lua).replace_extension(".sdr"), lua, exists(rewritten) ? rewritten : lua);
    const auto ratio = [&](std::size_t runner) {
      products.at(runner) *= all.at(runner).milliseconds / all[0].milliseconds;
      return fmt::format("{:.2f}", all.at(runner).milliseconds / all[0].milliseconds);
    };
    print_row({name, fmt::format("{:.0f} ms", all[0].milliseconds), fmt::format("{:.0f} ms", all[1].milliseconds),
               ratio(1), ratio(2), ratio(3), fmt::format("{:+.1f} MiB", all[0].mebibytes - empty[0].mebibytes),
               fmt::format("{:+.1f} MiB", all[1].mebibytes - empty[1].mebibytes)});
  }
  const auto mean = [&](std::size_t runner) {
    return fmt::format("{:.2f}", std::pow(products.at(runner), 1.0 / static_cast<double>(names.size())));
  };
  print_row({"Geometric mean", "", "", mean(1), mean(2), mean(3), "", ""});
}

}  // namespace

void measure_language() {
  const std::array<Sample, runners> empty = compare("/dev/null", "/dev/null", "/dev/null");
  measure_programs("Numbers, texts and lists", {"calls", "lists", "loops", "matrix", "mix", "points", "strings"},
                   empty);
  measure_programs("Decimals, nested lists, maps and records", {"decimals", "grids", "maps", "records"}, empty);
}

}  // namespace sindarin::bench
