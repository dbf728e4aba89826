#include "language/syntax/foreign_words.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "language/syntax/messages.hpp"

namespace sindarin {
namespace {

using Role = ForeignWord::Role;
using Rewrite = ForeignWord::Rewrite;

constexpr ForeignWord same_as(std::string_view word, std::string_view spellings, std::string_view example,
                              Role role = Role::Command) {
  return {.spellings = spellings, .role = role, .example = example, .rewrite = Rewrite::Word, .form = word};
}

constexpr ForeignWord shown_by(std::string_view spellings, std::string_view example, Role role = Role::Command) {
  return {.spellings = spellings, .role = role, .example = example};
}

constexpr ForeignWord told_by(std::string_view spellings, const Phrase<0>& advice, Role role = Role::Command) {
  return {.spellings = spellings, .role = role, .advice = &advice};
}

// In an example, " | " stands between two ways to write it.
constexpr auto foreign_words = std::to_array<ForeignWord>({
    // Keys and text.
    {"send sendinput sendevent sendplay controlsend", Role::Command, R"(type "abc" | key 'ctrl' + 'c')", Rewrite::Send},
    {"sendtext sendraw typewrite pyautogui.write keyboard.write", Role::Command, R"(type "abc")", Rewrite::Text,
     "type @"},
    shown_by("escribir escribe write enviar", R"(type "abc" | print "abc")"),
    same_as("type", "teclear teclea", R"(type "abc")"),
    same_as("say", "decir di", R"(say "abc")"),
    same_as("paste", "pegar pega", R"(paste "abc")"),
    same_as("key", "pulsar pulsa presionar presiona apretar oprimir tecla press", "key 'F1'"),
    same_as("keypress", "mantener keydown keyboard.press", "keypress 'shift'"),
    same_as("keyrelease", "soltar suelta keyup keyboard.release", "keyrelease 'shift'"),
    shown_by("pyautogui.hotkey keyboard.press_and_release keyboard.send", "key 'ctrl' + 'c'"),
    shown_by("hotkey add_hotkey atajo", "on key 'F1' { ... }"),
    shown_by("hotstring", R"(on text "btw" { ... })"),
    shown_by("getkeystate is_pressed", "pressed('shift')"),
    shown_by("keywait", "wait until not pressed('F1')"),
    shown_by("keyboard.wait", "wait until pressed('escape')"),
    shown_by("setkeydelay setmousedelay", "iodelay 20 msec"),

    // The mouse.
    same_as("click", "clic clicar cliquear clickear pinchar", "click left [400, 300]"),
    same_as("dclick", "dobleclic", "dclick left [400, 300]"),
    {"pyautogui.click pydirectinput.click leftclick", Role::Command, "click left [400, 300]", Rewrite::Values,
     "click left [@]"},
    {"rightclick", Role::Command, "click right [400, 300]", Rewrite::Values, "click right [@]"},
    shown_by("mouseclick controlclick mouse.click hacer_clic", "click left [400, 300]"),
    {"moveto", Role::Command, "mousemove [400, 300]", Rewrite::Values, "mousemove [@]"},
    same_as("mousemove", "mover mueve move", "mousemove [400, 300]"),
    {"moverel pyautogui.move", Role::Command, "mousemove by [10, 20]", Rewrite::Values, "mousemove by [@]"},
    {"pyautogui.doubleclick", Role::Command, "dclick left [400, 300]", Rewrite::Values, "dclick left [@]"},
    shown_by("pyautogui.scroll mouse.wheel", "scroll up 3 | scroll down 3"),
    shown_by("mouseclickdrag dragto dragrel pyautogui.drag mouse.drag arrastrar", "drag from [100, 200] to [400, 300]"),
    shown_by("mousegetpos position mouse.get_position", "Location p = pointer()"),
    shown_by("mousedown mouse.press", "mousepress left"),
    shown_by("mouseup mouse.release", "mouserelease left"),

    // Time.
    {"sleep", Role::Command, "wait 500 msec | wait 2 sec", Rewrite::Sleep},
    {"time.sleep", Role::Command, "wait 2 sec", Rewrite::Values, "wait @ sec"},
    same_as("wait", "esperar espera dormir", "wait 2 sec | wait 500 msec"),
    shown_by("delay pause pausa pausar", "wait 2 sec | wait 500 msec"),
    shown_by("settimer setinterval cada every", "on every 500 msec { ... }"),
    shown_by("time.time", "millis()"),
    shown_by("formattime strftime", R"(date_text(now(), "HH:mm"))"),
    same_as("millis()", "a_tickcount", "millis()", Role::Value),
    shown_by("a_now", "now()", Role::Value),

    // Showing and asking.
    shown_by("msgbox messagebox alert mensaje traytip avisar", R"(notify "abc" | print "abc")"),
    {"tooltip", Role::Command, R"(status "abc")", Rewrite::Text, "status @"},
    same_as("print", "imprimir imprime mostrar muestra echo println printf puts console.log", R"(print "abc")"),
    same_as("ask", "input raw_input prompt preguntar", R"(String s = ask("?"))"),
    shown_by("inputbox leer", R"(String s = ask("?"))"),
    shown_by("soundbeep pitar", "beep"),
    {"soundplay", Role::Command, R"(play "a.wav")", Rewrite::Text, "play @"},

    // The screen and its windows.
    shown_by("pixelgetcolor getpixel pyautogui.pixel", "Color c = color [400, 300]"),
    shown_by("pixelsearch", "Location p = find_color([255, 0, 0], screen())"),
    shown_by("imagesearch locateonscreen locatecenteronscreen buscar", R"(Location p = find(image("a.png")))"),
    {"winactivate activate activar", Role::Command, R"(activate("Notepad"))", Rewrite::Text, "activate(@)"},
    {"winexist", Role::Command, R"(window_exists("Notepad"))", Rewrite::Text, "window_exists(@)"},
    {"winclose", Role::Command, R"(close_window("Notepad"))", Rewrite::Text, "close_window(@)"},
    {"winminimize", Role::Command, R"(minimize("Notepad"))", Rewrite::Text, "minimize(@)"},
    {"winmaximize", Role::Command, R"(maximize("Notepad"))", Rewrite::Text, "maximize(@)"},
    shown_by("winmove", R"(move_window("Notepad", [0, 0, 800, 600]))"),
    shown_by("winwait winwaitactive", R"(wait until window_exists("Notepad"))"),
    shown_by("ifwinexist ifwinnotexist", R"(if window_exists("Notepad") { ... })", Role::If),
    shown_by("ifwinactive ifwinnotactive winactive", R"(if contains(active_window(), "Notepad") { ... })", Role::If),
    shown_by("#ifwinactive #hotif #if", R"(on key 'F1' only in "Notepad" { ... })"),
    shown_by("a_screenwidth a_screenheight", "screen().width | screen().height", Role::Value),
    shown_by("pyautogui.size", "screen().width | screen().height"),
    shown_by("pyautogui.screenshot", R"(screenshot("a.png", screen()))"),
    told_by("coordmode", msg::coordinates_are_the_screens),

    // Files and programs.
    shown_by("run launch ejecutar abrir startfile popen", R"(launch("notepad", "a.txt"))"),
    shown_by("runwait os.system subprocess.run subprocess.call", R"(run("ls", "-l"))"),
    shown_by("fileread open .read", R"(String s = read_file("a.txt"))"),
    shown_by(".readlines .readline", R"(String[] lines = read_lines("a.txt"))"),
    shown_by(".write .writelines", R"(write_file("a.txt", "abc") | append_line("a.txt", "abc"))"),
    shown_by("fileappend", R"(append_line("a.txt", "abc"))"),
    same_as("file_exists", "fileexist os.path.exists os.path.isfile", R"(file_exists("a.txt"))"),
    shown_by("iniread iniwrite", "persistent Number n | setting Number n = 5"),
    same_as("clipboard()", "a_clipboard", "clipboard()", Role::Value),
    same_as("to_json", "json.dumps", "to_json(xs)"),
    shown_by("json.loads json.load", R"(from_json(xs, read_file("a.json")))"),
    shown_by("#include incluir", R"(include "other.sdr")"),
    told_by("import from require using importar", msg::nothing_to_import),
    told_by("#persistent #singleinstance #noenv #requires #warn #usehook #installkeybdhook #installmousehook "
            "#maxthreadsperhotkey #notrayicon sendmode setworkingdir setbatchlines settitlematchmode pass global",
            msg::line_is_not_needed),

    // Choosing and repeating.
    same_as("if", "si", "if n > 0 { ... }", Role::If),
    same_as("else if", "elif elseif elsif", "if n > 0 { ... } else if n < 0 { ... }", Role::If),
    same_as("else", "sino si_no otherwise", "if n > 0 { ... } else { ... }", Role::Else),
    shown_by("switch case segun", "if n = 1 { ... } else if n = 2 { ... }"),
    same_as("while", "mientras", "while n > 0 { ... }", Role::Loop),
    same_as("repeat", "repetir repite", "repeat 5 { ... }", Role::Loop),
    {"loop", Role::Loop, "repeat 5 { ... } | while true { ... }", Rewrite::Loop},
    shown_by("bucle forever siempre do", "repeat 5 { ... } | while true { ... }", Role::Loop),
    shown_by("until hasta", "while not pressed('F1') { ... } | wait until pressed('F1')"),
    shown_by("para foreach", "for i from 1 to 10 { ... } | for x in xs { ... }", Role::For),
    shown_by("range xrange", "for i from 0 to 9 { ... } | for i from 10 to 0 step -2 { ... }"),
    shown_by("enumerate", "for i from 0 to length(xs) - 1 { ... }"),
    shown_by(".items .values", "for k, v in m { ... }"),
    shown_by("a_index", "for i from 1 to 10 { ... }", Role::Value),
    same_as("when", "cuando", "when n > 0 { ... }", Role::If),
    same_as("break", "romper", "while true { break }"),
    same_as("continue", "continuar", "while true { continue }"),
    same_as("exit", "exitapp salir terminar", "exit"),
    shown_by("quit sys.exit", "exit"),
    shown_by("except finally capturar", "try { ... } catch e { print e }", Role::Catch),
    shown_by("raise throw", R"(fail "abc")"),
    same_as("times", "veces", "repeat 5 times { ... }", Role::Joiner),
    told_by("then entonces hacer", msg::blocks_go_in_braces, Role::Joiner),
    told_by("fin finsi finmientras finpara endif endwhile fi done", msg::blocks_go_in_braces),
    same_as("and", "y", "if n > 0 and n < 9 { ... }", Role::Joiner),
    same_as("or", "o", "if n < 0 or n > 9 { ... }", Role::Joiner),
    shown_by("is es", "if n = 0 { ... }", Role::Joiner),
    shown_by("in en not", "if contains(xs, 5) { ... } | if not contains(xs, 5) { ... }", Role::Joiner),

    // Declaring.
    shown_by("def func fn fun sub void funcion procedimiento", "function Number twice(Number n) { return n * 2 }",
             Role::Definition),
    same_as("return", "devolver devuelve retornar", "function Number twice(Number n) { return n * 2 }"),
    told_by("goto gosub", msg::use_a_function),
    shown_by("class struct clase registro", "record Point { Number x  Number y }"),
    same_as("task", "tarea", "task work { ... }"),
    same_as("Number", "int integer long entero numero bool boolean", "Number n = 5", Role::Type),
    same_as("Decimal", "float double real", "Decimal d = 1.5", Role::Type),
    same_as("String", "str text texto cadena char", R"(String s = "abc")", Role::Type),
    shown_by("var let const local static final public private dim auto variable definir",
             R"(Number n = 5 | String s = "abc")", Role::Type),
    shown_by("list array lista arreglo", "Number[] xs = {1, 2, 3}", Role::Type),
    shown_by("dict map dictionary mapa diccionario", R"(Number[String] m = {"a": 1})", Role::Type),
    shown_by("new", "Point p = Point(1, 2)", Role::Value),
    same_as("true", "verdadero cierto", "true", Role::Value),
    same_as("false", "falso", "false", Role::Value),
    told_by("none null nil nulo undefined", msg::there_is_no_null, Role::Value),

    // Functions. Those that end in a bracket are also the names of types.
    same_as("to_number", "int( integer( parseint entero(", R"(to_number("5"))"),
    same_as("to_decimal", "float( parsefloat", R"(to_decimal("1.5"))"),
    same_as("to_text", "str( tostring texto(", "to_text(5)"),
    same_as("length", "len strlen size longitud largo", "length(xs)"),
    same_as("append", "push add agregar anadir", "append(xs, 5)"),
    shown_by("pop removeat del", R"(remove_at(xs, 0) | remove(m, "a"))"),
    shown_by(".remove", R"(remove_at(xs, index_of(xs, 5)) | remove(m, "a"))"),
    shown_by(".clear", "xs = {}"),
    shown_by(".extend", "for x in {1, 2} { append(xs, x) }"),
    shown_by(".count", R"(count(xs, 5) | length(split(s, "a")) - 1)"),
    same_as("get", ".get", R"(get(m, "a", 0))"),
    same_as("random", "randint aleatorio azar", "random(1, 6)"),
    shown_by("random random.random randrange uniform rand", "Number r = random(1, 6)"),
    shown_by("choice", "xs[random(length(xs) - 1)]"),
    same_as("power", "pow", "power(2, 8)"),
    same_as("ceiling", "ceil", "ceiling(1.5)"),
    shown_by("mod", "n % 2"),
    same_as("upper", "strupper touppercase mayusculas", "upper(s)"),
    same_as("lower", "strlower tolowercase minusculas", "lower(s)"),
    same_as("trim", "strip", "trim(s)"),
    same_as("split", "strsplit .split", R"(split(s, ","))"),
    same_as("replace", "strreplace reemplazar", R"(replace(s, "a", "b"))"),
    same_as("starts_with", "startswith", R"(starts_with(s, "a"))"),
    same_as("ends_with", "endswith", R"(ends_with(s, "a"))"),
    same_as("index_of", "index indexof .find", "index_of(xs, 5)"),
    same_as("contains", "has haskey includes contiene", "contains(xs, 5)"),
    shown_by("instr", R"(contains(s, "a") | index_of(s, "a"))"),
    shown_by("substr", "substring(s, 0, 3)"),
    shown_by("regexmatch", R"(matches(s, "[0-9]+"))"),
    shown_by(".isdigit .isnumeric .isdecimal", R"(matches(s, "^[0-9]+$"))"),
    shown_by(".splitlines", "split(s, newline)"),
    shown_by("sorted ordenar", "sort(xs)"),
    shown_by(".join", R"(join(xs, ", "))"),
    shown_by(".format", R"($"n = {n}")"),
});

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(' ', start), words.size());
    if (words.substr(start, end - start) == word) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace

std::span<const ForeignWord> all_foreign_words() {
  return foreign_words;
}

const ForeignWord* find_foreign_word(std::string_view word) {
  const std::string plain = fold_case_and_accents(first_bytes(word, 64));
  const auto* const found =
      std::ranges::find_if(foreign_words, [&plain](const ForeignWord& row) { return is_among(plain, row.spellings); });
  return found == foreign_words.end() ? nullptr : found;
}

std::span<const PlainFunction> all_plain_functions() {
  static constexpr auto functions = std::to_array<PlainFunction>({
      {"sort reverse shuffle copy sum length keys upper lower trim abs floor ceiling round sqrt file_exists to_text "
       "to_number to_decimal to_json",
       1},
      {"append remove_at contains index_of split starts_with ends_with matches power min max random", 2},
      {"insert get replace", 3},
  });
  return functions;
}

bool is_plain_function(std::string_view name, std::size_t count) {
  return std::ranges::any_of(all_plain_functions(),
                             [&](const PlainFunction& row) { return row.count == count && is_among(name, row.names); });
}

bool is_foreign_modifier(std::string_view word) {
  return is_among(fold_case(word), "global local static const final public private var let");
}

bool comes_before_list(std::string_view word) {
  return is_among(fold_case(word), "in en of de is es");
}

bool is_foreign_module(std::string_view word) {
  return is_among(word, "time math random pyautogui pydirectinput keyboard mouse os sys json subprocess console");
}

}  // namespace sindarin
