#pragma once

#include <string_view>

namespace sindarin {

class TextSink {
 public:
  virtual ~TextSink() = default;
  // Throws a Failure if the text cannot be delivered.
  virtual void write(std::string_view text) = 0;
};

}  // namespace sindarin
