// A program that works beside a run, and is spoken to through its standard input and output. Each system defines what
// is declared here.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace sindarin::system {

// It may outlive this process, and should end when its input does. One thread may send while another receives.
class Companion {
 public:
  virtual ~Companion() = default;
  // It waits for room. False if the program has gone.
  virtual bool send(std::string_view bytes) = 0;
  // It waits for some. Empty once the program has gone.
  virtual std::string receive() = 0;
};

using Variables = std::map<std::string, std::string>;

// With no `environment` it gets ours. From any thread. Throws a Failure.
std::unique_ptr<Companion> start_companion(const std::filesystem::path& program, std::string_view argument,
                                           const Variables& environment);

}  // namespace sindarin::system
