#include <algorithm>

#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "run_options.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"
#include "terminal/messages.hpp"
#include "tooling/messages.hpp"
#include "tooling/script_tests.hpp"

namespace sindarin::app {
namespace {

std::vector<std::string> scripts_at(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<std::string> scripts;
  for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error), end;
       !error && entry != end; entry.increment(error)) {
    const std::string extension = fold_case(entry->path().extension().string());
    if (extension == ".sdr" || extension == bundle::extension) scripts.push_back(entry->path().string());
  }
  std::ranges::sort(scripts);
  return scripts;
}

class TestRunner {
 public:
  TestRunner(const Console& console, std::uint64_t seed)
      : console_(console), language_(console.language()), seed_(seed) {}

  void run_file(const std::string& file) {
    Library library = make_library({.runs_asserts = true});
    Script* script = nullptr;
    std::vector<Diagnostic> errors;
    try {
      script = &open_script(library, file);
      errors = without_warnings(library.check(*script));
    } catch (const Failure& failure) {
      errors = {to_diagnostic(failure)};
    }
    if (!errors.empty()) {
      show_verdict(false, printable(file));
      for (const Diagnostic& error : errors) console_.report(error);
      has_rejected_ = true;
      return;
    }
    Stop never;
    run_tests(library, *script, seed_, language_, never, [&](const TestResult& result) {
      show_verdict(result.passed,
                   printable(script->source.name() + ": " + result.name) + " (" + result.length.in(language_) + ")");
      if (!result.passed) Console::write("\n" + result.report + "\n");
    });
  }

  // The last line is the same in every language, since programs read it.
  [[nodiscard]] Status finish() const {
    if (passed_ + failed_ == 0) console_.note(msg::no_tests());
    Console::write(std::to_string(passed_) + " passed, " + std::to_string(failed_) + " failed\n");
    if (has_rejected_) return Status::Rejected;
    return failed_ == 0 ? Status::Success : Status::Failed;
  }

 private:
  void show_verdict(bool passed, const std::string& what) {
    ++(passed ? passed_ : failed_);
    Console::write(padded((passed ? msg::test_passed() : msg::test_failed()).in(language_), 6) + what + "\n");
  }

  const Console& console_;
  Language language_;
  std::uint64_t seed_;
  int passed_ = 0;
  int failed_ = 0;
  bool has_rejected_ = false;
};

}  // namespace

Status test_command(Arguments arguments, const Console& console) {
  std::optional<std::uint64_t> seed;
  const Flag flag = seed_flag(seed);
  const std::vector<std::string> paths = parse_flags(arguments, {&flag, 1}, FlagPlace::Anywhere);
  if (paths.empty()) throw Failure(msg::no_script_given(), msg::see_usage("sindarin"));
  TestRunner runner(console, seed.value_or(0));
  for (const std::string& path : paths) {
    for (const std::string& file : scripts_at(path)) runner.run_file(file);
  }
  return runner.finish();
}

}  // namespace sindarin::app
