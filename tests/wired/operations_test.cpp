#include "wired/format/operations.hpp"

#include <limits>
#include <set>

#include "support/process.hpp"
#include "support/property.hpp"
#include "wired/format/boxes.hpp"

namespace sindarin::test {
namespace {

using wired::Int;
__extension__ using Wide = __int128;

constexpr Int smallest = std::numeric_limits<Int>::min();
constexpr Int largest = std::numeric_limits<Int>::max();

Int applied(const std::string& name, Int value, Int n) {
  Random random(1);
  const auto operation = static_cast<wired::Operation>(find_choice(wired::all_operations(), name).value());
  return apply(operation, value, n, random).value_or(value);
}

// The model has arithmetic on 128 bits and nothing else: no shifts, and no operators on bits.
Wide two_to(Int exponent) {
  return exponent == 0 ? 1 : 2 * two_to(exponent - 1);
}

Wide without_sign(Wide number) {
  return ((number % two_to(64)) + two_to(64)) % two_to(64);
}

Wide wrapped(Wide number) {
  return without_sign(number + two_to(63)) - two_to(63);
}

int digit(Wide number, Int place) {
  return static_cast<int>(without_sign(number) / two_to(place) % 2);
}

Wide raised(Wide base, Wide exponent) {
  if (exponent < 0) return base * base == 1 ? raised(base, -exponent) : 0;
  if (exponent == 0) return 1;
  const Wide root = raised(base, exponent / 2);
  return wrapped(wrapped(root * root) * (exponent % 2 == 1 ? base : 1));
}

Wide model_of_bits(const std::string& name, Wide value, Int n) {
  const bool is_place = n >= 0 && n < 64;
  const int old = is_place ? digit(value, n) : 0;
  const std::map<std::string, int> new_digit = {{"set_bit", 1}, {"clear_bit", 0}, {"toggle_bit", 1 - old}};
  if (new_digit.contains(name)) return is_place ? value + ((new_digit.at(name) - old) * two_to(n)) : value;
  if (name == "get_bit") return old;
  if (name.ends_with("_bit")) {
    for (Int place = n; place >= 0 && place < 64; place += name.starts_with("next") ? 1 : -1) {
      if (digit(value, place) == (name.ends_with("high_bit") ? 1 : 0)) return place;
    }
    return -1;
  }
  Wide result = 0;
  for (Int place = 0; place < 64; ++place) {
    const int one = digit(value, place);
    const int both = one + digit(n, place);
    const std::map<std::string, int> digits = {
        {"bit_and", both / 2}, {"bit_or", (both + 1) / 2}, {"bit_xor", both % 2}, {"bit_not", 1 - one}};
    result += name == "bit_count" ? one : digits.at(name) * two_to(place);
  }
  return result;
}

Wide model(const std::string& name, Wide value, Int n) {
  if (name.find("bit") != std::string::npos) return model_of_bits(name, value, n);
  const Wide step = two_to(static_cast<Int>(without_sign(n) % 64));
  const std::map<std::string, Wide> results = {{"assign", n},
                                               {"add", value + n},
                                               {"subtract", value - n},
                                               {"multiply", value * n},
                                               {"divide", n == 0 ? value : value / n},
                                               {"modulo", n == 0 ? value : value - (value / n * n)},
                                               {"power", raised(value, n)},
                                               {"set_minimum", value < n ? n : value},
                                               {"set_maximum", value > n ? n : value},
                                               {"abs", value < 0 ? -value : value},
                                               {"shift_left", value * step},
                                               {"shift_right", (value - (without_sign(value) % step)) / step}};
  return results.at(name);
}

Int any_integer() {
  const Int anything = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Int>());
  return any_of<Int>({anything, anything, any_below(140) - 70, any_below(5) - 2, smallest + any_below(2),
                      largest - any_below(2), static_cast<Int>(two_to(any_below(63)))});
}

TEST(Operations, AgreeWithAWideIntegerModel) {
  ASSERT_EQ(wired::all_operations().size(), 26U);
  check_property(500, [] {
    const Int value = any_integer();
    const Int n = any_integer();
    for (const wired::Choice& choice : wired::all_operations()) {
      const std::string name(choice.name);
      const Int result = applied(name, value, n);
      RC_LOG() << name << " " << value << " " << n << "\n";
      const Int expected = name == "random" ? std::clamp<Int>(result, 0, std::max<Int>(n, 0))
                                            : static_cast<Int>(wrapped(model(name, value, n)));
      RC_ASSERT(result == expected);
    }
  });
}

// A remainder of 64 random bits would fall in the lower half two times out of three.
TEST(Operations, RandomIsUnbiased) {
  const Int limit = static_cast<Int>(two_to(64) * 2 / 5);
  Random random(7);
  int low = 0;
  for (int i = 0; i < 10'000; ++i) low += apply(wired::Operation::Random, 0, limit, random) < limit / 2 ? 1 : 0;
  EXPECT_NEAR(low, 5000, 200);
}

std::vector<Words> table_rows() {
  std::vector<Words> rows;
  for (const std::string& line : lines_of(read_file(project_path("tests/data/wired-operations.tsv")))) {
    std::istringstream cells(line);
    Words& row = rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '\t');) row.push_back(cell);
  }
  rows.erase(rows.begin());
  return rows;
}

// Each row is a stack of a room, run by the built program.
void expect_in_a_room(const std::vector<Words>& rows) {
  std::string room;
  std::string script = "room_open(\"r.wired\")  room_signal(\"go\")\n";
  std::string answers;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string name = "v" + std::to_string(i);
    room.append("variable ").append(name).append("(scope: global, value: ").append(rows[i].at(1)).append(")\n");
    room.append("stack s").append(name).append(" { trigger.signal(antenna: go) effect.change_var(variable: ");
    room.append(name).append(", operation: ").append(rows[i][0]);
    room.append(rows[i].at(2).empty() ? "" : ", value: ").append(rows[i][2]).append(") }\n");
    script.append("print room_get(\"").append(name).append("\")\n");
    answers += rows[i].at(3) + "\n";
  }
  const Folder folder;
  folder.write("r.wired", room);
  const Outcome outcome = run_sindarin({folder.write("main.sdr", script)});
  EXPECT_EQ(outcome.output, answers) << outcome.errors;
}

TEST(Operations, GiveTheTablesAnswers) {
  ASSERT_GT(table_rows().size(), 50U);
  expect_in_a_room(table_rows());
}

TEST(Operations, GiveTheAnswersThatBuildersKnow) {
  expect_in_a_room(
      {{"assign", "7", "3", "3"},           {"add", "7", "3", "10"},          {"subtract", "7", "3", "4"},
       {"multiply", "7", "3", "21"},        {"divide", "7", "3", "2"},        {"modulo", "7", "3", "1"},
       {"power", "7", "2", "49"},           {"divide", "9", "2", "4"},        {"divide", "9", "0", "9"},
       {"modulo", "9", "0", "9"},           {"set_minimum", "3", "10", "10"}, {"set_minimum", "30", "10", "30"},
       {"set_maximum", "30", "10", "10"},   {"set_maximum", "3", "10", "3"},  {"abs", "-7", "5", "7"},
       {"random", "9", "0", "0"},           {"random", "9", "-4", "0"},       {"set_bit", "0", "3", "8"},
       {"clear_bit", "8", "3", "0"},        {"toggle_bit", "8", "3", "0"},    {"toggle_bit", "0", "3", "8"},
       {"get_bit", "8", "3", "1"},          {"bit_count", "11", "5", "3"},    {"next_high_bit", "8", "3", "3"},
       {"next_high_bit", "8", "4", "-1"},   {"next_low_bit", "8", "3", "4"},  {"previous_high_bit", "8", "9", "3"},
       {"previous_low_bit", "8", "3", "2"}, {"bit_and", "12", "10", "8"},     {"bit_or", "12", "10", "14"},
       {"bit_xor", "12", "10", "6"},        {"bit_not", "0", "5", "-1"},      {"shift_left", "3", "2", "12"},
       {"shift_right", "12", "2", "3"}});
}

}  // namespace
}  // namespace sindarin::test
