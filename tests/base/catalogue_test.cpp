#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace {

struct Entry {
  std::string name;
  std::string english;
  std::string spanish;
  const char* file;
};

std::vector<Entry>& entries() {
  static std::vector<Entry> all;
  return all;
}

}  // namespace

#define SINDARIN_PHRASE(name, english, spanish) \
  inline const auto& listed_##name = entries().emplace_back(Entry{#name, english, spanish, __FILE__})
#include "whole_catalogue.inc"

#include <gmock/gmock.h>
#include "support/files.hpp"

namespace sindarin::test {
namespace {

// By whole names, since many begin with another's, and without comments.
std::set<std::string> messages_used_in(const std::string& code) {
  constexpr std::string_view prefix = "msg::";
  std::set<std::string> names;
  for (const std::string& whole_line : lines_of(code)) {
    const std::string line = whole_line.substr(0, whole_line.find("// "));
    for (std::size_t at = 0; (at = line.find(prefix, at)) != std::string::npos;) {
      at += prefix.size();
      names.insert(line.substr(at, line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", at) - at));
    }
  }
  return names;
}

TEST(Catalogue, EveryMessageIsTranslated) {
  const std::set<std::string> same_in_both = {
      "face_no",      "label_error", "skip_line",         "kind_selector",  "scope_furni", "scope_global",
      "ui_menu_run",  "ui_english",  "ui_spanish",        "ui_x",           "ui_y",        "ui_variable",
      "ui_variables", "a_tile",      "parameter_visible", "fired_by_furni", "write_line",  "skip_line_of"};
  ASSERT_GT(entries().size(), 100U);
  for (const auto& [name, english, spanish, file] : entries()) {
    EXPECT_EQ(english == spanish, same_in_both.contains(name)) << name;
  }
}

static_assert(is_translation("{0} of {1}", "de {1}, {0}"));
static_assert(!is_translation("{0} of {1}", "de {1}"));
static_assert(!is_translation("text", ""));

TEST(Catalogue, EveryMessageCanBeFilled) {
  for (const auto& [name, english, spanish, file] : entries()) {
    const std::vector<Message> values(count_blanks(english), to_message("{x}"));
    EXPECT_NO_THROW(fill_blanks(english, spanish, values)) << name;
  }
}

TEST(Catalogue, OnlyAWholeNameOutsideACommentCountsAsAUse) {
  EXPECT_EQ(messages_used_in("f(msg::one_more(), msg::two);  // msg::three\n"),
            (std::set<std::string>{"one_more", "two"}));
}

TEST(Catalogue, EveryMessageIsUsedByItsOwnFolderOrSharedByOthers) {
  std::map<std::string, std::set<std::filesystem::path>> users;
  for (const char* root : {"src", "apps"}) {
    for (const char* extension : {".cpp", ".hpp"}) {
      for (const auto& file : files_in(root, extension)) {
        for (const std::string& name : messages_used_in(read_file(file))) users[name].insert(file.parent_path());
      }
    }
  }
  for (const Entry& entry : entries()) {
    const std::set<std::filesystem::path>& folders = users[entry.name];
    EXPECT_TRUE(folders.contains(std::filesystem::path(entry.file).parent_path()) || folders.size() > 1)
        << entry.name << " of " << entry.file << " is used in " << testing::PrintToString(folders);
  }
}

bool sends_to_terminal(const std::string& text) {
  return testing::Value(text, testing::ContainsRegex("sindarin [a-z-]|(^|[ '(])--[a-z]|[Tt]erminal|command line|"
                                                     "línea de comandos|sudo |SINDARIN_"));
}

TEST(Catalogue, OnlyWhatIsForATerminalSendsItsReaderThere) {
  // Those that answer a flag or are in `doctor`'s report, and two that the Studio's export dialog replaces.
  const std::set<std::string> never_in_a_window = {
      "ui_usage",    "ui_exported_usage",  "ui_panel_needs_file", "use_attach_instead", "set_needs_name_and_value",
      "stop_key_is", "add_files_for_path", "add_to_give_away"};
  for (const auto& [name, english, spanish, file] : entries()) {
    if (testing::Value(file, testing::ContainsRegex("apps/(sindarin|terminal|espacios)/"))) continue;
    EXPECT_EQ(sends_to_terminal(english) || sends_to_terminal(spanish),
              name.ends_with("_in_terminal") || never_in_a_window.contains(name))
        << name;
  }
}

TEST(Catalogue, WhatIsForATerminalIsChosenByItsAudience) {
  int uses = 0;
  for (const auto& file : files_in("src", ".cpp")) {
    const std::string code = file.filename() == "doctor.cpp" ? "" : read_file(file);
    for (std::size_t at = 0; (at = code.find("_in_terminal(", at + 1)) != std::string::npos; ++uses) {
      const std::size_t statement = code.rfind(';', at) + 1;
      EXPECT_THAT(code.substr(statement, at - statement), testing::HasSubstr("by_audience(")) << file;
    }
  }
  EXPECT_GT(uses, 10);
}

}  // namespace
}  // namespace sindarin::test
