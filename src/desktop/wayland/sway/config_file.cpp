#include "desktop/wayland/sway/config_file.hpp"

#include <wordexp.h>

#include <map>
#include <set>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"

namespace sindarin::wayland::sway {
namespace {

namespace fs = std::filesystem;

Statement words_of_line(std::string_view line) {
  Statement words(1);
  char quote = 0;
  for (const char byte : line) {
    if (quote == 0 && (byte == ' ' || byte == '\t')) {
      words.emplace_back();
    } else if (quote == 0 && (byte == '"' || byte == '\'')) {
      quote = byte;
    } else if (byte == quote) {
      quote = 0;
    } else {
      words.back() += byte;
    }
  }
  std::erase(words, "");
  return words;
}

std::vector<std::string> lines_of_config(std::string_view text) {
  std::vector<std::string> lines;
  bool is_continued = false;
  while (!text.empty()) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(whole.size() + 1, text.size()));
    const std::string_view line = trim(whole);
    if (!is_continued && (line.empty() || line.starts_with('#'))) continue;
    if (!is_continued && (line != "{" || lines.empty())) lines.emplace_back();
    is_continued = line.ends_with('\\');
    lines.back().append(" ").append(line.substr(0, line.size() - (is_continued ? 1 : 0)));
  }
  return lines;
}

std::vector<fs::path> files_named(const std::string& pattern, const fs::path& folder) {
  const bool is_relative = pattern.find_first_of("/~$") != 0;
  wordexp_t found{};
  const std::string whole = is_relative ? "'" + folder.string() + "'/" + pattern : pattern;
  if (wordexp(whole.c_str(), &found, WRDE_NOCMD) != 0) return {};
  std::vector<fs::path> files(found.we_wordv, found.we_wordv + found.we_wordc);
  wordfree(&found);
  return files;
}

class ConfigReader {
 public:
  void read(const std::string& text, const fs::path& file) {
    std::vector<Statement> heads(1);
    for (const std::string& line : lines_of_config(text)) {
      Statement words = heads.back();
      const Statement own = words_of_line(with_values(line));
      words.insert(words.end(), own.begin(), own.end());
      if (own.empty()) continue;
      if (own.back() == "{") {
        heads.emplace_back(words.begin(), words.end() - 1);
      } else if (own.back() == "}" && heads.size() > 1) {
        heads.pop_back();
      } else if (own.front() == "set") {
        define(line);
      } else if (words.front() == "include") {
        for (const fs::path& included : files_named(words.back(), file.parent_path())) include(included);
      } else {
        statements.push_back(std::move(words));
      }
    }
  }

  std::vector<Statement> statements;

 private:
  void define(std::string_view line) {
    const std::string_view rest = trim(trim(line).substr(3));
    const std::string_view name = rest.substr(0, rest.find_first_of(" \t"));
    if (name.starts_with('$')) variables_[std::string(name)] = with_values(trim(rest.substr(name.size())));
  }

  [[nodiscard]] std::string with_values(std::string_view line) const {
    std::string result;
    while (!line.empty()) {
      const auto starts_line = [&line](const auto& variable) { return line.starts_with(variable.first); };
      const auto found = line.front() == '$' ? std::ranges::find_if(variables_, starts_line) : variables_.end();
      result += found == variables_.end() ? line.substr(0, 1) : found->second;
      line.remove_prefix(found == variables_.end() ? 1 : found->first.size());
    }
    return result;
  }

  void include(const fs::path& file) {
    constexpr std::size_t most_bytes = 1U << 20U;
    std::error_code missing;
    if (!fs::is_regular_file(file, missing) || !included_.insert(fs::canonical(file, missing)).second) return;
    try {
      read(read_bytes(open_to_read(file).get(), file.string(), most_bytes), file);
    } catch (const Failure&) {
      return;  // sway could not read it either.
    }
  }

  std::map<std::string, std::string, std::greater<>> variables_;  // A name comes before any beginning of it.
  std::set<fs::path> included_;
};

}  // namespace

std::vector<Statement> read_statements(const std::string& text, const std::filesystem::path& file) {
  ConfigReader reader;
  reader.read(text, file);
  return std::move(reader.statements);
}

}  // namespace sindarin::wayland::sway
