#pragma once

#include <cstddef>
#include <utility>

namespace sindarin {

// A counted reference to a value on the heap. The bytecode knows its type, so reading it needs no check. Unlike
// std::shared_ptr it is one word wide and takes no lock: a run has one thread.
class Shared {
 public:
  Shared() = default;
  Shared(const Shared& other) noexcept : box_(other.box_) {
    if (box_ != nullptr) ++box_->references;
  }
  Shared(Shared&& other) noexcept : box_(std::exchange(other.box_, nullptr)) {}
  Shared& operator=(Shared other) noexcept {
    std::swap(box_, other.box_);
    return *this;
  }
  ~Shared() {
    if (box_ != nullptr && --box_->references == 0) delete box_;
  }

  template <typename Content>
  static Shared make(Content content) {
    Shared result;
    result.box_ = new BoxOf<Content>(std::move(content));
    return result;
  }

  template <typename Content>
  [[nodiscard]] Content& as() const {
    return static_cast<BoxOf<Content>*>(box_)->content;
  }
  // If so, it can be changed in place without anyone noticing.
  [[nodiscard]] bool is_only_reference() const { return box_ != nullptr && box_->references == 1; }

 private:
  struct Box {
    virtual ~Box() = default;
    std::size_t references = 1;
  };
  template <typename Content>
  struct BoxOf final : Box {
    explicit BoxOf(Content initial) : content(std::move(initial)) {}
    Content content;
  };

  Box* box_ = nullptr;
};

}  // namespace sindarin
