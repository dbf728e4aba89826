#include "tooling/export/gathering.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "base/files/files.hpp"
#include "base/files/messages.hpp"
#include "base/files/source_file.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "bundle/bundle_file.hpp"
#include "bundle/entry_name.hpp"
#include "bundle/limits.hpp"
#include "language/script_path.hpp"
#include "runtime/storage/state_file.hpp"
#include "system/files/disk_source.hpp"
#include "system/files/program_file.hpp"
#include "tooling/export/added_files.hpp"
#include "tooling/export/messages.hpp"
#include "tooling/export/named_paths.hpp"

namespace sindarin {
namespace {

// What is added belongs to the macro if it is of a kind that macros are made of. Anything else is data.
bundle::Role role_of_added(const std::filesystem::path& file) {
  const std::string extension = fold_case(file.extension().string());
  for (const std::string_view of_a_part : {".sdr", ".wired", ".png", ".bmp", ".wav", ".state"}) {
    if (extension == of_a_part) return bundle::Role::Part;
  }
  return bundle::Role::Data;
}

std::string with_slashes(std::string written) {
  std::ranges::replace(written, '\\', '/');
  return written;
}

bool is_relative_path(const std::string& written) {
  return !with_slashes(written).starts_with('/') && written.find(':') == std::string::npos;
}

class Gatherer {
 public:
  using Path = std::filesystem::path;

  Gatherer(Library& library, Script& main) : library_(library), files_(*library.files()), main_(main) {
    if (const std::optional<Path> bundle = bundle::bundle_of(main.path)) old_bundle_ = disk_.real_path(*bundle);
  }

  Haul gather(const ExportOrder& order) {
    add_script(main_);
    follow_scripts();
    if (!errors_.empty()) throw ScriptRejected(msg::export_has_errors(in_quotes(main_.source.name())), errors_);
    for (const Path& path : order.added) {
      for (const AddedFile& file : files_added_by(path, order.output)) add_by_order(file);
    }
    if (old_bundle_) keep_rest_of_bundle();
    follow_added_scripts();
    for (const Use& use : uses_) settle(use);
    for (const Path& script : keepers_of_state_) note_state_of(script);
    return std::move(haul_);
  }

 private:
  using Kind = NamedPath::Kind;

  // A path whose fate depends on what else is gathered.
  struct Use {
    NamedPath path;
    const Script* script;
    std::size_t by;

    [[nodiscard]] Path folder() const { return script->source.file_of(path.span).folder; }
  };

  void add_script(Script& script) {
    if (std::ranges::count(scripts_, &script) > 0) return;
    scripts_.push_back(&script);
    add_text(script.path, script.source.main_file().text);
    keepers_of_state_.push_back(script.path);
  }

  // As it is saved, unless an editor has had another text checked.
  void add_text(const Path& path, const std::string& checked) {
    std::string bytes = library_.bytes_of(path, path.string());
    if (decode_source(bytes, path.string()) != checked) bytes = checked;
    add_at(place_of(files_.real_path(path)), path, [&] { return bytes; });
  }

  void follow_scripts() {
    for (; followed_ < scripts_.size(); ++followed_) {
      Script& script = *scripts_[followed_];
      library_.check(script);
      if (!script.errors.empty()) {
        std::ranges::move(script.errors.diagnostics(script.source), std::back_inserter(errors_));
        continue;
      }
      haul_.needs_tesseract = haul_.needs_tesseract || needs_tesseract(script);
      for (const NamedPath& path : paths_named_in(script)) follow(script, path);
    }
  }

  // One that is only ever included may have errors by itself, so they are no reason to refuse the macro.
  void follow_added_scripts() {
    for (const Path& path : added_scripts_) {
      if (included_.contains(files_.real_path(path))) continue;
      add_script(library_.open(path));
      follow_scripts();
      if (!std::exchange(errors_, {}).empty())
        remark({.severity = Severity::Warning, .message = msg::added_script_has_errors(in_quotes(path.string()))});
    }
  }

  void follow(const Script& script, const NamedPath& path) {
    const Source::File& text = script.source.file_of(path.span);
    const Path own_path = &text == &script.source.main_file() ? script.path : Path(text.name);
    const Use use{.path = path, .script = &script, .by = positions_.at(place_of(files_.real_path(own_path)))};
    const bool is_part = path.kind == Kind::Called || path.kind == Kind::Included || path.kind == Kind::Loaded;
    try {
      const std::optional<Path> found =
          is_part && path.is_literal ? find_script(files_, text.folder, path.text) : std::nullopt;
      if (!found) {
        uses_.push_back(use);
        return;
      }
      const std::size_t known = haul_.files.size();
      const std::size_t part = add_part(path, *found);
      if (part >= known) haul_.files[part].is_relative = is_relative_path(path.text) && haul_.files[use.by].is_relative;
      haul_.mentions.push_back({.by = use.by, .written = path.text, .of = part});
    } catch (const Failure& failure) {
      errors_.push_back(to_diagnostic(failure, script.source.place(path.span)));
    }
  }

  // A script or a room goes by its real path, since its own paths and its stored variables start from there.
  std::size_t add_part(const NamedPath& path, const Path& found) {
    const Path real = files_.real_path(found);
    const auto as_saved = [&] { return library_.bytes_of(found, found.string()); };
    if (path.kind == Kind::Called) {
      add_script(library_.open(found));
    } else if (path.kind == Kind::Included) {
      included_.insert(real);
    } else if (path.check_file == nullptr) {
      return add_at(place_as_named(found), found, [&] { return bytes_in(files_, found); });
    } else if (!positions_.contains(place_of(real))) {
      std::ranges::move(without_warnings(path.check_file(found, library_.text_of(found))), std::back_inserter(errors_));
      keepers_of_state_.push_back(found);
    }
    return add_at(place_of(real), found, as_saved);
  }

  void add_by_order(const AddedFile& file) {
    const bool is_state = file.path.extension() == ".state";
    // Opening it undoes what a killed run left half written, and refuses one that is damaged.
    if (is_state) [[maybe_unused]]
      const StateFile sound(file.path, StateFile::Access::Look);
    const std::size_t known = haul_.files.size();
    const Path place = is_state ? place_of_state(file) : place_of(file.place);
    const std::size_t added = add_at(place, file.path, [&] { return bytes_in(disk_, file.path); });
    if (added < known) return;
    Haul::File& taken = haul_.files[added];
    taken.anchor = file.anchor;
    taken.entry.role = role_of_added(file.path);
    taken.entry.is_runnable = taken.entry.role == bundle::Role::Data && system::is_runnable(file.path);
    if (fold_case(file.path.extension().string()) == ".sdr") added_scripts_.push_back(file.path);
  }

  // Beside its script, even if that is in a bundle.
  [[nodiscard]] Path place_of_state(const AddedFile& state) const {
    for (const Path& script : keepers_of_state_) {
      if (disk_.real_path(files_.state_path_of(script)) == disk_.real_path(state.path))
        return place_of(files_.real_path(script)) += ".state";
    }
    return place_of(state.place);
  }

  // Someone has added them before.
  void keep_rest_of_bundle() {
    for (const bundle::Entry& entry : bundle::read_bundle(*old_bundle_).entries) {
      const Path path = *old_bundle_ / Path(entry.name).make_preferred();
      const std::size_t known = haul_.files.size();
      const std::size_t kept = add_at(path, path, [&entry] { return std::string(entry.bytes.view()); });
      haul_.files[kept].entry.role = entry.role;
      haul_.files[kept].entry.is_runnable = entry.is_runnable;
      if (kept >= known && fold_case(path.extension().string()) == ".sdr") added_scripts_.push_back(path);
    }
  }

  void settle(const Use& use) {
    const NamedPath& path = use.path;
    if (!path.is_literal) {
      settle_computed(use);
    } else if (path.kind == Kind::Called || path.kind == Kind::Loaded) {
      if (!is_made_by_macro(use)) remark(Severity::Warning, use, msg::part_is_missing(in_quotes(path.text)), {});
    } else if (!path.text.empty() && path.text.find('\0') == std::string::npos) {
      settle_data(use);
    }
  }

  void settle_computed(const Use& use) {
    if (use.path.kind == Kind::GivenToProgram) return;
    if (use.path.kind == Kind::Written) {
      const std::string ending = fold_case(with_slashes(use.path.text));
      for (Haul::File& file : haul_.files) {
        const std::string name = fold_case(file.place.generic_string());
        if (name.ends_with(ending) && !name.ends_with(".sdr") && !name.ends_with(".wired")) mark_as_rewritten(file);
      }
      return;
    }
    // A script that is put beside the program later may read text.
    if (use.path.kind == Kind::Called) haul_.needs_tesseract = true;
    remark(Severity::Warning, use, msg::path_is_computed(), msg::add_files_for_path());
  }

  void settle_data(const Use& use) {
    const Path path = data_path_of(use);
    if (files_.kind_of(path) != FileSource::Kind::Other) return;
    if (const auto gathered = by_real_path_.find(files_.real_path(path)); gathered != by_real_path_.end()) {
      if (use.path.kind == Kind::GivenToProgram) {
        if (gathered->second != 0) haul_.files[gathered->second].entry.role = bundle::Role::Data;
        return;
      }
      if (use.path.kind == Kind::Written) mark_as_rewritten(haul_.files[gathered->second]);
      haul_.mentions.push_back({.by = use.by, .written = use.path.text, .of = gathered->second});
      return;
    }
    const Path on_disk = files_.disk_path_of(path);
    if (std::error_code ignored; !std::filesystem::is_regular_file(on_disk, ignored)) return;
    haul_.inputs.insert(on_disk);
    const bool is_systems_own = use.path.kind == Kind::GivenToProgram && !is_relative_path(use.path.text);
    if (use.path.kind != Kind::Written && !is_systems_own && left_out_.insert(disk_.real_path(on_disk)).second) {
      remark(Severity::Note, use, msg::data_left_out(in_quotes(use.path.text)),
             msg::add_to_give_away(in_quotes(on_disk.string())));
    }
  }

  void mark_as_rewritten(Haul::File& file) const {
    if (file.entry.role == bundle::Role::Part && &file != haul_.files.data()) file.entry.role = bundle::Role::Rewritten;
  }

  [[nodiscard]] Path data_path_of(const Use& use) const {
    return files_.moved_file(use.folder(), use.path.text)
        .value_or(path_from(use.folder(), with_slashes(use.path.text)));
  }

  // Such as a picture that it takes on its first run.
  [[nodiscard]] bool is_made_by_macro(const Use& missing) const {
    return std::ranges::any_of(uses_, [&](const Use& use) {
      return use.path.kind == Kind::Written && use.path.is_literal &&
             data_path_of(use).lexically_normal() == data_path_of(missing).lexically_normal();
    });
  }

  void note_state_of(const Path& script) {
    const Path state = files_.state_path_of(script);
    haul_.inputs.insert(state);
    if (disk_.has(state) && !by_real_path_.contains(disk_.real_path(state))) {
      remark({.severity = Severity::Note,
              .message = msg::state_left_out(in_quotes(state.string())),
              .hint = msg::add_to_give_away(in_quotes(state.string()))});
    }
  }

  void remark(Diagnostic diagnostic) { haul_.remarks.push_back(std::move(diagnostic)); }

  // Once, though several scripts may include the file that has it.
  void remark(Severity severity, const Use& use, Message message, Message hint) {
    Place place = use.script->source.place(use.path.span);
    if (remarked_.emplace(use.by, place.line, place.column).second)
      remark({.severity = severity, .place = std::move(place), .message = std::move(message), .hint = std::move(hint)});
  }

  // What lies beside a bundle goes beside its main script, which is how its scripts see it.
  [[nodiscard]] Path place_of(const Path& real) const {
    Path path = full_path(real);
    if (!old_bundle_ || bundle::bundle_of(path) == old_bundle_) return path;
    const Path relative = path.lexically_relative(old_bundle_->parent_path());
    if (relative.empty() || *relative.begin() == "..") return path;
    return files_.real_path(main_.path).parent_path() / relative;
  }

  [[nodiscard]] Path place_as_named(const Path& file) const {
    if (bundle::bundle_of(file)) return place_of(files_.real_path(file));
    return place_of(disk_.real_path(full_path(file).parent_path()) / file.filename());
  }

  [[nodiscard]] std::string bytes_in(const FileSource& source, const Path& file) const {
    if (source.kind_of(file) == FileSource::Kind::Stream)
      throw Failure(msg::cannot_read(in_quotes(file.string()), msg::reason_no_plain_file()));
    const std::unique_ptr<FileReader> reader = source.open(file);
    if (source.version_of(file).size > room_) throw Failure(msg::macro_too_large(in_quotes(file.string())));
    return reader->read(room_ + 1);
  }

  template <typename Read>
  std::size_t add_at(const Path& place, const Path& file, const Read& read) {
    if (const auto known = positions_.find(place); known != positions_.end()) return known->second;
    bundle::Bytes bytes(read());
    if (bytes.size() > room_) throw Failure(msg::macro_too_large(in_quotes(file.string())));
    if (haul_.files.size() + 1 >= limits::bundle_files)
      throw Failure(msg::macro_has_too_many(in_quotes(file.string())));
    room_ -= bytes.size();
    const Path real = files_.real_path(file);
    haul_.inputs.insert(bundle::bundle_of(real).value_or(real));
    by_real_path_.emplace(real, haul_.files.size());
    positions_.emplace(place, haul_.files.size());
    haul_.files.push_back({.place = place, .anchor = place.parent_path(), .entry = {.bytes = std::move(bytes)}});
    return haul_.files.size() - 1;
  }

  Library& library_;
  const FileSource& files_;
  const FileSource& disk_ = *system::disk_source();
  Script& main_;
  std::optional<Path> old_bundle_;  // That the main script is in.

  Haul haul_;
  std::size_t room_ = limits::bundle_bytes;
  std::map<Path, std::size_t> positions_;  // In the haul, by place.
  std::map<Path, std::size_t> by_real_path_;

  std::vector<Script*> scripts_;
  std::size_t followed_ = 0;
  std::set<Path> included_;
  std::vector<Path> added_scripts_;
  std::vector<Path> keepers_of_state_;
  std::vector<Use> uses_;
  std::vector<Diagnostic> errors_;
  std::set<Path> left_out_;
  std::set<std::tuple<std::size_t, std::size_t, std::size_t>> remarked_;
};

}  // namespace

Haul gather(Library& library, Script& script, const ExportOrder& order) {
  return Gatherer(library, script).gather(order);
}

}  // namespace sindarin
