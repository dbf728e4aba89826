#include "support/long_calls.hpp"

#include "base/limits.hpp"
#include "desktop/simulated/simulated_desktop.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "runtime/storage/storage.hpp"
#include "system/posix/programs/posix_outside.hpp"
#include "vision/image_file.hpp"

namespace sindarin::test {
namespace {

// The seed has 1, 2, 4 or 8 bytes.
std::string largest_text(const std::string& seed, const std::string& name = "s") {
  return "String " + name + " = \"" + seed + "\"  repeat " + std::to_string(26 - std::countr_zero(seed.size())) + " " +
         name + " += " + name + "\n";
}

std::string largest_list(const std::string& type, const std::string& item) {
  return type + "[] xs  for i from 1 to 16000000 append(xs, " + item + ")\n";
}

std::function<void(const Folder&)> file_of(const std::string& name, const std::string& start, const std::string& part,
                                           std::size_t mebibytes) {
  return [=](const Folder& folder) {
    folder.write(name, start + repeated(repeated(part, 1024), ((mebibytes << 10U) / part.size()) - 1));
  };
}

void make_largest_picture(const Folder& folder) {
  const std::vector<std::uint32_t> row(8000, opaque);
  folder.write("big.png", vision::encode_png({.pixels = row.data(), .width = 8000, .height = 8000, .stride = 0}));
}

void make_largest_room(const Folder& folder) {
  std::string text;
  for (int i = 0; text.size() < limits::source_bytes - 100; ++i)
    text += "furni f" + std::to_string(i) + "(x: 1, y: 1)\n";
  folder.write("big.wired", text);
}

class LookedAtClock final : public Clock {
 public:
  LookedAtClock(Clock& clock, std::function<void()> on_look) : clock_(clock), on_look_(std::move(on_look)) {}

  [[nodiscard]] Duration now() const override {
    on_look_();
    return clock_.now();
  }
  [[nodiscard]] LocalTime local_time() const override { return clock_.local_time(); }
  void sleep_until(Duration deadline) override { clock_.sleep_until(deadline); }

 private:
  Clock& clock_;
  std::function<void()> on_look_;
};

struct LookedAtStop final : Stop {
  void note_progress() override { on_look(); }
  std::function<void()> on_look;
};

struct ShortLines final : TextSink {
  void write(std::string_view line) override {
    if (line.size() < 100) lines += line;
  }
  std::string lines;
};

}  // namespace

const std::vector<LongCall>& long_calls() {
  static const std::vector<LongCall> calls = [] {
    const std::string plain = largest_text("a");
    const std::string accents = largest_text("ñ");
    const std::string cells = largest_text("abcdefg,");
    const std::string numbers = largest_list("Number", "random(1000000000)");
    const std::string texts = largest_list("String", "to_text(random(1000000000))");
    const std::string copies = "String word = \"w\"  " + largest_list("String", "word");
    const std::string map = "Number[Number] m  for i from 1 to 4000000 m[i * 3] = i\n";
    const std::string pets =
        "record Pet { Number level }  Pet[] pets  repeat 4000000 append(pets, Pet(random(999999)))\n";
    const std::string long_key = plain + "Number[String] m = {s: 1}\n";
    const std::string dots = R"(Image near = capture([0, 0, 300, 300])
                                for x from 0 to 15 for y from 0 to 8 paint([x * 250, y * 250, 1, 1], [255, 255, 255]) )";
    const std::string speckles = R"(repeat 3000 paint([random(3840), random(2160), 5, 5], [255, 255, 255])
                                    paint([2, 3, 5, 9], [255, 0, 0])  Image mark = capture([0, 0, 12, 16])
                                    paint([0, 0, 12, 16], [0, 0, 0]) )";
    const std::string bars = R"(for x in {10, 22} paint([x, 10, 4, 20], [255, 255, 255])
                                Image sample = capture([0, 0, 90, 40]) )";
    const std::string whole_screen = "Image all = capture(screen())\n";
    return std::vector<LongCall>{
        {"length(text", accents, "length(s)"},
        {"upper(", accents, "upper(s)"},
        {"lower(", plain, "lower(s)"},
        {"trim(", largest_text(" "), "trim(s)"},
        {"contains(text", plain, R"(contains(s, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"))"},
        {"index_of(text", plain + R"(String piece = "b" + substring(s, 0, 33000000) + "b")", "index_of(s, piece)"},
        {"substring(", plain, "substring(s, 1, 99999999)"},
        {"replace(", plain, R"(replace(s, "a", "b"))"},
        {"split(", cells, R"(split(s, ","))"},
        {"split_csv(", cells, "split_csv(s)"},
        {"join(", copies, R"(join(xs, ","))"},
        {"to_number(", largest_text(" ") + R"(s = substring(s, 1, 99999999) + 7)", "to_number(s)"},
        {"to_text(", copies, "to_text(xs)"},
        {"remove_at(", numbers, "remove_at(xs, 8000000)"},
        {"contains(list", numbers, "contains(xs, -1)"},
        {"index_of(list", copies, R"(index_of(xs, "x"))"},
        {"count(", copies, R"(count(xs, "w"))"},
        {"sort(", numbers, "sort(xs)"},
        {"sort(", texts, "sort(xs)"},
        {"copy(list", copies, "copy(xs)"},
        {.subject = "starts_with(", .setup = plain, .call = "starts_with(s, s)", .looks_to_middle = 30},
        {.subject = "ends_with(", .setup = plain, .call = "ends_with(s, s)", .looks_to_middle = 30},
        {"pad(", "", R"(pad(1, 30000000, "ñ"))"},
        {"matches(", plain, R"(matches(s, "a{50}b"))"},
        {"match(", plain, R"x(match(s, "(a|b)*(a)"))x"},
        {"match_all(", cells, R"(match_all(s, "\w+"))"},
        {"replace_matches(", cells, R"x(replace_matches(s, "(a)(b)", "$2$1"))x"},
        {"insert(", largest_list("Number", "i") + "remove_at(xs, 15999999)", "insert(xs, 0, 1)"},
        {"sum(", largest_list("Number", "i"), "sum(xs)"},
        {"sort_by(", pets, R"(sort_by(pets, "level"))"},
        {"reverse(", copies, "reverse(xs)"},
        {"shuffle(", copies, "shuffle(xs)"},
        {"contains(map", long_key, "contains(m, s)"},
        {"get(", long_key, "get(m, s, 0)"},
        {"remove(", long_key, "remove(m, s)"},
        {"keys(", map, "keys(m)"},
        {"copy(map", map, "copy(m)"},
        {"growing a map", "Number[Number] m  for i from 1 to 4000000 m[i] = i", "m[0] = 1  m[0] = 2"},
        {"comparing maps", map, "if m = m beep"},
        {"dropping records", pets, "pets = {}  pets = {}"},
        {"to_json(", pets, "to_json(pets)"},
        {"from_json(", plain + R"(String[] xs  s = "[""" + substring(s, 0, 60000000) + """]")", "from_json(xs, s)"},
        {"from_json(", largest_text("1234567,") + R"(Number[] xs  s = "[" + substring(s, 0, 60000001) + "]")",
         "from_json(xs, s)"},
        {.subject = "find_color(", .call = "find_color([1, 2, 3])", .looks_to_middle = 2},
        {.subject = "find(", .setup = dots, .call = "find(near)", .looks_to_middle = 2},
        {"find_all(", "Image dot = capture([0, 0, 1, 1])", "find_all(dot)"},
        {"find_like(", speckles, "find_like(mark)"},
        {"find_like(", speckles + "mark = capture([9, 9, 3800, 2100])  paint([99, 99, 9, 9], [9, 9, 9])",
         "find_like(mark)"},
        {"find_all_like(", speckles, "find_all_like(mark)"},
        {"find_all_like(", "Image plain = capture([0, 0, 6, 6])", "find_all_like(plain, screen(), 0)"},
        {"likeness(", speckles, "likeness({mark, mark})"},
        {.subject = "image(", .call = R"(image("big.png"))", .make_files = make_largest_picture, .looks_to_middle = 2},
        {"capture(", "", "capture(screen())"},
        {"count_color(", "", "count_color([1, 2, 3], screen())"},
        {"bar_fill(", "", "bar_fill(screen(), [0, 0, 0])"},
        {"nearest(", largest_list("Location", "[i, i]"), "nearest(xs, [0, 0])"},
        {"screenshot(", "", R"(screenshot("shot.png"))"},
        {"read_text(", dots, "read_text(screen())"},
        {"read_number(region", dots, "try read_number(screen()) catch why {}"},
        {"learn_font(", bars + "Image[] all  String[] texts  repeat 500 { append(all, sample)  append(texts, \"11\") }",
         "learn_font(all, texts)"},
        {"read_text(region, font", bars + "Font font = learn_font({sample}, {\"11\"})", "read_text(screen(), font)"},
        {"read_number(region, font", bars + "Font font = learn_font({sample}, {\"11\"})",
         "try read_number(screen(), font) catch why {}"},
        {"find_text(", dots, R"(find_text("word"))"},
        {.subject = "paint(", .call = "paint(screen(), [1, 2, 3])", .looks_to_middle = 50},
        {.subject = "show(", .setup = whole_screen, .call = "show(all, [0, 0])", .looks_to_middle = 50},
        {"sent(", "iodelay 0  repeat 1000000 beep", "sent()"},
        {"clipboard(", plain + "set_clipboard(s)", "clipboard()"},
        {"choose(", R"(String s = "x"  repeat 17 s += s  String[] xs  repeat 1000 append(xs, s))",
         R"(choose("?", xs))"},
        {"set_clipboard(", plain, "set_clipboard(s)"},
        {"read_lines(", "", R"(read_lines("big.txt"))", file_of("big.txt", "", "línea\r\n", 64)},
        {"read_column(", "", R"(read_column("big.csv", "b"))", file_of("big.csv", "a;b\n", "1;\"two\"\n", 64)},
        {"read_file(", "", R"(read_file("big.txt"))", file_of("big.txt", "", "línea\r\n", 64)},
        {"read_rows(", "record Row { Number a  String b }  Row[] rows", R"(read_rows(rows, "big.csv"))",
         file_of("big.csv", "a;b\n", "1;\"two\"\n", 64)},
        {"append_row(", plain, R"(append_row("out.csv", {s}))"},
        {"write_file(", plain, R"(write_file("out.txt", s))"},
        {"append_line(", plain, R"(append_line("out.txt", s))"},
        {"run(", "", R"(run("cat", "big.txt"))", file_of("big.txt", "", "l\xEDnea 1\n", 56)},
        {"joining texts", plain + "s = substring(s, 1, 99999999)", R"(s = "b" + s)"},
        {"comparing texts", plain + largest_text("a", "t"), "if s = t beep", [](const Folder&) {}, 30},
        {"comparing lists", copies, "if xs = xs beep"},
        {"comparing pictures", R"(Image big = image("big.png"))", "if big = big beep", make_largest_picture},
        {"dropping a list", texts, "xs = {}  xs = {}"},
        {"print", plain, "print s"},
        {"paste", plain, "paste s"},
        {"fail", plain, "try fail s catch why {}"},
        {"call", "", R"(call "big" + ".sdr")", file_of("big.sdr", "Number n\n", "n += 1 \n", 16)},
        {"room_open(", "", R"(room_open("big" + ".wired"))", make_largest_room},
    };
  }();
  return calls;
}

Simulation run_long_call(const LongCall& call, const Folder& folder, const std::function<void(Stop&)>& on_look) {
  call.make_files(folder);
  Library library = make_library();
  Script& script =
      library.open(folder.write("long.sdr", "persistent String reached\non stop print \"bye\"\n" + call.setup +
                                                "\nkeypress 'shift'  reached = \"call\"  print \"go\"\n" + call.call +
                                                "\nreached = \"end\"  print \"done\"  exit"));
  Simulation result{.diagnostics = library.check(script)};
  result.rejected = has_errors(result.diagnostics);
  if (result.rejected) return result;

  SimulatedInput input;
  TextReader reader;
  SimulatedDesktop simulated(input, SimulatedScreen(Image::filled(3840, 2160, opaque)), LocalTime{}, reader);
  ShortLines printed;
  ShortLines trace;
  posix::PosixOutside outside(printed, {});
  LookedAtStop stop;
  stop.on_look = [&] {
    if (printed.lines == "go\n") on_look(stop);
  };
  const Desktop view = simulated.view(stop);
  LookedAtClock clock(view.clock, stop.on_look);
  Storage storage(library, true);
  result.ending =
      run(library, script,
          {view.input, view.screen, view.windows, view.user, view.clipboard, outside, reader, clock, stop, view.stage},
          {.seed = 1,
           .storage = &storage,
           .printed = &printed,
           .traces = {&trace},
           .report = [&](const Diagnostic& diagnostic) { result.diagnostics.push_back(diagnostic); }})
          .ending;
  result.printed = printed.lines;
  result.trace = trace.lines;
  return result;
}

}  // namespace sindarin::test
