#pragma once

#include <filesystem>

namespace sindarin {

// What Save As does about the stored variables of a script or a room. The original keeps its own.
class KeptVariables {
 public:
  KeptVariables(const std::filesystem::path& original, const std::filesystem::path& copy);

  // Whether they would take the place of others.
  [[nodiscard]] bool would_replace() const;
  // Throws a Failure.
  void take_along() const;

 private:
  std::filesystem::path from_;
  std::filesystem::path to_;
  bool has_any_;
};

}  // namespace sindarin
