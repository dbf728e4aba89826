#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace sindarin::bundle {

// Shared and never changed, so that a file which a zip stores as it is needs no copy.
class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(std::string bytes) : owner_(std::make_shared<const std::string>(std::move(bytes))), view_(*owner_) {}

  [[nodiscard]] std::string_view view() const { return view_; }
  [[nodiscard]] std::size_t size() const { return view_.size(); }
  // Shorter if it would go past the end.
  [[nodiscard]] Bytes part(std::size_t offset, std::size_t size) const {
    Bytes part = *this;
    part.view_ = offset <= view_.size() ? view_.substr(offset, size) : std::string_view();
    return part;
  }

 private:
  std::shared_ptr<const std::string> owner_;
  std::string_view view_;
};

}  // namespace sindarin::bundle
