// Another Windows program, which shares no code with the back end that it checks.
//   window TITLE X Y WIDTH HEIGHT   Says what it receives. It is black, but for a patch and its last pixel.
//   game …                          The same, but it captures the pointer, and says only what raw input it gets.
//   canvas …                        A window that also says where the pointer is dragged, and when a packet was sent.
//   composer …                      A window whose input method is on, and turns each letter key into a Hangul letter.
//   stubborn …                      The same, but the method cannot be turned off.
//   minimise TITLE                  Leaves it the foreground window.
//   settings                        Says the pointer's acceleration and speed, and whether Caps Lock is on.
//   press|release|chord CODE…       Works those virtual keys as an on-screen keyboard does.
//   wheel DISTANCE…                 Turns the wheel as a touchpad does, where 120 is a notch.
//   packets TEXT                    Sends it with no keys, as a password manager does.
//   speed N                         Sets the pointer's speed.
//   held                            Lists the virtual keys that are down.
//   swap 0|1                        Swaps the mouse's buttons, or puts them back.
//   elsewhere COMMAND               Runs it on a desktop that is not in front.
//   deafen                          Keeps input from every hook that is set already, as if Windows had dropped them.
//   logoff 0|1 WORD                 Logs off the processes whose command lines hold it; with 0 that is cancelled.
//   kill WORD                       Kills each other process whose command line holds it.
//   count WORD                      Says how many those are.
//   linger                          Waits for ever, with no window.
//   anything else                   Shows its arguments, and the first two bytes of its input.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <imm.h>
#include <tlhelp32.h>
#include <winternl.h>

#include <array>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

namespace {

std::string role;

void say(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

void fill(HDC canvas, RECT box, COLORREF color) {
  HBRUSH brush = CreateSolidBrush(color);
  FillRect(canvas, &box, brush);
  DeleteObject(brush);
}

void paint(HWND window) {
  PAINTSTRUCT painting{};
  HDC canvas = BeginPaint(window, &painting);
  RECT all{};
  GetClientRect(window, &all);
  fill(canvas, all, 0);
  if (GetWindowTextLengthW(window) > 0) {
    fill(canvas, {40, 30, 50, 40}, RGB(200, 30, 30));
    fill(canvas, {45, 35, 50, 40}, RGB(1, 2, 3));
  }
  fill(canvas, {all.right - 1, all.bottom - 1, all.right, all.bottom}, RGB(0x0A, 0x80, 0xFF));
  EndPaint(window, &painting);
}

void say_key(const char* sign, WPARAM code, LPARAM details) {
  if (code == VK_PACKET) return;
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%s%02X/%X", sign, static_cast<unsigned>(code), HIWORD(details) & 0x1FFU);
  say(text.data());
}

void say_click(const std::string& what, LPARAM place) {
  say(what + " at " + std::to_string(static_cast<SHORT>(LOWORD(place))) + "," +
      std::to_string(static_cast<SHORT>(HIWORD(place))));
}

void say_raw(LPARAM handle) {
  RAWINPUT raw{};
  UINT size = sizeof raw;
  GetRawInputData(std::bit_cast<HRAWINPUT>(handle), RID_INPUT, &raw, &size, sizeof raw.header);
  if (raw.header.dwType == RIM_TYPEKEYBOARD) {
    const RAWKEYBOARD& key = raw.data.keyboard;
    const unsigned scan = key.MakeCode | ((key.Flags & RI_KEY_E0) != 0 ? 0x100U : 0);
    if (key.VKey != 0) say_key((key.Flags & RI_KEY_BREAK) != 0 ? "-" : "+", key.VKey, MAKELPARAM(0, scan));
    return;
  }
  const RAWMOUSE& mouse = raw.data.mouse;
  if (mouse.lLastX != 0 || mouse.lLastY != 0)
    say("turn " + std::to_string(mouse.lLastX) + "," + std::to_string(mouse.lLastY));
  if ((mouse.usButtonFlags & RI_MOUSE_LEFT_BUTTON_DOWN) != 0) say("+left");
  if ((mouse.usButtonFlags & RI_MOUSE_LEFT_BUTTON_UP) != 0) say("-left");
}

LRESULT CALLBACK play(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message == WM_PAINT) paint(window);
  if (message == WM_INPUT) say_raw(second);
  if (message == WM_DESTROY) {
    ClipCursor(nullptr);
    PostQuitMessage(0);
  }
  return DefWindowProcW(window, message, first, second);
}

// Wine has no input method that composes, so this answers as the window of one does.
bool is_composing = false;

LRESULT CALLBACK control_input_method(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message != WM_IME_CONTROL) return DefWindowProcW(window, message, first, second);
  constexpr WPARAM get_mode = 1;
  constexpr WPARAM get_open = 5;
  constexpr WPARAM set_open = 6;
  if (first == get_mode) return IME_CMODE_NATIVE;
  if (first == get_open) return is_composing ? 1 : 0;
  if (first == set_open && role != "stubborn") {
    is_composing = second != 0;
    say(is_composing ? "method on" : "method off");
  }
  return 0;
}

LRESULT CALLBACK receive(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (role == "canvas" && message == WM_MOUSEMOVE && (first & MK_LBUTTON) != 0) say_click("drag", second);
  if (role == "canvas" && message == WM_KEYDOWN && first == VK_PACKET)
    say("packet " + std::to_string(GetMessageTime()));
  if (is_composing && message == WM_CHAR && first >= 'a' && first <= 'z') first = L'ㅎ';
  switch (message) {
    case WM_PAINT: paint(window); break;
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN: say_key("+", first, second); break;
    case WM_KEYUP:
    case WM_SYSKEYUP: say_key("-", first, second); break;
    case WM_CHAR: say("char " + std::to_string(first)); break;
    case WM_LBUTTONDOWN: say_click("+left", second); break;
    case WM_LBUTTONUP: say_click("-left", second); break;
    case WM_RBUTTONDOWN: say_click("+right", second); break;
    case WM_RBUTTONUP: say_click("-right", second); break;
    case WM_MOUSEWHEEL: say("wheel " + std::to_string(GET_WHEEL_DELTA_WPARAM(first))); break;
    case WM_MOUSEHWHEEL: say("tilt " + std::to_string(GET_WHEEL_DELTA_WPARAM(first))); break;
    case WM_DESTROY: PostQuitMessage(0); break;
    default: return DefWindowProcW(window, message, first, second);
  }
  return 0;
}

void show_window(const std::vector<std::string>& words) {
  role = words.front();
  const WNDCLASSW kind{.style = CS_HREDRAW | CS_VREDRAW,
                       .lpfnWndProc = role == "game" ? play : receive,
                       .hCursor = role == "game" ? nullptr : LoadCursorW(nullptr, IDC_ARROW),
                       .lpszClassName = L"Receiver"};
  RegisterClassW(&kind);
  const auto number = [&words](std::size_t index) { return std::stoi(words.at(index)); };
  HWND window = CreateWindowExA(0, "Receiver", words.at(1).c_str(), WS_POPUP, number(2), number(3), number(4),
                                number(5), nullptr, nullptr, nullptr, nullptr);
  if (role == "game") {
    const std::array<RAWINPUTDEVICE, 2> mouse_and_keyboard = {{{1, 2, 0, window}, {1, 6, 0, window}}};
    RegisterRawInputDevices(mouse_and_keyboard.data(), mouse_and_keyboard.size(), sizeof(RAWINPUTDEVICE));
    ShowCursor(FALSE);
  }
  is_composing = role == "composer" || role == "stubborn";
  if (is_composing)
    SetWindowLongPtrW(ImmGetDefaultIMEWnd(window), GWLP_WNDPROC, std::bit_cast<LONG_PTR>(&control_input_method));
  ShowWindow(window, SW_SHOWNA);
  UpdateWindow(window);
  SetForegroundWindow(window);
  RECT area{};
  if (role == "game" && GetWindowRect(window, &area) != 0) ClipCursor(&area);
  say("ready");
  for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0; DispatchMessageW(&message)) TranslateMessage(&message);
}

void say_settings() {
  std::array<int, 3> curve{};
  int speed = 0;
  SystemParametersInfoW(SPI_GETMOUSE, 0, curve.data(), 0);
  SystemParametersInfoW(SPI_GETMOUSESPEED, 0, &speed, 0);
  // Wine shows a new process the lock only as a change, and the first asking after a press is one.
  GetKeyState(VK_CAPITAL);
  GetAsyncKeyState(VK_CAPITAL);
  say("acceleration " + std::to_string(curve[2]) + ", speed " + std::to_string(speed) + ", lock " +
      std::to_string(GetKeyState(VK_CAPITAL) & 1));
}

void say_held() {
  for (int code = 1; code < 255; ++code) {
    if (GetAsyncKeyState(code) < 0) say(std::to_string(code));
  }
}

void work_keys(const std::vector<std::string>& words) {
  const auto send = [](const std::string& word, DWORD flags) {
    const auto code = static_cast<BYTE>(std::stoi(word));
    const bool is_extended = std::set{VK_RSHIFT, VK_RCONTROL, VK_RMENU, VK_LWIN, VK_RWIN}.contains(code);
    keybd_event(code, static_cast<BYTE>(MapVirtualKeyW(code, MAPVK_VK_TO_VSC)),
                flags | (is_extended ? KEYEVENTF_EXTENDEDKEY : 0), 0);
  };
  for (std::size_t i = 1; i < words.size() && words[0] != "release"; ++i) send(words[i], 0);
  for (std::size_t i = words.size() - 1; i > 0 && words[0] != "press"; --i) send(words[i], KEYEVENTF_KEYUP);
}

void turn_wheel(const std::vector<std::string>& words) {
  for (std::size_t i = 1; i < words.size(); ++i)
    mouse_event(MOUSEEVENTF_WHEEL, 0, 0, static_cast<DWORD>(std::stoi(words[i])), 0);
}

void send_packets(const std::string& text) {
  for (const char character : text) {
    for (const DWORD way : {DWORD{0}, DWORD{KEYEVENTF_KEYUP}}) {
      INPUT event{.type = INPUT_KEYBOARD,
                  .ki = {.wScan = static_cast<WORD>(character), .dwFlags = KEYEVENTF_UNICODE | way}};
      SendInput(1, &event, sizeof event);
    }
  }
}

int run_elsewhere(std::string command) {
  std::string name = "Elsewhere";
  CreateDesktopA(name.c_str(), nullptr, nullptr, 0, GENERIC_ALL, nullptr);
  STARTUPINFOA startup{.cb = sizeof startup, .lpDesktop = name.data()};
  PROCESS_INFORMATION process{};
  CreateProcessA(nullptr, command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &process);
  WaitForSingleObject(process.hProcess, INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(process.hProcess, &status);
  return static_cast<int>(status);
}

void deafen_hooks() {
  const HOOKPROC let_through = [](int, WPARAM, LPARAM) -> LRESULT { return 0; };
  for (const int kind : {WH_KEYBOARD_LL, WH_MOUSE_LL})
    SetWindowsHookExW(kind, let_through, GetModuleHandleW(nullptr), 0);
  say("ready");
  for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

std::wstring command_line_of(HANDLE process) {
  PROCESS_BASIC_INFORMATION basics{};
  PEB block{};
  RTL_USER_PROCESS_PARAMETERS parameters{};
  NtQueryInformationProcess(process, ProcessBasicInformation, &basics, sizeof basics, nullptr);
  ReadProcessMemory(process, basics.PebBaseAddress, &block, sizeof block, nullptr);
  ReadProcessMemory(process, block.ProcessParameters, &parameters, sizeof parameters, nullptr);
  std::wstring line(parameters.CommandLine.Length / sizeof(wchar_t), L'\0');
  ReadProcessMemory(process, parameters.CommandLine.Buffer, line.data(), parameters.CommandLine.Length, nullptr);
  return line;
}

// All within this Wine, which is the tests' own.
std::vector<HANDLE> other_processes_saying(const std::string& word) {
  std::vector<HANDLE> found;
  HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
  for (PROCESSENTRY32W entry{.dwSize = sizeof entry}; Process32NextW(snapshot, &entry) != 0;) {
    HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, entry.th32ProcessID);
    if (entry.th32ProcessID != GetCurrentProcessId() &&
        command_line_of(process).find(std::wstring(word.begin(), word.end())) != std::wstring::npos)
      found.push_back(process);
  }
  return found;
}

void log_off(HANDLE process, bool goes_ahead) {
  for (HWND window = nullptr; (window = FindWindowExW(nullptr, window, nullptr, nullptr)) != nullptr;) {
    DWORD owner = 0;
    GetWindowThreadProcessId(window, &owner);
    if (owner != GetProcessId(process)) continue;
    say(SendMessageW(window, WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF) != 0 ? "agreed" : "refused");
    SendMessageW(window, WM_ENDSESSION, goes_ahead ? TRUE : FALSE, ENDSESSION_LOGOFF);
  }
  if (goes_ahead) TerminateProcess(process, 1);
}

void log_off_all(const std::string& word, bool goes_ahead) {
  for (HANDLE process : other_processes_saying(word)) log_off(process, goes_ahead);
}

void kill_all(const std::string& word) {
  for (HANDLE process : other_processes_saying(word)) TerminateProcess(process, 1);
}

}  // namespace

int main(int count, char** arguments) {
  _setmode(_fileno(stdout), _O_BINARY);
  const std::vector<std::string> words(arguments + 1, arguments + count);
  if (words.at(0) == "elsewhere") return run_elsewhere(words.at(1));
  if (std::set<std::string>{"window", "game", "canvas", "composer", "stubborn"}.contains(words[0])) {
    show_window(words);
  } else if (words[0] == "minimise") {
    HWND window = FindWindowA("Receiver", words.at(1).c_str());
    ShowWindow(window, SW_SHOWMINIMIZED);
    say(IsIconic(window) != 0 && GetForegroundWindow() == window ? "minimised in front" : "elsewhere");
  } else if (words[0] == "settings") {
    say_settings();
  } else if (words[0] == "press" || words[0] == "release" || words[0] == "chord") {
    work_keys(words);
  } else if (words[0] == "wheel") {
    turn_wheel(words);
  } else if (words[0] == "packets") {
    send_packets(words.at(1));
  } else if (words[0] == "speed") {
    SystemParametersInfoW(SPI_SETMOUSESPEED, static_cast<UINT>(std::stoi(words.at(1))),
                          std::bit_cast<void*>(std::stoll(words.at(1))), 0);
  } else if (words[0] == "deafen") {
    deafen_hooks();
  } else if (words[0] == "logoff") {
    log_off_all(words.at(2), words[1] == "1");
  } else if (words[0] == "kill") {
    kill_all(words.at(1));
  } else if (words[0] == "count") {
    say(std::to_string(other_processes_saying(words.at(1)).size()));
  } else if (words[0] == "linger") {
    Sleep(INFINITE);
  } else if (words[0] == "swap") {
    SwapMouseButton(std::stoi(words.at(1)));
  } else if (words[0] == "held") {
    say_held();
  } else {
    for (const std::string& word : words) std::printf("<%s>", word.c_str());
    std::array<char, 3> start{};
    std::fread(start.data(), 1, 2, stdin);
    say(start.data());
  }
}
