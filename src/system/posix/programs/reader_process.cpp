#include "system/posix/programs/reader_process.hpp"

#include <dlfcn.h>
#include <poll.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "system/posix/programs/helper_process.hpp"
#include "system/posix/programs/messages.hpp"
#include "system/reading/reader_process.hpp"
#include "system/reading/tesseract.hpp"

namespace sindarin::posix {
namespace {

class SpawnedReader final : public system::ReaderProcess {
 public:
  SpawnedReader() = default;
  ~SpawnedReader() override {
    kill();
    waitpid(helper_.process, nullptr, 0);
  }
  SpawnedReader(const SpawnedReader&) = delete;
  SpawnedReader& operator=(const SpawnedReader&) = delete;

  std::optional<std::string> ask(std::string_view question) override {
    if (!helper_.channel.send_word(question)) return std::nullopt;
    std::optional<Channel::Words> answer = helper_.channel.receive();
    return answer ? std::optional(std::move(answer->front())) : std::nullopt;
  }
  void kill() override { ::kill(helper_.process, SIGKILL); }

 private:
  Helper helper_ = spawn_helper(reader_process_name);
};

[[noreturn]] void end_with_owner(int channel) {
  pollfd hangup{.fd = channel, .events = POLLRDHUP};
  while (poll(&hangup, 1, -1) < 0) continue;
  _exit(0);
}

}  // namespace

void be_reader_process(const Channel& owner, Descriptor /*handed*/) {
  // Its threads cost more than they save on a small picture, and would take the game's cores.
  setenv("OMP_THREAD_LIMIT", "1", 1);  // NOLINT(concurrency-mt-unsafe): there is no other thread yet.
  std::thread(end_with_owner, owner.descriptor()).detach();
  void* library = dlopen("libtesseract.so.5", RTLD_LAZY);
  if (library == nullptr) library = dlopen("libtesseract.so.4", RTLD_LAZY);  // Ubuntu 22.04 has this one.
  system::Tesseract tesseract(
      [library](const char* function) { return library != nullptr ? dlsym(library, function) : nullptr; });
  while (const std::optional<Channel::Words> question = owner.receive()) {
    if (!owner.send_word(tesseract.answer(question->front()))) break;
  }
}

}  // namespace sindarin::posix

namespace sindarin::system {

std::unique_ptr<ReaderProcess> start_reader_process() {
  return std::make_unique<posix::SpawnedReader>();
}

Message how_to_install_tesseract() {
  const std::string_view packages = "tesseract-ocr tesseract-ocr-spa";
  return by_audience(msg::install_package(packages), msg::install_package_in_terminal(packages));
}

Message how_to_install_languages(const std::vector<std::string>& languages) {
  std::string packages;
  for (const std::string& language : languages) add_to_list(packages, "tesseract-ocr-" + language, " ");
  return by_audience(msg::install_package(packages), msg::install_package_in_terminal(packages));
}

}  // namespace sindarin::system
