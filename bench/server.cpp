// `sindarin lsp` in a script of 10,000 lines, beside a whole run of `sindarin check` on the same file.
#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "report.hpp"
#include "support/editor_client.hpp"

namespace sindarin::bench {
namespace {

using test::EditorClient;

// `total` is used in 1,998 places. With slips, every function has a misspelt command.
std::string script_of_10000_lines(bool has_slips) {
  std::string text =
      "record Flask {\n  Macrokey button\n  Number lasts = 5\n}\nFlask[] belt = {Flask('1', 4)}\nNumber total\n"
      "print belt[0].lasts\nprint substring(\"año\", 1, 2)\nprint   1\nbeep\n";
  for (int i = 0; i < 999; ++i) {
    text += fmt::format(
        "function Number step{0}(Number n, Flask flask) {{\n  Location spot = [n, {0}]  // Where it is.\n"
        "  if color spot = [200, 30, 30] and flask.lasts > n {{\n    key flask.button\n    {1} left spot\n  }}\n"
        "  say $\"paso {{n}} de {{total}}\"\n  return n + 1\n}}\ntotal += step{0}({0}, belt[0])\n",
        i, has_slips ? "clik" : "click");
  }
  return text;
}

class ServerTrial {
 public:
  explicit ServerTrial(bool has_slips)
      : text_(script_of_10000_lines(has_slips)),
        path_(folder_.write("long.sdr", text_)),
        uri_("file://" + path_),
        editor_(nlohmann::json::parse(
            R"({"capabilities": {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": true}}}})")) {
    std::vector<double> checks;
    checks.reserve(rounds);
    for (int i = 0; i < rounds; ++i) {
      const Stopwatch watch;
      test::run_sindarin({"check", path_});
      checks.push_back(watch.milliseconds());
    }
    check_ = median(checks);
    print_header(has_slips ? "A script of 10,000 lines, with 999 errors" : "A script of 10,000 lines",
                 {"Request", "Median", "Worst", "`sindarin check`", "Ratio of medians", "Target"});
  }

  void measure(bool has_slips) {
    time("Opening it, until its diagnostics", [&] {
      editor_.open(uri_, text_);
      return !editor_.diagnostics(uri_).is_null();
    });
    time("An edit, until its diagnostics", [&] {
      editor_.change(uri_, EditorClient::range(5001, 0, 5001, 0), " ");
      return !editor_.diagnostics(uri_).is_null();
    });
    ask("Completion of every word", "completion", 9009, 0);
    ask("Completion of a field", "completion", 6, 14);
    ask("Hover", "hover", 9009, 11);
    ask("Signature", "signatureHelp", 7, 24);
    ask("Definition", "definition", 9009, 11);
    ask("References, 1,999 of them", "references", 9009, 1);
    ask("Rename, in 1,999 places", "rename", 9009, 1, {{"newName", "so_far"}});
    ask("Symbols", "documentSymbol", 0, 0);
    if (has_slips) {
      ask("A proven fix", "codeAction", 0, 0, {{"range", EditorClient::range(14, 0, 14, 8)}});
    } else {
      ask("Formatting", "formatting", 0, 0);
    }
  }

 private:
  static constexpr int rounds = 20;

  void ask(const std::string& title, const std::string& what, int line, int character,
           const nlohmann::json& more = nlohmann::json::object()) {
    time(title, [&] {
      reply_ = editor_.ask_at(what, uri_, line, character, more);
      return !reply_["result"].empty();
    });
  }

  void time(const std::string& title, const std::function<bool()>& work) {
    std::vector<double> samples;
    samples.reserve(rounds);
    for (int i = 0; i < rounds; ++i) {
      reply_ = nullptr;
      const Stopwatch watch;
      if (!work()) throw std::runtime_error(title + " gave nothing: " + reply_.dump());
      samples.push_back(watch.milliseconds() - std::chrono::duration<double, std::milli>(editor_.parsing).count());
    }
    print_row({title, fmt::format("{:.1f} ms", median(samples)), fmt::format("{:.1f} ms", std::ranges::max(samples)),
               fmt::format("{:.1f} ms", check_), fmt::format("{:.2f}", median(samples) / check_), "50 ms"});
  }

  test::Folder folder_;
  std::string text_;
  std::string path_;
  std::string uri_;
  EditorClient editor_;
  nlohmann::json reply_;
  double check_ = 0;
};

}  // namespace

void measure_server() {
  for (const bool has_slips : {false, true}) ServerTrial(has_slips).measure(has_slips);
}

}  // namespace sindarin::bench
