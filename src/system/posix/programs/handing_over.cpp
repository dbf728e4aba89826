#include "system/programs/handing_over.hpp"

#include <unistd.h>

#include <cerrno>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "system/messages.hpp"

namespace sindarin::system {

int hand_over_to(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  std::vector<std::string> words = {program.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  execv(program.c_str(), pointers.data());
  const int error = errno;
  throw Failure(msg::cannot_start(in_quotes(program.string()), describe_system_error(error)));
}

}  // namespace sindarin::system
