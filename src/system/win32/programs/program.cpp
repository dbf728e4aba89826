#include "system/win32/programs/program.hpp"

#include <array>
#include <ranges>
#include <span>

#include "base/environment.hpp"
#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "system/files/program_file.hpp"
#include "system/messages.hpp"
#include "system/programs/program_failure.hpp"
#include "system/win32/command_line.hpp"

namespace sindarin::win32 {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> program_extensions = {".com", ".exe", ".bat", ".cmd"};

std::string extension_of(const fs::path& path) {
  return fold_case(path.extension().string());
}

fs::path resolved(const fs::path& path) {
  std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  return full;
}

// Only these kinds, and by the name that Windows will really use, so that no batch file passes for anything else.
std::optional<fs::path> program_at(const fs::path& path) {
  std::error_code error;
  fs::path full = resolved(path);
  if (std::ranges::count(program_extensions, extension_of(full)) > 0 && fs::is_regular_file(full, error)) return full;
  for (const std::string_view extension : program_extensions) {
    if (fs::path longer = fs::path(full) += extension; fs::is_regular_file(longer, error)) return longer;
  }
  return std::nullopt;
}

fs::path command_interpreter() {
  std::array<wchar_t, MAX_PATH> folder{};
  GetSystemDirectoryW(folder.data(), folder.size());
  return fs::path(folder.data()) / "cmd.exe";
}

class StartAttributes {
 public:
  // It points into `program`.
  explicit StartAttributes(Program& program) {
    constexpr DWORD most = 2;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, most, 0, &size);
    memory_.resize(size);
    InitializeProcThreadAttributeList(get(), most, 0, &size);
    for (HANDLE handle : program.inherited) SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    if (!program.inherited.empty()) add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, program.inherited);
    if (program.job != nullptr) add(PROC_THREAD_ATTRIBUTE_JOB_LIST, {&program.job, 1});
  }
  ~StartAttributes() { DeleteProcThreadAttributeList(get()); }
  StartAttributes(const StartAttributes&) = delete;
  StartAttributes& operator=(const StartAttributes&) = delete;

  LPPROC_THREAD_ATTRIBUTE_LIST get() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data()); }

 private:
  void add(DWORD_PTR attribute, std::span<HANDLE> handles) {
    UpdateProcThreadAttribute(get(), 0, attribute, static_cast<void*>(handles.data()), handles.size_bytes(), nullptr,
                              nullptr);
  }

  std::vector<char> memory_;
};

void set_limits(HANDLE job, DWORD flags) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.BasicLimitInformation = {.LimitFlags = flags}};
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

}  // namespace

Pipe::Pipe() {
  HANDLE from = nullptr;
  HANDLE to = nullptr;
  if (CreatePipe(&from, &to, nullptr, 1U << 20U) == 0) throw Failure(describe_error(GetLastError()));
  reader.reset(from);
  writer.reset(to);
}

Handle make_family() {
  Handle family(CreateJobObjectW(nullptr, nullptr));
  set_limits(family.get(), JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
  return family;
}

void release_family(HANDLE family) {
  set_limits(family, 0);
}

std::optional<fs::path> find_program(const std::string& name, const fs::path& folder) {
  if (name.empty()) return std::nullopt;
  if (name.find_first_of(R"(/\:)") != std::string::npos) return program_at(path_from(folder, name));
  std::string folders = environment_variable("PATH");
  std::erase(folders, '"');
  for (const auto entry : std::views::split(folders, ';')) {
    if (entry.empty()) continue;
    if (auto found = program_at(fs::path(std::string(entry.begin(), entry.end())) / name)) return found;
  }
  // The installer leaves the PATH alone, but a macro may need Espacios.
  return program_at(system::this_program_file().replace_filename(extension_of(name) == ".exe" ? name : name + ".exe"));
}

Handle start(Program program) {
  const auto& [words, folder] = program.invocation;
  const std::optional<fs::path> file = find_program(words.front(), folder);
  if (!file) system::fail_to_find_program(words.front());
  const bool is_batch = extension_of(*file) == ".bat" || extension_of(*file) == ".cmd";
  const std::string name = program.shown_name.empty() ? file->string() : program.shown_name;
  std::wstring line = wide((is_batch ? batch_command_line : command_line)(name, std::span(words).subspan(1)));

  StartAttributes attributes(program);
  STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup}, .lpAttributeList = attributes.get()};
  if (program.takes_streams) {
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = program.inherited.at(0);
    startup.StartupInfo.hStdOutput = program.inherited.at(1);
    startup.StartupInfo.hStdError = program.inherited.at(2);
  }
  PROCESS_INFORMATION process{};
  if (CreateProcessW((is_batch ? command_interpreter() : *file).c_str(), line.data(), nullptr, nullptr,
                     program.inherited.empty() ? FALSE : TRUE, program.creation_flags | EXTENDED_STARTUPINFO_PRESENT,
                     nullptr, folder.empty() ? nullptr : resolved(folder).c_str(), &startup.StartupInfo,
                     &process) == 0) {
    const DWORD error = GetLastError();
    throw Failure(msg::cannot_start(in_quotes(words.front()), describe_error(error)));
  }
  CloseHandle(process.hThread);
  return Handle(process.hProcess);
}

}  // namespace sindarin::win32
