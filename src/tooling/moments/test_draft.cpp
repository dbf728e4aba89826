// Each way in which a test could get at the step is rehearsed, the closest first. One is taken only if it fails on the
// script as it is, and passes on a pretended repair.
#include "tooling/moments/test_draft.hpp"

#include <algorithm>

#include "base/values/literal.hpp"
#include "language/syntax/walk.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "tooling/assist/writing.hpp"
#include "tooling/moments/messages.hpp"
#include "tooling/moments/rehearsal.hpp"
#include "tooling/moments/repairs.hpp"

namespace sindarin::moments {
namespace {

using TestLines = std::vector<std::string>;

constexpr std::int64_t seconds_for_an_effect = 2;
constexpr std::int64_t most_seconds_rehearsed = 600;
constexpr std::size_t most_hotkeys_tried = 6;

// Sets the macro going, and gives it that long.
using WayIn = std::function<TestLines(const std::string& time)>;

// The lower, the surer it is to be the same after any repair. Nothing for one that will not be.
std::optional<int> steadiness_of(const std::string& event) {
  if (event.starts_with("move") || event.starts_with("highlight") || event == "end") return std::nullopt;
  return event.starts_with("keydown ") || event.starts_with("press ") ? 0 : 1;
}

// One that holds for what was sent after a repair, and not for what is sent now.
std::optional<std::string> assertion_between(std::map<std::string, int> now, std::map<std::string, int> repaired) {
  for (const auto& entry : now) repaired.try_emplace(entry.first, 0);
  std::optional<std::pair<int, std::string>> best;
  for (const auto& [event, wanted] : repaired) {
    const std::optional<int> steadiness = steadiness_of(event);
    const int count = now[event];
    // How often a loop goes round depends on the repair too, so only a thing that comes or does not come will do.
    if (!steadiness || (count == 0) == (wanted == 0)) continue;
    const int rank = (2 * *steadiness) + (wanted == 0 ? 1 : 0);
    if (!best || rank < best->first)
      best = {rank, "assert count(sent(), " + literal_of(event) + (wanted == 0 ? ") = 0" : ") > 0")};
  }
  return best ? std::optional(best->second) : std::nullopt;
}

class Drafter {
 public:
  Drafter(const ScriptText& text, const Circumstances& moment, const std::string& picture, Language language,
          Stop& stop)
      : text_(text), moment_(moment), picture_(picture), language_(language), rehearsal_(stop) {
    if (!has_errors(library_.check(script_))) site_ = find_call(script_, moment.call);
  }

  std::optional<TestDraft> draft() {
    if (const Outcome bare = rehearsal_.run(text_, block_of({})); bare.is_sound && !bare.has_passed)
      throw Failure(msg::draft_declarations_fail(bare.error.message), msg::draft_move_the_read());
    if (site_) {
      repairs_ = pretended_repairs(text_, script_, *site_, moment_);
      if (const std::optional<TestLines> lines = run_own_step())
        return finished(*lines, TestDraft::Bond::OwnStep, msg::draft_runs_the_step());
      if (const std::optional<TestLines> lines = copy_step(words_of(*site_->call), site_->judgement))
        return finished(*lines, TestDraft::Bond::Copy, msg::draft_is_a_copy());
    }
    if (const std::optional<TestLines> lines = copy_values())
      return finished(*lines, TestDraft::Bond::Frozen, msg::draft_is_frozen());
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::string words_of(const tree::Expression& expression) const {
    return std::string(script_.source.text(expression.span));
  }

  // The window is at the screen's corner, so that its coordinates hold whether the test is attached or not.
  [[nodiscard]] std::string block_of(const TestLines& lines) const {
    std::string block = "test " + literal_of(msg::draft_name(moment_.call.line, picture_).in(language_)) + " {\n";
    if (moment_.window_size != Point{}) {
      block += "  fake_window(" + literal_of(moment_.window) + ", " +
               literal_of(Region{0, 0, moment_.window_size.x, moment_.window_size.y}) + ")\n";
    }
    block += "  show(" + assist::image_from(picture_) + ", " + literal_of(moment_.corner) + ")\n";
    for (const std::string& line : lines) block += "  " + line + "\n";
    return block + "}\n";
  }

  [[nodiscard]] TestDraft finished(const TestLines& lines, TestDraft::Bond bond, const Message& explanation) const {
    bool uses_setting = false;
    if (bond != TestDraft::Bond::Frozen) {
      for_each_expression(
          site_->judgement != nullptr ? *site_->judgement : *site_->call,
          [&](const tree::Expression& part) { uses_setting = uses_setting || script_.analysis.is_setting(part); });
    }
    return {.block = block_of(lines),
            .bond = bond,
            .explanation = uses_setting ? msg::draft_ignores_form(explanation) : explanation};
  }

  // Empty unless the step is in a function that needs no arguments.
  [[nodiscard]] std::string own_function() const {
    const auto* function = site_->top != nullptr ? tree::as<tree::Function>(*site_->top) : nullptr;
    return function != nullptr && function->header->parameters.empty() ? words_of(function->header->name) + "()" : "";
  }

  [[nodiscard]] std::vector<WayIn> ways_in() const {
    std::vector<WayIn> ways;
    if (const std::string call = own_function(); !call.empty())
      ways.emplace_back([call](const std::string& time) { return TestLines{"within " + time + " " + call}; });
    ways.emplace_back([](const std::string& time) { return TestLines{"wait " + time}; });
    std::vector<std::string> presses;
    tree::for_each_top_statement(script_.tree.top, [&](const tree::Statement& statement) {
      const auto* handler = tree::as<tree::Handler>(statement);
      const TriggerId id = handler != nullptr ? handler->trigger->id : TriggerId::When;
      if (id != TriggerId::Key && id != TriggerId::Release && id != TriggerId::Hold) return;
      const std::string press =
          "user_key(" + words_of(*handler->operand) + (id == TriggerId::Hold ? ", 3600000)" : ")");
      presses.insert(&statement == site_->top ? presses.begin() : presses.end(), press);
    });
    presses.resize(std::min(presses.size(), most_hotkeys_tried));
    for (const std::string& press : presses)
      ways.emplace_back([press](const std::string& time) { return TestLines{press, "wait " + time}; });
    // A test's own declarations are made before it has shown the picture.
    if (site_->top != nullptr && tree::as<tree::Declaration>(*site_->top) != nullptr) ways.clear();
    // A test skips the top-level statements, but it can call its own script.
    const std::string call = " call " + literal_of(std::filesystem::path(text_.path).filename().string());
    if (!text_.path.empty())
      ways.emplace_back([call](const std::string& time) { return TestLines{"within " + time + call}; });
    return ways;
  }

  bool passes_once_repaired(const TestLines& lines) {
    return std::ranges::any_of(
        repairs_, [&](const ScriptText& repair) { return rehearsal_.run(repair, block_of(lines)).has_passed; });
  }

  [[nodiscard]] bool is_same_error(const Outcome& outcome) const {
    const Place& error = outcome.error.place;
    return moment_.error.line != 0 && error.line == moment_.error.line && error.file == moment_.error.file;
  }

  // No longer than it takes, or a repaired macro would go on to steps that need another picture.
  std::optional<TestLines> meet_the_error(const WayIn& way, const Outcome& now) {
    const std::int64_t seconds = std::chrono::floor<std::chrono::seconds>(now.length).count() + 1;
    const std::int64_t tenths = (now.length / std::chrono::milliseconds(100)) + 1;
    for (const std::string& time : {std::to_string(seconds) + " sec", std::to_string(tenths * 100) + " msec"}) {
      TestLines lines = way(time);
      if (passes_once_repaired(lines) && is_same_error(rehearsal_.run(text_, block_of(lines)))) return lines;
    }
    return std::nullopt;
  }

  std::optional<TestLines> miss_an_effect(TestLines lines, const Outcome& now) {
    for (const ScriptText& repair : repairs_) {
      const Outcome repaired = rehearsal_.run(repair, block_of(lines));
      const std::optional<std::string> assertion =
          repaired.has_passed ? assertion_between(now.sent, repaired.sent) : std::nullopt;
      if (!assertion) continue;
      lines.push_back(*assertion);
      return lines;
    }
    return std::nullopt;
  }

  std::optional<TestLines> run_own_step() {
    const std::int64_t as_long = std::min(moment_.seconds_run + seconds_for_an_effect, most_seconds_rehearsed);
    // A short wait may show the lack of an effect, but the error is the better reason to fail.
    std::vector<std::int64_t> lengths = {seconds_for_an_effect, as_long};
    if (moment_.error.line != 0) std::ranges::reverse(lengths);
    for (const std::int64_t seconds : lengths) {
      for (const WayIn& way : ways_in()) {
        const TestLines lines = way(std::to_string(seconds) + " sec");
        const Outcome now = rehearsal_.run(text_, block_of(lines));
        std::optional<TestLines> found;
        if (is_same_error(now)) found = meet_the_error(way, now);
        if (now.has_passed) found = miss_an_effect(lines, now);
        if (found) return found;
      }
    }
    if (const std::string call = own_function(); !call.empty()) {
      for (const std::string& test : {call + " != nowhere", call + " = nowhere", call, "not " + call}) {
        TestLines lines = {"assert " + test};
        if (fails_at_last_line(lines) && passes_once_repaired(lines)) return lines;
      }
    }
    return std::nullopt;
  }

  // By its `assert`, unless `may_be_error`.
  bool fails_at_last_line(const TestLines& lines, bool may_be_error = false) {
    const std::string block = block_of(lines);
    const Outcome now = rehearsal_.run(text_, block);
    const auto last_line = static_cast<std::size_t>(std::ranges::count(with_test(text_.text, block), '\n') - 1);
    const auto first_line = last_line - static_cast<std::size_t>(std::ranges::count(lines.back(), '\n'));
    const Place& error = now.error.place;
    const bool is_there = error.file == script_.source.name() && error.line >= first_line && error.line <= last_line;
    // Any other error would mean that it has not had the values of the real run.
    if (!is_there || may_be_error) return is_there;
    const std::string claim = lines.back().substr(lines.back().find(' '));
    return rehearsal_.run(text_, block_of({"if" + claim + " beep"})).has_passed;
  }

  std::optional<TestLines> copy_step(const std::string& call, const tree::Expression* judgement) {
    using enum Glance::Kind;
    const Glance::Kind kind = moment_.glance.kind;
    const bool is_unreadable = kind == Number && moment_.error.line == moment_.call.line;
    if (TestLines read = {"print " + call}; is_unreadable && fails_at_last_line(read, true)) return read;
    std::vector<std::string> claims;
    if (kind == Copy || kind == Alike || kind == Color || kind == Words) {
      claims = {moment_.glance.gives_list ? "length(" + call + (moment_.is_found ? ") = 0" : ") > 0")
                                          : call + (moment_.is_found ? " = nowhere" : " != nowhere")};
    } else if (judgement != nullptr) {
      claims = {words_of(*judgement), "not (" + words_of(*judgement) + ")"};
    }
    for (const std::string& claim : claims) {
      if (TestLines lines = {"assert " + claim}; fails_at_last_line(lines)) return lines;
    }
    return std::nullopt;
  }

  std::optional<TestLines> copy_values() {
    using enum Glance::Kind;
    const Glance& glance = moment_.glance;
    const std::string region = literal_of(moment_.region);
    const std::string rest = ", " + region + ", " + std::to_string(glance.asked) + ")";
    if (glance.kind == Number) return copy_step("read_number(" + region + ")", nullptr);
    if (glance.kind == Words) return copy_step("find_text(" + literal_of(moment_.words) + ", " + region + ")", nullptr);
    if (glance.kind == Color) return copy_step("find_color(" + literal_of(glance.color) + rest, nullptr);
    if ((glance.kind != Copy && glance.kind != Alike) || moment_.wanted_file.empty()) return std::nullopt;
    const std::string name =
        std::string(glance.gives_list ? "find_all" : "find") + (glance.kind == Alike ? "_like(" : "(");
    const std::filesystem::path file =
        std::filesystem::path(moment_.wanted_file).lexically_proximate(script_.source.main_file().folder);
    return copy_step(name + assist::image_from(file.generic_string()) + rest, nullptr);
  }

  const ScriptText& text_;
  const Circumstances& moment_;
  const std::string& picture_;
  Language language_;
  Rehearsal rehearsal_;
  Library library_ = make_library();
  Script& script_ = text_.add_to(library_);
  std::optional<CallSite> site_;
  std::vector<ScriptText> repairs_;
};

}  // namespace

std::string with_test(std::string text, const std::string& block) {
  while (!text.empty() && !text.ends_with("\n\n")) text += '\n';
  return text + block;
}

std::optional<TestDraft> draft_test(const ScriptText& script, const Circumstances& moment, const std::string& picture,
                                    Language language, Stop& stop) {
  std::optional<TestDraft> draft = Drafter(script, moment, picture, language, stop).draft();
  if (stop.requested()) return std::nullopt;
  if (!draft) throw Failure(msg::draft_impossible(), msg::draft_how_to_reach());
  return draft;
}

}  // namespace sindarin::moments
