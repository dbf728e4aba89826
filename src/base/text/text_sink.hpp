#pragma once

#include <string_view>

namespace sindarin {

class TextSink {
 public:
  virtual ~TextSink() = default;
  // Throws a Failure if the text cannot be delivered.
  virtual void write(std::string_view text) = 0;
  // Delivers some of what a time limit kept it from delivering, without waiting. False if more is left.
  virtual bool catch_up() { return true; }
};

}  // namespace sindarin
