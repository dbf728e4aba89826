#include "bundle/bundle.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "sindarin/giving/giving.hpp"
#include "sindarin/giving/one_macro.hpp"
#include "terminal/flags.hpp"
#include "tooling/export/export.hpp"
#include "tooling/export/messages.hpp"

namespace sindarin::app {

Status export_command(Arguments arguments, const Console& console) {
  ExportOrder order;
  const std::vector<Flag> flags = {
      {"-o", msg::value_out(), {}, [&order](const std::string& path) { order.output = path; }},
      {"--add", msg::value_added_path(), {}, [&order](const std::string& path) { order.added.emplace_back(path); }}};
  const std::vector<std::string> operands = parse_flags(arguments, flags, FlagPlace::Anywhere);
  const std::string& file = the_one_macro(operands);
  if (file == "-") throw Failure(msg::export_needs_file());
  if (order.output.empty()) {
    const std::string example = std::filesystem::path(file).stem().string().append(bundle::extension);
    throw Failure(msg::no_export_name(printable(example)), msg::see_usage("sindarin"));
  }

  Library library = make_library();
  Exported exported;
  try {
    exported = export_macro(library, library.open(file), order);
  } catch (const ScriptRejected& rejection) {
    for (const Diagnostic& error : rejection.errors()) console.report(error);
    throw;
  }
  for (const Diagnostic& remark : exported.remarks) console.report(remark);
  std::string report =
      msg::exported_with(in_quotes(order.output.string()), (exported.bytes + 1023) / 1024).in(console.language()) +
      "\n";
  for (const std::string& name : exported.files) report += "  " + printable(name) + "\n";
  Console::write(report);
  return Status::Success;
}

}  // namespace sindarin::app
