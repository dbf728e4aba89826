#pragma once

#include "studio/pictures/background_work.hpp"
#include "studio/workspace/workspace.hpp"
#include "tooling/assist/rename.hpp"

namespace sindarin::studio {

class RenameDialog;

// Going to the definition of the name at the cursor, and renaming it. The last check may be of earlier texts, so each
// question gets a check of its own, away from the window's thread.
class NamesAtCursor final : public QObject {
 public:
  // It belongs to the workspace.
  explicit NamesAtCursor(Workspace& workspace);

  void go_to_definition();
  // Returns when its dialog closes. No file is saved.
  void rename();
  [[nodiscard]] bool is_busy() const { return work_.is_busy(); }

  std::function<void()> on_no_definition = [] {};

 private:
  using Question = std::function<BackgroundWork::Report(const assist::CheckedText& text, std::uint32_t offset)>;

  // The answer is dropped if the user has gone on to something else by then.
  void ask(Question question, std::function<void(const Failure&)> on_refusal);
  void try_name(RenameDialog& dialog, const std::string& name);
  // False if a file cannot be opened. Throws a Failure if one has changed meanwhile. Either way, no text changes.
  bool carry_out(const assist::Renaming& renaming, const std::string& name);
  Document* open_file(const std::string& path, Document& asked);

  Workspace& workspace_;
  BackgroundWork work_;
};

}  // namespace sindarin::studio
