#pragma once

#include "system/programs/companion.hpp"
#include "system/stop.hpp"
#include "tooling/face/protocol.hpp"

namespace sindarin::face {

// A run's end of the way to its helper. Other threads start the helper, write to it and read from it, so no call waits
// for it. What a loop sends faster than anyone could read is thinned out.
class HelperLink {
 public:
  // An answer, and the helper's death, are news.
  HelperLink(std::filesystem::path program, system::Variables environment, const Introduction& introduction,
             Stop& news);
  ~HelperLink();
  HelperLink(const HelperLink&) = delete;
  HelperLink& operator=(const HelperLink&) = delete;

  void show_status(std::string_view text, Point corner);
  void send(Order order);
  // Waits a moment for what is left to be passed on.
  void finish(const Farewell& farewell);

  std::optional<Answer> take_answer(std::uint64_t number);
  // Whether a question has been sent, and its dialog has not gone yet.
  [[nodiscard]] bool has_open_question() const;
  [[nodiscard]] bool has_failed() const;
  [[noreturn]] void throw_its_failure() const;

 private:
  class Mailbox;
  std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace sindarin::face
