#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace sindarin::system {

// A pipe or a terminal, which may have nothing to give for ever.
class Inflow {
 public:
  virtual ~Inflow() = default;
  // Adds what arrives within a few milliseconds. False at its end. Throws a Failure.
  virtual bool read_some(std::string& bytes) = 0;
};

// Null for anything else, and for what cannot be opened.
std::unique_ptr<Inflow> open_if_stream(const std::filesystem::path& path);

}  // namespace sindarin::system
