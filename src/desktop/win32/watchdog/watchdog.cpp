#include "desktop/win32/watchdog/watchdog.hpp"

#include <bit>
#include <cstdlib>

#include "base/failure.hpp"
#include "desktop/win32/access/injection.hpp"
#include "desktop/win32/keys/keys.hpp"
#include "system/files/program_file.hpp"
#include "system/win32/programs/program.hpp"

namespace sindarin::win32 {
namespace {

constexpr std::string_view watchdog_flag = "--watchdog-of";

// Under a name of its own it outlives `taskkill /im sindarin.exe`. If that file was left behind, this program will do.
std::filesystem::path watchdog_program() {
  const std::filesystem::path self = system::this_program_file();
  return find_program("./sdr-watchdog.exe", self.parent_path()).value_or(self);
}

Watchdog::Record* map_record(HANDLE memory) {
  return static_cast<Watchdog::Record*>(MapViewOfFile(memory, FILE_MAP_WRITE, 0, 0, sizeof(Watchdog::Record)));
}

// Buttons have the lowest codes and modifiers high ones, so this is the order in which a hand lets go.
void send_releases(Watchdog::Record& record, Watchdog::State of_those) {
  for (UINT code = 0; code < record.states.size(); ++code) {
    while (record.states.at(code) == of_those && !is_input_welcome()) Sleep(10);
    Watchdog::State expected = of_those;
    if (!record.states.at(code).compare_exchange_strong(expected, Watchdog::State::Up)) continue;
    INPUT& release = record.releases.at(code);
    // A key of the user's number pad may be down under another name.
    const bool is_users_key = code >= Watchdog::code_count && release.type == INPUT_KEYBOARD;
    if (is_down_now(is_users_key ? release.ki.wVk : code % Watchdog::code_count))
      SendInput(1, &release, sizeof release);
  }
}

}  // namespace

Watchdog::Watchdog() {
  const Handle memory(CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0, sizeof(Record), nullptr));
  record_.reset(map_record(memory.get()));
  if (!record_) throw Failure(describe_error(GetLastError()));
  owed_pointer_settings() = {};
  HANDLE self = nullptr;
  DuplicateHandle(GetCurrentProcess(), GetCurrentProcess(), GetCurrentProcess(), &self, SYNCHRONIZE, FALSE, 0);
  const Handle lifeline(self);

  const auto number = [](HANDLE handle) { return std::to_string(std::bit_cast<std::uintptr_t>(handle)); };
  Program program{.invocation = {.words = {watchdog_program().string(), std::string(watchdog_flag), number(self),
                                           number(memory.get()), number(nudge_.get())}},
                  .creation_flags = DETACHED_PROCESS | CREATE_BREAKAWAY_FROM_JOB,
                  .inherited = {self, memory.get(), nudge_.get()},
                  // Its folder is likely to say "sindarin", which is what a kill by command line looks for.
                  .shown_name = "sdr-watchdog"};
  try {
    start(program);
  } catch (const Failure&) {
    // Whoever put us in a job may forbid leaving it.
    program.creation_flags = DETACHED_PROCESS;
    start(program);
  }
}

void Watchdog::expect_release(UINT code, const INPUT& release) {
  record_->releases.at(code) = release;
  record_->states.at(code) = State::Down;
}

void Watchdog::release(UINT code) {
  const bool is_sent = is_input_welcome() && SendInput(1, &record_->releases.at(code), sizeof(INPUT)) == 1;
  if (is_sent) {
    forget(code);
  } else {
    owe(code);
  }
}

void Watchdog::owe(UINT code) {
  record_->states.at(code) = State::Owed;
  nudge();
}

void Watchdog::forget(UINT code) {
  record_->states.at(code) = State::Up;
}

void be_watchdog_if_asked(std::span<const std::string> arguments) {
  if (arguments.size() != 4 || arguments[0] != watchdog_flag) return;
  const auto handle = [](const std::string& number) {
    return std::bit_cast<HANDLE>(std::strtoull(number.c_str(), nullptr, 10));
  };
  Watchdog::Record* const record = map_record(handle(arguments[2]));
  if (record == nullptr) ExitProcess(2);
  const std::array<HANDLE, 2> events = {handle(arguments[1]), handle(arguments[3])};
  InputMethodSwitch input_method(record->input_method);
  while (true) {
    const DWORD patience = input_method.has_one_off() ? InputMethodSwitch::pace_ms : INFINITE;
    const DWORD cause = WaitForMultipleObjects(events.size(), events.data(), FALSE, patience);
    if (cause != WAIT_OBJECT_0 + 1 && cause != WAIT_TIMEOUT) break;
    send_releases(*record, Watchdog::State::Owed);
    input_method.attend();
  }
  record->pointer_settings.replace({});
  send_releases(*record, Watchdog::State::Owed);
  send_releases(*record, Watchdog::State::Down);
  record->input_method.is_typing = false;
  for (; input_method.has_one_off(); Sleep(InputMethodSwitch::pace_ms)) input_method.attend();
  ExitProcess(0);
}

}  // namespace sindarin::win32
