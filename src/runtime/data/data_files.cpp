#include "runtime/data/data_files.hpp"

#include "base/limits.hpp"
#include "base/text/csv.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "runtime/data/messages.hpp"

namespace sindarin {
namespace {

std::string text_in(std::string_view bytes, const std::string& name) {
  if (bytes.size() > limits::string_bytes) throw Failure(msg::file_too_large(in_quotes(name)));
  return decode_text_file(bytes, name);
}

Shared list_of_pieces(const Pieces& pieces) {
  Shared list = Shared::make_list(Type::String);
  list.list().reserve(pieces.ends.size());
  Stint stint;
  for (std::size_t i = 0; i < pieces.ends.size(); ++i) {
    list.list().push(Shared::make_text(pieces[i]));
    stint.add(pieces[i].size() + 64);
  }
  return list;
}

}  // namespace

std::shared_ptr<const std::string> DataFiles::drain_if_stream(const std::filesystem::path& path) {
  if (!unfinished_.contains(path)) {
    std::unique_ptr<system::Inflow> inflow = openings_.resume(path, [files = files_, path] {
      return files->kind_of(path) == FileSource::Kind::Stream ? system::open_if_stream(files->disk_path_of(path))
                                                              : nullptr;
    });
    if (!inflow) return nullptr;
    unfinished_[path].inflow = std::move(inflow);
  }
  Stream& stream = unfinished_.at(path);
  while (stream.inflow && stream.bytes->size() <= limits::string_bytes) {
    check_for_stop();
    const Oversight whole(Heed::ByLettingGo);
    if (!stream.inflow->read_some(*stream.bytes)) stream.inflow.reset();
  }
  return stream.bytes;
}

Shared DataFiles::read(const std::filesystem::path& path, const Divide& divide, const Build& build) {
  await_writes();
  Shared value;
  try {
    value = build(readings_.restart(path, [files = files_, path, divide, drained = drain_if_stream(path)] {
      const std::string name = path.string();
      if (drained) return divide(text_in(*drained, name));
      return divide(text_in(files->open(path)->read(limits::string_bytes + 1), name));
    }));
  } catch (const Failure&) {
    unfinished_.erase(path);
    throw;
  }
  unfinished_.erase(path);
  return value;
}

Shared DataFiles::read_text(const std::filesystem::path& path) {
  return read(
      path, [](std::string text) { return Pieces{.text = std::move(text)}; },
      [](const Pieces& whole) { return Shared::make_text(whole.text); });
}

Shared DataFiles::read_rows(const std::filesystem::path& path, Type record) {
  return read(
      path, [name = path.string(), record](const std::string& text) { return cells_for(record, text, name); },
      [&](const Pieces& cells) { return records_of(record, cells, path.string()); });
}

Shared DataFiles::read_lines(const std::filesystem::path& path) {
  return read(
      path,
      [](std::string text) {
        Pieces lines{.text = std::move(text)};
        for (std::size_t start = 0; start < lines.text.size(); start = lines.ends.back() + 1)
          lines.ends.push_back(static_cast<std::uint32_t>(std::min(lines.text.find('\n', start), lines.text.size())));
        return lines;
      },
      list_of_pieces);
}

Shared DataFiles::read_column(const std::filesystem::path& path, const std::string& heading) {
  return read(
      path,
      [name = path.string(), heading](const std::string& text) {
        Pieces cells;
        for_each_in_column(text, heading, name, [&cells](std::string_view cell) { cells.add(cell); });
        return cells;
      },
      list_of_pieces);
}

bool DataFiles::exists(const std::filesystem::path& path) {
  await_writes();
  return lookups_.restart(path, [files = files_, path] { return files->has(path); });
}

void DataFiles::write(const std::function<std::future<void>()>& start, const std::function<void()>& note) {
  await_writes();
  last_write_ = start();
  try {
    if (last_write_.valid()) await_end(last_write_);
  } catch (...) {
    note();
    throw;
  }
  if (last_write_.valid()) last_write_.get();
  note();
}

void DataFiles::await_writes() {
  if (!last_write_.valid()) return;
  await_end(last_write_);
  late_failure_.attempt([this] { last_write_.get(); });
}

void DataFiles::finish() {
  await_writes();
  late_failure_.rethrow();
}

}  // namespace sindarin
