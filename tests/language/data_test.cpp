// Decimals, maps and JSON against models of them.
#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/memory_limit.hpp"
#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "support/simulation.hpp"

namespace sindarin::test {
namespace {

__extension__ using Int128 = __int128;
constexpr Int128 million = 1'000'000;

// Of any size, and often at an edge.
std::int64_t any_amount() {
  if (any_below(5) == 0)
    return any_of<std::int64_t>(
        {0, 1, -1, 500'000, -500'000, 1'000'000, -1'000'000, INT64_MAX, INT64_MIN, INT32_MAX, INT32_MIN});
  return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::int64_t>()) >> any_below(64);
}

std::string with_six_places(Int128 amount) {
  const auto size = static_cast<std::uint64_t>(amount < 0 ? -amount : amount);
  return (amount < 0 ? "-" : "") + std::to_string(size / 1'000'000) + "." +
         std::to_string(1'000'000 + (size % 1'000'000)).substr(1);
}

Int128 rounded_quotient(Int128 dividend, Int128 divisor) {
  const Int128 rest = dividend % divisor;
  const bool is_half = 2 * (rest < 0 ? -rest : rest) >= (divisor < 0 ? -divisor : divisor);
  const int away_from_zero = (dividend < 0) == (divisor < 0) ? 1 : -1;
  return (dividend / divisor) + (is_half ? away_from_zero : 0);
}

struct ModelAmount {
  bool is_decimal = true;
  std::int64_t held = 0;

  [[nodiscard]] Int128 exact() const { return is_decimal ? held : held * million; }
  [[nodiscard]] std::string literal() const { return is_decimal ? with_six_places(held) : std::to_string(held); }
};

bool is_in_range(Int128 amount) {
  return amount >= INT64_MIN && amount <= INT64_MAX;
}

std::string model_result(ModelAmount left, char sign, ModelAmount right) {
  if (sign == '<') return left.exact() < right.exact() ? "1.000000" : "0.000000";
  if (sign == '=') return left.exact() == right.exact() ? "1.000000" : "0.000000";
  // A Number that multiplies or divides need not fit in a Decimal.
  if ((sign != '*' && !is_in_range(left.exact())) || (sign != '*' && sign != '/' && !is_in_range(right.exact())))
    return "error";
  if ((sign == '/' || sign == '%') && right.held == 0) return "error";
  Int128 result = sign == '+' ? left.exact() + right.exact() : left.exact() - right.exact();
  if (sign == '*')
    result = rounded_quotient(Int128{left.held} * right.held, left.is_decimal && right.is_decimal ? million : 1);
  if (sign == '/') result = rounded_quotient(left.exact() * million, right.exact());
  if (sign == '%') result = left.exact() % right.exact();
  return is_in_range(result) ? with_six_places(result) : "error";
}

TEST(Data, DecimalsAgreeWithA128BitModel) {
  check_property(600, [] {
    const int number_side = any_below(4);
    const ModelAmount left{number_side != 0, any_amount()};
    const ModelAmount right{number_side != 1, any_below(10) == 0 ? left.held : any_amount()};
    const auto declared = [](ModelAmount amount, const char* name) {
      return std::string(amount.is_decimal ? "Decimal " : "Number ") + name + " = " + amount.literal() + "\n";
    };
    std::string script = declared(left, "a") + declared(right, "b");
    std::string expected;
    for (const char sign : std::string("+-*/%<=")) {
      // A constant has instructions of its own, and so has a condition.
      for (const std::string& second : {std::string("b"), right.literal()}) {
        const std::string sum = std::string("a ") + sign + " " + second;
        script.append("try print format(").append(sum).append(", 6) catch why print \"error\"\n");
        expected.append(model_result(left, sign, right)).append("\n");
        if (sign != '<' && sign != '=') continue;
        script.append("if ").append(sum).append(" print 1 else print 0\n");
        expected.append(model_result(left, sign, right), 0, 1).append("\n");
      }
    }
    RC_LOG() << script;
    RC_ASSERT(simulate(script).printed == expected);
  });
}

TEST(Data, DividingByAConstantAgreesWithTheProcessor) {
  check_property(1500, [] {
    const std::int64_t value = any_amount();
    const std::int64_t divisor =
        std::max(1, any_of<int>({INT32_MAX, 1 << any_below(31), any_below(INT32_MAX)}) >> any_below(31));
    const std::string by = std::to_string(divisor);
    const std::string script = "Number n = " + std::to_string(value) + "  print n / " + by + "  print n % " + by +
                               "  if n % " + by + " = 0 print 1 else print 0";
    RC_ASSERT(simulate(script).printed == std::to_string(value / divisor) + "\n" + std::to_string(value % divisor) +
                                              (value % divisor == 0 ? "\n1\n" : "\n0\n"));
  });
}

TEST(Data, ADecimalIsRoundedPrintedAndRootedAsTheModelHasIt) {
  check_property(400, [] {
    const std::int64_t amount = any_amount();
    const std::vector<std::string> lines =
        lines_of(simulate("Decimal d = " + with_six_places(amount) +
                          R"(  print round(d)  print floor(d)  print ceiling(d)  print to_decimal(to_text(d)) = d
                      print replace(format(sqrt(max(d, 0)), 6), ".", ""))")
                     .printed);
    RC_ASSERT(lines.size() == 5U);
    RC_ASSERT(std::stoll(lines[0]) == static_cast<std::int64_t>(rounded_quotient(amount, million)));
    const Int128 below = amount - (std::stoll(lines[1]) * million);
    const Int128 above = (std::stoll(lines[2]) * million) - amount;
    const Int128 twice_root = Int128{2} * std::stoll(lines[4]);
    const Int128 four_squares = 4 * million * std::max<std::int64_t>(amount, 0);
    const bool is_nearest = (twice_root == 0 || (twice_root - 1) * (twice_root - 1) < four_squares) &&
                            four_squares < (twice_root + 1) * (twice_root + 1);
    const bool lies_between = below >= 0 && below < million && above >= 0 && above < million;
    RC_ASSERT(lies_between && is_nearest && lines[3] == "1");
  });
}

// A script that works on a map, and what std::map says that it prints.
class MapModel {
 public:
  explicit MapModel(std::string key_type) : key_type_(std::move(key_type)) {}

  // Keys that count up, which a map keeps in a way of its own.
  void add_run(int count) {
    for (; count > 0; --count) {
      script += "m[" + literal(++counted_) + "] = " + std::to_string(count) + "\n";
      put(counted_, count);
    }
  }

  void add_any_step(int keys) {
    const int kind = any_below(12);
    const int key = kind == 0 ? ++counted_ : any_below(keys);
    const int value = any_below(100);
    const std::string entry = "m[" + literal(key) + "]";
    const auto found = entries_.find(key);
    if (kind < 4) {
      script += entry + (kind == 3 ? " += " : " = ") + std::to_string(value) + "\n";
      put(key, value + (kind == 3 && found != entries_.end() ? found->second.value : 0));
    } else if (kind < 7) {
      script += "remove(m, " + literal(key) + ")\n";
      entries_.erase(key);
    } else if (kind < 11) {
      script += "try print " + entry + " catch why print get(m, " + literal(key) + ", -1) + contains(m, " +
                literal(key) + ")\n";
      printed += std::to_string(found != entries_.end() ? found->second.value : -1) + "\n";
    } else {
      add_loop(value % 4, key);
    }
  }

  void add_last_step() {
    script += "for k, v in copy(m) print $\"{k}={v}\"  print length(m)";
    for (auto next = after(-1); next != entries_.end(); next = after(next->second.arrival))
      printed += name_of(next->first) + "=" + std::to_string(next->second.value) + "\n";
    printed += std::to_string(entries_.size()) + "\n";
  }

  std::string script;
  std::string printed;

 private:
  struct Held {
    int value;
    int arrival;
  };

  [[nodiscard]] std::string name_of(int key) const {
    const std::string digits = std::to_string(key);
    if (key_type_ == "Location") return "[" + std::to_string(key % 3) + "," + std::to_string(key / 3) + "]";
    return key_type_ == "String" ? repeated("k", static_cast<std::size_t>(key % 19)) + digits : digits;
  }
  [[nodiscard]] std::string literal(int key) const {
    return key_type_ == "String" ? literal_of(name_of(key)) : name_of(key);
  }

  void put(int key, int value) { entries_.try_emplace(key, Held{value, arrived_++}).first->second.value = value; }

  std::map<int, Held>::iterator after(int arrival) {
    auto next = entries_.end();
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
      if (entry->second.arrival > arrival && (next == entries_.end() || entry->second.arrival < next->second.arrival))
        next = entry;
    }
    return next;
  }

  // It takes out most keys as it comes to them, and puts one in on the way.
  void add_loop(int spared, int added) {
    script += "for k, v in m { print k  if v % 4 != " + std::to_string(spared) + " { remove(m, k)  m[" +
              literal(added) + "] = " + std::to_string(spared) + " } }\n";
    for (auto next = after(-1); next != entries_.end();) {
      const auto [value, arrival] = next->second;
      printed += name_of(next->first) + "\n";
      if (value % 4 != spared) {
        entries_.erase(next);
        put(added, spared);
      }
      next = after(arrival);
    }
  }

  std::string key_type_;
  std::map<int, Held> entries_;
  int arrived_ = 0;
  int counted_ = 0;
};

TEST(Data, MapsAgreeWithStdMap) {
  check_property(150, [] {
    const auto key_type = any_of<std::string>({"Number", "String", "Location"});
    MapModel model(key_type);
    model.add_run(any_below(80));
    const int keys = 1 + any_below(120);
    for (int steps = any_below(150); steps > 0; --steps) model.add_any_step(keys);
    model.add_last_step();
    RC_LOG() << model.script;
    RC_ASSERT(simulate("Number[" + key_type + "] m\n" + model.script, std::chrono::hours(1)).printed == model.printed);
  });
}

// Any type that JSON can hold, with a way to write any value of it.
struct ModelType {
  std::string name;
  std::function<std::string()> any_value;
};

std::string any_plain_value(const std::string& type) {
  const auto number = [] { return std::to_string(any_amount()); };
  if (type == "Number") return number();
  if (type == "Decimal") return with_six_places(any_amount());
  if (type == "Location") return any_below(4) == 0 ? "nowhere" : "[" + number() + ", " + number() + "]";
  if (type == "Color") return "[" + number() + ", 7, " + std::to_string(any_below(256)) + "]";
  if (type == "Region") return "[1, " + number() + ", " + number() + ", 4]";
  if (type == "Moment")
    return "add_seconds(moment(1, 1, 1), " + std::to_string(std::int64_t{315} * any_below(1'000'000'000)) + ")";
  std::string value = type == "String" ? "\"\"" : "('a' - 'a')";
  for (int parts = any_below(4); parts > 0; --parts) {
    value +=
        " + " + (type == "String"
                     ? any_of<std::string>({R"("""")", R"("\")", "newline", "\"ñ😀\"", "\"\t\"", "\"null\"", "\" \""})
                     : any_of<std::string>({"'ctrl'", "'+'", "'numpad+'", "'quote'", "'ñ'", "'space'", "'f1'", "','"}));
  }
  return value;
}

ModelType any_plain_type(const std::vector<std::string>& names) {
  const std::string name = any_of(names);
  return {name, [name] { return any_plain_value(name); }};
}

ModelType any_type(int depth, std::string& records) {
  if (depth == 0)
    return any_plain_type({"Number", "String", "Decimal", "Location", "Color", "Region", "Moment", "Macrokey"});
  const ModelType held = any_type(any_below(depth), records);
  const int kind = any_below(3);
  if (kind == 0) {
    const ModelType other = any_type(depth - 1, records);
    const std::string name = "R" + std::to_string(records.size());
    records += "record " + name + " { " + held.name + " one  " + other.name + " año }\n";
    return {name, [=] { return name + "(" + held.any_value() + ", " + other.any_value() + ")"; }};
  }
  const ModelType key = any_plain_type({"Number", "String", "Location", "Color", "Macrokey"});
  return {held.name + "[" + (kind == 1 ? key.name : "") + "]", [=] {
            std::string items;
            for (int count = any_below(4); count > 0; --count)
              add_to_list(items, (kind == 1 ? key.any_value() + ": " : "") + held.any_value());
            return "{" + items + "}";
          }};
}

TEST(Data, JsonReadsBackAsItWasWritten) {
  check_property(400, [] {
    std::string script;
    const ModelType type = any_type(1 + any_below(4), script);
    script += type.name + " value = " + type.any_value() + ", other = " + type.any_value() + R"(
      from_json(other, to_json(value))  print other = value and to_text(other) = to_text(value)  print to_json(value))";
    RC_LOG() << script;
    const std::vector<std::string> lines = lines_of(simulate(script).printed);
    RC_ASSERT(lines.size() == 2U && lines[0] == "1");
    RC_ASSERT(nlohmann::json::accept(lines[1]));
  });
}

TEST(Data, MapsAndRecordsAreCountedAndAllGivenBack) {
  const std::int64_t before = memory_in_use;
  const std::string records = "record Pet { String name  Number[] tricks  Region a, b, c, d }\n";
  EXPECT_EQ(simulate(records + R"(Pet[String][] stables = {{"a": Pet()}}
    repeat 300 { stables[0][to_text(random(40))].name += "x"  remove(stables[0], to_text(random(40))) }
    from_json(stables, to_json(stables))  try from_json(stables, "[{""a"": {""tricks"": [1, []]}}]") catch why print 1)")
                .printed,
            "1\n");
  EXPECT_EQ(memory_in_use, before);

  const MemoryShare nearly_all(static_cast<std::size_t>(limits::run_bytes - before) - (std::size_t{1} << 20U));
  for (const char* growth :
       {"Number[Number] m  for i from 1 to 100000 m[i * 7] = i", "Pet[] pets  repeat 10000 append(pets, Pet())"}) {
    const Simulation run = simulate(records + growth, std::chrono::hours(1));
    ASSERT_FALSE(run.diagnostics.empty()) << growth;
    EXPECT_THAT(run.diagnostics.back().message.english, testing::HasSubstr("2 GiB"));
  }
}

}  // namespace
}  // namespace sindarin::test
