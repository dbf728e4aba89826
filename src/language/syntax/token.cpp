#include "language/syntax/token.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/text/text.hpp"
#include "language/syntax/commands.hpp"
#include "language/syntax/triggers.hpp"

namespace sindarin {
namespace {

constexpr auto fixed_keywords = std::to_array<KeywordSpelling>({
    {"Number", Keyword::Number},
    {"String", Keyword::String},
    {"Location", Keyword::Location},
    {"Color", Keyword::Color},
    {"Macrokey", Keyword::Macrokey},
    {"if", Keyword::If},
    {"while", Keyword::While},
    {"repeat", Keyword::Repeat},
    {"break", Keyword::Break},
    {"exit", Keyword::Exit},
    {"call", Keyword::Call},
    {"begin", Keyword::Begin},
    {"end", Keyword::End},
    {"else", Keyword::Else},
    {"and", Keyword::And},
    {"or", Keyword::Or},
    {"true", Keyword::True},
    {"false", Keyword::False},
    {"not", Keyword::Not},
    {"times", Keyword::Times},
    {"left", Keyword::Left},
    {"right", Keyword::Right},
    {"all", Keyword::All},
    {"objects", Keyword::Objects},
    {"objets", Keyword::Objects},
    {"from", Keyword::From},
    {"to", Keyword::To},
    {"function", Keyword::Function},
    {"return", Keyword::Return},
    {"include", Keyword::Include},
    {"for", Keyword::For},
    {"continue", Keyword::Continue},
    {"try", Keyword::Try},
    {"fail", Keyword::Fail},
    {"persistent", Keyword::Persistent},
    {"on", Keyword::On},
    {"when", Keyword::When},
    {"exclusive", Keyword::Exclusive},
    {"within", Keyword::Within},
    {"test", Keyword::Test},
    {"assert", Keyword::Assert},
    {"catch", Keyword::Catch},
    {"until", Keyword::Until},
    {"timeout", Keyword::Timeout},
    {"step", Keyword::Step},
    {"in", Keyword::In},
    {"middle", Keyword::Middle},
    {"up", Keyword::Up},
    {"down", Keyword::Down},
    {"here", Keyword::Here},
    {"by", Keyword::By},
    {"over", Keyword::Over},
    {"at", Keyword::At},
    {"label", Keyword::Label},
    {"setting", Keyword::Setting},
    {"task", Keyword::Task},
    {"remap", Keyword::Remap},
    {"record", Keyword::Record},
    {"tapped", Keyword::Tapped},
    {"instantly", Keyword::Instantly},
    {"passing", Keyword::Passing},
    {"blocking", Keyword::Blocking},
    {"only", Keyword::Only},
});

bool is_command_name(std::string_view word) {
  return std::ranges::any_of(all_commands(),
                             [word](const Command& command) { return std::ranges::count(command.names, word) > 0; });
}

struct Meaning {
  Keyword keyword = Keyword::None;
  const Command* command = nullptr;
  Type type = Type::Unknown;
};

std::unordered_map<std::string, Meaning> index_words() {
  std::unordered_map<std::string, Meaning> meanings;
  for (const auto& [spelling, keyword] : all_keywords()) meanings[fold_case(spelling)].keyword = keyword;
  for (const Type type : basic_types()) meanings[fold_case(type->name)].type = type;
  for (const Command& command : all_commands()) {
    for (const std::string_view name : command.names) meanings[std::string(name)].command = &command;
  }
  return meanings;
}

}  // namespace

std::span<const KeywordSpelling> all_keywords() {
  static const std::vector<KeywordSpelling> keywords = [] {
    std::vector<KeywordSpelling> all(fixed_keywords.begin(), fixed_keywords.end());
    const auto add = [&all](std::string_view spelling, Keyword keyword) {
      if (std::ranges::count(all, spelling, &KeywordSpelling::spelling) == 0 && !is_command_name(spelling))
        all.push_back({spelling, keyword});
    };
    for (const Type type : basic_types()) add(type->name, Keyword::LaterType);
    for (const TriggerDeclaration& declaration : all_triggers()) {
      for (const std::string_view word : declaration.words) add(word, Keyword::TriggerWord);
    }
    return all;
  }();
  return keywords;
}

void classify_word(std::string_view word, Token& token) {
  static const std::unordered_map<std::string, Meaning> meanings = index_words();
  if (const auto found = meanings.find(fold_case(word)); found != meanings.end()) {
    token.keyword = found->second.keyword;
    token.command = found->second.command;
    token.type = found->second.type;
  }
}

}  // namespace sindarin
