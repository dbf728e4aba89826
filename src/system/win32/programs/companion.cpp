#include "system/programs/companion.hpp"

#include <array>
#include <stdexcept>

#include "system/win32/files/open_file.hpp"
#include "system/win32/programs/program.hpp"

namespace sindarin::system {
namespace {

class StartedCompanion final : public Companion {
 public:
  StartedCompanion(const std::filesystem::path& program, std::string_view argument) {
    const win32::Handle errors = win32::try_to_open("NUL", GENERIC_WRITE, OPEN_EXISTING);
    win32::start({.invocation = {.words = {program.string(), std::string(argument)}},
                  .creation_flags = DETACHED_PROCESS,
                  .inherited = {input_.reader.get(), output_.writer.get(), errors.get()},
                  .takes_streams = true});
    input_.reader.reset();
    output_.writer.reset();
  }

  bool send(std::string_view bytes) override { return win32::write_all(input_.writer.get(), bytes) == 0; }

  std::string receive() override {
    std::array<char, 4096> bytes{};
    DWORD size = 0;
    return ReadFile(output_.reader.get(), bytes.data(), bytes.size(), &size, nullptr) != 0
               ? std::string(bytes.data(), size)
               : "";
  }

 private:
  win32::Pipe input_;
  win32::Pipe output_;
};

}  // namespace

std::unique_ptr<Companion> start_companion(const std::filesystem::path& program, std::string_view argument,
                                           const Variables& environment) {
  if (!environment.empty()) throw std::logic_error("only a private desktop has an environment of its own");
  return std::make_unique<StartedCompanion>(program, argument);
}

}  // namespace sindarin::system
