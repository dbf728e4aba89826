#pragma once

#include "system/programs/outside.hpp"
#include "worker/studio_link.hpp"

namespace sindarin::worker {

// The real system, but for `ask`, which is a dialog.
class StudioOutside final : public Outside {
 public:
  StudioOutside(Outside& real, StudioLink& link) : real_(real), link_(link) {}

  std::unique_ptr<Job> run(const Invocation& program) override { return real_.run(program); }
  void launch(const Invocation& program) override { real_.launch(program); }
  std::future<void> write_file(const std::filesystem::path& path, std::string_view text) override {
    return real_.write_file(path, text);
  }
  std::future<void> append_line(const std::filesystem::path& path, std::string_view line) override {
    return real_.append_line(path, line);
  }
  std::unique_ptr<Job> ask(std::string_view prompt) override;

 private:
  class Question;

  Outside& real_;
  StudioLink& link_;
  bool is_dialog_open_ = false;
  const Question* on_show_ = nullptr;
};

}  // namespace sindarin::worker
