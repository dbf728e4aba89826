#include <gmock/gmock.h>

#include <set>

#include "runtime/storage/stored_value.hpp"
#include "support/simulation.hpp"

namespace sindarin::test {
namespace {

std::vector<Type> every_type() {
  std::vector<Type> types(basic_types().begin(), basic_types().end());
  for (const Type item : basic_types()) types.push_back(list_of(item));
  return types;
}

TEST(Types, EachExistsOnceAndIsFoundByItsName) {
  const std::vector<Type> types = every_type();
  EXPECT_EQ(every_type(), types);
  EXPECT_EQ(std::set(types.begin(), types.end()).size(), types.size());
  for (const Type type : types) EXPECT_EQ(type_called(type->name), type) << type->name;
  for (const char* name : {"", "[]", "number", "Number[", "Thing[]"})
    EXPECT_EQ(type_called(name), Type::Unknown) << name;
}

// A new type is held to this as soon as it is defined.
TEST(Types, EachWorksInVariablesListsAndFunctions) {
  for (const Type type : basic_types()) {
    std::string script = R"(function T same(T value) return value
                            function T[] twice(T value) { T[] both = {value}  append(both, first)  return both }
                            T other  T[] items = twice(same(other))  items[1] = first
                            for item in items print item = first
                            print items = {first, other}
                            print to_text(items) = "{" + first + "," + other + "}")";
    script.insert(0, "T first  ");
    for (std::size_t at = 0; (at = script.find('T', at)) != std::string::npos; at += type->name.size())
      script.replace(at, 1, type->name);
    EXPECT_EQ(simulate(script).printed, "1\n1\n1\n1\n") << script;
  }
}

TEST(Types, StoredFormsAreThoseOfFormatOne) {
  std::string long_list = "[0";
  for (int i = 1; i < 2500; ++i) long_list.append(",").append(std::to_string(i));
  const std::vector<std::pair<std::string, std::string>> values = {{"Number", "-9223372036854775808"},
                                                                   {"String", R"("añ\"o\n")"},
                                                                   {"Location", "[3,-4]"},
                                                                   {"Color", "[255,0,7]"},
                                                                   {"Macrokey", R"(["ctrl","f1"])"},
                                                                   {"Macrokey", "[]"},
                                                                   {"Region", "[1,2,3,4]"},
                                                                   {"Number[]", "[]"},
                                                                   {"Number[]", long_list + "]"},
                                                                   {"String[]", R"(["a","","b"])"},
                                                                   {"Location[]", "[[1,2],[3,4]]"},
                                                                   {"Color[]", "[[1,2,3]]"},
                                                                   {"Macrokey[]", R"([["a"],[],["alt","b"]])"},
                                                                   {"Region[]", "[[1,2,3,4],[5,6,7,8]]"}};
  for (const auto& [type, json] : values) {
    std::optional<Variable> variable = from_stored_form(type, json);
    ASSERT_TRUE(variable) << type;
    EXPECT_EQ(stored_form(variable->place(), variable->type), json) << type;
  }
}

TEST(Types, AStoredFormOfAnotherShapeIsRefused) {
  for (const auto& [type, json] : {std::pair("Number", "1.5"),
                                   {"Number", "9223372036854775808"},
                                   {"String", "1"},
                                   {"Location", "[1]"},
                                   {"Color", "1"},
                                   {"Macrokey", "[1]"},
                                   {"Macrokey", R"(["no key"])"},
                                   {"Number[]", "[[1]]"},
                                   {"Image", "[]"},
                                   {"Thing", "1"},
                                   {"Number", "{"}})
    EXPECT_FALSE(from_stored_form(type, json)) << type << " " << json;
}

}  // namespace
}  // namespace sindarin::test
