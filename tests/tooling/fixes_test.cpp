// The fixes that an editor offers with one click.
#include "tooling/assist/fixes.hpp"

#include <gmock/gmock.h>

#include <random>

#include "base/text/text.hpp"
#include "support/files.hpp"
#include "tooling/assist/checked_text.hpp"

namespace sindarin::test {
namespace {

std::vector<Diagnostic> errors_in_editor(const std::string& text, const std::string& path = "") {
  return without_warnings(assist::CheckedText({.name = "a.sdr", .path = path, .text = text}).diagnostics());
}

Fix first_fix_of(const std::string& text) {
  return errors_in_editor(text).at(0).fix.value();
}

TEST(Fixes, OneClickMendsEachKindOfSlip) {
  for (const auto& [faulty, mended] : std::vector<std::pair<std::string, std::string>>{
           {"clik left [1, 2]", "click left [1, 2]"},
           {"print \"ñ😀\"  wiat 1", "print \"ñ😀\"  wait 1"},
           {"beep\n\n  whlie true { break }\n", "beep\n\n  while true { break }\n"},
           {"Numbre n = 1  print n", "Number n = 1  print n"},
           {"setting Numbr n = 1", "setting Number n = 1"},
           {"function f(Strng s) {}", "function f(String s) {}"},
           {"print randon(6)", "print random(6)"},
           {"function curar() {}  cuarr()", "function curar() {}  curar()"},
           {"prnt(1)", "print(1)"},
           {"Number energía  print energia", "Number energía  print energía"},
           {"task fish {}  start fsh", "task fish {}  start fish"},
           {"Region r = [1, 2, 3, 4]  print r.widht", "Region r = [1, 2, 3, 4]  print r.width"},
           {"key 'entre'", "key 'enter'"},
           {"key ‘espacoi’", "key 'space'"},
           {"key 'ctrl+shift + c'", "key 'ctrl' + 'shift' + 'c'"},
           {"key 'ctrl++'", "key 'ctrl' + '+'"},
           {"key F1", "key 'F1'"},
           {"key 1", "key '1'"},
           {"key \"a\"", "key 'a'"},
           {"String s = 'a'", "String s = \"a\""},
           {"wait \"5\"", "wait 5"},
           {"Window w = \"Doom\"", "Window w = window(\"Doom\")"},
           {"Location p  Color c = p", "Location p  Color c = color p"},
           {"function Number f() { return 1 }  print f", "function Number f() { return 1 }  print f()"},
           {"wait 5 segundos", "wait 5 sec"},
           {"wait 5 seg", "wait 5 sec"},
           {"wait 1,5", "wait 1.5"},
           {"click izquierda [1, 2]", "click left [1, 2]"},
           {"scroll dwon 3", "scroll down 3"},
           {"on evrey 5 { beep }", "on every 5 { beep }"},
           {"Number n  n == 1", "Number n  n = 1"},
           {"print 3 – 1", "print 3 - 1"},
           {"# to fish", "// to fish"},
           {"print «hola, tú»", "print \"hola, tú\""},
           {"print „hola“", "print \"hola\""},
           {"print \"hola” + 1", "print \"hola\" + 1"},
           {"print “hola\"", "print \"hola\""},
           {"key ´a´", "key 'a'"},
           {"key `F1`", "key 'F1'"},
           {"key 'F1\"", "key 'F1'"},
           {"print \"Hello, you  \nbeep", "print \"Hello, you\"  \nbeep"},
           {"if true { print length(\"abc) }", "if true { print length(\"abc\") }"},
           {"key 'page up", "key 'page up'"},
           {"on key 'F6 { beep }", "on key 'F6' { beep }"},
           {"click left (400, 300)", "click left [400, 300]"},
           {"click left [400, 300\nbeep", "click left [400, 300]\nbeep"},
           {"if (true { beep }", "if (true) { beep }"},
           {"Number[] all = {1, 2", "Number[] all = {1, 2}"},
           {"Number[] all  print all[0", "Number[] all  print all[0]"},
           {"Decimal p = 19,99", "Decimal p = 19.99"},
           {"Decimal p  p = 19,99", "Decimal p  p = 19.99"},
           {"const Number x = 5", "Number x = 5"},
           {"Number f() { return 1 }", "function Number f() { return 1 }"},
           {"Send, http://a.com", "type \"http://a.com\""},
           {"Click, 100, 200, right", "Click right [100, 200]"},
           {"Click, down, right", "mousepress right"},
           {"Click right", "Click right here"},
           {"repeat 5 veces { beep }", "repeat 5 times { beep }"},
           {"Sleep, 500", "wait 500 msec"},
           {"Sleep(250)", "wait 250 msec"},
           {"time.sleep(0.5)", "wait 0.5 sec"},
           {"Send \"hi\"", "type \"hi\""},
           {"Send, Hello there", "type \"Hello there\""},
           {"Send ^c", "key 'ctrl' + 'c'"},
           {"SendInput(\"{w down}\")", "keypress 'w'"},
           {"Loop, 5 { beep }", "repeat 5 { beep }"},
           {"Loop { wait 1 }", "while true { wait 1 }"},
           {"Click, 100, 200", "Click left [100, 200]"},
           {"Click(100, 200)", "Click left [100, 200]"},
           {"click [1, 2]", "click left [1, 2]"},
           {"MouseMove, 10, 20", "MouseMove [10, 20]"},
           {"WinActivate, My Game", "activate(\"My Game\")"},
           {"^j::beep", "on key 'ctrl' + 'j' beep"},
           {"~F1 up::\n{ beep }", "on release 'F1' passing\n{ beep }"},
           {"CapsLock::Ctrl", "remap 'CapsLock' to 'Ctrl'"},
           {":*:btw::by the way", R"(on text "btw" instantly type "by the way")"},
           {"; it's a note", "// it's a note"},
           {"x := 5", "Number x = 5"},
           {"x = 1.5", "Decimal x = 1.5"},
           {"Number x  x := 5", "Number x  x = 5"},
           {"Number x  x++", "Number x  x += 1"},
           {"Number x  print %x%", "Number x  print x"},
           {"int x = 5", "Number x = 5"},
           {"if 1 beep elif 2 beep", "if 1 beep else if 2 beep"},
           {"if 1: beep", "if 1 beep"},
           {"print len(\"a\")", "print length(\"a\")"},
           {"for i in range(1, 4) print i", "for i from 1 to 3 print i"},
           {"print f\"{1}\"", "print $\"{1}\""},
           {"Number[] xs  xs.push(1)", "Number[] xs  append(xs, 1)"},
           {"mientras true { wait 1 }", "while true { wait 1 }"},
           {"pulsar 'a'", "key 'a'"},
           {"say 'hello'", "say \"hello\""},
           {"Number[][] g = [[1, 2], [3]]", "Number[][] g = {{1, 2}, {3}}"},
           {"print #FF0000", "print [255, 0, 0]"},
           {"Image i  click left i", "Image i  click left find(i)"},
           {"record A { Number n }  print A(n = 1)", "record A { Number n }  print A(n: 1)"},
       }) {
    const std::vector<Diagnostic> errors = errors_in_editor(faulty);
    const auto with_fix = std::ranges::find_if(errors, [](const Diagnostic& error) { return error.fix.has_value(); });
    EXPECT_EQ(with_fix == errors.end() ? "no fix" : assist::apply_fix(faulty, *with_fix->fix), mended) << faulty;
    EXPECT_FALSE(has_errors(errors_in_editor(mended))) << mended;
  }
}

TEST(Fixes, OneClickMendsWhatIsSilentlyWrong) {
  for (const auto& [faulty, mended] : std::vector<std::pair<std::string, std::string>>{
           {"wait 500", "wait 500 msec"},
           {"Number x  print 1 < x < 3", "Number x  print 1 < x and x < 3"},
           {"Number x  print not 1 < x <= 3", "Number x  print not (1 < x and x <= 3)"},
           {"print 6 & 3", "print bit_and(6, 3)"},
           {"print 4 | 1", "print bit_or(4, 1)"},
           {";beep", "//beep"},
           {R"(run("ls -l"))", R"(run("ls", "-l"))"},
           {R"(launch("C:\My Games\a.exe -w"))", R"(launch("C:\My Games\a.exe", "-w"))"},
       }) {
    const Diagnostic warning = assist::CheckedText({.name = "a.sdr", .text = faulty}).diagnostics().at(0);
    EXPECT_EQ(warning.severity, Severity::Warning) << faulty;
    EXPECT_EQ(warning.fix ? assist::apply_fix(faulty, *warning.fix) : "no fix", mended);
  }
}

TEST(Fixes, NoneIsOfferedInDoubt) {
  for (const char* faulty : {
           "Number life, lift  print lifx",  // Two are as near.
           "Number health  print hxalxh",    // It is hinted at, but far.
           "Number slot1  print slot2",      // Another of a series.
           "function clic() {}  clic",       // It is spelt as it was declared.
           "type 'entre'",                   // A text in the wrong quotes.
           "brek",                           // There is no loop to leave.
           "foo",                            // No loop follows.
           "String name  wait nmae",         // It has the wrong type.
           "print randon(1, 2, 3, 4)",       // It takes fewer.
           "print length",                   // It takes one.
           "wait 1,500 msec",                // Thousands, or a decimal.
           "Color c = [1, 2]",               // A number may be missing.
           "print #FF00",                    // No comment, and no colour.
           "print 0xFF0000",                 // Red may be first, or blue.
           "sleep 5",                        // Seconds, or milliseconds.
           "sleep(300)",                     // Python's seconds, or AutoHotkey's milliseconds.
           "Send hello",                     // A text, or a variable.
           "Send \"abc{Enter}\"",            // It takes two commands.
           "F1::\nbeep\nbeep\nreturn",       // Its lines need braces.
           "xs = [1, 2, 3]",                 // A list, or a Color.
           "print \"ore: + 5",               // It may end before the sum.
           "print \"hello  // greets",       // Or before the comment.
           "print hello\" there",            // It is the opening quote that is missing.
           "print (1 + 2 * 3",               // It can close in three places.
           "print max(abs(1, 2)",            // Either call may lack it.
           "print max(1\n2)",                // A comma is missing.
       }) {
    const std::vector<Diagnostic> errors = errors_in_editor(faulty);
    EXPECT_FALSE(errors.empty()) << faulty;
    for (const Diagnostic& error : errors) EXPECT_FALSE(error.fix) << faulty << ": " << error.fix->new_text;
  }
}

TEST(Fixes, ASlipThatAnotherHidesIsMendedNext) {
  std::string text = "clik lefft [1, 2]";
  for (int click = 0; click < 2; ++click) text = assist::apply_fix(text, first_fix_of(text)).value();
  EXPECT_EQ(text, "click left [1, 2]");
}

TEST(Fixes, EachSaysWhatItWillDo) {
  const Message word = assist::describe_fix(first_fix_of("clik left here"));
  EXPECT_EQ(word.english, "Change 'clik' to 'click'");
  EXPECT_EQ(word.spanish, "Cambiar 'clik' por 'click'");
  EXPECT_EQ(assist::describe_fix(first_fix_of("key 'entre'")).english, "Change 'entre' to 'enter'");
  EXPECT_EQ(assist::describe_fix(first_fix_of("key F1")).english, "Change F1 to 'F1'");
}

TEST(Fixes, AStaleOneIsRefused) {
  const Fix fix = first_fix_of("beep\nclic left here");
  EXPECT_EQ(assist::offset_of_fix("wait 1\nclic left here\nbeep", fix), 7);
  for (const char* text : {"beep\nclick left here", "clic left here", "\nbeep\nclic left here", "beep\n", ""})
    EXPECT_FALSE(assist::apply_fix(text, fix)) << text;
}

TEST(Fixes, AnotherFilesFaultHasNone) {
  const Folder folder;
  folder.write("other.sdr", "function f() { clik left here }");
  const std::vector<Diagnostic> errors =
      errors_in_editor("include \"other.sdr\"\nwiat 1", (folder.path() / "a.sdr").string());
  ASSERT_EQ(errors.size(), 2);
  for (const Diagnostic& error : errors) EXPECT_EQ(error.fix.has_value(), error.place.marked == "wiat");
}

TEST(Fixes, TheFirstFaultOfALongScriptHasOne) {
  std::string text;
  for (int line = 0; line < 60; ++line) text += "wiat 1\n// " + std::string(5000, 'x') + "\n";
  const std::vector<Diagnostic> errors = errors_in_editor(text);
  EXPECT_TRUE(errors.at(0).fix);
  EXPECT_FALSE(errors.at(1).fix);
}

// Drops, doubles or swaps a character of some token.
std::string with_a_slip(std::string text, const std::vector<Token>& tokens, std::mt19937& random) {
  const Span span = tokens[random() % (tokens.size() - 1)].span;
  if (!is_ascii(text.substr(span.begin, span.end - span.begin + 1))) return text;
  const std::size_t at = span.begin + (random() % (span.end - span.begin));
  const auto kind = random() % 3;
  if (kind == 0) return text.erase(at, 1);
  if (kind == 1 || at + 1 == span.end) return text.insert(at, 1, text[at]);
  std::swap(text[at], text[at + 1]);
  return text;
}

TEST(Fixes, AfterAnySlipInAnExampleAFixLeavesNoErrorAtItsPlace) {
  std::mt19937 random(2026);
  int offered = 0;
  for (const std::filesystem::path& path : files_in("examples", ".sdr")) {
    const std::string sound = read_file(path);
    const Source source("", sound);
    const std::vector<Token> tokens = scan(source).tokens;
    for (int slip = 0; slip < 25; ++slip) {
      const std::string faulty = with_a_slip(sound, tokens, random);
      const std::vector<Diagnostic> errors = errors_in_editor(faulty, path.string());
      if (errors.empty() || !errors.front().fix) continue;
      const Diagnostic& error = errors.front();
      const std::string mended = assist::apply_fix(faulty, *error.fix).value();
      const std::size_t first = count_characters(error.fix->before) + 1;
      const std::size_t last = std::max(error.place.column, first + count_characters(error.fix->new_text));
      for (const Diagnostic& left : errors_in_editor(mended, path.string())) {
        EXPECT_FALSE(left.place.line == error.place.line && left.place.column >= first && left.place.column <= last)
            << render(error, Language::English, false) << render(left, Language::English, false);
      }
      ++offered;
      // A slip in a declaration gives the name another spelling, which the fix then takes up.
      const std::string& word = error.fix->new_text;
      const bool is_declared_so =
          std::ranges::none_of(tokens, [&](const Token& token) { return source.text(token.span) == word; });
      EXPECT_TRUE(mended == sound || (is_declared_so && faulty.find(word) != std::string::npos))
          << render(error, Language::English, false) << word;
    }
  }
  EXPECT_GT(offered, 100);
}

}  // namespace
}  // namespace sindarin::test
