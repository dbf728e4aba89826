#include "system/programs/tesseract.hpp"

#include <thread>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "system/programs/messages.hpp"

namespace sindarin::system {
namespace {

class CheckedReading final : public Job {
 public:
  CheckedReading(std::unique_ptr<Job> reading, const std::string& errors, LanguageAdvice advice)
      : reading_(std::move(reading)), errors_(errors), advice_(advice) {}

  std::optional<std::string> poll() override {
    std::optional<std::string> text;
    try {
      text = reading_->poll();
    } catch (const Failure&) {
      require_languages();
      throw;
    }
    if (text) require_languages();
    return text;
  }

 private:
  void require_languages() const {
    std::vector<std::string> missing;
    for (const std::string language : {"spa", "eng"}) {
      if (errors_.find("Failed loading language '" + language + "'") != std::string::npos) missing.push_back(language);
    }
    if (missing.empty()) return;
    const Message one = missing.front() == "spa" ? msg::spanish_data() : msg::english_data();
    throw Failure(msg::tesseract_lacks(missing.size() == 1 ? one : msg::spanish_and_english_data()), advice_(missing));
  }

  std::unique_ptr<Job> reading_;
  const std::string& errors_;
  LanguageAdvice advice_;
};

}  // namespace

std::vector<std::string> tesseract_arguments(bool is_one_line) {
  constexpr const char* one_line = "7";
  constexpr const char* one_block = "6";
  // With English first, it drops the accents of Spanish words.
  return {"stdin", "stdout",
          "-l",    "spa+eng",
          "--dpi", "300",
          "--psm", is_one_line ? one_line : one_block,
          "-c",    "tessedit_do_invert=0"};
}

std::unique_ptr<Job> with_every_language(std::unique_ptr<Job> reading, const std::string& errors,
                                         LanguageAdvice advice) {
  return std::make_unique<CheckedReading>(std::move(reading), errors, advice);
}

Finding try_tesseract(TextReader& reader, const std::string& path) {
  try {
    const std::unique_ptr<Job> job = reader.read_text("P5 32 32 255\n" + std::string(1024, '\xFF'), true);
    while (!job->poll()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  } catch (const Failure& failure) {
    return {Finding::Verdict::Limited, to_message("tesseract"), failure.message(), failure.hint()};
  }
  return {Finding::Verdict::Fine, to_message("tesseract"), to_message(printable(path))};
}

}  // namespace sindarin::system
